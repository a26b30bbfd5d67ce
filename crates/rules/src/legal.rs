use crate::{Cell, CellSet, Move, Position};

/// The legal moves of a position. `len` and `nth` take a step for each board, not each move.
#[derive(Clone, Debug)]
pub struct LegalMoves<'a> {
    position: &'a Position,
    board: Option<Cell>,
    cells: CellSet,
    later_boards: CellSet,
}

impl<'a> LegalMoves<'a> {
    #[inline(always)]
    pub(crate) fn new(position: &'a Position) -> Self {
        let (board, none) = (position.forced(), CellSet::EMPTY);
        let (cells, later_boards) = match board {
            Some(board) => (position.empty_cells(board), none),
            None if !position.rules().is_ultimate() => (position.open(), none),
            None => (none, position.open()),
        };
        Self { position, board, cells, later_boards }
    }

    #[inline(always)]
    fn next_board(&mut self) -> Option<()> {
        let board = self.later_boards.next()?;
        (self.board, self.cells) = (Some(board), self.position.empty_cells(board));
        Some(())
    }
}

impl Iterator for LegalMoves<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.cells.is_empty() {
            self.next_board()?;
        }
        Some(Move { board: self.board, cell: self.cells.next()? })
    }

    #[inline(always)]
    fn nth(&mut self, mut n: usize) -> Option<Move> {
        while n >= self.cells.len() {
            n -= std::mem::take(&mut self.cells).len();
            self.next_board()?;
        }
        Some(Move { board: self.board, cell: self.cells.nth(n)? })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for LegalMoves<'_> {
    #[inline(always)]
    fn len(&self) -> usize {
        let later = self.later_boards.map(|board| self.position.empty_cells(board).len());
        self.cells.len() + later.sum::<usize>()
    }
}
