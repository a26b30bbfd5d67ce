use std::{cmp::Ordering, ops::Neg};

/// The search's value of a game that the root has just won. Each ply until then costs one.
pub(crate) const WIN: i32 = 30_000;
/// Values at least this far from zero are proofs; all others are estimates.
pub(crate) const PROVEN: i32 = WIN - 200;

/// What a position is worth to the side to move. A better score compares greater.
///
/// ```
/// # use ninefold_engine::Score;
/// assert!(Score::WinIn(1) > Score::WinIn(3) && Score::WinIn(3) > Score::Estimate(900));
/// assert_eq!(Score::Estimate(0).chances(), 0.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// A proven win, in at most this many moves of the side to move.
    WinIn(u8),
    /// A proven loss, in at most this many moves of the opponent.
    LossIn(u8),
    /// A proven draw.
    Draw,
    /// A guess: zero is even, and 200 is about 73% of the points.
    Estimate(i32),
}

impl Score {
    /// The estimate at which the odds of winning are e to 1.
    pub const SCALE: f32 = 200.0;

    /// The points that the side to move can expect, from 0 to 1. A draw is a half.
    pub fn chances(self) -> f32 {
        match self {
            Self::WinIn(_) => 1.0,
            Self::LossIn(_) => 0.0,
            Self::Draw => 0.5,
            Self::Estimate(value) => 1.0 / (1.0 + (-value as f32 / Self::SCALE).exp()),
        }
    }

    pub(crate) fn from_value(value: i32) -> Self {
        let moves = ((WIN - value.abs() + 1) / 2) as u8;
        match value {
            PROVEN.. => Self::WinIn(moves),
            _ if value <= -PROVEN => Self::LossIn(moves),
            _ => Self::Estimate(value),
        }
    }

    fn rank(self) -> (i8, i32, bool) {
        match self {
            Self::WinIn(moves) => (1, -i32::from(moves), false),
            Self::LossIn(moves) => (-1, moves.into(), false),
            Self::Draw => (0, 0, true),
            Self::Estimate(value) => (0, value, false),
        }
    }
}

/// The same position as the other side sees it.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::WinIn(moves) => Self::LossIn(moves),
            Self::LossIn(moves) => Self::WinIn(moves),
            Self::Draw => Self::Draw,
            Self::Estimate(value) => Self::Estimate(-value),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The value of a finished game to the side that would move, `ply` moves from the root.
#[inline]
pub(crate) fn final_value(position: &ninefold_rules::Position, ply: usize) -> Option<i32> {
    Some(match position.outcome()?.winner() {
        Some(winner) if winner == position.turn() => WIN - ply as i32,
        Some(_) => ply as i32 - WIN,
        None => 0,
    })
}

/// Moves an estimate, and leaves a proof alone.
#[inline]
pub(crate) fn shift(value: i32, by: i32) -> i32 {
    if value.abs() < PROVEN { value + by } else { value }
}

/// Puts a proven end later by some plies, and leaves an estimate alone.
#[inline]
pub(crate) fn delay(value: i32, plies: i32) -> i32 {
    if value.abs() < PROVEN { value } else { value - value.signum() * plies }
}
