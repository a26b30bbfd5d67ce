//! One tournament, arena or Swiss: who has entered, who plays whom, and the standings.
//!
//! A [`Tournament`] is a fold over its [`Event`]s, and [`Tournament::decide`] turns a [`Command`]
//! into the next one. Time and chance are arguments.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod arena;
mod command;
mod decide;
mod entrant;
mod entry;
mod event;
mod first_moves;
mod fold;
mod games;
mod matching;
pub mod names;
mod round;
mod setup;
mod standings;
mod swiss;
mod tournament;

pub use command::{Command, Control, Refusal};
pub use decide::Change;
pub use entrant::{Attendance, Entrant, Entry, Record};
pub use event::Event;
pub use games::{Pairing, Report, Verdict};
pub use setup::{Format, MAX_MINUTES, MAX_PAUSE, MAX_ROUNDS, Setup};
pub use standings::Standing;
pub use tournament::Tournament;

/// An entrant's place in the order of entry, from 0.
pub type Number = usize;
