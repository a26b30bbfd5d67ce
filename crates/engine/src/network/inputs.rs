//! The network's inputs, or features. Each one that is on adds its row of weights to a side's sum.
//!
//! Every input is from one side's perspective, and every pair holds that side first.

use std::sync::LazyLock;

use ninefold_rules::{Cell, CellSet, Mark, Position};

use super::{HEADS, head_index};
use crate::{
    node::Node,
    shape::{GRADES, Pattern, SHAPES, WINS, WORTHS, Worths, best_worth, grade},
};

/// How near a side is to winning a board: the best worth of a cell, or one more if two cells win.
const NEARNESSES: usize = WORTHS + 1;

// A board's kind is each side's nearness while it is undecided. A drawn board has one kind, and
// a won board four: by its winner, and by whether it is closed.
const DRAWN: usize = NEARNESSES * NEARNESSES;
const WON: usize = DRAWN + 1;
const KINDS: usize = WON + 4;

/// A board has an input for its kind, and one for each empty cell with its worth to each side.
const PER_BOARD: usize = KINDS + 9 * WORTHS * WORTHS;
/// The board to play in has the same again, with grades in place of worths.
const PER_FORCED: usize = KINDS + 9 * GRADES * GRADES;
/// Moves are counted as none, one, two, or more.
const COUNTS: usize = 4;

// The inputs stand in blocks. Each constant is where one starts.
const BOARDS: usize = 0;
const FORCED: usize = BOARDS + 9 * PER_BOARD;
/// Each board, with its stake for each side and how near each is to winning it.
const STAKES: usize = FORCED + 9 * PER_FORCED;
/// For a mover who must play in one board: how safe their moves are, and that board's stake.
const MOVER_FORCED: usize = STAKES + 9 * WORTHS * WORTHS * GRADES * GRADES;
/// For a mover who may choose: the greatest stake that they can win at once, if there is any.
const MOVER_FREE: usize = MOVER_FORCED + COUNTS * COUNTS * COUNTS * WORTHS;
/// For the side that waits: the board where the mover must play, and its stake for each side.
const WAITER_FORCED: usize = MOVER_FREE + 1 + WORTHS;
/// For the side that waits: the mover may choose.
const WAITER_FREE: usize = WAITER_FORCED + 9 * WORTHS * WORTHS;
const RULES: usize = WAITER_FREE + 1;
/// The number of inputs.
pub const INPUTS: usize = RULES + HEADS;

/// The inputs that depend on a board's shape alone, counted from the first input of that board.
pub(super) struct ShapeInputs {
    board: [u16; 10],
    forced: [u16; 10],
    /// How many of each are in use: one for each empty cell, and one for the kind.
    len: usize,
}

/// By the id of a shape.
pub(super) static SHAPE_INPUTS: LazyLock<Vec<ShapeInputs>> =
    LazyLock::new(|| SHAPES.patterns.iter().map(ShapeInputs::new).collect());

impl ShapeInputs {
    fn new(pattern: &Pattern) -> Self {
        let (worths, kind) = (pattern.worths(), kind(pattern));
        let inputs = |steps: usize, step_of: fn(u8) -> usize| {
            let cells = pattern.empty.map(|cell| {
                let [mine, theirs] = worths.map(|worths| step_of(worths[cell.index()]));
                KINDS + (cell.index() * steps + mine) * steps + theirs
            });
            let mut inputs = cells.chain([kind]);
            std::array::from_fn(|_| inputs.next().unwrap_or(0) as u16)
        };

        Self {
            board: inputs(WORTHS, usize::from),
            forced: inputs(GRADES, grade),
            len: pattern.empty.len() + 1,
        }
    }

    pub fn board(&self, board: Cell) -> impl Iterator<Item = usize> {
        let first = BOARDS + board.index() * PER_BOARD;
        self.board[..self.len].iter().map(move |&input| first + usize::from(input))
    }

    pub fn forced(&self, board: Cell) -> impl Iterator<Item = usize> {
        let first = FORCED + board.index() * PER_FORCED;
        self.forced[..self.len].iter().map(move |&input| first + usize::from(input))
    }
}

