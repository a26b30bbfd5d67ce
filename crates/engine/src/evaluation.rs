//! A hand-made guess at who is ahead.

use ninefold_rules::{CellSet, Mark, Position, Rules};

/// The number of lines through each place.
const REACH: [i32; 9] = [3, 2, 3, 2, 4, 2, 3, 2, 3];

/// The value of a position to the side to move.
pub(crate) fn evaluate(position: &Position) -> i32 {
    let free_move = if position.forced().is_none() { 45 } else { 10 };
    prospects(position, position.turn()) - prospects(position, !position.turn()) + free_move
}

fn prospects(position: &Position, mark: Mark) -> i32 {
    let won = position.won(mark);
    let per_board = if position.rules() == Rules::MostBoards { 70 } else { 35 };
    let mut value: i32 = won.map(|board| per_board + 12 * REACH[board.index()]).sum();
    let deciders: CellSet = won.completions() & position.winnable(mark);
    value += 90 * deciders.len() as i32;
    for board in position.undecided() {
        let marks = position.marks(mark, board);
        let threats = (marks.completions() & position.empty_cells(board)).len().min(2) as i32;
        let weight = REACH[board.index()] + if deciders.contains(board) { 8 } else { 3 };
        value += weight * [0, 5, 7][threats as usize];
        value += marks.map(|cell| REACH[cell.index()]).sum::<i32>();
    }
    value
}
