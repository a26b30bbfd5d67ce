//! The solver: depth-first proof-number search (df-pn), to the end of the game.
//!
//! It asks whether one side, the attacker, can force a win, and if not, asks the same of the
//! other. The network only says where to look first, so it cannot make an answer wrong.

mod busy;
mod children;
mod costs;
mod estimate;
mod proof_table;
mod worker;

use std::{
    sync::{Arc, OnceLock, atomic::AtomicU64},
    thread,
};

use ninefold_rules::{Mark, Move, Outcome, Position};

use crate::{Stop, classic, network::Network};
use busy::Busy;
use proof_table::ProofTable;
use worker::{Answer, Question, Worker};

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

/// A solver with threads. It is public for Ninefold's own commands: any release may change it.
pub struct Solver {
    network: Arc<Network>,
    table: ProofTable,
    busy: Busy,
    threads: usize,
}

impl Solver {
    /// A solver whose table has this size. With one thread, it is repeatable.
    pub fn new(megabytes: usize, threads: usize) -> Self {
        let table = ProofTable::new(megabytes);
        Self { network: Network::shipped(), table, busy: Busy::default(), threads }
    }

    /// Forgets all that it has found.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// As [`Engine::solve`](crate::Engine::solve).
    pub fn solve(
        &self,
        position: &Position,
        stop: Stop,
        progress: &mut dyn FnMut(u64),
    ) -> Option<Solution> {
        if position.outcome().is_some() {
            return None;
        }
        if !position.rules().is_ultimate() {
            return classic::solve(position);
        }

        let nodes = AtomicU64::new(0);
        let mut ask = |attacker| self.ask(position, attacker, &nodes, stop, progress);

        // If the side that is asked about first does win, one question is enough.
        let favourite = self.favourite(position);
        let first = ask(favourite)?;
        if first.prevails == favourite {
            return Some(Solution { outcome: favourite.into(), best: first.best });
        }

        let second = ask(!favourite)?;
        if second.prevails != favourite {
            return Some(Solution { outcome: (!favourite).into(), best: second.best });
        }

        let defence = if favourite == position.turn() { second } else { first };
        Some(Solution { outcome: Outcome::Draw, best: defence.best })
    }

    /// Play that keeps a solved position's result, to the end of the game or until it is stopped.
    pub fn line(&self, position: &Position, solution: Solution, stop: Stop) -> Vec<Move> {
        let mut line = vec![solution.best];
        let mut position = position.play_unchecked(solution.best);

        while position.outcome().is_none()
            && let Some(best) = self.keep(&position, solution.outcome, stop)
        {
            line.push(best);
            position.advance(best);
        }
        line
    }

    /// A move that keeps a result that is already known, which takes only one question.
    fn keep(&self, position: &Position, outcome: Outcome, stop: Stop) -> Option<Move> {
        if !position.rules().is_ultimate() {
            return classic::solve(position).map(|solution| solution.best);
        }

        let attacker = outcome.winner().unwrap_or(!position.turn());
        let answer = self.ask(position, attacker, &AtomicU64::new(0), stop, &mut |_| ());
        answer.map(|answer| answer.best)
    }

    fn favourite(&self, position: &Position) -> Mark {
        let mover = position.turn();
        if self.network.evaluate(position).value >= 0 { mover } else { !mover }
    }

    /// Every thread works on the whole question, and the first to have the answer gives it.
    fn ask(
        &self,
        position: &Position,
        attacker: Mark,
        nodes: &AtomicU64,
        stop: Stop,
        progress: &mut dyn FnMut(u64),
    ) -> Option<Answer> {
        let question =
            Question { position: *position, attacker, nodes, stop, end: OnceLock::new() };

        thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(|| Worker::new(self, &question, &mut |_| ()).run());
            }
            Worker::new(self, &question, progress).run();
        });
        question.end.into_inner().flatten()
    }
}
