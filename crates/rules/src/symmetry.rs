use crate::{Cell, CellSet, Move, Position};

/// One of the eight ways to turn and mirror the board. Each leaves the game the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

const MIRRORS_ROWS: u8 = 1;
const MIRRORS_COLUMNS: u8 = 2;
const TRANSPOSES: u8 = 4;

impl Symmetry {
    /// The one that changes nothing.
    pub const IDENTITY: Self = Self(0);
    /// Every combination of mirroring the rows, mirroring the columns, and swapping the two.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The image of a cell in its board, or of a board in the game.
    pub fn of_cell(self, cell: Cell) -> Cell {
        let does = |part| self.0 & part != 0;
        let (row, column) = (cell.index() / 3, cell.index() % 3);

        let row = if does(MIRRORS_ROWS) { 2 - row } else { row };
        let column = if does(MIRRORS_COLUMNS) { 2 - column } else { column };
        Cell::ALL[if does(TRANSPOSES) { 3 * column + row } else { 3 * row + column }]
    }

    /// The image of a move.
    pub fn of_move(self, mv: Move) -> Move {
        Move { board: mv.board.map(|board| self.of_cell(board)), cell: self.of_cell(mv.cell) }
    }

    /// The image of a position.
    pub fn of_position(self, position: &Position) -> Position {
        let of_set = |cells: CellSet| cells.map(|cell| self.of_cell(cell)).collect();

        let mut marks = position.marks;
        for board in Cell::ALL {
            marks[self.of_cell(board).index()] = position.marks[board.index()].map(of_set);
        }

        Position {
            marks,
            won: position.won.map(of_set),
            open: of_set(position.open),
            forced: position.forced.map(|board| self.of_cell(board)),
            ..*position
        }
    }
}

impl Position {
    /// The least of its eight images, which all of them share.
    #[doc(hidden)]
    pub fn canonical(&self) -> Self {
        let bits = |sets: [CellSet; 2]| sets.map(CellSet::bits);
        let order = |image: &Self| (image.marks.map(bits), bits(image.won), image.forced);

        let images = Symmetry::ALL.map(|symmetry| symmetry.of_position(self));
        images.into_iter().min_by_key(order).unwrap_or(*self)
    }
}
