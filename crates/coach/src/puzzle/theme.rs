use ninefold_rules::{Move, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::facts::{self, Deed};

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
    pub(super) fn of(start: &Position, solution: &[Move]) -> Vec<Self> {
        let winner = start.turn();
        let steps: Vec<_> = facts::steps(start, solution).collect();
        let defences = || steps.iter().skip(1).step_by(2);
        let threats = |at: &Position| {
            facts::needs(at, winner)
                .filter(|&board| !facts::threats(at, winner, board).is_empty())
                .count()
        };
        let takes = |(at, play): &(Position, Move)| facts::deed(at, *play) >= Some(Deed::Take);
        let shown = [
            (Self::Finish, solution.len() == 1),
            (
                Self::FreeMove,
                defences().any(|(at, reply)| facts::is_free(&at.play_unchecked(*reply))),
            ),
            (Self::Sacrifice, defences().any(takes)),
            (Self::DoubleThreat, defences().any(|(at, _)| threats(at) >= 2)),
            (
                Self::NoSafeMove,
                defences().next_back().is_some_and(|(at, _)| at.legal_moves().len() >= 3),
            ),
            (Self::QuietMove, solution.len() > 1 && !takes(&steps[0])),
            (
                Self::BoardCount,
                steps
                    .last()
                    .is_some_and(|(at, play)| at.play_unchecked(*play).winning_line().is_none()),
            ),
        ];
        shown.into_iter().filter_map(|(theme, is_shown)| is_shown.then_some(theme)).collect()
    }
}
