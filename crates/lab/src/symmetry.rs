//! The eight ways to turn and mirror the board. Each leaves the game the same.

use ninefold_rules::{Cell, Move};

/// The number of symmetries. Symmetry 0 changes nothing.
pub const SYMMETRIES: u8 = 8;

/// A move's image under a symmetry. Its three bits say whether to mirror the rows, to mirror the
/// columns, and to swap the two.
pub fn transform(mv: Move, symmetry: u8) -> Move {
    let [mirrors_rows, mirrors_columns, transposes] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let image = |cell: Cell| {
        let (row, column) = (cell.index() / 3, cell.index() % 3);
        let row = if mirrors_rows { 2 - row } else { row };
        let column = if mirrors_columns { 2 - column } else { column };
        Cell::ALL[if transposes { 3 * column + row } else { 3 * row + column }]
    };

    match mv.board() {
        Some(board) => Move::new(image(board), image(mv.cell())),
        None => Move::classic(image(mv.cell())),
    }
}
