//! One game between two seats: the toss, turns, clocks, offers, forfeit and the tally.
//!
//! A [`Game`] is a fold over its [`Event`]s, and [`Game::decide`] turns a [`Command`] into the
//! next one. Nothing here reads a clock or draws a lot: time, chance and who is connected are
//! arguments.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod change;
mod clock;
mod command;
mod deadline;
mod decide;
mod ending;
mod event;
mod fold;
mod game;
mod gate;
mod log;
mod merge;
mod names;
mod offer;
mod pairing;
mod phrase;
mod presence;
mod rating;
mod record;
mod replay;
mod score;
mod series;
mod setup;

pub use change::Change;
pub use clock::{Clock, TimeControl};
pub use command::{Action, Command, Refusal};
pub use ending::{Ending, Reason};
pub use event::Event;
pub use game::{Game, Status};
pub use gate::{BOT_ONLINE, Blocks, COUNTED_FOR, Commitments, Consent, Entrant};
pub use log::LogEntry;
pub use merge::{Merge, merge};
pub use names::Names;
pub use offer::{Offer, OfferKind};
pub use pairing::pair_seekers;
pub use phrase::{Phrase, Remark};
pub use presence::{Attendance, Presence};
pub use rating::Rating;
pub use score::{Pair, Scores, Tally};
pub use series::Rematch;
pub use setup::{ByMark, Kind, Opponent, Person, Setup, Toss, Tossed};

/// A duration, or a moment counted from 1970, in milliseconds.
pub type Millis = i64;

pub const DAY: Millis = 86_400_000;
