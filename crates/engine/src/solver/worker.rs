//! One thread's search: the recursion of df-pn.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use ninefold_rules::{Mark, Move, Position};

use super::{
    Solver,
    children::{Child, Children},
    costs::Costs,
    estimate::estimate,
    proof_table::Entry,
};
use crate::{
    Stop,
    network::Accumulator,
    node::Node,
    search::NODES_BETWEEN_POLLS,
    shape::{SHAPES, Shapes},
};

/// Beside other threads, one goes back to the root after this many nodes. On the way it stores
/// what it has found, and learns whether the others have made its part needless.
const NODES_PER_DESCENT: u64 = 5_000;

/// Can the attacker force a win? This is all that the threads share while they find out.
pub(super) struct Question<'a> {
    pub position: Position,
    pub attacker: Mark,
    /// The nodes that the threads have reported so far.
    pub nodes: &'a AtomicU64,
    pub stop: Stop<'a>,
    /// Set by the first thread that has the answer or is stopped, which ends the others.
    pub end: OnceLock<Option<Answer>>,
}

#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub prevails: Mark,
    pub best: Move,
}

pub(super) struct Worker<'a> {
    solver: &'a Solver,
    question: &'a Question<'a>,
    shapes: &'a Shapes,
    progress: &'a mut dyn FnMut(u64),
    nodes: u64,
    /// The count of nodes at which to go back to the root.
    return_at: u64,
}

impl<'a> Worker<'a> {
    pub fn new(
        solver: &'a Solver,
        question: &'a Question,
        progress: &'a mut dyn FnMut(u64),
    ) -> Self {
        Self { solver, question, shapes: &SHAPES, progress, nodes: 0, return_at: 0 }
    }

    pub fn run(mut self) {
        let root = Node::new(&self.question.position, self.shapes);
        let answer = self.answer(&root, &self.solver.network.refresh(&root));
        self.question.end.get_or_init(|| answer);
    }

    /// None if the question has ended first.
    fn answer(&mut self, root: &Node, accumulator: &Accumulator) -> Option<Answer> {
        let mut children = Children::of(root, self.question.attacker, self.shapes);

        while self.question.end.get().is_none() {
            self.return_at =
                if self.has_company() { self.nodes + NODES_PER_DESCENT } else { u64::MAX };
            let costs = self.search(root, accumulator, &mut children, Costs::UNLIMITED);
            let Some(prevails) = costs.prevails() else { continue };

            let best = children.best()?;
            return match best.cell {
                Some(cell) => Some(Answer { prevails, best: Move::new(best.board, cell) }),
                None => self.answer(&best.node, accumulator),
            };
        }
        None
    }

    /// Works under a node until it is proven or one of its costs reaches its limit.
    fn search(
        &mut self,
        node: &Node,
        accumulator: &Accumulator,
        children: &mut Children,
        limits: Costs,
    ) -> Costs {
        let (busy, has_company) = (&self.solver.busy, self.has_company());

        self.count_node();
        self.look_up(children);
        self.estimate_the_rest(node, accumulator, children);

        loop {
            let costs = children.costs();
            if !costs.is_within(limits) || self.nodes >= self.return_at {
                return costs;
            }

            let (child, limits) = children.select(limits, |key| has_company && busy.contains(key));
            if has_company {
                busy.during(child.key, || self.descend(node, accumulator, child, limits));
                self.look_up(children);
            } else {
                self.descend(node, accumulator, child, limits);
            }
        }
    }

    #[inline(always)]
    fn descend(
        &mut self,
        node: &Node,
        accumulator: &Accumulator,
        child: &mut Child,
        limits: Costs,
    ) {
        let Solver { network, table, .. } = self.solver;

        let mut grandchildren = Children::of(&child.node, self.question.attacker, self.shapes);
        for grandchild in grandchildren.unproven() {
            table.prefetch(grandchild.key);
        }

        let mut child_accumulator = *accumulator;
        network.update((node, accumulator), child.board, (&child.node, &mut child_accumulator));

        let nodes_before = self.nodes;
        let costs = self.search(&child.node, &child_accumulator, &mut grandchildren, limits);

        child.entry = Entry { costs, work: child.entry.work + (self.nodes - nodes_before) as f32 };
        table.store(child.key, child.entry);
    }

    #[inline(always)]
    fn look_up(&self, children: &mut Children) {
        for child in children.unproven() {
            child.entry = self.solver.table.probe(child.key).unwrap_or(child.entry);
        }
    }

    /// Gives each child that is still unknown an estimate, unless one child settles the node.
    #[inline(always)]
    fn estimate_the_rest(&self, node: &Node, accumulator: &Accumulator, children: &mut Children) {
        if children.costs().prevails().is_some() {
            return;
        }

        let mut child_accumulator = *accumulator;
        for child in children.unproven().filter(|child| child.entry.costs == Costs::UNKNOWN) {
            let (from, to) = ((node, accumulator), (&child.node, &mut child_accumulator));
            let evaluation = self.solver.network.update_and_evaluate(from, child.board, to);
            child.entry.costs = estimate(&child.node, self.question.attacker, evaluation);
        }
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            return;
        }

        let Question { nodes, stop, end, .. } = self.question;
        (self.progress)(nodes.fetch_add(NODES_BETWEEN_POLLS, Relaxed) + NODES_BETWEEN_POLLS);

        if stop() {
            end.get_or_init(|| None);
        }
        if end.get().is_some() {
            self.return_at = 0;
        }
    }

    fn has_company(&self) -> bool {
        self.solver.threads > 1
    }
}
