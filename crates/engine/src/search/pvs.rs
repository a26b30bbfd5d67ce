//! Principal variation search, below the root.
//!
//! With good move ordering the first move is usually the best. So only it is searched with the
//! full window, and a null window is enough to show that each other move is no better.

use std::sync::atomic::Ordering::Relaxed;

use ninefold_rules::{Mark, Move};

use super::{
    NODES_BETWEEN_POLLS, Search, Stopped,
    correction::Corrections,
    evaluator::{Evaluator, Path},
    ordering::{History, ScoredMove, pick_best},
    pruning::{
        LateMove, history_pruning, late_move_reduction, mate_distance_pruning, relief,
        reverse_futility_pruning,
    },
    window::Window,
};
use crate::{
    network::Evaluation,
    node::{MAX_MOVES, MAX_PLIES, Node},
    score::{PROVEN, WIN, add_plies, final_value, is_proven, win_at},
    transposition::Entry,
};

/// What one thread keeps from search to search, so that searching allocates nothing.
pub(crate) struct ThreadData {
    history: History,
    corrections: Corrections,
    evaluator: Evaluator,
    /// By ply, for the line that is being searched.
    moves: [[ScoredMove; MAX_MOVES]; MAX_PLIES],
}

impl Default for ThreadData {
    fn default() -> Self {
        Self {
            history: History::default(),
            corrections: Corrections::default(),
            evaluator: Evaluator::default(),
            moves: [[ScoredMove::BLANK; MAX_MOVES]; MAX_PLIES],
        }
    }
}

/// What a node is worth to its side to move, before any search.
enum StaticValue {
    Exact(i32),
    Estimated(Evaluation),
}

/// A node whose moves are being searched.
struct Parent<'n> {
    path: &'n Path<'n>,
    eval: Evaluation,
    depth: i32,
    /// The depth for a move that is not reduced.
    child_depth: i32,
    /// Whether it may lie on the principal variation, so that its exact value is wanted.
    is_pv: bool,
    /// What its moves are reduced less by.
    relief: i32,
}

