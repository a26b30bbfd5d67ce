//! What makes a puzzle sound. The solver shows that no other move wins, however slowly, and an
//! exhaustive search shows that the win takes exactly as long as the solution.

use ninefold_engine::Engine;
use ninefold_rules::{Move, Position};

use super::Puzzle;
use crate::{facts, thought::Thinker};

/// Far more than a mined puzzle needs, and little enough that a wrong one fails in good time.
const SOLVER_NODES: u64 = 50_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the solution does not end with a winning move")]
    NoWin,
    #[error("{0} wins too")]
    SecondWin(Move),
    #[error("{0} does not force a win as quickly as the solution has it")]
    TooSlow(Move),
    #[error("the solver cannot settle {0}")]
    Unsettled(Move),
    #[error("there is a quicker win than the solution")]
    NotQuickest,
}

impl Puzzle {
    pub fn prove(&self, engine: &mut Engine) -> Result<(), Flaw> {
        let mut thinker = Thinker { engine, stop: &|| false, nodes: 0, solver_nodes: SOLVER_NODES };
        if self.solution.len().is_multiple_of(2) {
            return Err(Flaw::NoWin);
        }
        for ((at, play), left) in
            facts::steps(&self.start, &self.solution).step_by(2).zip((1..=self.moves()).rev())
        {
            check_others(&mut thinker, &at, play)?;
            if !facts::forces_win(&at, play, left) {
                return Err(if left == 1 { Flaw::NoWin } else { Flaw::TooSlow(play) });
            } else if facts::wins_within(&at, left - 1) {
                return Err(Flaw::NotQuickest);
            }
        }
        Ok(())
    }
}

/// No other move may win, except that where one move wins on the spot, others may do so too.
pub fn check_others(thinker: &mut Thinker, at: &Position, play: Move) -> Result<(), Flaw> {
    let is_last = facts::forces_win(at, play, 1);
    for other in at
        .legal_moves()
        .filter(|&other| other != play && !(is_last && facts::forces_win(at, other, 1)))
    {
        if thinker.outcome(&at.play_unchecked(other)).ok_or(Flaw::Unsettled(other))?
            == at.turn().into()
        {
            return Err(Flaw::SecondWin(other));
        }
    }
    Ok(())
}
