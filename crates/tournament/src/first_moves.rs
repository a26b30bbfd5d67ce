//! Sharing out the first move, which is worth more here than in chess.

use fastrand::Rng;

use crate::matching::Cost;

/// Above any difference in score or rank.
pub(crate) const THIRD_FIRST_RUNNING: Cost = 150_000;
const THIRD_SECOND_RUNNING: Cost = 40;
const LARGEST_IMBALANCE: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FirstMoves {
    /// How many more games they began than their opponents did.
    surplus: i32,
    /// How many games running they began, or below zero did not.
    run: i32,
}

impl FirstMoves {
    pub fn note(&mut self, began: bool) {
        self.surplus += if began { 1 } else { -1 };
        self.run = if began { self.run.max(0) + 1 } else { self.run.min(0) - 1 };
    }

    /// How unfair a game between these two must be.
    pub fn cost_of_meeting(self, other: Self) -> Cost {
        self.cost_of_beginning(other).min(other.cost_of_beginning(self))
    }

    pub fn begins_against(self, other: Self, rng: &mut Rng) -> bool {
        let (own, theirs) = (self.cost_of_beginning(other), other.cost_of_beginning(self));
        own < theirs || (own == theirs && rng.bool())
    }

    fn cost_of_beginning(self, other: Self) -> Cost {
        let imbalance = (self.surplus - other.surplus).clamp(-LARGEST_IMBALANCE, LARGEST_IMBALANCE);
        let repeats = Cost::from(self.run > 0) + Cost::from(other.run < 0);

        THIRD_FIRST_RUNNING * Cost::from(self.run >= 2)
            + THIRD_SECOND_RUNNING * Cost::from(other.run <= -2)
            + 2 * (imbalance + LARGEST_IMBALANCE)
            + repeats
    }
}
