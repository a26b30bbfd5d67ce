//! The themes by which a player can choose puzzles.

use ninefold_rules::{Move, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{big_board, facts, variation::replay};

/// What a puzzle's solution shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// A win in one move.
    Finish,
    /// The winner earns a free move.
    FreeMove,
    /// The loser gets to take a board.
    Sacrifice,
    /// The winner can take either of two boards, and each wins the game.
    DoubleThreat,
    /// The loser has three or more last moves, and each loses at once.
    NoSafeMove,
    /// The first move takes no board.
    QuietMove,
    /// The game is won on the count of boards.
    BoardCount,
}

impl Theme {
    const ALL: [Self; 7] = [
        Self::Finish,
        Self::FreeMove,
        Self::Sacrifice,
        Self::DoubleThreat,
        Self::NoSafeMove,
        Self::QuietMove,
        Self::BoardCount,
    ];

    pub(super) fn of(start: &Position, solution: &[Move]) -> Vec<Self> {
        Self::ALL.into_iter().filter(|theme| theme.is_shown_by(start, solution)).collect()
    }

    fn is_shown_by(self, start: &Position, solution: &[Move]) -> bool {
        let mut defences = replay(start, solution).skip(1).step_by(2);

        match self {
            Self::Finish => solution.len() == 1,
            Self::FreeMove => defences
                .any(|(position, reply)| facts::has_free_move(&position.play_unchecked(reply))),
            Self::Sacrifice => {
                defences.any(|(position, reply)| facts::takes_or_wins(&position, reply))
            }
            Self::DoubleThreat => defences.any(|(position, _)| faces_a_double_threat(&position)),
            Self::NoSafeMove => {
                defences.last().is_some_and(|(position, _)| position.legal_moves().len() >= 3)
            }
            Self::QuietMove => solution.len() > 1 && !facts::takes_or_wins(start, solution[0]),
            Self::BoardCount => start.after(solution).winning_line().is_none(),
        }
    }
}

fn faces_a_double_threat(position: &Position) -> bool {
    let attacker = !position.turn();
    let winning = big_board::winning_boards(position, attacker);

    winning.filter(|&board| facts::threatens(position, attacker, board)).count() >= 2
}
