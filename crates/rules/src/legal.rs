use crate::{Cell, CellSet, Move, Position};

/// The legal moves of a position. `len` and `nth` take a step for each board, not each move.
#[derive(Clone, Debug)]
pub struct LegalMoves<'a> {
    position: &'a Position,
    /// The board whose moves are being listed; none in `classic`.
    board: Option<Cell>,
    /// The moves that are left in that board.
    cells: CellSet,
    later_boards: CellSet,
}

impl<'a> LegalMoves<'a> {
    #[inline(always)]
    pub(crate) fn new(position: &'a Position) -> Self {
        let board = position.forced();
        let (cells, later_boards) = match board {
            Some(board) => (position.empty_cells(board), CellSet::EMPTY),
            None if position.rules().is_ultimate() => (CellSet::EMPTY, position.open()),
            None => (position.open(), CellSet::EMPTY),
        };
        Self { position, board, cells, later_boards }
    }

    #[inline(always)]
    fn enter(&mut self, board: Cell) {
        self.board = Some(board);
        self.cells = self.position.empty_cells(board);
    }
}

impl Iterator for LegalMoves<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.cells.is_empty() {
            let board = self.later_boards.next()?;
            self.enter(board);
        }

        let cell = self.cells.next()?;
        Some(Move { board: self.board, cell })
    }

    #[inline(always)]
    fn nth(&mut self, mut n: usize) -> Option<Move> {
        while n >= self.cells.len() {
            n -= self.cells.len();
            self.cells = CellSet::EMPTY;

            let board = self.later_boards.next()?;
            self.enter(board);
        }

        let cell = self.cells.nth(n)?;
        Some(Move { board: self.board, cell })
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
