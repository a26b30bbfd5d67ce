//! What makes a puzzle sound. The solver shows that no other move wins, however slowly, and an
//! exhaustive search shows that the win takes exactly as long as the solution.

use ninefold_engine::Engine;
use ninefold_rules::{Move, Position};

use super::Puzzle;
use crate::{
    forced_win::{forces_win, wins_at_once, wins_within},
    searcher::Searcher,
    variation::replay,
};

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
        let ends_with_a_reply = self.solution.len().is_multiple_of(2);
        if ends_with_a_reply {
            return Err(Flaw::NoWin);
        }

        let mut solver = Searcher::solver_only(engine, SOLVER_NODES, &|| false);
        let winners_moves = replay(&self.start, &self.solution).step_by(2);
        for (made, (position, mv)) in winners_moves.enumerate() {
            check_no_other_wins(&mut solver, &position, mv)?;
            check_length(&position, mv, self.moves_to_win() - made)?;
        }
        Ok(())
    }
}

/// No other move may win, except that where one move wins on the spot, others may do so too.
pub fn check_no_other_wins(
    solver: &mut Searcher,
    position: &Position,
    mv: Move,
) -> Result<(), Flaw> {
    let is_last = wins_at_once(position, mv);

    for other in position.legal_moves() {
        if other == mv || (is_last && wins_at_once(position, other)) {
            continue;
        }

        let outcome =
            solver.outcome(&position.play_unchecked(other)).ok_or(Flaw::Unsettled(other))?;
        if outcome.winner() == Some(position.turn()) {
            return Err(Flaw::SecondWin(other));
        }
    }
    Ok(())
}

/// The move must win in exactly this many moves, counting itself.
fn check_length(position: &Position, mv: Move, moves: usize) -> Result<(), Flaw> {
    if !forces_win(position, mv, moves) {
        return Err(if moves == 1 { Flaw::NoWin } else { Flaw::TooSlow(mv) });
    }
    if wins_within(position, moves - 1) {
        return Err(Flaw::NotQuickest);
    }
    Ok(())
}
