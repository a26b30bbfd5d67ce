use std::fmt;

use fastrand::Rng;
use libm::logf;
use ninefold_rules::{Move, Position};

use crate::{
    node::board_of,
    shape::{SHAPES, USELESS, WINS},
};

/// How well the computer plays, from 1 to 10.
///
/// ```
/// # use ninefold_engine::Level;
/// assert_eq!(Level::new(10), Some(Level::MAX));
/// assert_eq!(Level::new(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level falls short of the best play.
pub(crate) struct Handicap {
    /// The plies it looks ahead at most. At zero it only evaluates where each move leads.
    pub depth: u8,
    /// The positions it looks at.
    pub nodes: u64,
    /// A move that is worse by this much is chosen e times less often.
    temperature: f32,
    /// How much too fond it is of winning a board. People learn late to ask where a move sends.
    greed: f32,
}

impl Handicap {
    /// What is added to a move's estimate. Gumbel-max sampling: the best move after Gumbel noise
    /// is a draw from the softmax of the estimates, so small errors are common and large ones rare.
    pub fn bias(&self, position: &Position, mv: Move, rng: &mut Rng) -> i32 {
        // `f32::ln` rounds differently from system to system, and a level must play alike on all.
        let uniform = rng.f32().max(1e-6);
        let gumbel = -logf(-logf(uniform));

        let fondness = self.greed * f32::from(worth(position, mv)) / f32::from(WINS);
        (gumbel * self.temperature + fondness) as i32
    }
}

/// What a move does for the mover within its own board.
fn worth(position: &Position, mv: Move) -> u8 {
    let (board, mover) = (board_of(mv), position.turn());
    if !position.undecided().contains(board) {
        return USELESS;
    }

    let worths = SHAPES.worths(position.marks(mover, board), position.marks(!mover, board));
    worths[mv.cell().index()]
}

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// The level with this number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    /// Its number.
    pub fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn handicap(self) -> Handicap {
        let (depth, nodes, temperature, greed) = match self.0 {
            1 => (0, 0, 2500.0, 500.0),
            2 => (0, 0, 340.0, 400.0),
            3 => (1, 100, 160.0, 290.0),
            4 => (1, 100, 76.0, 128.0),
            5 => (2, 300, 51.0, 67.0),
            6 => (4, 500, 43.0, 42.0),
            7 => (5, 700, 24.5, 15.0),
            8 => (8, 1_100, 19.5, 5.0),
            9 => (u8::MAX, 3_800, 9.5, 0.0),
            _ => (u8::MAX, u64::MAX, 2.0, 0.0),
        };
        Handicap { depth, nodes, temperature, greed }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
