//! Games that follow one another, and hand on their scores.

use crate::decide::Decision;
use crate::{Change, Event, Game, Millis, Opponent, Pair, Person, Setup, Tally, Toss, Tossed};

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

        Change::create(rematch.id.clone(), setup, now)
    }
}