/// One thread's search.
pub struct Searcher<'a> {
    search: &'a Search<'a>,
    data: &'a mut ThreadData,
    /// Nodes that are not yet in the count that the threads share.
    unreported_nodes: u64,
    pub may_stop: bool,
    /// Whether nothing is pruned or reduced on an estimate, so that no quicker win is missed.
    pub is_exhaustive: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(search: &'a Search<'a>, data: &'a mut ThreadData, root: &Node) -> Self {
        data.evaluator.start_at(root, search.network);
        Self { search, data, unreported_nodes: 0, may_stop: false, is_exhaustive: false }
    }

    /// Reports this thread's nodes, and gives the total of all threads.
    pub fn count_nodes(&mut self) -> u64 {
        let unreported = std::mem::take(&mut self.unreported_nodes);
        self.search.nodes.fetch_add(unreported, Relaxed) + unreported
    }

    /// The value of a move at the root, searched `depth` plies beyond the move.
    pub fn search_root_move(
        &mut self,
        root: &Node,
        mv: Move,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        let (start, node) = (Path::root(root), root.play(mv, self.search.shapes));
        let path = start.then(mv, &node);

        let value = match self.evaluate(&start, &path) {
            StaticValue::Exact(value) => value,
            StaticValue::Estimated(eval) => self.negamax(&path, eval, depth, -window)?,
        };
        Ok(-value)
    }

    /// The value of a node to its side to move. Most end here, with no move tried.
    #[inline(always)]
    fn negamax(
        &mut self,
        path: &Path,
        eval: Evaluation,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        let Path { node, ply, .. } = *path;
        if depth <= 0 {
            return Ok(eval.value);
        }

        let entry = self.search.transpositions.probe(self.search.key(node));
        if window.is_null() {
            if let Some(value) = mate_distance_pruning(ply, window) {
                return Ok(value);
            }
            if let Some(entry) = entry
                && let Some(value) = self.transposition_cutoff(entry, ply, depth, window)
            {
                return Ok(value);
            }
            if !self.is_exhaustive
                && let Some(value) =
                    reverse_futility_pruning(eval, depth, window.beta, &self.search.tuning)
            {
                return Ok(value);
            }
        }

        let hash_move = entry.map(|entry| entry.best_move);
        self.search_moves(path, eval, hash_move, depth, window)
    }

    /// The value of a node to its side to move, by trying its moves until one reaches beta.
    fn search_moves(
        &mut self,
        path: &Path,
        eval: Evaluation,
        hash_move: Option<Move>,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.poll()?;

        let Search { shapes, tuning, .. } = self.search;
        let Path { node, ply, last_move, .. } = *path;
        let ThreadData { history, moves, .. } = self.data;
        let count =
            history.score_moves(node, hash_move, last_move, shapes, tuning, &mut moves[ply]);

        // One-reply extension: a forced move does not widen the tree, so it costs no depth.
        let child_depth = if count == 1 { depth } else { depth - 1 };
        let is_pv = !window.is_null();
        let parent =
            Parent { path, eval, depth, child_depth, is_pv, relief: relief(eval, is_pv, tuning) };
        let (mut best_index, mut best_value) = (0, -WIN);

        for index in 0..count {
            let scored = pick_best(&mut self.data.moves[ply][index..count]);
            let late_move = LateMove { index, history: self.data.history.of(&scored) };
            let alpha = window.alpha.max(best_value);

            let may_prune =
                !self.is_exhaustive && !is_pv && !is_proven(best_value) && !is_proven(alpha);
            if may_prune && history_pruning(late_move, depth, tuning) {
                continue;
            }

            let value =
                self.search_move(&parent, &scored, late_move, Window { alpha, ..window })?;

            // Where all moves fail, the least bad is a better guess for next time than none.
            if value > alpha || (value > best_value && hash_move.is_none()) {
                best_index = index;
            }
            best_value = best_value.max(value);
            if value >= window.beta {
                self.data.history.update(&self.data.moves[ply][..=index], depth, tuning);
                break;
            }
        }

        if !self.is_exhaustive {
            self.data.corrections.learn(node, eval, best_value, depth, window, tuning);
        }
        self.store(&parent, self.data.moves[ply][best_index].mv, best_value, window);
        Ok(best_value)
    }

    /// The value of a move to the side that makes it.
    #[inline(always)]
    fn search_move(
        &mut self,
        parent: &Parent,
        scored: &ScoredMove,
        late_move: LateMove,
        window: Window,
    ) -> Result<i32, Stopped> {
        let (tuning, mv) = (&self.search.tuning, scored.mv);
        let (depth, alpha) = (parent.child_depth, window.alpha);
        let node = &parent.path.node.play(mv, self.search.shapes);
        if depth > 0 {
            self.search.transpositions.prefetch(self.search.key(node));
        }

        let child = &parent.path.then(mv, node);
        let eval = match self.evaluate(parent.path, child) {
            StaticValue::Exact(value) => return Ok(-value),
            StaticValue::Estimated(eval) => eval,
        };
        self.data.history.note_evaluation(scored, parent.eval, -eval.value, tuning);
        if depth == 0 {
            // The network's errors before and after a move partly cancel.
            let surprise = -eval.value - parent.eval.value;
            return Ok(-eval.value - surprise * tuning.leaf_smoothing_percent / 100);
        }

        let is_first = late_move.index == 0;
        if parent.is_pv && is_first {
            return Ok(-self.negamax(child, eval, depth, -window)?);
        }

        let needs_full_depth = self.is_exhaustive || (is_first && is_proven(alpha));
        let reduction = if needs_full_depth {
            0
        } else {
            late_move_reduction(late_move, eval, alpha, parent.depth, parent.relief, tuning)
        };

        // A move that beats alpha is searched again: at full depth, then with the full window.
        let null_window = Window::null(alpha);
        let mut value = -self.negamax(child, eval, depth - reduction, -null_window)?;
        if reduction > 0 && value > alpha {
            value = -self.negamax(child, eval, depth, -null_window)?;
        }
        if parent.is_pv && window.contains(value) {
            value = -self.negamax(child, eval, depth, -window)?;
        }
        Ok(value)
    }

    /// Counts the node that a move has led to, and judges it without a search.
    #[inline(always)]
    fn evaluate(&mut self, before: &Path, path: &Path) -> StaticValue {
        self.unreported_nodes += 1;
        if let Some(value) = exact_value(path.node, path.ply) {
            return StaticValue::Exact(value);
        }

        let Search { network, tuning, .. } = self.search;
        let correction = self.data.corrections.of(path.node, tuning);
        let eval = self.data.evaluator.evaluate(before, path, network);
        StaticValue::Estimated(Evaluation { value: eval.value + correction, ..eval })
    }

    /// A stored bound outside the window settles the node, if it comes from a search at least as
    /// deep as this one. A proof holds at any depth.
    #[inline(always)]
    fn transposition_cutoff(
        &self,
        entry: Entry,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let lower = add_plies(entry.lower, ply as i32);
        let upper = add_plies(entry.upper, ply as i32);
        let is_deep_enough = self.stored_depth(entry.depth) >= depth;

        if lower >= window.beta && (is_deep_enough || lower >= PROVEN) {
            Some(lower)
        } else if upper <= window.alpha && (is_deep_enough || upper <= -PROVEN) {
            Some(upper)
        } else {
            None
        }
    }

    #[inline(always)]
    fn store(&self, parent: &Parent, best_move: Move, value: i32, window: Window) {
        // The node may come up at another ply, so a proven end is counted from the node itself.
        let from_node = add_plies(value, -(parent.path.ply as i32));
        let entry = Entry {
            best_move,
            depth: self.stored_depth(parent.depth),
            lower: if value > window.alpha { from_node } else { -WIN },
            upper: if value < window.beta { from_node } else { WIN },
        };

        let key = self.search.key(parent.path.node);
        if self.is_exhaustive || is_proven(value) {
            self.search.transpositions.store(key, entry);
        } else {
            self.search.transpositions.store_unless_shallower(key, entry);
        }
    }

    /// An exhaustive search writes and reads depths negated, so that to either kind of search the
    /// other's entries look too shallow to trust.
    #[inline(always)]
    fn stored_depth(&self, depth: i32) -> i32 {
        if self.is_exhaustive { -depth } else { depth }
    }

    #[inline(always)]
    fn poll(&mut self) -> Result<(), Stopped> {
        if self.unreported_nodes < NODES_BETWEEN_POLLS {
            return Ok(());
        }

        let nodes = self.count_nodes();
        if self.search.is_over(nodes) && self.may_stop { Err(Stopped) } else { Ok(()) }
    }
}

/// The value of a node that needs no search: it is over, won with the next move, or a dead draw.
#[inline(always)]
fn exact_value(node: &Node, ply: usize) -> Option<i32> {
    if let Some(value) = final_value(&node.position, ply) {
        Some(value)
    } else if node.wins_in_one() {
        Some(win_at(ply + 1))
    } else if !node.can_win(Mark::X) && !node.can_win(Mark::O) {
        Some(0)
    } else {
        None
    }
}
