//! Principal-variation search below the root.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use ninefold_rules::{Mark, Move};

use super::{
    ordering::{Choice, History, pick},
    pruning::{is_far_ahead, reduction},
    tuning::LOOK_DEPTH,
};
use crate::{
    Stop,
    network::{Guess, Network, Row, Sums},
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

impl Shared<'_> {
    #[inline(always)]
    pub fn key(&self, node: &Node) -> u64 {
        node.key() ^ self.salt
    }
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
    /// It only asks whether the value beats `alpha`, which is much cheaper to answer.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// Both are for the side to move.
enum Glance {
    Evident(i32),
    Guessed(Guess),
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

    /// The value of a move at the root, searched `depth` plies beyond the move.
    pub fn after(&mut self, root: &Node, play: Move, depth: i32, window: Window) -> Option<i32> {
        let node = root.play(play, self.shared.shapes);
        match self.glance(root, play, &node, 1) {
            Glance::Evident(value) => Some(-value),
            Glance::Guessed(guess) => self.search(&node, guess, 1, depth, window),
        }
    }

    /// What is seen without a search in the node that a move leads to.
    #[inline(always)]
    fn glance(&mut self, parent: &Node, play: Move, node: &Node, ply: usize) -> Glance {
        self.uncounted += 1;
        if let Some(value) = evident(node, ply) {
            return Glance::Evident(value);
        }
        let (earlier, later) = self.memory.sums.split_at_mut(ply);
        let (from, to) = ((parent, &earlier[ply - 1]), (node, &mut later[0]));
        Glance::Guessed(self.shared.network.step(from, board_of(play), to))
    }

    /// The value of a node that has had its glance. Value and window are the last mover's.
    #[inline(always)]
    fn search(
        &mut self,
        node: &Node,
        guess: Guess,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        if depth <= 0 {
            return Some(-guess.value);
        }
        let known = self.shared.table.get(self.shared.key(node));
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        Some(-match self.shortcut(guess, known, ply, depth, window) {
            Some(value) => value,
            None => self.expand(node, known.map(|entry| entry.best), ply, depth, window)?,
        })
    }

    /// A value that settles a narrow window without trying any move.
    #[inline(always)]
    fn shortcut(
        &self,
        guess: Guess,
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
        let cut = is_far_ahead(guess, beta, depth) && beta > -PROVEN && !self.thorough;
        cut.then_some(guess.value.midpoint(beta))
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
        let (mut best, mut value) = (None, -WIN);
        for tried in 0..count {
            // The remembered move usually ends the node, so the others are looked at only after it.
            if depth >= LOOK_DEPTH && count > 2 && tried == usize::from(first.is_some()) {
                self.look_at(node, ply, tried..count);
            }
            let play = pick(&mut self.memory.choices[ply][tried..count]).play;
            let next = node.play(play, self.shared.shapes);
            if below > 0 {
                self.shared.table.prefetch(self.shared.key(&next));
            }
            let (alpha, beta) = (window.alpha.max(value), window.beta);
            let reply = match self.glance(node, play, &next, ply + 1) {
                Glance::Evident(value) => -value,
                Glance::Guessed(guess) if below == 0 => -guess.value,
                Glance::Guessed(guess) => {
                    let whole = self.thorough || tried == 0 && alpha.abs() >= PROVEN;
                    let less = if whole { 0 } else { reduction(guess, alpha, depth, tried) };
                    let mut search =
                        |depth, window| self.search(&next, guess, ply + 1, depth, window);
                    // Ever dearer searches, for as long as the move beats alpha.
                    let mut reply = alpha + 1;
                    if tried > 0 || !window.is_wide() {
                        reply = search(below - less, Window::above(alpha))?;
                        if less > 0 && reply > alpha {
                            reply = search(below, Window::above(alpha))?;
                        }
                    }
                    if window.is_wide() && reply > alpha && (tried == 0 || reply < beta) {
                        reply = search(below, Window { alpha, beta })?;
                    }
                    reply
                }
            };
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
        if self.thorough || value.abs() >= PROVEN {
            self.shared.table.put(self.shared.key(node), entry);
        } else {
            self.shared.table.offer(self.shared.key(node), entry);
        }
        Some(value)
    }

    /// Gives these choices the merit of where they lead.
    fn look_at(&mut self, node: &Node, ply: usize, choices: Range<usize>) {
        for index in choices {
            let play = self.memory.choices[ply][index].play;
            let (Glance::Evident(value) | Glance::Guessed(Guess { value, .. })) =
                self.glance(node, play, &node.play(play, self.shared.shapes), ply + 1);
            self.memory.choices[ply][index].merit = -value;
        }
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
