//! The reasons why a move is a mistake, and the habit that prevents each.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

/// What is wrong with a move. Codes are added, and never change their meaning.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = MistakeReason)]
pub enum Reason {
    /// Another move won on the spot.
    MissedWin,
    /// It ends the game in a draw.
    EndedLevel,
    /// It ends the game while the opponent has more boards.
    EndedBehind,
    /// It sends the opponent to a board where one move wins the game.
    SentToWin,
    /// It gives a free move, with which the opponent wins the game.
    FreeMoveToWin,
    /// The mover is soon left with only moves that let the opponent into the board that wins.
    ForcedToSend,
    /// Another move did that to the opponent.
    MissedForcedWin,

    /// It sends the opponent to a board that the opponent takes.
    GaveBoard,
    /// It does so by taking another board.
    BadTrade,
    /// It gives a free move, with which the opponent takes a board.
    FreeMoveToTake,
    GaveFreeMove,
    /// The opponent gets a free move a few moves later.
    FreeMoveLater,
    /// Another move took a board.
    MissedBoard,
    /// It takes a board that is on no live line of the mover's.
    TookDeadBoard,
    /// The opponent takes a board a few moves later.
    LostBoardLater,
    /// Another move led to a board a few moves later.
    MissedBoardLater,

    /// After the reply, the mover has no safe move.
    NoSafeMove,
    /// Another move left the opponent no safe move.
    MissedTrap,
    /// It is safe, where the better move offers a board or a free move.
    PlayedTooSafe,
    /// It is safe, where the better move offers a board that the opponent cannot take safely.
    MissedBait,
    /// It sends the opponent to a board that both sides need.
    SentToSharedBoard,
    /// It sends the opponent to a board that one side needs, or to the centre.
    SentToKeyBoard,
    /// It sends the opponent to a board where they have more marks.
    SentToHeadStart,
    /// Another move sent the opponent to a board that is on no live line of theirs.
    MissedDeadBoard,
    /// It leaves the opponent more safe moves than the better move does.
    ManySafeMoves,

    /// It leaves the opponent's two in a row unblocked.
    MissedBlock,
    /// It lets the opponent get two in a row.
    AllowedPair,
    /// It does so a few moves later.
    AllowedPairLater,
    /// It lets the opponent block the mover's two in a row.
    AllowedBlock,
    /// Another move made two in a row.
    MissedPair,
    /// Its cell is on no line that the mover can complete in that board.
    WastedMark,

    /// In `classic`, it leaves the opponent's two in a row unblocked.
    LeftThreat,
    /// In `classic`, the opponent gets two threats at once.
    AllowedFork,
    /// In `classic`, another move led to two threats at once.
    MissedFork,

    /// The engine prefers another move, and the coach cannot say why.
    Unexplained,
}

/// A kind of mistake, named for what the player should look at.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    ToSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Habit {
    /// The board that a move sends the opponent to.
    Sending,
    /// The cells that point to finished boards.
    FreeMoves,
    /// What the opponent needs to win.
    Defence,
    /// What can be won or built right now.
    Chances,
    /// The lines of the big board.
    Lines,
    /// The safe moves that the player will have left.
    SafeMoves,
    /// The safe moves that the opponent will have left.
    Traps,
    /// What it would really cost to give something away.
    Sacrifices,
    /// In `classic`: threats, and two of them at once.
    Threats,
}

impl Reason {
    pub fn habit(self) -> Option<Habit> {
        use Reason::*;

        Some(match self {
            GaveBoard | BadTrade | AllowedPair | AllowedBlock | SentToHeadStart => Habit::Sending,
            GaveFreeMove | FreeMoveToTake | FreeMoveToWin => Habit::FreeMoves,
            SentToWin | MissedBlock => Habit::Defence,
            MissedWin | MissedBoard | MissedPair | WastedMark => Habit::Chances,
            TookDeadBoard | MissedDeadBoard | SentToSharedBoard | SentToKeyBoard => Habit::Lines,
            EndedLevel | EndedBehind => Habit::Lines,
            ForcedToSend | NoSafeMove | LostBoardLater => Habit::SafeMoves,
            FreeMoveLater | AllowedPairLater => Habit::SafeMoves,
            MissedForcedWin | MissedTrap | MissedBoardLater | ManySafeMoves => Habit::Traps,
            PlayedTooSafe | MissedBait => Habit::Sacrifices,
            LeftThreat | AllowedFork | MissedFork => Habit::Threats,
            Unexplained => return None,
        })
    }

    /// Whether a player can see it by looking a move or two ahead, and so can find the better move.
    pub(crate) fn is_concrete(self) -> bool {
        use Reason::*;

        let ends_the_game = matches!(self, MissedWin | SentToWin | FreeMoveToWin | LeftThreat);
        let costs_a_board = matches!(self, GaveBoard | BadTrade | FreeMoveToTake | MissedBoard);
        let is_forcing = matches!(self, GaveFreeMove | MissedBlock | AllowedFork | MissedFork);
        ends_the_game || costs_a_board || is_forcing
    }
}

impl Habit {
    /// The id of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Sending => "safe-moves",
            Self::FreeMoves => "free-moves",
            Self::Defence => "defence",
            Self::Chances => "winning",
            Self::Lines => "useless-boards",
            Self::SafeMoves | Self::Traps => "no-safe-move",
            Self::Sacrifices => "sacrifice",
            Self::Threats => "classic-fork",
        }
    }
}
