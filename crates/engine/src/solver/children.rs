//! The choices at a node, and which of them to work on.
//!
//! A free move is made in two steps: first the board, then the cell. So no node has more than nine
//! children, most boards need never be looked into, and what is known of being sent to a board
//! also serves a player who chooses it.

use arrayvec::ArrayVec;
use ninefold_rules::{Cell, Mark, Move};

use super::{costs::Costs, proof_table::Entry};
use crate::{node::Node, shape::Shapes};

/// The 1+ε trick: the search stays under a child until its cost has grown by this factor, and is
/// that much above its rival's. Otherwise it would spend its time going from one to the other.
const PATIENCE: f32 = 1.3;
/// A child that another thread is under seems this many times as costly.
const BUSY_PENALTY: f32 = 3.0;

/// Keeps what is known about O's attacks apart from what is known about X's.
const SALTS: [u64; 2] = [0, 0x5851_f42d_4c95_7f2d];

pub(super) struct Child {
    pub node: Node,
    pub key: u64,
    pub board: Cell,
    /// None if only the board has been chosen.
    pub cell: Option<Cell>,
    pub entry: Entry,
}

impl Child {
    #[inline(always)]
    fn new(node: Node, board: Cell, cell: Option<Cell>, attacker: Mark) -> Self {
        let key = node.key() ^ SALTS[attacker as usize];
        let costs = evident_result(&node, attacker).map_or(Costs::UNKNOWN, Costs::proven_for);
        Self { node, key, board, cell, entry: Entry { costs, work: 0.0 } }
    }
}

/// The mark that prevails, if that can be seen without a search.
#[inline(always)]
fn evident_result(node: &Node, attacker: Mark) -> Option<Mark> {
    if let Some(outcome) = node.position.outcome() {
        Some(outcome.winner().unwrap_or(!attacker))
    } else if node.wins_in_one() {
        Some(node.position.turn())
    } else if node.can_win(attacker) {
        None
    } else {
        Some(!attacker)
    }
}

pub(super) struct Children {
    mover: Mark,
    all: ArrayVec<Child, 9>,
}

impl Children {
    #[inline(always)]
    pub fn of(node: &Node, attacker: Mark, shapes: &Shapes) -> Self {
        let boards = node.position.playable();
        let mut all = ArrayVec::new();

        for board in boards {
            if boards.len() > 1 {
                all.push(Child::new(node.sent_to(board), board, None, attacker));
                continue;
            }
            for cell in node.position.empty_cells(board) {
                let next = node.play(Move::new(board, cell), shapes);
                all.push(Child::new(next, board, Some(cell), attacker));
            }
        }
        Self { mover: node.position.turn(), all }
    }

    #[inline(always)]
    pub fn unproven(&mut self) -> impl Iterator<Item = &mut Child> {
        self.all.iter_mut().filter(|child| child.entry.costs.prevails().is_none())
    }

    /// The mover needs to prevail in one child, and the opponent in all of them.
    #[inline(always)]
    pub fn costs(&self) -> Costs {
        let costs_for = |mark| self.all.iter().map(move |child| child.entry.costs[mark]);
        let cheapest = costs_for(self.mover).fold(f32::INFINITY, f32::min);
        Costs::new(self.mover, cheapest, costs_for(!self.mover).sum())
    }

    /// The child to work on, and the costs at which to come back from it: those at which another
    /// child is the better one, or the parent is past its own limits.
    #[inline(always)]
    pub fn select(&mut self, limits: Costs, is_busy: impl Fn(u64) -> bool) -> (&mut Child, Costs) {
        let (mover, opponent) = (self.mover, !self.mover);

        let (mut best, mut least, mut second_least) = (0, f32::INFINITY, f32::INFINITY);
        for (index, child) in self.all.iter().enumerate() {
            let penalty = if is_busy(child.key) { BUSY_PENALTY } else { 1.0 };
            let cost = child.entry.costs[mover] * penalty;
            second_least = second_least.min(cost.max(least));
            if cost < least {
                (best, least) = (index, cost);
            }
        }

        let costs = self.all[best].entry.costs;
        let for_siblings = self.costs()[opponent] - costs[opponent];
        let own = limits[mover].min(second_least * PATIENCE).max(costs[mover] * PATIENCE);
        let opponents = (limits[opponent] - for_siblings).max(costs[opponent] * PATIENCE);
        (&mut self.all[best], Costs::new(mover, own, opponents))
    }

    /// Once the parent is proven: the mover's simplest way to prevail, or the hardest to refute.
    pub fn best(&self) -> Option<&Child> {
        let by_work = |a: &&Child, b: &&Child| a.entry.work.total_cmp(&b.entry.work);
        let prevails = |child: &&Child| child.entry.costs.prevails() == Some(self.mover);

        let simplest = self.all.iter().filter(prevails).min_by(by_work);
        simplest.or_else(|| self.all.iter().max_by(by_work))
    }
}
