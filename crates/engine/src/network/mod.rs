//! The evaluation: an efficiently updatable neural network (NNUE), in 16-bit integers.
//!
//! Its first layer is a sum of rows, one for each input that is on. A move changes few inputs, so
//! that sum is kept in an accumulator and updated. Only the small head is computed in full.
//!
//! It is public for Ninefold's trainer and benchmarks alone: any release may change it.

mod head;
mod inputs;
#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_feature = "simd128", path = "simd128.rs")]
#[cfg_attr(not(any(target_arch = "x86_64", target_feature = "simd128")), path = "no_simd.rs")]
mod simd;
mod weights;

use std::{
    ops::{Add, Sub},
    sync::{Arc, LazyLock},
};

use ninefold_rules::{Cell, Mark, Move, Position, Rules};

use crate::{
    node::{Node, board_of},
    shape::SHAPES,
};
pub(crate) use head::Evaluation;
/// Release 1 exported an evaluation under this name, so it stays.
pub use head::Evaluation as Guess;
use head::Head;
use inputs::SHAPE_INPUTS;
pub use inputs::{INPUTS, list as list_inputs};
use simd::Simd;
pub use weights::{
    BadNetwork, CEILING, HEAD_SIZE, HEADS, HIDDEN, LANES, ONE, SHIFT, SIZE, Weights,
};

/// The head that judges games under these rules, from 0 to [`HEADS`] less one. The order is that
/// of a network's file. `classic` is never evaluated, and has no head of its own.
#[inline(always)]
pub const fn head_index(rules: Rules) -> usize {
    match rules {
        Rules::Standard | Rules::Classic => 0,
        Rules::MostBoards => 1,
        Rules::OpenBoards => 2,
    }
}

/// The first layer's weights for one input, or a sum of such. It starts on a cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row([i16; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);
}

impl Add<&Row> for Row {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: &Self) -> Self {
        for (lane, other) in self.0.iter_mut().zip(&other.0) {
            *lane = lane.wrapping_add(*other);
        }
        self
    }
}

impl Sub<&Row> for Row {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: &Self) -> Self {
        for (lane, other) in self.0.iter_mut().zip(&other.0) {
            *lane = lane.wrapping_sub(*other);
        }
        self
    }
}

/// From X's perspective and O's, the sum of the rows that do not depend on whose turn it is.
pub(crate) type Accumulator = [Row; 2];

/// Weights laid out for speed: all the rows that a board's shape selects are added up beforehand.
pub struct Network {
    /// By input.
    rows: Vec<Row>,
    /// By shape, then board.
    boards: Vec<[Row; 9]>,
    /// The same for the board that must be played in.
    forced: Vec<[Row; 9]>,
    heads: Vec<Head>,
    simd: Option<Simd>,
}

impl Weights {
    /// The weights inside this binary.
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("../../network.bin")).expect("the shipped network is whole")
    }
}

