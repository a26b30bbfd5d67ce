//! What can be asked of a tournament, and why it may say no.

use ninefold_table::Millis;

use crate::{Entry, Number, Report};

#[derive(Clone, Debug)]
pub enum Command {
    /// Enters someone, or brings them back.
    Enter(Entry),
    /// The player with this id is to be paired no more.
    Leave(String),
    /// The player with this id uses the host's controls.
    Control(String, Control),
    /// Counts games that have ended.
    Score(Vec<Report>),
    /// The gate would not seat these entrants.
    Excuse(Vec<Number>),
    /// Pairs or ends, if it is time to. `new_id` draws the id of a game.
    Advance { seed: u64, new_id: fn() -> String },
    /// No server has run since this moment.
    Resume { since: Millis },
}

#[derive(Clone, Debug)]
pub enum Control {
    /// Begins, goes on after a pause, or begins the next round of a Swiss at once.
    Start,
    Pause,
    /// Adds minutes to an arena, or rounds to a Swiss.
    Extend(u32),
    End,
    Rename(Number, String),
    Remove(Number),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotTheHost,
    NotStarted,
    Over,
    /// A Swiss cannot begin with fewer than two.
    TooFewPlayers,
    /// It has this many entrants.
    Full(usize),
    /// A Swiss is past halfway.
    TooLate,
    /// The host has removed this player.
    Removed,
    NoBots,
    NoSuchEntrant,
    NameTaken,
    /// It would last more minutes or rounds than any may.
    TooLong,
    /// A player has come and gone too often, or the host has used the controls too often.
    TooManyChanges,
}
