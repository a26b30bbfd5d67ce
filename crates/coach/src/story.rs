//! The story of a game: the few moves of its review that are worth telling.

use ninefold_rules::Mark;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Explanation, Proof, Reason, Review, ReviewedMove};

const MAX_MOMENTS: usize = 3;
/// A game that was cut short counts as decided if it left one side no more than these chances.
const DECIDED: f64 = 20.0;
/// With these chances a side is still in the game, whatever went wrong before.
const IN_THE_GAME: f64 = 50.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// The deciding move comes first, and the others in the order of the game.
    pub moments: Vec<Moment>,
    /// Of the hero's gravest mistake among them that a habit prevents, a plain one if there is any.
    pub main_reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Its place in the review's moves.
    pub index: usize,
    pub kind: MomentKind,
    pub explanation: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    Decisive,
    Best,
    Mistake,
}

impl Review {
    /// The place in `moves` of the mistake that decided the game: the loser's costliest since they
    /// were last in the game, or in a draw the last that let a win go. A plainer mistake goes before
    /// it, if that did half as much harm and the opponent never gave it back.
    pub fn decisive(&self) -> Option<usize> {
        let Some(loser) = self.loser() else {
            let lets_a_win_go = |it: &ReviewedMove| it.fault.is_some() && it.before.is(Proof::Win);
            let is_drawn = self.moves.last()?.after.is(Proof::Draw);
            return self.moves.iter().rposition(lets_a_win_go).filter(|_| is_drawn);
        };

        let is_in_the_game =
            |it: &ReviewedMove| it.mover() == loser && it.before.chances >= IN_THE_GAME;
        let decline = self.moves.iter().rposition(is_in_the_game).unwrap_or(0);

        let mistakes: Vec<usize> = self
            .costliest(|index, reviewed| index >= decline && reviewed.mover() == loser)
            .collect();
        let costliest = *mistakes.first()?;

        let is_grave = |&at: &usize| {
            at == costliest || 2.0 * self.lasting_harm(at) >= self.moves[costliest].points_lost()
        };
        mistakes.into_iter().filter(is_grave).min_by_key(|&at| depth(&self.moves[at]))
    }

    /// The story as it is told to one of the players, or with none to an onlooker.
    pub fn story(&self, hero: Option<Mark>) -> Story {
        let is_heros = |reviewed: &ReviewedMove| hero.is_none_or(|hero| reviewed.mover() == hero);
        let decisive = self.decisive();
        let best = self.best_move(hero.or(self.loser().map(|loser| !loser)));

        let is_worth_telling = |index, reviewed: &ReviewedMove| {
            let throws_a_win_away = reviewed.reason() == Some(Reason::MissedForcedWin);
            Some(index) != decisive
                && is_heros(reviewed)
                && (depth(reviewed) == Depth::Plain || throws_a_win_away)
        };
        let room = MAX_MOMENTS - decisive.iter().chain(&best).count();
        let mistakes: Vec<usize> = self.costliest(is_worth_telling).take(room).collect();

        let told = decisive.iter().chain(&mistakes).map(|&index| &self.moves[index]);
        let avoidable = told.filter(|reviewed| is_heros(reviewed) && reviewed.habit().is_some());
        let first_plain_one = avoidable.min_by_key(|reviewed| depth(reviewed));
        let main_reason = first_plain_one.and_then(ReviewedMove::reason);

        let mut moments = Vec::new();
        moments.extend(decisive.and_then(|index| self.moment(index, MomentKind::Decisive)));
        moments.extend(best.and_then(|index| self.moment(index, MomentKind::Best)));
        for index in mistakes {
            moments.extend(self.moment(index, MomentKind::Mistake));
        }
        moments.sort_by_key(|moment| (moment.kind != MomentKind::Decisive, moment.index));

        Story { moments, main_reason }
    }

    /// The side that lost, or was about to.
    fn loser(&self) -> Option<Mark> {
        match *self.chances.last()? {
            ..=DECIDED => Some(Mark::X),
            chances if 100.0 - chances <= DECIDED => Some(Mark::O),
            _ => None,
        }
    }

    /// The points that a move lost, and that its side never got back.
    fn lasting_harm(&self, index: usize) -> f64 {
        let reviewed = &self.moves[index];
        let later_turns = self.moves[index..].iter().step_by(2).skip(1);
        let recovered =
            later_turns.map(|it| it.before.chances).fold(reviewed.after.chances, f64::max);

        reviewed.before.chances - recovered
    }

    /// The places of the mistakes that are wanted, the costliest first.
    fn costliest(
        &self,
        is_wanted: impl Fn(usize, &ReviewedMove) -> bool,
    ) -> impl Iterator<Item = usize> {
        let mut places: Vec<usize> = (0..self.moves.len()).collect();
        places.retain(|&at| self.moves[at].fault.is_some() && is_wanted(at, &self.moves[at]));

        places
            .sort_by(|&a, &b| self.moves[b].points_lost().total_cmp(&self.moves[a].points_lost()));
        places.into_iter()
    }

    /// The finest move of a side, or of either. Of two as fine, the earlier was harder to find.
    fn best_move(&self, side: Option<Mark>) -> Option<usize> {
        let own_moves = self.moves.iter().enumerate().rev();
        let own_moves = own_moves.filter(|(_, it)| side.is_none_or(|side| it.mover() == side));

        let merits = own_moves.filter_map(|(index, it)| Some((index, it.find.as_ref()?.merit()?)));
        merits.max_by_key(|&(_, merit)| merit).map(|(index, _)| index)
    }

    fn moment(&self, index: usize, kind: MomentKind) -> Option<Moment> {
        let ReviewedMove { fault, find, .. } = &self.moves[index];
        let explanation = find.as_ref().or(fault.as_ref().map(|fault| &fault.explanation))?;

        Some(Moment { index, kind, explanation: explanation.clone() })
    }
}

/// How hard it is to see what is wrong with a move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    /// A beginner sees it, once it is pointed out.
    Plain,
    Deep,
    /// It lies in a bold move that was not played, which a beginner cannot picture.
    Obscure,
    Unexplained,
}

fn depth(reviewed: &ReviewedMove) -> Depth {
    match reviewed.reason() {
        None | Some(Reason::Unexplained) => Depth::Unexplained,
        Some(Reason::PlayedTooSafe | Reason::MissedBait | Reason::MissedBoardLater) => {
            Depth::Obscure
        }
        Some(reason) if reason.is_concrete() => Depth::Plain,
        Some(_) => Depth::Deep,
    }
}
