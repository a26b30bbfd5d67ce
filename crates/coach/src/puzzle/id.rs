//! Turning or mirroring the board, or swapping the marks, leaves a puzzle the same puzzle.

use ninefold_rules::{Cell, Move, Position, Symmetry};

/// A short name that is the same for all positions that are alike. Links hold it: never change it.
pub fn of(position: &Position) -> String {
    let encodings = Symmetry::ALL.map(|symmetry| encode(position, symmetry));
    let canonical = encodings.into_iter().min().unwrap_or_default();

    format!("{:08x}", fnv1a(&canonical) >> 32)
}

/// For each board, whose mark each cell holds, and whether it may be played in.
fn encode(position: &Position, symmetry: Symmetry) -> Vec<u8> {
    let places = Cell::ALL.map(|place| symmetry.of_cell(place));

    let mut bytes = Vec::new();
    for board in places {
        // By who is to move and not by X and O, so that swapping the marks changes nothing.
        bytes.extend(places.map(|cell| match position.mark_at(Move::new(board, cell)) {
            None => 0,
            Some(mark) if mark == position.turn() => 2,
            Some(_) => 1,
        }));
        bytes.push(u8::from(position.playable().contains(board)));
    }
    bytes
}

/// The 64-bit FNV-1a hash. The standard library's may change from one Rust to the next.
fn fnv1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;

    bytes.iter().fold(OFFSET_BASIS, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
