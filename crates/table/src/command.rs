//! What can be asked of a game, and why it may say no.

use ninefold_rules::{IllegalMove, Mark, Move};

use crate::{Millis, Names, Opponent, Pair, Person, Phrase, Rematch};

#[derive(Clone, Debug)]
pub enum Command {
    /// The player with this id acts for their seat.
    Act(String, Action),
    Join(Person),
    /// The computer's move in the game as it stood at `version`.
    ComputerMove {
        version: u32,
        mv: Move,
    },
    /// Ends the game if a deadline has passed.
    Lapse,
    /// No server has run since this moment.
    Resume {
        since: Millis,
    },
    /// Gives both players back what the game did to their ratings.
    UndoRating,
}

#[derive(Clone, Debug)]
pub enum Action {
    Play {
        ply: usize,
        mv: Move,
    },
    /// Possible until a person has moved. The computer's opening move leaves with it.
    ChangeOpponent(Opponent),
    /// Names the people of a game that is not online.
    Rename(Names),
    /// Whoever holds both seats may say which gives up. Otherwise the side to move does.
    Forfeit(Option<Mark>),
    /// Ends a game, unscored, before both have moved.
    Abort,
    /// Ends a game that still waits for an opponent. Whoever it invites may do so too.
    Cancel,
    /// Takes the win from an opponent who has left.
    Claim,
    /// This and the next two are offers in an online game. The same from the other seat accepts.
    Draw,
    TakeBack {
        ply: Option<usize>,
    },
    Rematch(Rematch),
    /// Accepts the offer that was open at this version of the game, and never makes one.
    Accept {
        version: u32,
        /// In case it is the offer of a rematch.
        rematch: Rematch,
    },
    /// Declines or withdraws the open offer, unless that came after this version of the game.
    Decline {
        version: Option<u32>,
    },
    /// Makes the game with this id, which has a setup of its own, the next of the series.
    ContinueIn(String),
    /// Clears the score of a pair, which need not be the one that plays this game.
    ClearScore(Pair),
    Say(Phrase),
}

impl Action {
    /// Whether it matters to this action that the opponent has left.
    pub fn rests_on_absence(&self) -> bool {
        matches!(self, Self::Claim | Self::Rematch(_) | Self::Accept { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotAPlayer,
    NotYourTurn,
    /// The command was meant for another moment. This many moves have been played.
    StalePly(usize),
    Illegal(IllegalMove),
    /// The game still waits for an opponent.
    NotStarted,
    GameStarted,
    NotOver,
    GameOver,
    SeatTaken,
    /// Online, a seat has its player's own name.
    NamesAreFixed,
    NothingToTakeBack,
    /// The computer takes no draw while a line is possible.
    ComputerPlaysOn,
    /// The game allows no claim, or the side to move has not been gone for long enough.
    NoClaim,
    /// The game has had so many events that it takes no more offers or take-backs.
    TooManyChanges,
    /// The offer that was answered is no longer open.
    NoOffer,
    /// The player's own offer of another kind is still open.
    OfferOpen,
    TooManyOffers,
    TooManyPhrases,
    /// Only the players of an online game have anyone to say something to.
    NotOnline,
    /// A tournament's game cannot be aborted, taken back or played again.
    NotInATournament,
    /// No command leads to the event that was to be replayed.
    ImpossibleEvent,

    // The gate's.
    /// The player who asks has this many unfinished games.
    TooManyGames(usize),
    /// The other player has that many.
    OpponentBusy,
    /// They have left the game, or deleted their account.
    OpponentLeft,
    BotOffline,
    BotBusy,
    Suspended,
    /// One of the two has blocked the other.
    Blocked,
}
