//! One who has entered, and how they have fared.

use ninefold_table::Millis;
use serde::{Deserialize, Serialize};

use crate::Number;
use crate::first_moves::FirstMoves;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The id of a player, or in a club that of a member. Empty once they are deleted.
    pub player: String,
    pub name: String,
    pub rating: i32,
    pub is_bot: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub entry: Entry,
    pub attendance: Attendance,
    pub record: Record,
    /// The id of their game in play.
    pub game: Option<String>,
    /// Whom they have been paired with, in order.
    pub opponents: Vec<Number>,
    /// The round of their latest full bye.
    pub bye_in: Option<u32>,
    pub(crate) byes: u32,
    pub(crate) first_moves: FirstMoves,
    pub(crate) free_since: Millis,
    /// How often they have left of their own accord.
    pub(crate) departures: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attendance {
    Present,
    /// They missed a game, and are not paired until they say that they are back.
    Absent,
    Left,
    /// They left before it began, and so are not in the standings.
    Withdrawn,
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Twice the score, so that a Swiss draw is a whole number.
    pub half_points: u32,
    pub beaten: Vec<Number>,
    pub drawn: Vec<Number>,
    pub lost_to: Vec<Number>,
    wins_running: u32,
}

impl Entrant {
    pub(crate) fn new(entry: Entry, at: Millis) -> Self {
        Self {
            entry,
            attendance: Attendance::Present,
            record: Record::default(),
            game: None,
            opponents: Vec::new(),
            bye_in: None,
            byes: 0,
            first_moves: FirstMoves::default(),
            free_since: at,
            departures: 0,
        }
    }

    /// Whether they are in the standings.
    pub(crate) fn is_listed(&self) -> bool {
        !matches!(self.attendance, Attendance::Withdrawn | Attendance::Removed)
    }

    /// Whether they wait for a game.
    pub(crate) fn is_free(&self) -> bool {
        self.attendance == Attendance::Present && self.game.is_none()
    }

    pub(crate) fn miss_a_game(&mut self) {
        if self.attendance == Attendance::Present {
            self.attendance = Attendance::Absent;
        }
    }

    pub(crate) fn take_bye(&mut self, half_points: u32) {
        self.byes += 1;
        self.record.half_points += half_points;
    }
}

impl Record {
    /// In an arena, the next game then scores double.
    pub fn is_on_a_streak(&self) -> bool {
        self.wins_running >= 2
    }

    pub fn games(&self) -> usize {
        self.beaten.len() + self.drawn.len() + self.lost_to.len()
    }

    pub(crate) fn win(&mut self, opponent: Number, half_points: u32) {
        self.beaten.push(opponent);
        self.half_points += half_points;
        self.wins_running += 1;
    }

    pub(crate) fn draw(&mut self, opponent: Number, half_points: u32) {
        self.drawn.push(opponent);
        self.half_points += half_points;
        self.wins_running = 0;
    }

    pub(crate) fn lose(&mut self, opponent: Number) {
        self.lost_to.push(opponent);
        self.wins_running = 0;
    }
}
