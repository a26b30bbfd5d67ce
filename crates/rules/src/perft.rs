//! Perft counts the leaves of the game tree. Two programs that agree on it agree on the rules.

use crate::{Cell, Move, Position};

impl Position {
    /// The number of move sequences of exactly this length.
    ///
    /// ```
    /// # use ninefold_rules::{Mark, Position, Rules};
    /// assert_eq!(Position::new(Rules::Standard, Mark::X).perft(2), 720);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        let moves = self.legal_moves();
        match depth {
            0 => 1,
            1 => moves.len() as u64,
            2 => moves.map(|mv| self.count_replies(mv) as u64).sum(),
            _ => moves.map(|mv| self.play_unchecked(mv).perft(depth - 1)).sum(),
        }
    }

    /// Bulk counting: most moves decide nothing and send the opponent to one board, whose empty
    /// cells are the replies. Such a move need not be played.
    #[inline(always)]
    fn count_replies(&self, mv: Move) -> usize {
        let target = mv.cell;
        match mv.board {
            Some(board) if self.decides_nothing(board, mv.cell) && self.open.contains(target) => {
                let taken_by_the_move = usize::from(board == target);
                self.empty_cells(target).len() - taken_by_the_move
            }
            _ => self.play_unchecked(mv).legal_moves().len(),
        }
    }

    /// Whether a mark in this cell neither fills the board nor makes a line in it.
    #[inline(always)]
    fn decides_nothing(&self, board: Cell, cell: Cell) -> bool {
        self.empty_cells(board).len() > 1
            && !self.marks(self.turn, board).completions().contains(cell)
    }
}
