//! A position, with the facts about it that search and network need, kept up to date move by move.

use ninefold_rules::{Cell, CellSet, Mark, Move, Position};

use crate::shape::{Shape, Shapes, USELESS, WINS, Worths};

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    pub shapes: [Shape; 9],
    /// For each mark, what winning each board would do for it in the game.
    pub stakes: [Worths; 2],
    /// For each mark, the boards that it can win with one move.
    pub threats: [CellSet; 2],
    /// For each mark, the boards that it has won or still has room to win.
    pub winnable: [CellSet; 2],
    /// The sum of each board's shape times that board's factor.
    shape_sum: u64,
}

/// Scatters the bits of a number, and gives no two numbers the same result.
const fn scatter(number: u64) -> u64 {
    let product = (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// One factor for each board, and one for the rest of a position.
const FACTORS: [u64; 10] = {
    let mut factors = [scatter(9) | 1; 10];
    let mut i = 1;
    while i < 10 {
        factors[i] = scatter(factors[i - 1]) | 1;
        i += 1;
    }
    factors
};

impl Node {
    pub fn new(position: &Position, shapes: &Shapes) -> Self {
        let mut node = Self {
            position: *position,
            shapes: Default::default(),
            stakes: Default::default(),
            threats: Default::default(),
            winnable: Mark::ALL.map(|mark| position.winnable(mark)),
            shape_sum: 0,
        };
        Cell::ALL.into_iter().for_each(|board| node.reshape(board, shapes));
        node.restake(shapes);
        node
    }

    #[inline(always)]
    pub fn play(&self, play: Move, shapes: &Shapes) -> Self {
        let mut next = *self;
        let (board, mover) = (board_of(play), self.position.turn());
        next.position.advance(play);
        next.reshape(board, shapes);
        let (before, after) = (self.shapes[board.index()], next.shapes[board.index()]);
        let waiter = !mover as usize;
        let shut_out = before.best[waiter] != USELESS && after.best[waiter] == USELESS;
        if shut_out || next.position.won(mover) != self.position.won(mover) {
            next.winnable[waiter] = next.winnable[waiter] & !CellSet::from(board);
            next.restake(shapes);
        }
        next
    }

    #[inline(always)]
    fn reshape(&mut self, board: Cell, shapes: &Shapes) {
        let shape = shapes.of(&self.position, board);
        let change = u64::from(shape.id).wrapping_sub(self.shapes[board.index()].id.into());
        self.shape_sum = self.shape_sum.wrapping_add(change.wrapping_mul(FACTORS[board.index()]));
        self.shapes[board.index()] = shape;
        for (threats, best) in self.threats.iter_mut().zip(shape.best) {
            let threat = CellSet::from_bits(usize::from(best == WINS) << board.index());
            *threats = *threats & !CellSet::from(board) | threat;
        }
    }

    #[inline(always)]
    fn restake(&mut self, shapes: &Shapes) {
        for mark in Mark::ALL {
            let blocked = !self.winnable[mark as usize];
            self.stakes[mark as usize] = *shapes.worths(self.position.won(mark), blocked);
        }
    }

    /// Equal for positions that play alike, and all but surely different for any others.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let at = &self.position;
        let rest = at.playable().bits() << 3 | (at.rules() as usize) << 1 | at.turn() as usize;
        scatter(self.shape_sum.wrapping_add(FACTORS[9].wrapping_mul(rest as u64)))
    }

    /// The boards in which one move would give this mark the game.
    #[inline(always)]
    pub fn match_points(&self, mark: Mark) -> CellSet {
        self.threats[mark as usize] & self.position.won(mark).completions()
    }

    /// Whether the side to move can complete a line of boards now.
    #[inline(always)]
    pub fn wins_at_once(&self) -> bool {
        !(self.match_points(self.position.turn()) & self.position.playable()).is_empty()
    }

    /// Whether any play at all could still end in a win for this mark.
    #[inline(always)]
    pub fn can_win(&self, mark: Mark) -> bool {
        let winnable = self.winnable[mark as usize];
        let by_count = self.position.rules().counts_boards();
        winnable.has_line() || by_count && winnable.len() > self.position.won(!mark).len()
    }

    /// The cells that would let the opponent win a board or move freely, and those among them
    /// that would let them win the game. It ignores what the move does to its own board.
    #[inline(always)]
    pub fn risky_cells(&self) -> (CellSet, CellSet) {
        let (opponent, closed) = (!self.position.turn(), !self.position.open());
        let match_points = self.match_points(opponent);
        let fatal = if match_points.is_empty() { match_points } else { match_points | closed };
        (self.threats[opponent as usize] | closed, fatal)
    }
}

/// The board of a move in Ultimate.
#[inline(always)]
pub(crate) fn board_of(play: Move) -> Cell {
    play.board().unwrap_or(Cell::Centre)
}

/// The cells that could still be played: no game from here is longer.
pub(crate) fn open_cells(position: &Position) -> usize {
    position.open().map(|board| position.empty_cells(board).len()).sum()
}
