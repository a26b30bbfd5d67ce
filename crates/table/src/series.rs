//! Games that follow one another, and their score.

use std::mem::discriminant;

use ninefold_rules::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use crate::{Change, Event, Game, Millis, Opponent, Person, Setup, Toss, Tossed};

/// Wins are counted by seat, so that they follow a player whose mark changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub host: u32,
    pub opponent: u32,
    pub draws: u32,
}

impl Tally {
    pub(crate) fn count(&mut self, result: Option<Outcome>, host: Mark) {
        match result.map(Outcome::winner) {
            Some(Some(winner)) if winner == host => self.host += 1,
            Some(Some(_)) => self.opponent += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

/// What a rematch needs from outside the game.
#[derive(Clone, Debug)]
pub struct Sequel {
    pub id: String,
    pub toss: Toss,
    /// The players with accounts as they are now, with their latest ratings.
    pub accounts: Vec<Person>,
}

impl Game {
    /// The series' score, this game included. Wins against a person do not count against the
    /// computer, or the other way round.
    pub fn tally(&self) -> Tally {
        let same_series = discriminant(&self.opponent) == discriminant(&self.setup.opponent);
        let before = if same_series { self.setup.tally } else { Tally::default() };
        Tally {
            host: before.host + self.score.host,
            opponent: before.opponent + self.score.opponent,
            draws: before.draws + self.score.draws,
        }
    }

    pub(crate) fn clear_tally(&self) -> Option<Event> {
        let has_score = self.tally() != Tally::default();
        has_score.then_some(Event::TallyCleared)
    }

    /// The next game. Online, the players swap marks and take turns to begin. Elsewhere what was
    /// tossed is tossed again, and what was chosen stays.
    pub(crate) fn sequel(&self, sequel: &Sequel, now: Millis) -> Change {
        let renew = |old: &Person| {
            sequel.accounts.iter().find(|new| new.id == old.id).unwrap_or(old).clone()
        };
        let mut setup = Setup {
            host: renew(&self.setup.host),
            opponent: self.opponent.clone(),
            tally: self.tally(),
            ..self.setup.clone()
        };

        if let Opponent::Friend(Some(friend)) = &mut setup.opponent {
            *friend = renew(friend);
            setup.mark = !setup.mark;
            setup.tossed = Tossed { mark: false, first: false };
        }
        if setup.tossed.mark {
            setup.mark = sequel.toss.mark;
        }
        if setup.tossed.first {
            setup.first = sequel.toss.first;
        }

        Change::create(sequel.id.clone(), setup, now)
    }
}
