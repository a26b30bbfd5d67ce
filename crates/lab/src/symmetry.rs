//! The eight ways to turn and mirror the board. Each leaves the game the same.

use ninefold_rules::{Cell, Move};

/// A move's image under a symmetry from 0 to 7.
pub fn reflect(play: Move, symmetry: u8) -> Move {
    let image = |cell: Cell| {
        let (row, column) = (cell.index() / 3, cell.index() % 3);
        let row = if symmetry & 1 == 0 { row } else { 2 - row };
        let column = if symmetry & 2 == 0 { column } else { 2 - column };
        Cell::ALL[if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }]
    };
    match play.board() {
        Some(board) => Move::new(image(board), image(play.cell())),
        None => Move::classic(image(play.cell())),
    }
}
