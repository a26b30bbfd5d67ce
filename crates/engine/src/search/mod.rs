//! The search: alpha-beta in its negamax form, over the network's evaluations.
//!
//! This file starts the threads. Each deepens in `root`, which calls the recursion in `pvs`.

mod correction;
mod evaluator;
mod ordering;
mod pruning;
mod pvs;
mod root;
mod tuning;
mod window;

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use crate::{
    Limits, Report, Stop, network::Network, node::Node, shape::Shapes,
    transposition::TranspositionTable,
};
pub(crate) use pvs::ThreadData;
use root::Root;
pub(crate) use root::RootMove;
pub use tuning::{Parameter, Tuning};

/// The stop signal is polled after this many nodes, since it may have to read a clock.
pub(crate) const NODES_BETWEEN_POLLS: u64 = 256;

/// The work was cut short, so it has no result.
pub(crate) struct Stopped;

/// One search: what all of its threads share.
pub(crate) struct Search<'a> {
    pub network: &'a Network,
    pub shapes: &'a Shapes,
    pub tuning: Tuning,
    pub transpositions: &'a TranspositionTable,
    /// Mixed into every hash key, so that a weak level does not read what a stronger one found.
    pub salt: u64,
    pub limits: Limits,
    pub stop: Stop<'a>,
    /// The nodes that the threads have reported so far.
    pub nodes: AtomicU64,
    /// Set when the main thread has its answer, to stop the helpers.
    pub finished: AtomicBool,
}

impl Search<'_> {
    /// Lazy SMP: helper threads search the same root, and help only by filling the transposition
    /// table. They deepen in longer strides, to run ahead of the main thread and not repeat it.
    pub fn run(
        &self,
        main_data: &mut ThreadData,
        node: &Node,
        moves: Vec<RootMove>,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        thread::scope(|scope| {
            for helper in 1..self.limits.threads {
                let moves = moves.clone();
                let stride = 2 + helper % 3;
                scope.spawn(move || {
                    let mut data = Box::default();
                    Root::new(self, &mut data, node, moves).deepen(stride, &mut |_| ());
                });
            }

            let report = Root::new(self, main_data, node, moves).deepen(1, progress);
            self.finished.store(true, Relaxed);
            report
        })
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u64 {
        node.key() ^ self.salt
    }

    fn is_over(&self, nodes: u64) -> bool {
        nodes >= self.limits.nodes || self.finished.load(Relaxed) || (self.stop)()
    }
}
