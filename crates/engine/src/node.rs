//! A position, with the facts about it that search and network need, kept up to date move by move.

use ninefold_rules::{Cell, CellSet, Mark, Move, Position};

use crate::{
    network::head_index,
    shape::{Shape, Shapes, USELESS, WINS, Worths},
};

/// No game is longer than this.
pub(crate) const MAX_PLIES: usize = 81;
/// No position has more legal moves than this.
pub(crate) const MAX_MOVES: usize = 81;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub position: Position,
    pub shapes: [Shape; 9],
    /// For each mark, each board's stake: its worth as a place in the big board.
    pub stakes: [Worths; 2],
    /// For each mark, the boards that it can win with one move.
    pub threats: [CellSet; 2],
    /// For each mark, the boards that it has won or still has room to win.
    pub winnable: [CellSet; 2],
    /// The sum of each board's shape times that board's multiplier. As in Zobrist hashing, a move
    /// changes one term, so the hash is updated and never computed again.
    boards_hash: u64,
}

/// A hash finaliser: it scatters the bits of a number, and gives no two numbers the same result.
const fn mix(number: u64) -> u64 {
    let product = (number ^ (number >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ (product >> 29)).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// Odd pseudo-random numbers: one for each board, and the last for the rest of a position.
const MULTIPLIERS: [u64; 10] = {
    let mut multipliers = [mix(9) | 1; 10];
    let mut i = 1;
    while i < 10 {
        multipliers[i] = mix(multipliers[i - 1]) | 1;
        i += 1;
    }
    multipliers
};

impl Node {
    pub fn new(position: &Position, shapes: &Shapes) -> Self {
        let mut node = Self {
            position: *position,
            shapes: Default::default(),
            stakes: Default::default(),
            threats: Default::default(),
            winnable: Mark::ALL.map(|mark| position.winnable(mark)),
            boards_hash: 0,
        };

        for board in Cell::ALL {
            node.update_shape(board, shapes);
        }
        node.update_stakes(shapes);
        node
    }

    /// Copy-make: a node is small, so a move gives a new one and nothing has to be undone.
    #[inline(always)]
    pub fn play(&self, mv: Move, shapes: &Shapes) -> Self {
        let board = board_of(mv);
        let (mover, opponent) = (self.position.turn(), !self.position.turn());

        let mut next = *self;
        next.position.advance(mv);
        next.update_shape(board, shapes);

        // The stakes change only when the opponent loses all hope of a board.
        let blocks_last_line = self.best_worth(opponent, board) != USELESS
            && next.best_worth(opponent, board) == USELESS;
        let wins_board = next.position.won(mover) != self.position.won(mover);
        if blocks_last_line || wins_board {
            let winnable = &mut next.winnable[opponent as usize];
            *winnable = *winnable & !CellSet::from(board);
            next.update_stakes(shapes);
        }
        next
    }

    /// The same node, once the side that has a free move has chosen its board.
    #[inline(always)]
    pub fn sent_to(&self, board: Cell) -> Self {
        Self { position: self.position.sent_to(board), ..*self }
    }

    #[inline(always)]
    fn update_shape(&mut self, board: Cell, shapes: &Shapes) {
        let old = self.shapes[board.index()];
        let new = shapes.of(&self.position, board);
        self.shapes[board.index()] = new;

        let id_change = u64::from(new.id).wrapping_sub(old.id.into());
        let hash_change = id_change.wrapping_mul(MULTIPLIERS[board.index()]);
        self.boards_hash = self.boards_hash.wrapping_add(hash_change);

        for (threats, best_worth) in self.threats.iter_mut().zip(new.best_worths) {
            let elsewhere = *threats & !CellSet::from(board);
            let here = if best_worth == WINS { board.into() } else { CellSet::EMPTY };
            *threats = elsewhere | here;
        }
    }

    #[inline(always)]
    fn update_stakes(&mut self, shapes: &Shapes) {
        for mark in Mark::ALL {
            let blocked = !self.winnable[mark as usize];
            self.stakes[mark as usize] = *shapes.worths(self.position.won(mark), blocked);
        }
    }

    /// The hash key: equal for positions that play alike, and all but surely different for others.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let playable = self.position.playable().bits();
        let rules = head_index(self.position.rules());
        let rest = (playable << 3) | (rules << 1) | self.position.turn() as usize;
        mix(self.boards_hash.wrapping_add(MULTIPLIERS[9].wrapping_mul(rest as u64)))
    }

    /// What winning this board would do for this mark in the big board.
    #[inline(always)]
    pub fn stake(&self, mark: Mark, board: Cell) -> usize {
        self.stakes[mark as usize][board.index()].into()
    }

    /// The most that one move in this board could do there for this mark.
    #[inline(always)]
    pub fn best_worth(&self, mark: Mark, board: Cell) -> u8 {
        self.shapes[board.index()].best_worths[mark as usize]
    }

    /// The boards in which one move would give this mark the game.
    #[inline(always)]
    fn game_threats(&self, mark: Mark) -> CellSet {
        self.threats[mark as usize] & self.position.won(mark).completions()
    }

    /// Whether the side to move can complete a line of boards with this move.
    #[inline(always)]
    pub fn wins_in_one(&self) -> bool {
        !(self.game_threats(self.position.turn()) & self.position.playable()).is_empty()
    }

    /// Whether any play at all could still end in a win for this mark.
    #[inline(always)]
    pub fn can_win(&self, mark: Mark) -> bool {
        let winnable = self.winnable[mark as usize];
        let counts_boards = self.position.rules().counts_boards();
        winnable.has_line() || (counts_boards && winnable.len() > self.position.won(!mark).len())
    }

    /// The cells that send the opponent to a board that they can win, or give them a free move.
    /// It ignores what the move does to its own board.
    #[inline(always)]
    pub fn costly_cells(&self) -> CellSet {
        let opponent = !self.position.turn();
        self.threats[opponent as usize] | !self.position.open()
    }

    /// The costly cells that would let the opponent win the game.
    #[inline(always)]
    pub fn losing_cells(&self) -> CellSet {
        let threats = self.game_threats(!self.position.turn());
        if threats.is_empty() { CellSet::EMPTY } else { threats | !self.position.open() }
    }
}

/// The board of a move in Ultimate.
#[inline(always)]
pub(crate) fn board_of(mv: Move) -> Cell {
    mv.board().unwrap_or(Cell::Centre)
}
