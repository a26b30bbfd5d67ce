//! The search at the root: iterative deepening, aspiration windows and MultiPV.

use std::cmp::Reverse;

use ninefold_rules::{Move, Position};

use super::{Search, Stopped, ThreadData, pvs::Searcher, window::Window};
use crate::{
    Line, Report, Score,
    node::Node,
    score::{PROVEN, WIN, add_to_estimate, is_proven},
};

/// No search stops before it has finished this depth, so that it never walks into a loss in one.
const GUARANTEED_DEPTH: u8 = 2;
/// From this depth on, a move's value is steady enough for aspiration windows and reductions.
const STEADY_DEPTH: i32 = 3;
/// A move that has this many between it and the best lines is first searched one ply less deeply.
const LATE_MOVE: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub mv: Move,
    /// Added to its estimate when moves are ranked. It is how levels err and games vary.
    pub bias: i32,
    /// From the last iteration in which it was among the best.
    value: i32,
}

impl RootMove {
    pub fn new(mv: Move, bias: i32) -> Self {
        Self { mv, bias, value: 0 }
    }

    fn biased_value(&self) -> i32 {
        add_to_estimate(self.value, self.bias)
    }
}

/// How an iteration ended.
#[derive(PartialEq)]
enum Iteration {
    Stopped,
    Finished,
    /// It finished, and no deeper one could change its values.
    Exact,
}

/// One thread's work on the root position.
pub struct Root<'a> {
    search: &'a Search<'a>,
    searcher: Searcher<'a>,
    node: &'a Node,
    /// At least one. The best come first.
    moves: Vec<RootMove>,
    /// MultiPV: how many of the best moves get a value of their own, and not just a bound.
    lines: usize,
    /// Reductions shorten some lines, so seeing every end takes more plies than the game has.
    max_depth: u8,
}

impl<'a> Root<'a> {
    pub fn new(
        search: &'a Search<'a>,
        data: &'a mut ThreadData,
        node: &'a Node,
        moves: Vec<RootMove>,
    ) -> Self {
        Self {
            search,
            searcher: Searcher::new(search, data, node),
            node,
            lines: search.limits.lines.clamp(1, moves.len()),
            moves,
            max_depth: 2 * node.position.open_cells() as u8,
        }
    }

    /// Iterative deepening, `stride` plies at a time. There is an answer whenever time runs out,
    /// and each iteration repays its cost by putting the next one's moves in order.
    pub fn deepen(mut self, stride: usize, progress: &mut dyn FnMut(&Report)) -> Report {
        let last_depth = self.search.limits.depth.clamp(1, self.max_depth);
        let mut report = Report::default();

        for depth in (1..=last_depth).step_by(stride) {
            self.searcher.may_stop = depth > GUARANTEED_DEPTH;
            let iteration = self.iterate(depth.into());
            report.nodes = self.searcher.count_nodes();

            if iteration == Iteration::Stopped {
                if self.improves_on(&report) {
                    report.lines = self.best_lines();
                }
                break;
            }

            report.lines = self.best_lines();
            report.depth = depth;
            progress(&report);

            if iteration == Iteration::Exact
                || (depth >= GUARANTEED_DEPTH && self.search.is_over(report.nodes))
            {
                break;
            }
        }
        report
    }

    fn iterate(&mut self, depth: i32) -> Iteration {
        let previous_best = self.moves[0].value;
        let searched = self.search_moves(depth);

        if let Some(&unsearched) = self.moves.get(searched) {
            // If the best move has just been refuted, one that has not is the better bet.
            if previous_best > -PROVEN && self.moves[0].value <= -PROVEN {
                self.moves[0] = RootMove { value: previous_best, ..unsearched };
            }
            return Iteration::Stopped;
        }

        let proof_depth = self.proof_depth();
        if proof_depth > depth {
            return Iteration::Finished;
        }

        // A verification search: a pruned or reduced line may hide a win, or a quicker one.
        self.searcher.is_exhaustive = true;
        let verified = self.search_moves(proof_depth);
        if verified < self.moves.len() { Iteration::Stopped } else { Iteration::Exact }
    }

    /// The depth at which each of the best lines reaches the end of the game.
    fn proof_depth(&self) -> i32 {
        let plies_to_end = self.moves[..self.lines].iter().map(|best| WIN - best.value.abs());
        plies_to_end.fold(0, i32::max).min(self.max_depth.into())
    }

