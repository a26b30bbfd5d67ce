//! The network, as one thread's search uses it.
//!
//! Each iteration meets most positions of the last one again, so evaluations are cached. A hit
//! needs no accumulator, so those are brought up to date only when a miss does.

use ninefold_rules::{Cell, Move};

use crate::{
    network::{Accumulator, Evaluation, Network, Row},
    node::{MAX_PLIES, Node, board_of},
};

/// The cache has two to this power entries, and stays within a processor's own.
const INDEX_BITS: u32 = 15;

/// A node, and the line by which the search has come to it.
#[derive(Clone, Copy)]
pub struct Path<'n> {
    pub node: &'n Node,
    pub ply: usize,
    /// None at the root.
    before: Option<&'n Path<'n>>,
    pub last_move: Move,
}

impl<'n> Path<'n> {
    pub fn root(node: &'n Node) -> Self {
        Self { node, ply: 0, before: None, last_move: Move::classic(Cell::Centre) }
    }

    #[inline(always)]
    pub fn then(&'n self, mv: Move, node: &'n Node) -> Self {
        Self { node, ply: self.ply + 1, before: Some(self), last_move: mv }
    }
}

#[derive(Clone, Copy, Default)]
struct Cached {
    /// The half of the key that did not choose the entry.
    check: u32,
    value: i16,
    doubt: i16,
}

pub struct Evaluator {
    cache: Vec<Cached>,
    /// By ply, for the line that is being searched.
    accumulators: [Accumulator; MAX_PLIES + 1],
    /// Which of them are up to date.
    is_current: [bool; MAX_PLIES + 1],
}

impl Default for Evaluator {
    fn default() -> Self {
        Self {
            cache: vec![Cached::default(); 1 << INDEX_BITS],
            accumulators: [[Row::ZERO; 2]; MAX_PLIES + 1],
            is_current: [false; MAX_PLIES + 1],
        }
    }
}

impl Evaluator {
    pub fn start_at(&mut self, root: &Node, network: &Network) {
        self.accumulators[0] = network.refresh(root);
        self.is_current[0] = true;
    }

    /// The evaluation of the node that a path has just been lengthened to.
    #[inline(always)]
    pub fn evaluate(&mut self, before: &Path, path: &Path, network: &Network) -> Evaluation {
        let key = path.node.key();
        let (index, check) = ((key >> (64 - INDEX_BITS)) as usize, key as u32);
        let cached = self.cache[index];

        if cached.check == check {
            self.is_current[path.ply] = false;
            return Evaluation { value: cached.value.into(), doubt: cached.doubt.into() };
        }

        if !self.is_current[before.ply] {
            self.catch_up(before, network);
        }
        let (earlier, later) = self.accumulators.split_at_mut(path.ply);
        let (from, to) = ((before.node, &earlier[before.ply]), (path.node, &mut later[0]));
        let eval = network.update_and_evaluate(from, board_of(path.last_move), to);
        self.is_current[path.ply] = true;

        self.cache[index] = Cached { check, value: eval.value as i16, doubt: eval.doubt as i16 };
        eval
    }

    /// Updates the accumulators along a path, from the last one that is current.
    fn catch_up(&mut self, path: &Path, network: &Network) {
        if self.is_current[path.ply] {
            return;
        }
        let Some(before) = path.before else { return };
        self.catch_up(before, network);

        let (earlier, later) = self.accumulators.split_at_mut(path.ply);
        let (from, to) = ((before.node, &earlier[before.ply]), (path.node, &mut later[0]));
        network.update(from, board_of(path.last_move), to);
        self.is_current[path.ply] = true;
    }
}
