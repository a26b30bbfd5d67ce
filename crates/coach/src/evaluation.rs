use std::ops::Not;

use ninefold_engine::Score;
use ninefold_rules::{Mark, Outcome};
use serde::Serialize;
use utoipa::ToSchema;

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Evaluation {
    /// From 0 to 100, where a draw is 50. Only a proof reaches 0 or 100.
    pub chances: f64,
    /// Null for an estimate.
    #[schema(required)]
    pub proof: Option<Proof>,
    /// The most moves that the winner needs, where that is known.
    #[schema(required)]
    pub moves: Option<u8>,
}

/// The result if both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Win,
    Draw,
    Loss,
}

impl Evaluation {
    pub(crate) fn proven(outcome: Outcome, mover: Mark) -> Self {
        let (chances, proof) = match outcome.winner() {
            Some(winner) if winner == mover => (100.0, Proof::Win),
            Some(_) => (0.0, Proof::Loss),
            None => (50.0, Proof::Draw),
        };
        Self { chances, proof: Some(proof), moves: None }
    }

    pub(crate) fn is(self, proof: Proof) -> bool {
        self.proof == Some(proof)
    }

    /// Greater is better: a quick win before a slow one, and a slow loss before a quick one.
    pub(crate) fn rank(self) -> (i32, i32) {
        let moves = self.moves.map_or(100, i32::from);
        ((self.chances * 10.0).round() as i32, if self.is(Proof::Win) { -moves } else { moves })
    }
}

/// To one decimal place.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 10.0).round() / 10.0
}

impl From<Score> for Evaluation {
    fn from(score: Score) -> Self {
        let chances = rounded(100.0 * f64::from(score.chances()));
        let (chances, proof, moves) = match score {
            Score::WinIn(moves) => (chances, Some(Proof::Win), Some(moves)),
            Score::LossIn(moves) => (chances, Some(Proof::Loss), Some(moves)),
            Score::Draw => (chances, Some(Proof::Draw), None),
            Score::Estimate(_) => (chances.clamp(1.0, 99.0), None, None),
        };
        Self { chances, proof, moves }
    }
}

/// The value of the move that led here, to the side that made it.
impl Not for Evaluation {
    type Output = Self;

    fn not(self) -> Self {
        let (proof, moves) = match self.proof {
            Some(Proof::Win) => (Some(Proof::Loss), self.moves),
            Some(Proof::Loss) => (Some(Proof::Win), self.moves.map(|moves| moves + 1)),
            proof => (proof, None),
        };
        Self { chances: rounded(100.0 - self.chances), proof, moves }
    }
}
