//! What happens in a tournament. The JSON of these types is stored, so it may only ever be added to.

use ninefold_table::{Millis, Person};
use serde::{Deserialize, Serialize};

use crate::{Entry, Number, Pairing, Report, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Created(Box<Setup>),
    Entered(Number, Entry),
    Left(Number),
    Returned(Number),
    Excused(Vec<Number>),
    Renamed(Number, String),
    Removed(Number),
    Started,
    Paused,
    Continued,
    /// The host cut the pause between two rounds short.
    Hurried,
    Extended(u32),
    /// New games. In a Swiss they are a round.
    Paired {
        games: Vec<Pairing>,
        byes: Vec<Number>,
    },
    Scored(Vec<Report>),
    /// No server ran for this long, which is added to whatever was to come.
    Resumed(Millis),
    Ended,
    /// Earlier events were edited, so whoever has folded those must begin again.
    Rewritten,
}

impl Event {
    /// Puts one id in the place of another. Says whether the event held it.
    pub fn replace_player(&mut self, old: &str, new: &str) -> bool {
        let id = match self {
            Self::Created(setup) => &mut setup.host,
            Self::Entered(_, entry) => &mut entry.player,
            _ => return false,
        };

        let is_theirs = id == old;
        if is_theirs {
            *id = new.into();
        }
        is_theirs
    }

    /// Overwrites an entrant's name, wherever it stands. Says whether the event held it.
    pub fn replace_name(&mut self, entrant: Number, new: &str) -> bool {
        let (Self::Entered(number, Entry { name, .. }) | Self::Renamed(number, name)) = self else {
            return false;
        };

        if *number == entrant {
            *name = new.into();
        }
        *number == entrant
    }

    /// What stands for the name of an entrant who is deleted. No two entrants have one name.
    pub fn former_name(entrant: Number) -> String {
        format!("{} {}", Person::FORMER_NAME, entrant + 1)
    }
}
