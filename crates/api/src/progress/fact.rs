//! The facts of progress, and the limits of their fields.

use ninefold_coach::PuzzleRating;
use ninefold_engine::Level;
use ninefold_rules::{Move, Position, Rules};
use ninefold_table::Millis;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::calendar::{Day, MAX_UTC_OFFSET, TIMES};
use crate::refusal::{Refusal, Result};

/// The most facts that a server keeps for one player.
pub const MAX_FACTS: usize = 50_000;
const MAX_ID_LENGTH: usize = 40;
const MAX_RUN: u16 = 10_000;
/// Nor can one side make more mistakes.
const MAX_OWN_MOVES: usize = 41;

/// Its JSON is stored, so it may only ever be added to. An id has 1 to 40 ASCII characters and no
/// space. A time is in milliseconds, from 1970 to the year 9999.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Fact {
    /// So many steps of a lesson are done.
    Lesson { id: String, steps: u8 },
    /// A puzzle was solved or failed.
    Puzzle { id: String, solved: bool, at: i64 },
    /// A rating from before there were facts, which the puzzles go on from.
    Rating(PuzzleRating),
    /// A puzzle that is part of such a rating.
    Seen { id: String },
    /// A puzzle was played, and leaves the rating as it is.
    Unrated { id: String, at: i64 },
    /// So many puzzles were solved in a row.
    Run {
        #[schema(maximum = 10_000)]
        length: u16,
    },
    /// The computer was beaten at Ultimate.
    Win {
        #[schema(minimum = 1, maximum = 10)]
        level: u8,
        /// With no hint and no take-back.
        unaided: bool,
        /// As second player.
        second: bool,
    },
    /// The puzzle of a day was solved.
    Daily(Daily),
    /// A game of the player's was reviewed.
    Reviewed(ReviewedGame),
    /// A move of such a game is worth trying again.
    Mistake(Mistake),
    /// Such a move was tried again.
    Retry(Retry),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Daily {
    /// The puzzle's date, by the player's calendar.
    #[schema(format = Date)]
    pub(super) day: String,
    at: i64,
    /// How many minutes the player's clock was ahead of UTC.
    #[schema(minimum = -1440, maximum = 1440)]
    utc_offset: i16,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct ReviewedGame {
    /// When the game ended.
    at: i64,
    pub(super) game: String,
    /// How many moves the player made.
    #[schema(maximum = 41)]
    moves: u8,
    /// Each kind of mistake that the player made in it, as a review's `habit` names it.
    #[schema(max_items = 41)]
    habits: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Mistake {
    pub(super) game: String,
    /// When the game ended.
    pub(super) at: i64,
    pub(super) rules: Rules,
    /// Before the move, written as the API writes it.
    pub(super) position: String,
    #[schema(value_type = String)]
    pub(super) played: Move,
    #[schema(value_type = String)]
    pub(super) best: Move,
    /// The kind of mistake, as a review names it.
    pub(super) habit: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Retry {
    pub(super) rules: Rules,
    /// That of the mistake.
    pub(super) position: String,
    /// Whether the first try was right.
    pub(super) right: bool,
    pub(super) at: i64,
    /// How many minutes the player's clock was ahead of UTC.
    #[schema(minimum = -1440, maximum = 1440)]
    pub(super) utc_offset: i16,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Facts {
    pub facts: Vec<Fact>,
}

impl Facts {
    pub fn check(&self) -> Result<()> {
        self.facts.iter().try_for_each(Fact::check)
    }
}

impl Fact {
    pub(super) fn check(&self) -> Result<()> {
        match self {
            Self::Lesson { id, .. } | Self::Puzzle { id, .. } | Self::Seen { id } => check_id(id),
            Self::Rating(rating) if rating.is_valid() => Ok(()),
            Self::Rating(_) => Err(Refusal::BadPuzzleRating),
            Self::Unrated { id, at } => check_id(id).and(check_time(*at)),
            Self::Run { length } => require("length", *length <= MAX_RUN),
            Self::Win { level, .. } => require("level", Level::new(*level).is_some()),
            Self::Daily(daily) => daily.check(),
            Self::Reviewed(game) => game.check(),
            Self::Mistake(mistake) => mistake.check(),
            Self::Retry(retry) => retry.check(),
        }
    }
}

impl Daily {
    fn check(&self) -> Result<()> {
        require("day", Day::parse(&self.day).is_some())?;
        check_time(self.at)?;
        check_utc_offset(self.utc_offset)
    }
}

impl ReviewedGame {
    fn check(&self) -> Result<()> {
        check_id(&self.game)?;
        check_time(self.at)?;
        require("moves", usize::from(self.moves) <= MAX_OWN_MOVES)?;
        require("habits", self.habits.len() <= self.moves.into())?;
        self.habits.iter().try_for_each(|habit| check_id(habit))
    }
}

impl Mistake {
    fn check(&self) -> Result<()> {
        check_id(&self.game)?;
        check_time(self.at)?;
        self.habit.as_deref().map_or(Ok(()), check_id)?;

        let position = check_position(self.rules, &self.position)?;
        require("played", position.play(self.played).is_ok())?;
        require("best", position.play(self.best).is_ok() && self.best != self.played)
    }
}

impl Retry {
    fn check(&self) -> Result<()> {
        check_position(self.rules, &self.position)?;
        check_time(self.at)?;
        check_utc_offset(self.utc_offset)
    }
}

fn require(field: &'static str, holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(Refusal::BadFactField { field }) }
}

/// An id need not be known, since a newer page may have more lessons.
fn check_id(id: &str) -> Result<()> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_graphic());
    let fits = (1..=MAX_ID_LENGTH).contains(&id.len());
    if is_plain && fits { Ok(()) } else { Err(Refusal::BadFact { most: MAX_ID_LENGTH }) }
}

fn check_time(at: Millis) -> Result<()> {
    require("at", TIMES.contains(&at))
}

fn check_utc_offset(minutes: i16) -> Result<()> {
    require("utc_offset", minutes.unsigned_abs() <= MAX_UTC_OFFSET)
}

/// Only one spelling counts, since a retry finds its mistake by this text.
fn check_position(rules: Rules, text: &str) -> Result<Position> {
    let position = Position::parse(rules, text).ok();
    let canonical = position.filter(|position| position.to_string() == text);
    canonical.ok_or(Refusal::BadFactField { field: "position" })
}
