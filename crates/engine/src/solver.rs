//! Exact values. The network only puts moves in order, so it cannot make an answer wrong.

use std::cmp::Reverse;

use ninefold_rules::{Move, Outcome, Position};

use crate::{
    Stop,
    network::{Network, Sums},
    node::{Node, board_of},
    score::final_value,
    shape::{SHAPES, Shapes},
    table::{Entry, Table},
};

/// Keeps the solver's entries apart from the search's in the table that they share.
const SALT: u64 = 0x5851_f42d_4c95_7f2d;
const NODES_BETWEEN_POLLS: u64 = 256;
/// A move that leaves fewer replies has a smaller proof. This is what each costs in the ordering.
const COST_OF_A_REPLY: i32 = 20;

/// The result of a position if both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// How the game ends.
    pub outcome: Outcome,
    /// A move that keeps that result, though perhaps not by the quickest way.
    pub best: Move,
}

impl Solution {
    /// The value is positive if the side to move wins, and zero for a draw.
    pub(crate) fn new(position: &Position, value: i32, best: Move) -> Self {
        let outcome = match value {
            1.. => position.turn().into(),
            0 => Outcome::Draw,
            _ => (!position.turn()).into(),
        };
        Self { outcome, best }
    }
}

/// Values are -1, 0 and 1 for the side to move. Methods give none once it must stop.
pub(crate) struct Solver<'a> {
    network: &'a Network,
    shapes: &'a Shapes,
    table: &'a Table,
    stop: Stop<'a>,
    progress: &'a mut dyn FnMut(u64),
    nodes: u64,
    /// The moves of every node on the current line, each node's in order.
    moves: Vec<(i32, Move)>,
}

impl<'a> Solver<'a> {
    pub fn new(
        network: &'a Network,
        table: &'a Table,
        stop: Stop<'a>,
        progress: &'a mut dyn FnMut(u64),
    ) -> Self {
        Self {
            network,
            shapes: &SHAPES,
            table,
            stop,
            progress,
            nodes: 0,
            moves: Vec::with_capacity(81 * 41),
        }
    }

    pub fn solve(mut self, position: &Position) -> Option<Solution> {
        let root = Node::new(position, self.shapes);
        let sums = self.network.start(&root).0;
        for goal in [1, 0, -1] {
            if let Some(best) = self.move_reaching(&root, &sums, goal)? {
                return Some(Solution::new(position, goal, best));
            }
        }
        None
    }

    /// A move that is worth at least `goal`, if there is one.
    fn move_reaching(&mut self, node: &Node, sums: &Sums, goal: i32) -> Option<Option<Move>> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            (self.progress)(self.nodes);
            if (self.stop)() {
                return None;
            }
        }
        let (start, mut next_sums) = (self.moves.len(), *sums);
        for play in node.position.legal_moves() {
            let next = node.play(play, self.shapes);
            let (low, high) = self.bounds(&next);
            if -high >= goal {
                self.moves.truncate(start);
                return Some(Some(play));
            } else if -low >= goal {
                let guess =
                    self.network.step((node, sums), board_of(play), (&next, &mut next_sums));
                let replies = next.position.legal_moves().len() as i32;
                self.moves.push((-guess.value - COST_OF_A_REPLY * replies, play));
            }
        }
        self.moves[start..].sort_unstable_by_key(|&(merit, _)| Reverse(merit));
        let mut found = None;
        for index in start..self.moves.len() {
            let play = self.moves[index].1;
            let next = node.play(play, self.shapes);
            self.network.step((node, sums), board_of(play), (&next, &mut next_sums));
            let refuted = self.move_reaching(&next, &next_sums, 1 - goal)?.is_some();
            let (low, high) = self.bounds(&next);
            let (low, high) = if refuted { (1 - goal, high) } else { (low, -goal) };
            self.table.put(next.key() ^ SALT, Entry { best: play, depth: 0, low, high });
            if !refuted {
                found = Some(play);
                break;
            }
        }
        self.moves.truncate(start);
        Some(found)
    }

    /// The least and the most that a position can be worth, by what is known without searching.
    fn bounds(&self, node: &Node) -> (i32, i32) {
        let at = &node.position;
        if let Some(value) = final_value(at, 0).or(node.wins_at_once().then_some(1)) {
            return (value.signum(), value.signum());
        }
        if let Some(entry) = self.table.get(node.key() ^ SALT) {
            return (entry.low, entry.high);
        }
        let most = |mark| match node.can_win(mark) {
            true => 1,
            false
                if at.rules().counts_boards()
                    && node.winnable[mark as usize].len() < at.won(!mark).len() =>
            {
                -1
            }
            false => 0,
        };
        (-most(!at.turn()), most(at.turn()))
    }
}
