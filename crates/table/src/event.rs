//! What happens in a game. The JSON of these types is stored, so it may only ever be added to.

use ninefold_rules::{Mark, Move};
use serde::{Deserialize, Serialize};

use crate::{ByMark, Ending, Millis, Names, Offer, Opponent, Pair, Person, Phrase, Scores, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Created(Box<Setup>),
    /// The seat across from the host was taken or changed.
    Seated(Opponent),
    Named(Names),
    Moved(Move),
    /// A move by a player whose round trip now takes this long.
    MovedWithLag(Move, Millis),
    /// So many moves were taken back, and the clocks with them.
    Rewound(usize),
    Offered(Offer),
    Declined,
    Withdrawn,
    /// The game ended other than on the board.
    Ended(Ending),
    /// Whoever was challenged said no, which aborts the game.
    ChallengeDeclined,
    /// What each player's rating gained or lost.
    Rated(ByMark<i32>),
    /// A moderator took those gains and losses back.
    RatingUndone(ByMark<i32>),
    Said(Mark, Phrase),
    /// The series goes on in the game with this id.
    Rematched(String),
    /// The score of this game's players was cleared.
    TallyCleared,
    /// The score of another pair in the series was cleared.
    ScoreCleared(Pair),
    /// No server ran for this long, which counts against no one.
    Resumed(Millis),
    /// A player was replaced in the earlier events, so whoever has folded those must begin again.
    Rewritten,

    // Only games of format 1 have these.
    /// Moves were taken back, and the clocks ran on.
    TookBack(usize),
    Arrived(Mark, Arrival),
    Left(Mark),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub(crate) lag: Millis,
}

impl Event {
    pub(crate) fn joined_by(person: &Person) -> Self {
        Self::Seated(Opponent::Friend(Some(person.clone())))
    }

    /// This player's entry in the event, if it seats or invites them.
    pub fn person_mut(&mut self, player: &str) -> Option<&mut Person> {
        let (host, opponent) = match self {
            Event::Created(setup) => {
                (Some(&mut setup.host), setup.opponent.friend_mut().or(setup.invited.as_mut()))
            }
            Event::Seated(opponent) => (None, opponent.friend_mut()),
            _ => return None,
        };
        host.into_iter().chain(opponent).find(|person| person.id == player)
    }

    /// Removes a player's name and id. Says whether the event held them.
    pub fn forget(&mut self, player: &str) -> bool {
        match self {
            Event::Created(setup) if setup.host.id == player => {
                setup.host = Person::former();
                setup.names = Names::default();
                setup.other_scores = Scores::default();
                true
            }
            // Typed names do not say whose they are, and a game online never shows them.
            Event::Named(names) => {
                *names = Names::default();
                true
            }
            Event::ScoreCleared(pair) => {
                pair.forget_names();
                true
            }
            _ => {
                let Some(friend) = self.person_mut(player) else { return false };
                *friend = Person::former();
                true
            }
        }
    }

    /// Whether players could make events of this kind without end.
    pub(crate) fn is_repeatable(&self) -> bool {
        matches!(self, Self::Named(_) | Self::Offered(_) | Self::Seated(_) | Self::Rewound(_))
    }
}
