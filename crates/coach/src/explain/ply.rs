//! An explanation's line, a move at a time: what each does, and where it sends the other side.

use ninefold_rules::{Cell, Mark, Move, Position};
use strum::{IntoStaticStr, VariantArray};

use super::Explanation;
use crate::{
    facts::{self, Tactic},
    variation::replay,
};

/// What there is to say of one move of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    pub mover: Mark,
    pub mv: Move,
    pub bind: Option<Bind>,
    pub tactic: Option<Tactic>,
    /// None in `classic`, and at the end of the game.
    pub sending: Option<Sending>,
}

/// Why a side does not play something better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Bind {
    OnlyMove,
    /// Every move lets the other side win at once.
    AllLose,
    NoSafeMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sending {
    To(Cell),
    /// To a finished board, which leaves a choice of the others.
    Anywhere,
}

impl Explanation {
    /// Only the side that suffers has a bind, and only within the line: the first move was a choice,
    /// and the last is its point.
    pub fn plies(&self) -> Vec<Ply> {
        let within = 1..self.line.len() - 1;
        let sufferer = if self.merit().is_some() { !self.mover() } else { self.mover() };

        let ply = |(index, (position, mv)): (usize, (Position, Move))| Ply {
            mover: position.turn(),
            mv,
            bind: Bind::of(&position)
                .filter(|_| within.contains(&index) && position.turn() == sufferer),
            tactic: facts::tactic(&position, mv),
            sending: Sending::of(&position, mv),
        };
        replay(&self.position, &self.line).enumerate().map(ply).collect()
    }
}

impl Bind {
    fn of(position: &Position) -> Option<Self> {
        if position.legal_moves().len() == 1 {
            Some(Self::OnlyMove)
        } else if position.legal_moves().all(|mv| facts::loses_at_once(position, mv)) {
            Some(Self::AllLose)
        } else {
            facts::has_no_safe_move(position).then_some(Self::NoSafeMove)
        }
    }
}

impl Sending {
    fn of(position: &Position, mv: Move) -> Option<Self> {
        let after = position.play_unchecked(mv);
        if !position.rules().is_ultimate() || after.outcome().is_some() {
            return None;
        }

        if facts::has_free_move(&after) {
            Some(Self::Anywhere)
        } else {
            after.playable().next().map(Self::To)
        }
    }
}
