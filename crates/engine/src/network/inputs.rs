//! What the network is told. Each input that is on adds one row of weights to a side's sum.
//!
//! Every input is from one side's view, and every pair holds that side first.

use std::sync::LazyLock;

use ninefold_rules::{Cell, CellSet, Mark, Position};

use crate::{
    node::Node,
    shape::{Outline, SHAPES, WINS},
};

/// A board's kind: how near each side is to winning it, or how it was decided.
const KINDS: usize = 6 * 6 + 5;
/// A board has an input for its kind, and one for each empty cell with its worth to each side.
const PER_BOARD: usize = KINDS + 9 * 5 * 5;
/// The board to play in has the same again, with three grades of worth.
const PER_FORCED: usize = KINDS + 9 * 3 * 3;

const BOARDS: usize = 0;
const FORCED: usize = BOARDS + 9 * PER_BOARD;
/// Each board, with what it is worth to each side and how near each is to winning it.
const STAKES: usize = FORCED + 9 * PER_FORCED;
/// How many harmless moves the mover has, and what winning the board would cost.
const CHOICES: usize = STAKES + 9 * 5 * 5 * 3 * 3;
/// For the side that waits: where the opponent must play, and what that board is worth.
const WAITING: usize = CHOICES + 4 * 4 * 4 * 5 + 6;
const RULES: usize = WAITING + 9 * 5 * 5 + 1;
/// The number of inputs.
pub const INPUTS: usize = RULES + 3;

/// The inputs that depend on a board's shape alone, counted from the first input of that board.
pub(super) struct ShapeInputs {
    board: [u16; 10],
    forced: [u16; 10],
    len: usize,
}

pub(super) static SHAPE_INPUTS: LazyLock<Vec<ShapeInputs>> =
    LazyLock::new(|| SHAPES.all.iter().map(ShapeInputs::new).collect());

impl ShapeInputs {
    fn new(outline: &Outline) -> Self {
        let worths = outline.worths();
        let nearness =
            worths.map(|worths| match worths.iter().filter(|&&worth| worth == WINS).count() {
                0 | 1 => worths.into_iter().fold(0, u8::max).into(),
                _ => 5,
            });
        let kind = match (outline.won, outline.empty.is_empty()) {
            ([false, false], false) => nearness[0] * 6 + nearness[1],
            ([false, false], true) => 36,
            ([mine, _], closed) => 37 + 2 * usize::from(mine) + usize::from(closed),
        };
        let inputs = |grades: usize, grade: fn(u8) -> usize| {
            let cells = outline.empty.map(|cell| {
                let [mine, theirs] = worths.map(|worths| grade(worths[cell.index()]));
                KINDS + (cell.index() * grades + mine) * grades + theirs
            });
            let mut inputs = cells.chain([kind]);
            std::array::from_fn(|_| inputs.next().unwrap_or(0) as u16)
        };
        Self {
            board: inputs(5, usize::from),
            forced: inputs(3, coarse),
            len: outline.empty.len() + 1,
        }
    }

    pub fn board(&self, board: Cell) -> impl Iterator<Item = usize> {
        self.board[..self.len]
            .iter()
            .map(move |&input| BOARDS + board.index() * PER_BOARD + usize::from(input))
    }

    pub fn forced(&self, board: Cell) -> impl Iterator<Item = usize> {
        self.forced[..self.len]
            .iter()
            .map(move |&input| FORCED + board.index() * PER_FORCED + usize::from(input))
    }
}

/// A worth in three grades: little, threatens or forks, and wins.
#[inline(always)]
fn coarse(worth: u8) -> usize {
    usize::from(worth / 2)
}

#[inline(always)]
pub(super) fn shape(node: &Node, board: Cell, view: Mark) -> usize {
    usize::from(node.shapes[board.index()].id) ^ view as usize
}

#[inline(always)]
fn stake_pair(node: &Node, board: Cell, view: Mark) -> usize {
    let stake = |mark: Mark| usize::from(node.stakes[mark as usize][board.index()]);
    (board.index() * 5 + stake(view)) * 5 + stake(!view)
}

#[inline(always)]
pub(super) fn stake(node: &Node, board: Cell, view: Mark) -> usize {
    let nearness = |mark: Mark| coarse(node.shapes[board.index()].best[mark as usize]);
    STAKES + (stake_pair(node, board, view) * 3 + nearness(view)) * 3 + nearness(!view)
}

#[inline(always)]
pub(super) fn rules(node: &Node) -> usize {
    RULES + node.position.rules() as usize
}

/// The only board that the mover can play in, and one input each for the mover and the waiter.
#[inline(always)]
pub(super) fn turn(node: &Node) -> (Option<Cell>, [usize; 2]) {
    let (at, mover) = (&node.position, node.position.turn());
    let stake = |board: Cell| usize::from(node.stakes[mover as usize][board.index()]);
    let Some(board) = at.playable().next().filter(|_| at.playable().len() == 1) else {
        let prize = node.threats[mover as usize].map(|board| 1 + stake(board)).max();
        return (None, [WAITING - 6 + prize.unwrap_or(0), RULES - 1]);
    };
    let (cells, (costly, fatal)) = (at.empty_cells(board), node.risky_cells());
    let few = |cells: CellSet| cells.len().min(3);
    let wins = at.marks(mover, board).completions() & cells;
    let wins = if at.undecided().contains(board) { wins } else { CellSet::EMPTY };
    let win = [wins, wins & !fatal, wins & !costly].map(|wins| usize::from(!wins.is_empty()));
    let choices = (few(cells & !costly) * 4 + few(cells & !fatal)) * 4 + win[0] + win[1] + win[2];
    (Some(board), [CHOICES + choices * 5 + stake(board), WAITING + stake_pair(node, board, !mover)])
}

/// Lists the inputs that are on in an unfinished Ultimate game: the mover's, then the waiter's.
pub fn list(position: &Position, lists: &mut [Vec<usize>; 2]) {
    let (node, shapes) = (Node::new(position, &SHAPES), &*SHAPE_INPUTS);
    let (mover, (forced, turn)) = (position.turn(), turn(&node));
    for ((list, view), turn) in lists.iter_mut().zip([mover, !mover]).zip(turn) {
        list.clear();
        list.extend([rules(&node), turn]);
        for board in Cell::ALL {
            list.push(stake(&node, board, view));
            list.extend(shapes[shape(&node, board, view)].board(board));
        }
    }
    if let Some(board) = forced {
        lists[0].extend(shapes[shape(&node, board, mover)].forced(board));
    }
}
