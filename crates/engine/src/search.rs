//! Alpha-beta search with iterative deepening.

use ninefold_rules::{Cell, Mark, Move, Position};

use crate::{
    Limits, Line, Report, Score, Stop,
    evaluation::evaluate,
    score::{PROVEN, WIN, final_value},
    table::{Entry, Table},
};

pub(crate) struct Search<'a> {
    pub table: &'a mut Table,
    pub limits: Limits,
    pub stop: Stop<'a>,
    pub report: Report,
}

impl Search<'_> {
    /// Each root move comes with a liking, which is added to its estimate when moves are ranked.
    pub fn run(
        mut self,
        root: &Position,
        mut moves: Vec<(Move, i32)>,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let open_cells: usize = root.open().map(|board| root.empty_cells(board).len()).sum();
        for depth in 1..=self.limits.depth.max(1).min(open_cells as u8) {
            let mut ranked: Vec<(i32, i32, (Move, i32))> = Vec::new();
            for &(play, liking) in &moves {
                let to_beat = ranked.get(self.limits.lines.max(1) - 1).map_or(-WIN, |line| line.0);
                let child = root.play_unchecked(play);
                let beta = -shift(to_beat, -liking);
                let Some(value) = self.visit(&child, i32::from(depth) - 1, 1, -WIN, beta) else {
                    return self.report;
                };
                ranked.push((shift(-value, liking), -value, (play, liking)));
                ranked.sort_by_key(|line| -line.0);
            }
            moves = ranked.iter().map(|line| line.2).collect();
            ranked.truncate(self.limits.lines.max(1));
            let lines = ranked.iter().map(|&(_, value, (play, _))| self.line(root, play, value));
            self.report.lines = lines.collect();
            self.report.depth = depth;
            progress(&self.report);
            if ranked.iter().all(|line| WIN - line.1.abs() <= depth.into()) {
                break;
            }
        }
        self.report
    }

    fn line(&self, root: &Position, first: Move, value: i32) -> Line {
        let (mut moves, mut reached) = (vec![first], root.play_unchecked(first));
        while let Some(entry) = self.table.get(key(&reached))
            && let Ok(next) = reached.play(entry.best)
        {
            moves.push(entry.best);
            reached = next;
        }
        Line { score: Score::from_value(value), moves }
    }

    /// The value for the side to move, or none if the search must stop.
    fn visit(
        &mut self,
        at: &Position,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.report.nodes += 1;
        let spent = self.report.nodes >= self.limits.nodes;
        if self.report.depth >= 2
            && (spent || self.report.nodes.is_multiple_of(1024) && (self.stop)())
        {
            return None;
        }
        if let Some(value) = final_value(at, ply) {
            return Some(value);
        }
        if depth == 0 {
            return Some(evaluate(at));
        }
        let key = key(at);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let (low, high) =
                (delay(entry.bounds.0, ply as i32), delay(entry.bounds.1, ply as i32));
            if low >= beta || low == high {
                return Some(low);
            } else if high <= alpha {
                return Some(high);
            }
        }
        let first = known.map(|entry| entry.best).filter(|&play| at.play(play).is_ok());
        let (mut best, mut value) = (None, -WIN);
        for play in first.into_iter().chain(at.legal_moves().filter(|&play| Some(play) != first)) {
            let child = at.play_unchecked(play);
            let reply = -self.visit(&child, depth - 1, ply + 1, -beta, -alpha.max(value))?;
            if reply > value {
                (best, value) = (Some(play), reply);
            }
            if value >= beta {
                break;
            }
        }
        let stored = delay(value, -(ply as i32));
        let bounds =
            (if value > alpha { stored } else { -WIN }, if value < beta { stored } else { WIN });
        self.table.put(Entry { key, best: best?, depth, bounds });
        Some(value)
    }
}

/// Moves an estimate, and leaves a proof alone.
fn shift(value: i32, by: i32) -> i32 {
    if value.abs() < PROVEN { value + by } else { value }
}

/// Puts a proven end later by some plies, and leaves an estimate alone.
fn delay(value: i32, plies: i32) -> i32 {
    if value.abs() < PROVEN { value } else { value - value.signum() * plies }
}

fn key(position: &Position) -> u64 {
    let mix = |key: u64, word: usize| {
        let product = (key ^ word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    let won = position.won(Mark::X).bits() << 9 | position.playable().bits();
    let start =
        mix(1 << 40, won << 3 | (position.rules() as usize) << 1 | position.turn() as usize);
    Cell::ALL.into_iter().fold(start, |key, board| {
        mix(key, position.marks(Mark::X, board).bits() << 9 | position.marks(Mark::O, board).bits())
    })
}
