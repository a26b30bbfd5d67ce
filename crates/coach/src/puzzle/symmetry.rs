//! Turning or mirroring the board, or swapping the marks, leaves a puzzle the same puzzle.

use ninefold_rules::{Cell, Move, Position};

/// A short name that is the same for all positions that are alike. Links hold it: never change it.
pub fn id(position: &Position) -> String {
    let least = (0..8).map(|symmetry| picture(position, symmetry)).min().unwrap_or_default();
    let fnv = least.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{:08x}", fnv >> 32)
}

/// For each board, whether it may be played in, and whose mark each cell holds.
fn picture(position: &Position, symmetry: u8) -> Vec<u8> {
    let places = Cell::ALL.map(|place| image(place, symmetry));
    let holder = |board, cell| {
        position
            .mark_at(Move::new(board, cell))
            .map_or(0, |mark| 1 + u8::from(mark == position.turn()))
    };
    let boards = places.map(|board| {
        places
            .map(|cell| holder(board, cell))
            .into_iter()
            .chain([u8::from(position.playable().contains(board))])
    });
    boards.into_iter().flatten().collect()
}

/// The three bits of a symmetry flip the rows, flip the columns and swap the two.
fn image(place: Cell, symmetry: u8) -> Cell {
    let flip = |line: usize, bit: u8| if symmetry & bit == 0 { line } else { 2 - line };
    let (row, column) = (flip(place.index() / 3, 1), flip(place.index() % 3, 2));
    Cell::ALL[if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }]
}
