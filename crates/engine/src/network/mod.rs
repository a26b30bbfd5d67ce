//! The network that judges positions.
//!
//! It is public for Ninefold's trainer and benchmarks alone: any release may change it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod head;
mod inputs;
mod weights;

use std::{
    ops::{Add, Sub},
    sync::{Arc, LazyLock},
};

use ninefold_rules::{Cell, Mark, Move, Position};

use crate::{
    node::{Node, board_of},
    shape::SHAPES,
};
pub use head::Guess;
use head::Head;
use inputs::SHAPE_INPUTS;
pub use inputs::{INPUTS, list as list_inputs};
pub use weights::{BadNetwork, CEILING, HEAD_SIZE, HIDDEN, LANES, ONE, SHIFT, SIZE, Weights};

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
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a = a.wrapping_add(*b));
        self
    }
}

impl Sub<&Row> for Row {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a = a.wrapping_sub(*b));
        self
    }
}

/// For X's view and O's, the sum of the rows that do not depend on whose turn it is.
pub(crate) type Sums = [Row; 2];

/// Weights laid out for speed: all the rows that a board's shape selects are added up beforehand.
pub struct Network {
    rows: Vec<Row>,
    /// By shape, then board.
    boards: Vec<[Row; 9]>,
    /// The same for the board that must be played in.
    forced: Vec<[Row; 9]>,
    heads: Vec<Head>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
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
        let add = |sum, input: usize| sum + &rows[input];
        let shapes = SHAPE_INPUTS.iter();
        Self {
            boards: shapes
                .clone()
                .map(|shape| Cell::ALL.map(|at| shape.board(at).fold(Row::ZERO, add)))
                .collect(),
            forced: shapes
                .map(|shape| Cell::ALL.map(|at| shape.forced(at).fold(Row::ZERO, add)))
                .collect(),
            heads: heads.chunks(HEAD_SIZE).map(Head::new).collect(),
            rows,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    /// The same network without vector code of its own.
    pub fn plain(weights: &Weights) -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: None,
            ..Self::new(weights)
        }
    }

    /// The guess about an unfinished Ultimate game, worked out from nothing.
    pub fn evaluate(&self, position: &Position) -> Guess {
        self.start(&Node::new(position, &SHAPES)).1
    }

    /// The guess after each of these legal moves in turn, worked out as the search does.
    pub fn follow(&self, start: &Position, moves: &[Move], mut each: impl FnMut(Guess)) {
        let mut node = Node::new(start, &SHAPES);
        let mut sums = [self.start(&node).0; 2];
        let [mut from, mut to] = sums.each_mut();
        for &play in moves {
            let next = node.play(play, &SHAPES);
            each(self.step((&node, from), board_of(play), (&next, to)));
            (node, from, to) = (next, to, from);
        }
    }

    /// The sums of a position and the guess about it, from nothing.
    pub(crate) fn start(&self, node: &Node) -> (Sums, Guess) {
        let sums = Mark::ALL.map(|view| self.fresh(node, view));
        (sums, Guess::new(self.head(node).output(&self.with_turn(node, &sums))))
    }

    /// Fills in the sums after a move in `board`, and gives the guess about where it leads.
    #[inline(always)]
    pub(crate) fn step(&self, from: (&Node, &Sums), board: Cell, to: (&Node, &mut Sums)) -> Guess {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return Guess::new(avx2.step(self, from, board, to));
        }
        self.plain_step(from, board, to)
    }

    #[inline(never)]
    fn plain_step(&self, from: (&Node, &Sums), board: Cell, to: (&Node, &mut Sums)) -> Guess {
        self.update(from, board, (to.0, to.1));
        Guess::new(self.head(to.0).output(&self.with_turn(to.0, to.1)))
    }

    #[inline(always)]
    fn fresh(&self, node: &Node, view: Mark) -> Row {
        let mut sum = self.rows[inputs::rules(node)];
        for board in Cell::ALL {
            sum = sum + self.shape_row(node, board, view) + self.stake_row(node, board, view);
        }
        sum
    }

    /// A move changes the rows of its own board. Only if it changes the stakes are all added again.
    #[inline(always)]
    fn update(
        &self,
        (old, old_sums): (&Node, &Sums),
        board: Cell,
        (new, sums): (&Node, &mut Sums),
    ) {
        for view in Mark::ALL {
            sums[view as usize] = if old.stakes == new.stakes {
                old_sums[view as usize]
                    - self.shape_row(old, board, view)
                    - self.stake_row(old, board, view)
                    + self.shape_row(new, board, view)
                    + self.stake_row(new, board, view)
            } else {
                self.fresh(new, view)
            };
        }
    }

    /// The whole sums of the mover and the waiter.
    #[inline(always)]
    fn with_turn(&self, node: &Node, sums: &Sums) -> [Row; 2] {
        let (mover, (forced, turn)) = (node.position.turn(), inputs::turn(node));
        let forced = match forced {
            Some(board) => &self.forced[inputs::shape(node, board, mover)][board.index()],
            None => &Row::ZERO,
        };
        [
            sums[mover as usize] + &self.rows[turn[0]] + forced,
            sums[!mover as usize] + &self.rows[turn[1]],
        ]
    }

    #[inline(always)]
    fn shape_row(&self, node: &Node, board: Cell, view: Mark) -> &Row {
        &self.boards[inputs::shape(node, board, view)][board.index()]
    }

    #[inline(always)]
    fn stake_row(&self, node: &Node, board: Cell, view: Mark) -> &Row {
        &self.rows[inputs::stake(node, board, view)]
    }

    #[inline(always)]
    fn head(&self, node: &Node) -> &Head {
        &self.heads[node.position.rules() as usize]
    }
}
