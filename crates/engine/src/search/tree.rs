//! Principal-variation search below the root.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_rules::{Mark, Move};

use super::{
    ordering::{Choice, History, pick},
    tuning::*,
};
use crate::{
    Stop,
    network::{Network, Row, Sums},
    node::{Node, board_of},
    score::{PROVEN, WIN, delay, final_value},
    shape::Shapes,
    table::{Entry, Table},
};

const NODES_BETWEEN_POLLS: u64 = 256;
const LONGEST_GAME: usize = 81;

/// What every thread of one search shares.
pub(crate) struct Shared<'a> {
    pub network: &'a Network,
    pub shapes: &'a Shapes,
    pub table: &'a Table,
    /// Mixed into every key, so that a weak level does not read what a stronger search found.
    pub salt: u64,
    pub stop: Stop<'a>,
    pub node_limit: u64,
    pub nodes: AtomicU64,
}

/// What one thread keeps from search to search, so that searching allocates nothing.
pub(crate) struct Memory {
    history: History,
    sums: [Sums; LONGEST_GAME + 1],
    choices: [[Choice; 81]; LONGEST_GAME],
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            history: History::default(),
            sums: [[Row::ZERO; 2]; LONGEST_GAME + 1],
            choices: [[Choice::BLANK; 81]; LONGEST_GAME],
        }
    }
}

/// Only values between alpha and beta need be exact. Any other is a bound.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -WIN, beta: WIN };

    /// It only asks whether the value beats `alpha`, which is much cheaper to answer.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// One thread's search. Its methods give none once it must stop.
pub(crate) struct Tree<'a> {
    shared: &'a Shared<'a>,
    memory: &'a mut Memory,
    /// Nodes that are not yet in the shared count.
    uncounted: u64,
    pub may_stop: bool,
    /// Whether every move is searched to the full depth, so that no quicker win is missed.
    pub thorough: bool,
}

impl<'a> Tree<'a> {
    pub fn new(shared: &'a Shared<'a>, memory: &'a mut Memory, root: &Node) -> Self {
        memory.sums[0] = shared.network.start(root).0;
        Self { shared, memory, uncounted: 0, may_stop: false, thorough: false }
    }

    /// The nodes that all threads have searched.
    pub fn count(&mut self) -> u64 {
        let uncounted = std::mem::take(&mut self.uncounted);
        self.shared.nodes.fetch_add(uncounted, Relaxed) + uncounted
    }

    /// The value of a move to the side that makes it, searched `depth` plies beyond the move.
    #[inline(always)]
    pub fn after(
        &mut self,
        parent: &Node,
        ply: usize,
        play: Move,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        self.uncounted += 1;
        let node = parent.play(play, self.shared.shapes);
        if let Some(value) = evident(&node, ply + 1) {
            return Some(-value);
        }
        let probe = (depth > 0).then(|| self.shared.table.probe(node.key() ^ self.shared.salt));
        let [from, to] = self.memory.sums[ply..].first_chunk_mut()?;
        let guess = self.shared.network.step((parent, from), board_of(play), (&node, to));
        let Some(probe) = probe else { return Some(-guess) };
        let (known, window) = (probe.entry(), Window { alpha: -window.beta, beta: -window.alpha });
        Some(-match self.shortcut(guess, known, ply + 1, depth, window) {
            Some(value) => value,
            None => self.expand(&node, known.map(|entry| entry.best), ply + 1, depth, window)?,
        })
    }

    /// A value that settles a narrow window without trying any move.
    #[inline(always)]
    fn shortcut(
        &self,
        guess: i32,
        known: Option<Entry>,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let (Window { alpha, beta }, soonest_win) = (window, WIN - ply as i32 - 1);
        if window.is_wide() {
            return None;
        } else if alpha >= soonest_win || beta <= -soonest_win {
            return Some(alpha.signum() * soonest_win);
        }
        if let Some(entry) = known {
            let (low, high) = (delay(entry.low, ply as i32), delay(entry.high, ply as i32));
            let deep = self.signed(entry.depth) >= depth;
            if low >= beta && (deep || low >= PROVEN) {
                return Some(low);
            } else if high <= alpha && (deep || high <= -PROVEN) {
                return Some(high);
            }
        }
        let far_ahead = guess - CUT_MARGIN - CUT_MARGIN_PER_PLY * (depth - 1) >= beta;
        (far_ahead && beta > -PROVEN && !self.thorough).then_some(guess)
    }

