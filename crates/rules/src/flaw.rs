//! What can be wrong with a position's text.

use crate::{Cell, Mark};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPosition {
    /// It is not written as a position is.
    #[error("not a position: {0}")]
    Malformed(String),
    /// No game could reach it.
    #[error("impossible position: {0}")]
    Impossible(String),
}

/// The reason in a [`BadPosition`]. It is public for Ninefold's translations alone: any release may
/// change it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Flaw {
    ClassicFields,
    Fields,
    Turn,
    Boards,
    Cells,
    Owners,
    Forced,

    Counts { x: usize, o: usize, turn: Mark },
    GameWentOn,
    BoardWentOn(Cell),
    TwoWinners(Cell),
    NeedsOwners(Cell),
    OtherOwners(String),
    ForcedIsClosed(Cell),
}

impl From<Flaw> for BadPosition {
    fn from(flaw: Flaw) -> Self {
        let expected = |what| Self::Malformed(format!("expected {what}"));
        let in_board = |board, why| Self::Impossible(format!("board {board} {why}"));

        match flaw {
            Flaw::ClassicFields => expected("nine cells and the side to move"),
            Flaw::Fields => expected("nine boards, the side to move, and the forced board or -"),
            Flaw::Turn => expected("x or o as the side to move"),
            Flaw::Boards => expected("nine boards joined by /"),
            Flaw::Cells => expected("nine cells to a board, each x, o or ."),
            Flaw::Owners => expected("nine owners, each x, o, = or ."),
            Flaw::Forced => expected("1 to 9 or - as the forced board"),

            Flaw::Counts { x, o, turn } => {
                let name = turn.to_string().to_uppercase();
                let marks = if x == 1 { "mark" } else { "marks" };
                Self::Impossible(format!(
                    "X has {x} {marks} and O has {o}, so it cannot be {name}'s turn"
                ))
            }
            Flaw::GameWentOn => Self::Impossible("play went on after the game was won".into()),
            Flaw::BoardWentOn(board) => in_board(board, "was played in after it was won"),
            Flaw::TwoWinners(board) => in_board(board, "holds lines of both marks"),
            Flaw::NeedsOwners(board) => {
                in_board(board, "holds lines of both marks: add the owners")
            }
            Flaw::OtherOwners(owners) => {
                Self::Impossible(format!("the marks give the owners {owners}"))
            }
            Flaw::ForcedIsClosed(board) => in_board(board, "is closed, so the forced board is -"),
        }
    }
}
