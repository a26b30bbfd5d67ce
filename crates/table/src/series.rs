//! Games that follow one another, and hand on their scores.

use ninefold_rules::Mark;

use crate::decide::Decision;
use crate::{
    Change, Consent, Entrant, Event, Game, Millis, OfferKind, Opponent, Pair, Person, Presence,
    Setup, Tally, Toss, Tossed,
};

/// What a rematch needs from outside the game.
#[derive(Clone, Debug)]
pub struct Rematch {
    pub id: String,
    pub toss: Toss,
    /// The players with accounts as they are now, with their latest ratings.
    pub accounts: Vec<Person>,
}

impl Game {
    /// The two who sit at the game now.
    pub fn pair(&self) -> Pair {
        Pair::new(&self.names, &self.opponent)
    }

    /// The score of these two in the series, this game included.
    pub fn tally(&self) -> Tally {
        self.scores.of(&self.pair())
    }

    /// A setup with the series' scores in it, so that its game goes on from them.
    pub fn hand_scores_to(&self, mut setup: Setup) -> Setup {
        let pair = setup.pair();
        let mut scores = self.scores.clone();
        if pair.gives_names_to(&self.pair()) {
            scores.rename(&self.pair(), &pair);
        }

        setup.tally = scores.remove(&pair);
        setup.other_scores = scores;
        setup
    }

    pub(crate) fn clear_score(&self, pair: &Pair) -> Option<Event> {
        if !self.scores.has(pair) {
            return None;
        }

        let is_own = *pair == self.pair();
        Some(if is_own { Event::TallyCleared } else { Event::ScoreCleared(pair.clone()) })
    }

    /// Makes a game with a setup of its own the next of the series. A game that someone is in
    /// the middle of is left as it is, to be resumed.
    pub(crate) fn continue_in(&self, next_id: &str) -> Decision {
        let is_done_with = self.ending.is_some() || self.is_untouched();
        let can_go_on = is_done_with && !self.is_online() && self.next.is_none();
        Ok(can_go_on.then(|| Event::Rematched(next_id.into())))
    }

    /// Those who have one more unfinished game once this player has brought about a rematch.
    pub(crate) fn entrants_of_rematch(&self, player: &str, presence: &Presence) -> Vec<Entrant> {
        // An unfinished game ends as the next begins.
        if self.ending.is_none() {
            return Vec::new();
        }

        let mut entrants = vec![Entrant::new(player, Consent::Asks)];
        for mark in Mark::ALL {
            let Some(other) = self.person(mark).filter(|it| it.id != player) else { continue };
            let is_at_hand = self.has_offered(mark, OfferKind::Rematch) || presence[mark].is_here();

            let consent = if is_at_hand { Consent::AtHand } else { Consent::Assumed };
            entrants.push(Entrant::new(&other.id, consent));
        }
        entrants
    }

    /// The next game. Online, the players swap marks and take turns to begin. Elsewhere what was
    /// tossed is tossed again, and what was chosen stays.
    pub(crate) fn next_game(&self, rematch: &Rematch, now: Millis) -> Change {
        let renew = |old: &Person| {
            rematch.accounts.iter().find(|new| new.id == old.id).unwrap_or(old).clone()
        };
        let mut setup = self.hand_scores_to(Setup {
            host: renew(&self.setup.host),
            opponent: self.opponent.clone(),
            names: self.names.clone(),
            clock_waits: true,
            invited: None,
            ..self.setup.clone()
        });

        if let Opponent::Friend(Some(friend)) = &mut setup.opponent {
            *friend = renew(friend);
            setup.mark = !setup.mark;
            setup.tossed = Tossed { mark: false, first: false };
        }
        if setup.tossed.mark {
            setup.mark = rematch.toss.mark;
        }
        if setup.tossed.first {
            setup.first = rematch.toss.first;
        }

        Change::first(rematch.id.clone(), setup, now)
    }
}
