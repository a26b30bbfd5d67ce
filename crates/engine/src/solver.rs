//! The solver: null-window alpha-beta to the end of the game, which asks "is it a win?" and then
//! "is it at least a draw?". The network only orders moves, so it cannot make an answer wrong.

use std::{cmp::Reverse, ops::Range};

use ninefold_rules::{Mark, Move, Outcome, Position};

use crate::{
    Stop,
    network::{Accumulator, Network},
    node::{MAX_MOVES, MAX_PLIES, Node, board_of},
    score::final_value,
    search::{NODES_BETWEEN_POLLS, Stopped},
    shape::{SHAPES, Shapes},
    transposition::{Entry, TranspositionTable},
};

// The only values that the solver knows. They are for the side to move.
const WIN: i32 = 1;
const DRAW: i32 = 0;
const LOSS: i32 = -1;

/// Keeps the solver's entries apart from the search's in the transposition table that they share.
const SALT: u64 = 0x5851_f42d_4c95_7f2d;
/// Fastest-first ordering: a move that leaves fewer replies has a smaller proof, so each reply
/// takes this much from a move's score.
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

/// The least and the most that a position can be worth.
#[derive(Clone, Copy)]
struct Bounds {
    lower: i32,
    upper: i32,
}

pub(crate) struct Solver<'a> {
    network: &'a Network,
    shapes: &'a Shapes,
    transpositions: &'a TranspositionTable,
    stop: Stop<'a>,
    progress: &'a mut dyn FnMut(u64),
    nodes: u64,
    /// A stack of the scored moves of every node on the current line, so that none allocates.
    moves: Vec<(i32, Move)>,
}

impl<'a> Solver<'a> {
    pub fn new(
        network: &'a Network,
        transpositions: &'a TranspositionTable,
        stop: Stop<'a>,
        progress: &'a mut dyn FnMut(u64),
    ) -> Self {
        // Each ply has at least one empty cell fewer than the last.
        let moves = Vec::with_capacity(MAX_PLIES * (MAX_MOVES + 1) / 2);
        Self { network, shapes: &SHAPES, transpositions, stop, progress, nodes: 0, moves }
    }

    /// None if it was stopped, or if the game is over.
    pub fn solve(mut self, position: &Position) -> Option<Solution> {
        let root = Node::new(position, self.shapes);
        let accumulator = self.network.refresh(&root);

        for goal in [WIN, DRAW, LOSS] {
            match self.find_move(&root, &accumulator, goal) {
                Ok(Some(best)) => return Some(Solution::new(position, goal, best)),
                Ok(None) => continue,
                Err(Stopped) => break,
            }
        }
        None
    }

    /// A move that is worth at least `goal`, if there is one.
    fn find_move(
        &mut self,
        node: &Node,
        accumulator: &Accumulator,
        goal: i32,
    ) -> Result<Option<Move>, Stopped> {
        self.count_node()?;

        let start = self.moves.len();
        let mut child_accumulator = *accumulator;
        for mv in node.position.legal_moves() {
            let child = node.play(mv, self.shapes);
            let bounds = self.bounds(&child);

            // Enhanced transposition cutoff: if one move is known to be enough, none is searched.
            if -bounds.upper >= goal {
                self.moves.truncate(start);
                return Ok(Some(mv));
            }

            if -bounds.lower >= goal {
                let (from, to) = ((node, accumulator), (&child, &mut child_accumulator));
                let eval = self.network.update_and_evaluate(from, board_of(mv), to);
                let replies = child.position.legal_moves().len() as i32;
                self.moves.push((-eval.value - COST_OF_A_REPLY * replies, mv));
            }
        }
        self.moves[start..].sort_unstable_by_key(|&(score, _)| Reverse(score));

        let found = self.first_unrefuted(node, accumulator, start..self.moves.len(), goal);
        self.moves.truncate(start);
        found
    }

    /// Searches these moves of the stack in turn, until one reaches the goal against every reply.
    #[inline(always)]
    fn first_unrefuted(
        &mut self,
        node: &Node,
        accumulator: &Accumulator,
        indices: Range<usize>,
        goal: i32,
    ) -> Result<Option<Move>, Stopped> {
        // A draw refutes a move that should win, and a win refutes one that should draw.
        let refuting_value = -goal + 1;
        let mut child_accumulator = *accumulator;

        for index in indices {
            let (_, mv) = self.moves[index];
            let child = node.play(mv, self.shapes);
            let (from, to) = ((node, accumulator), (&child, &mut child_accumulator));
            self.network.update_and_evaluate(from, board_of(mv), to);

            let refutation = self.find_move(&child, &child_accumulator, refuting_value)?;
            let known = self.bounds(&child);
            if refutation.is_none() {
                self.store(&child, mv, Bounds { upper: -goal, ..known });
                return Ok(Some(mv));
            }
            self.store(&child, mv, Bounds { lower: refuting_value, ..known });
        }
        Ok(None)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            return Ok(());
        }

        (self.progress)(self.nodes);
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// An entry must hold some move, but the solver reads only its bounds.
    fn store(&self, node: &Node, any_move: Move, Bounds { lower, upper }: Bounds) {
        let entry = Entry { best_move: any_move, depth: 0, lower, upper };
        self.transpositions.store(node.key() ^ SALT, entry);
    }

    /// What is known about a node without searching it.
    fn bounds(&self, node: &Node) -> Bounds {
        if let Some(value) = final_value(&node.position, 0) {
            return Bounds { lower: value.signum(), upper: value.signum() };
        }
        if node.wins_in_one() {
            return Bounds { lower: WIN, upper: WIN };
        }
        if let Some(entry) = self.transpositions.probe(node.key() ^ SALT) {
            return Bounds { lower: entry.lower, upper: entry.upper };
        }

        let mover = node.position.turn();
        Bounds { lower: -best_case(node, !mover), upper: best_case(node, mover) }
    }
}

/// The most that a mark could get if it won every board that it has room in.
#[inline(always)]
fn best_case(node: &Node, mark: Mark) -> i32 {
    if node.can_win(mark) {
        return WIN;
    }

    let has_fewer_boards = node.winnable[mark as usize].len() < node.position.won(!mark).len();
    if node.position.rules().counts_boards() && has_fewer_boards { LOSS } else { DRAW }
}
