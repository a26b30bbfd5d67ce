//! What can be asked of a game, and why it may say no.

use ninefold_rules::{IllegalMove, Mark, Move};

use crate::{Millis, Opponent, Person, Presence, Sequel};

#[derive(Clone, Debug)]
pub enum Command {
    /// The player with this id acts for their seat.
    Act(String, Action),
    Join(Person),
    /// The computer answers the game as it stood at `version`.
    Answer {
        version: u32,
        mv: Move,
    },
    /// Ends the game if a deadline has passed.
    Lapse,
    /// No server has run since this moment.
    Resume {
        since: Millis,
    },
    Arrive(Mark, Presence),
    Leave(Mark),
}

#[derive(Clone, Debug)]
pub enum Action {
    Play {
        ply: usize,
        mv: Move,
    },
    ChangeOpponent(Opponent),
    Forfeit,
    /// Ends a game, unscored, before both have moved.
    Abort,
    /// Ends a game that still waits for an opponent.
    Cancel,
    /// Takes the win from an opponent who has left.
    Claim,
    /// This and the next two are offers in an online game. The same from the other seat accepts.
    Draw,
    TakeBack {
        ply: Option<usize>,
    },
    Rematch(Sequel),
    /// Declines or withdraws the open offer.
    Decline,
    ClearTally,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("Only the players of this game can do that.")]
    NotAPlayer,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The game has moved on: {0} moves have been played.")]
    StalePly(usize),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("The game is still waiting for an opponent.")]
    NotStarted,
    #[error("The game has already started.")]
    GameStarted,
    #[error("The game is not over yet.")]
    NotOver,
    #[error("The game is over.")]
    GameOver,
    #[error("Someone has already taken that seat.")]
    SeatTaken,
    #[error("You have no move to take back.")]
    NothingToTakeBack,
    #[error("The computer plays on while a line is still possible.")]
    ComputerPlaysOn,
    #[error(
        "You can claim a timed game once your opponent, on their turn, has been gone for 40 seconds."
    )]
    NoClaim,
    #[error("This game has had too many offers and take-backs. Play on, or forfeit.")]
    TooManyChanges,
}
