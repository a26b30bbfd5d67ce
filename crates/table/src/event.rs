//! What happens in a game. The JSON of these types is stored, so it may only ever be added to.

use ninefold_rules::{Mark, Move};
use serde::{Deserialize, Serialize};

use crate::{ByMark, Ending, Game, Kind, Millis, Offer, Opponent, Person, Presence, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Created(Box<Setup>),
    /// The seat across from the host was taken or changed.
    Seated(Opponent),
    Moved(Move),
    TookBack(usize),
    Offered(Offer),
    Declined,
    /// The game ended other than on the board.
    Ended(Ending),
    /// What each player's rating gained or lost.
    Rated(ByMark<i32>),
    /// The series goes on in the game with this id.
    Rematched(String),
    TallyCleared,
    Arrived(Mark, Presence),
    Left(Mark),
    /// No server ran for this long, which counts against no one.
    Resumed(Millis),
}

impl Event {
    /// Removes a player's name and id. Says whether the event held them.
    pub fn forget(&mut self, player: &str) -> bool {
        let (host, opponent) = match self {
            Event::Created(setup) => {
                if setup.host.id == player {
                    setup.names = Default::default();
                }
                (Some(&mut setup.host), &mut setup.opponent)
            }
            Event::Seated(opponent) => (None, opponent),
            _ => return false,
        };
        let friend = if let Opponent::Friend(friend) = opponent { friend.as_mut() } else { None };
        let Some(person) = host.into_iter().chain(friend).find(|p| p.id == player) else {
            return false;
        };
        let name = "Former player".into();
        *person = Person { id: String::new(), name, kind: Kind::Guest, rating: 0 };
        true
    }
}

/// An event that is still to be stored, and the game that it leads to.
#[derive(Clone, Debug)]
pub struct Change {
    pub event: Event,
    pub game: Game,
    /// The game that a rematch begins, to be stored together with this change.
    pub sequel: Option<Box<Change>>,
}

impl Change {
    pub fn create(id: String, setup: Setup, now: Millis) -> Self {
        let game = Game::new(id, setup.clone(), now);
        Self { event: Event::Created(Box::new(setup)), game, sequel: None }
    }
}