impl Network {
    /// The shipped network, laid out when it is first asked for.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::new(&Weights::shipped()).into());
        SHIPPED.clone()
    }

    /// A network that uses the best vector code that this processor has.
    pub fn new(weights: &Weights) -> Self {
        let (rows, heads) = weights.0.split_at(INPUTS * LANES);
        let rows: Vec<Row> = rows.as_chunks().0.iter().copied().map(Row).collect();

        let add_row = |sum, input: usize| sum + &rows[input];
        let boards = SHAPE_INPUTS
            .iter()
            .map(|shape| Cell::ALL.map(|board| shape.board(board).fold(Row::ZERO, add_row)))
            .collect();
        let forced = SHAPE_INPUTS
            .iter()
            .map(|shape| Cell::ALL.map(|board| shape.forced(board).fold(Row::ZERO, add_row)))
            .collect();

        Self {
            rows,
            boards,
            forced,
            heads: heads.chunks(HEAD_SIZE).map(Head::new).collect(),
            simd: Simd::detect(),
        }
    }

    /// The same network without vector code of its own.
    pub fn plain(weights: &Weights) -> Self {
        Self { simd: None, ..Self::new(weights) }
    }

    /// Whether it runs vector code of its own, and not the plain version.
    pub fn uses_simd(&self) -> bool {
        self.simd.is_some()
    }

    /// The evaluation of an unfinished Ultimate game, worked out from nothing.
    pub fn evaluate(&self, position: &Position) -> Evaluation {
        let node = Node::new(position, &SHAPES);
        self.plain_forward(&node, &self.refresh(&node))
    }

    /// The evaluation after each of these legal moves in turn, worked out as the search does.
    pub fn follow(&self, start: &Position, moves: &[Move], mut each: impl FnMut(Evaluation)) {
        let mut node = Node::new(start, &SHAPES);
        let mut accumulators = [self.refresh(&node); 2];
        let [mut from, mut to] = accumulators.each_mut();

        for &mv in moves {
            let next = node.play(mv, &SHAPES);
            each(self.update_and_evaluate((&node, from), board_of(mv), (&next, to)));

            node = next;
            std::mem::swap(&mut from, &mut to);
        }
    }

    /// The accumulator of a node, from nothing.
    pub(crate) fn refresh(&self, node: &Node) -> Accumulator {
        Mark::ALL.map(|perspective| self.sum_rows(node, perspective))
    }

    /// Fills in the accumulator after a move in `board`, and evaluates where the move leads.
    #[inline(always)]
    pub(crate) fn update_and_evaluate(
        &self,
        from: (&Node, &Accumulator),
        board: Cell,
        to: (&Node, &mut Accumulator),
    ) -> Evaluation {
        if let Some(simd) = self.simd {
            return Evaluation::from_outputs(simd.update_and_forward(self, from, board, to));
        }

        self.plain_update_and_evaluate(from, board, to)
    }

    /// Not inlined, so that it does not swell the search where the vector code runs.
    #[inline(never)]
    fn plain_update_and_evaluate(
        &self,
        from: (&Node, &Accumulator),
        board: Cell,
        (node, accumulator): (&Node, &mut Accumulator),
    ) -> Evaluation {
        self.update(from, board, (node, accumulator));
        self.plain_forward(node, accumulator)
    }

    #[inline(always)]
    fn plain_forward(&self, node: &Node, accumulator: &Accumulator) -> Evaluation {
        let sums = self.add_turn_rows(node, accumulator);
        Evaluation::from_outputs(self.head(node).forward(&sums))
    }

    #[inline(always)]
    fn sum_rows(&self, node: &Node, perspective: Mark) -> Row {
        let mut sum = self.rows[inputs::rules(node)];
        for board in Cell::ALL {
            sum = sum + self.shape_row(node, board, perspective);
            sum = sum + self.stake_row(node, board, perspective);
        }
        sum
    }

    /// The incremental update: a move swaps the two rows of its own board. Only one that changes
    /// the stakes touches every board, and then all rows are added again.
    #[inline(always)]
    pub(crate) fn update(
        &self,
        (old, old_accumulator): (&Node, &Accumulator),
        board: Cell,
        (new, new_accumulator): (&Node, &mut Accumulator),
    ) {
        for perspective in Mark::ALL {
            new_accumulator[perspective as usize] = if old.stakes == new.stakes {
                old_accumulator[perspective as usize]
                    - self.shape_row(old, board, perspective)
                    - self.stake_row(old, board, perspective)
                    + self.shape_row(new, board, perspective)
                    + self.stake_row(new, board, perspective)
            } else {
                self.sum_rows(new, perspective)
            };
        }
    }

    /// The whole first layer: the mover's sum, then the waiter's. The rows of the turn change with
    /// every move, so the accumulator does not keep them.
    #[inline(always)]
    fn add_turn_rows(&self, node: &Node, accumulator: &Accumulator) -> [Row; 2] {
        let (mover, turn) = (node.position.turn(), inputs::turn(node));
        let forced_row = match turn.forced {
            Some(board) => &self.forced[inputs::shape_id(node, board, mover)][board.index()],
            None => &Row::ZERO,
        };

        [
            accumulator[mover as usize] + &self.rows[turn.mover] + forced_row,
            accumulator[!mover as usize] + &self.rows[turn.waiter],
        ]
    }

    #[inline(always)]
    fn shape_row(&self, node: &Node, board: Cell, perspective: Mark) -> &Row {
        &self.boards[inputs::shape_id(node, board, perspective)][board.index()]
    }

    #[inline(always)]
    fn stake_row(&self, node: &Node, board: Cell, perspective: Mark) -> &Row {
        &self.rows[inputs::stake(node, board, perspective)]
    }

    #[inline(always)]
    fn head(&self, node: &Node) -> &Head {
        &self.heads[head_index(node.position.rules())]
    }
}
