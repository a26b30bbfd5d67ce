//! What happens in a game. The JSON of these types is stored, so it may only ever be added to.

use ninefold_rules::{Mark, Move};
use serde::{Deserialize, Serialize};

use crate::{
    ByMark, Ending, Game, Millis, Names, Offer, Opponent, Pair, Person, Presence, Scores, Setup,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Created(Box<Setup>),
    /// The seat across from the host was taken or changed.
    Seated(Opponent),
    Named(Names),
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
    /// The score of this game's players was cleared.
    TallyCleared,
    /// The score of another pair in the series was cleared.
    ScoreCleared(Pair),
    Arrived(Mark, Presence),
    Left(Mark),
    /// No server ran for this long, which counts against no one.
    Resumed(Millis),
}

impl Event {
    /// Removes a player's name and id. Says whether the event held them.
    pub fn forget(&mut self, player: &str) -> bool {
        match self {
            Event::Created(setup) if setup.host.id == player => {
                setup.host = Person::former();
                setup.names = Names::default();
                setup.other_scores = Scores::default();
                true
            }
            Event::Created(setup) => setup.opponent.forget(player),
            Event::Seated(opponent) => opponent.forget(player),
            // Typed names do not say whose they are, and a game online never shows them.
            Event::Named(names) => {
                *names = Names::default();
                true
            }
            Event::ScoreCleared(pair) => {
                pair.forget_names();
                true
            }
            _ => false,
        }
    }

    /// Whether players could make events of this kind without end.
    pub(crate) fn is_repeatable(&self) -> bool {
        matches!(
            self,
            Self::Arrived(..)
                | Self::Named(_)
                | Self::Offered(_)
                | Self::Seated(_)
                | Self::TookBack(_)
        )
    }
}

/// An event that is still to be stored, and the game that it leads to.
#[derive(Clone, Debug)]
pub struct Change {
    pub event: Event,
    pub game: Game,
    /// The game that a rematch begins, to be stored together with this change.
    pub next_game: Option<Box<Change>>,
}

impl Change {
    pub fn create(id: String, setup: Setup, now: Millis) -> Self {
        let game = Game::new(id, setup.clone(), now);
        Self { event: Event::Created(Box::new(setup)), game, next_game: None }
    }
}