    /// Brings the best moves to the front, in order. Gives how many it had time to search.
    fn search_moves(&mut self, depth: i32) -> usize {
        for index in 0..self.moves.len() {
            if self.search_move(index, depth - 1).is_err() {
                return index;
            }
        }
        self.moves.len()
    }

    fn search_move(&mut self, index: usize, depth: i32) -> Result<(), Stopped> {
        let RootMove { mv, bias, value: previous } = self.moves[index];
        if index < self.lines {
            let value = self.aspiration_search(mv, depth, previous)?;
            self.promote(index, value);
            return Ok(());
        }

        let to_beat = self.moves[self.lines - 1].biased_value();
        let alpha = add_to_estimate(to_beat, -bias);
        let value = self.scout_search(mv, depth, alpha, index - self.lines)?;
        if value > alpha {
            self.promote(index, value);
        }
        Ok(())
    }

    /// Gives a move its new value, and its place among the best.
    fn promote(&mut self, index: usize, value: i32) {
        self.moves[index].value = value;

        let place = index.min(self.lines);
        self.moves[place..=index].rotate_right(1);
        self.moves[..=place].sort_by_key(|root_move| Reverse(root_move.biased_value()));
    }

    /// An aspiration window: a value seldom moves far between iterations, and a narrow window cuts
    /// off more. It is widened for as long as the value falls outside it.
    fn aspiration_search(&mut self, mv: Move, depth: i32, previous: i32) -> Result<i32, Stopped> {
        let is_steady = depth >= STEADY_DEPTH && !is_proven(previous);
        let mut margin =
            if is_steady { self.search.tuning.aspiration_margin.max(1) } else { 2 * WIN };
        let mut value = previous;

        loop {
            let window =
                Window { alpha: (value - margin).max(-WIN), beta: (value + margin).min(WIN) };
            value = self.searcher.search_root_move(self.node, mv, depth, window)?;
            if window.contains(value) || is_proven(value) {
                return Ok(value);
            }
            margin *= 2;
        }
    }

    /// The value of a move that is not among the best, or `alpha` if it does not beat that. It is
    /// expected to fail, so it has to pass cheap null-window searches before it gets a full one.
    fn scout_search(
        &mut self,
        mv: Move,
        depth: i32,
        alpha: i32,
        lateness: usize,
    ) -> Result<i32, Stopped> {
        let is_late = depth >= STEADY_DEPTH && lateness >= LATE_MOVE && !is_proven(alpha);
        let mut search =
            |depth, window| self.searcher.search_root_move(self.node, mv, depth, window);

        if is_late && search(depth - 1, Window::null(alpha))? <= alpha {
            return Ok(alpha);
        }
        if search(depth, Window::null(alpha))? <= alpha {
            return Ok(alpha);
        }
        search(depth, Window { alpha, beta: WIN })
    }

    /// Whether an unfinished iteration has more to say than the last report. Several lines are
    /// comparable only if they come from one whole iteration. A single line is longest just after
    /// its own iteration, so it gives way only to another move or to a proof.
    fn improves_on(&self, report: &Report) -> bool {
        let best = self.moves[0];
        self.lines == 1 && (report.best_move() != Some(best.mv) || is_proven(best.value))
    }

    fn best_lines(&self) -> Vec<Line> {
        let line = |best: &RootMove| Line {
            score: Score::from_value(best.value),
            moves: self.principal_variation(best.mv),
        };
        self.moves[..self.lines].iter().map(line).collect()
    }

    /// A move, followed by the best moves that the transposition table remembers.
    fn principal_variation(&self, first: Move) -> Vec<Move> {
        let mut moves = vec![first];
        let mut node = self.node.play(first, self.search.shapes);
        while let Some(mv) = self.known_best_move(&node) {
            moves.push(mv);
            node = node.play(mv, self.search.shapes);
        }
        moves
    }

    fn known_best_move(&self, node: &Node) -> Option<Move> {
        // A win in one is seen without a search, so it is never stored.
        if node.wins_in_one() {
            return winning_move(&node.position);
        }

        let entry = self.search.transpositions.probe(self.search.key(node))?;
        let is_legal = node.position.play(entry.best_move).is_ok();
        is_legal.then_some(entry.best_move)
    }
}

fn winning_move(position: &Position) -> Option<Move> {
    let win = Some(position.turn().into());
    position.legal_moves().find(|&mv| position.play_unchecked(mv).outcome() == win)
}