fn kind(pattern: &Pattern) -> usize {
    let is_closed = pattern.empty.is_empty();
    match pattern.won {
        [false, false] if is_closed => DRAWN,
        [false, false] => {
            let [mine, theirs] = pattern.worths().map(nearness);
            mine * NEARNESSES + theirs
        }
        [is_mine, _] => WON + 2 * usize::from(is_mine) + usize::from(is_closed),
    }
}

fn nearness(worths: Worths) -> usize {
    let winning_cells = worths.iter().filter(|&&worth| worth == WINS).count();
    if winning_cells >= 2 { NEARNESSES - 1 } else { best_worth(worths).into() }
}

#[inline(always)]
pub(super) fn shape_id(node: &Node, board: Cell, perspective: Mark) -> usize {
    node.shapes[board.index()].id_for(perspective)
}

/// A board and its stake for each side, as one number.
#[inline(always)]
fn board_and_stakes(node: &Node, board: Cell, perspective: Mark) -> usize {
    let (mine, theirs) = (node.stake(perspective, board), node.stake(!perspective, board));
    (board.index() * WORTHS + mine) * WORTHS + theirs
}

#[inline(always)]
pub(super) fn stake(node: &Node, board: Cell, perspective: Mark) -> usize {
    let mine = grade(node.best_worth(perspective, board));
    let theirs = grade(node.best_worth(!perspective, board));
    STAKES + (board_and_stakes(node, board, perspective) * GRADES + mine) * GRADES + theirs
}

#[inline(always)]
pub(super) fn rules(node: &Node) -> usize {
    RULES + head_index(node.position.rules())
}

/// The inputs that depend on whose turn it is.
pub(super) struct TurnInputs {
    /// The only board that the mover can play in, if they have no choice.
    pub forced: Option<Cell>,
    pub mover: usize,
    pub waiter: usize,
}

#[inline(always)]
pub(super) fn turn(node: &Node) -> TurnInputs {
    let (mover, mut playable) = (node.position.turn(), node.position.playable());
    let forced = if playable.len() == 1 { playable.next() } else { None };

    match forced {
        Some(board) => TurnInputs {
            forced,
            mover: MOVER_FORCED + safety(node, board) * WORTHS + node.stake(mover, board),
            waiter: WAITER_FORCED + board_and_stakes(node, board, !mover),
        },
        None => {
            let stakes = node.threats[mover as usize].map(|board| node.stake(mover, board));
            let prize = stakes.max().map_or(0, |stake| 1 + stake);
            TurnInputs { forced, mover: MOVER_FREE + prize, waiter: WAITER_FREE }
        }
    }
}

/// As one number: how many moves in this board cost nothing, how many do not lose the game, and
/// how safely the board can be won.
#[inline(always)]
fn safety(node: &Node, board: Cell) -> usize {
    let position = &node.position;
    let cells = position.empty_cells(board);
    let (costly, losing) = (node.costly_cells(), node.losing_cells());

    let harmless_moves = (cells & !costly).len().min(COUNTS - 1);
    let surviving_moves = (cells & !losing).len().min(COUNTS - 1);

    // From 0 to 3: it cannot be won, only by losing the game, at a cost, or for nothing.
    let wins = position.marks(position.turn(), board).completions() & cells;
    let wins = if position.undecided().contains(board) { wins } else { CellSet::EMPTY };
    let any = |cells: CellSet| usize::from(!cells.is_empty());
    let win_safety = any(wins) + any(wins & !losing) + any(wins & !costly);

    (harmless_moves * COUNTS + surviving_moves) * COUNTS + win_safety
}

/// Lists the inputs that are on in an unfinished Ultimate game: the mover's, then the waiter's.
pub fn list(position: &Position, lists: &mut [Vec<usize>; 2]) {
    let node = Node::new(position, &SHAPES);
    let (mover, turn) = (position.turn(), turn(&node));
    let shape_inputs = |board, perspective| &SHAPE_INPUTS[shape_id(&node, board, perspective)];

    let sides = [(mover, turn.mover), (!mover, turn.waiter)];
    for (list, (perspective, turn_input)) in lists.iter_mut().zip(sides) {
        list.clear();
        list.extend([rules(&node), turn_input]);
        for board in Cell::ALL {
            list.push(stake(&node, board, perspective));
            list.extend(shape_inputs(board, perspective).board(board));
        }
    }

    if let Some(board) = turn.forced {
        lists[0].extend(shape_inputs(board, mover).forced(board));
    }
}
