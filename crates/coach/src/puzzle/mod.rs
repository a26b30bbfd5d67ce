//! Puzzles: positions from the engine's games in which one line of play, and no other, wins.

mod mine;
mod proof;
mod rating;
mod symmetry;
mod theme;

use std::{fmt, str::FromStr, sync::LazyLock};

use ninefold_engine::{Engine, Score, Stop};
use ninefold_rules::{Move, Position};

pub use mine::mine;
pub use proof::Flaw;
pub use rating::PuzzleRating;
pub use theme::Theme;

use crate::{
    Explanation,
    explain::{self, phrases},
    review,
    thought::Thought,
};

/// `near` chooses among this many puzzles.
const CHOICE: usize = 25;

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("puzzles.tsv").lines();
    lines.map(|line| line.parse().expect("the tests read every puzzle")).collect()
});

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The same for puzzles that are alike under symmetry, and in every release.
    pub id: String,
    pub start: Position,
    /// Both sides' moves. The side to move makes the first and the last.
    pub solution: Vec<Move>,
    pub themes: Vec<Theme>,
    pub rating: u16,
}

/// What comes of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is right, and this is the opponent's reply.
    Reply(Move),
    Solved,
    Failed,
}

impl Puzzle {
    fn new(start: Position, solution: Vec<Move>) -> Self {
        let themes = Theme::of(&start, &solution);
        let rating = rating::difficulty(&start, &solution, &themes);
        Self { id: symmetry::id(&start), start, solution, themes, rating }
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The puzzle of a day, counted from any fixed one. It takes two to four moves.
    pub fn of_the_day(day: u64) -> &'static Self {
        let mut fit: Vec<_> =
            ALL.iter().filter(|puzzle| (2..=4).contains(&puzzle.moves())).collect();
        fit.sort_by_key(|puzzle| &puzzle.id);
        fit[(day % fit.len() as u64) as usize]
    }

    /// One of the puzzles nearest to a rating. Those `seen` come up again only if all have been.
    pub fn near(
        rating: f64,
        theme: Option<Theme>,
        seen: &[&str],
        seed: u64,
    ) -> Option<&'static Self> {
        let fit =
            || ALL.iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.themes.contains(&theme)));
        let fresh: Vec<_> = fit().filter(|puzzle| !seen.contains(&&puzzle.id[..])).collect();
        let mut puzzles = if fresh.is_empty() { fit().collect() } else { fresh };
        puzzles.sort_by_key(|puzzle| (f64::from(puzzle.rating) - rating).abs() as u32);
        fastrand::Rng::with_seed(seed).choice(&puzzles[..puzzles.len().min(CHOICE)]).copied()
    }

    /// How many moves the winner makes.
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// The position after some moves, if they are the solution's and leave the winner to move.
    pub fn after(&self, moves: &[Move]) -> Option<Position> {
        let is_due = self.solution.starts_with(moves) && moves.len().is_multiple_of(2);
        is_due.then(|| moves.iter().fold(self.start, |at, &play| at.play_unchecked(play)))
    }

    /// Judges a legal move in a position that [`after`](Self::after) gave for `ply` moves.
    pub fn attempt(&self, at: &Position, ply: usize, play: Move) -> Progress {
        match self.solution.get(ply + 1) {
            _ if at.play_unchecked(play).outcome() == Some(at.turn().into()) => Progress::Solved,
            Some(&reply) if self.solution[ply] == play => Progress::Reply(reply),
            _ => Progress::Failed,
        }
    }

    /// Why such a move failed.
    pub fn refute(
        &self,
        engine: &mut Engine,
        at: &Position,
        ply: usize,
        play: Move,
        stop: Stop,
    ) -> Explanation {
        let played = review::thinker(engine, 30, stop).think(&at.play_unchecked(play)).behind(play);
        let line = self.solution[ply..].to_vec();
        let best = Thought { value: Score::WinIn(line.len().div_ceil(2) as u8).into(), line };
        explain::mistake(at, &played, &best)
    }
}

/// Its rules, position and solution, with tabs between them.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.start.rules(), self.start, phrases::spelled(&self.solution))
    }
}

impl FromStr for Puzzle {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let [rules, position, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err("expected rules, a position and moves, with tabs between them".into());
        };
        let start = Position::parse(rules.parse()?, position)?;
        let solution = moves.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>()?;
        solution.iter().try_fold(start, |at, &play| at.play(play))?;
        Ok(Self::new(start, solution))
    }
}
