//! The order in which moves are tried, learned from which have been good so far.

use ninefold_rules::{Cell, CellSet, Move};

use super::tuning::{MOST_REWARD, REWARD_PER_PLY};
use crate::{
    node::{Node, board_of},
    shape::{Shapes, WINS},
};

const LIMIT: i32 = 8192;
const PLACES: usize = 2 * 2 * 81;
const KINDS: usize = 5 * 5 * 5 * 16;

#[derive(Clone, Copy)]
pub struct Choice {
    pub play: Move,
    /// The greatest is tried first.
    pub merit: i32,
    /// Its two records in the history: one for its place, one for what it does and where it sends.
    records: [u16; 2],
}

impl Choice {
    pub const BLANK: Self = Self { play: Move::classic(Cell::Centre), merit: 0, records: [0; 2] };
}

/// Brings the choice with the greatest merit to the front. Most nodes need only the first.
#[inline(always)]
pub fn pick(choices: &mut [Choice]) -> Choice {
    let best = choices.iter().zip(0..).map(|(choice, index)| choice.merit << 8 | index).max();
    choices.swap(0, usize::from(best.unwrap_or(0) as u8));
    choices[0]
}

pub struct History([i16; PLACES + KINDS]);

impl Default for History {
    fn default() -> Self {
        Self([0; PLACES + KINDS])
    }
}

impl History {
    /// Lists the legal moves and gives their number. One that hands over the game comes last.
    #[inline(always)]
    pub fn list(
        &self,
        node: &Node,
        first: Option<Move>,
        shapes: &Shapes,
        choices: &mut [Choice],
    ) -> usize {
        let ((_, fatal), mut count) = (node.risky_cells(), 0);
        for play in node.position.legal_moves() {
            let records = records(node, play, shapes);
            let [place, kind] = records.map(|record| i32::from(self.0[usize::from(record)]));
            let rank =
                if Some(play) == first { 1 } else { -i32::from(fatal.contains(play.cell())) };
            choices[count] = Choice { play, merit: place + kind + 4 * LIMIT * rank, records };
            count += 1;
        }
        count
    }

    /// The last of the tried moves caused a cut-off, and the others failed to.
    #[inline(always)]
    pub fn learn(&mut self, tried: &[Choice], depth: i32) {
        let reward = (depth * REWARD_PER_PLY).min(MOST_REWARD);
        for (age, choice) in tried.iter().rev().enumerate() {
            for record in choice.records {
                // A record that is near its limit moves less, so that none runs away.
                let merit = &mut self.0[usize::from(record)];
                let change = if age == 0 { reward } else { -reward };
                *merit += (change - i32::from(*merit) * reward / LIMIT) as i16;
            }
        }
    }
}

#[inline(always)]
fn records(node: &Node, play: Move, shapes: &Shapes) -> [u16; 2] {
    let (at, board, cell) = (&node.position, board_of(play), play.cell());
    let (mover, waiter) = (at.turn(), !at.turn());
    let (mine, theirs) = (at.marks(mover, board), at.marks(waiter, board));
    let worth = |held, blocked| usize::from(shapes.worths(held, blocked)[cell.index()]);
    let undecided = usize::from(at.undecided().contains(board));
    let does = undecided * (worth(mine, theirs) * 5 + worth(theirs, mine));
    let stake = usize::from(node.stakes[mover as usize][board.index()]);
    let sends = if at.open().contains(cell) {
        let nearness = node.shapes[cell.index()].best[waiter as usize] / (WINS / 2);
        usize::from(nearness * 5 + node.stakes[waiter as usize][cell.index()])
    } else {
        15
    };
    let free = usize::from(at.playable() != CellSet::from(board));
    let place = ((mover as usize * 2 + free) * 9 + board.index()) * 9 + cell.index();
    [place as u16, (PLACES + (does * 5 + stake) * 16 + sends) as u16]
}