    /// The value of a position to the side to move, by trying its moves. `first` was best before.
    fn expand(
        &mut self,
        node: &Node,
        first: Option<Move>,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        if self.must_stop() {
            return None;
        }
        let Memory { history, choices, .. } = self.memory;
        let count = history.list(node, first, self.shared.shapes, &mut choices[ply]);
        // A move that is forced costs no depth.
        let below = depth - i32::from(count > 1);
        // The remembered move usually ends the node, so the others are looked at only after it.
        let look_at =
            if depth >= LOOK_DEPTH && count > 2 { usize::from(first.is_some()) } else { count };
        let (mut best, mut value) = (None, -WIN);
        for tried in 0..count {
            for index in (tried..count).take_while(|_| tried == look_at) {
                let play = self.memory.choices[ply][index].play;
                self.memory.choices[ply][index].merit =
                    self.after(node, ply, play, 0, Window::FULL)?;
            }
            let Choice { play, merit, .. } = pick(&mut self.memory.choices[ply][tried..count]);
            let (alpha, beta) = (window.alpha.max(value), window.beta);
            let mut reply = alpha + 1;
            if tried > 0 || !window.is_wide() {
                let shortfall = if tried >= look_at { alpha - merit } else { 0 };
                let less =
                    if self.thorough { 0 } else { reduction(depth, tried, shortfall).min(below) };
                reply = self.after(node, ply, play, below - less, Window::above(alpha))?;
                if less > 0 && reply > alpha {
                    reply = self.after(node, ply, play, below, Window::above(alpha))?;
                }
            }
            if window.is_wide() && reply > alpha && (tried == 0 || reply < beta) {
                reply = self.after(node, ply, play, below, Window { alpha, beta })?;
            }
            if reply > alpha || tried == 0 {
                best = Some(play);
            }
            value = value.max(reply);
            if value >= beta {
                self.memory.history.learn(&self.memory.choices[ply][..=tried], depth);
                break;
            }
        }
        let stored = delay(value, -(ply as i32));
        let low = if value > window.alpha { stored } else { -WIN };
        let high = if value < window.beta { stored } else { WIN };
        let entry = Entry { best: best?, depth: self.signed(depth), low, high };
        self.shared.table.put(node.key() ^ self.shared.salt, entry);
        Some(value)
    }

    #[inline(always)]
    fn must_stop(&mut self) -> bool {
        self.uncounted >= NODES_BETWEEN_POLLS
            && (self.count() >= self.shared.node_limit || (self.shared.stop)())
            && self.may_stop
    }

    /// A thorough search stores its depths as negative, so neither kind trusts the other's.
    #[inline(always)]
    fn signed(&self, depth: i32) -> i32 {
        if self.thorough { -depth } else { depth }
    }
}

/// The plies to take from the search of a move that comes after `tried` others.
#[inline(always)]
fn reduction(depth: i32, tried: usize, shortfall: i32) -> i32 {
    /// A hundred times the natural logarithm.
    const LOG: [i32; 16] =
        [0, 0, 69, 110, 139, 161, 179, 195, 208, 220, 230, 240, 248, 256, 264, 271];
    let growth = REDUCTION_GROWTH * LOG[(depth as usize).min(15)] * LOG[tried.min(15)] / 10_000;
    let shortfall = (shortfall * 100 / SHORTFALL_PER_PLY).clamp(0, MOST_FOR_SHORTFALL);
    if tried == 0 { 0 } else { (REDUCTION + growth + shortfall) / 100 }
}

/// The value of a position that needs no search: over, won with the next move, or dead.
#[inline(always)]
fn evident(node: &Node, ply: usize) -> Option<i32> {
    if let Some(value) = final_value(&node.position, ply) {
        Some(value)
    } else if node.wins_at_once() {
        Some(WIN - ply as i32 - 1)
    } else {
        (!node.can_win(Mark::X) && !node.can_win(Mark::O)).then_some(0)
    }
}
