use ninefold_rules::{BadPosition, IllegalMove, UnknownRules};

use crate::{lines::LineTooLong, memory::NoMemory};

/// Why a line was not obeyed.
#[derive(Debug, thiserror::Error)]
pub enum BadCommand {
    #[error(transparent)]
    LineTooLong(#[from] LineTooLong),
    #[error("unknown command {0:?}")]
    UnknownCommand(String),
    #[error("unknown option {0:?}: choose Rules, Level, Hash, Threads or MultiPV")]
    UnknownOption(String),
    #[error(
        "unknown limit {0:?}: go takes movetime, depth, nodes, infinite, p1time, p2time, p1inc, \
         p2inc or movestogo"
    )]
    UnknownLimit(String),
    #[error(transparent)]
    UnknownRules(#[from] UnknownRules),
    #[error("expected setoption name NAME value VALUE")]
    MalformedOption,
    #[error("expected position startpos or position fen POSITION, then any moves")]
    MalformedPosition,
    #[error("expected query p1turn, query gameover or query result")]
    MalformedQuery,
    #[error("{name} must be a number from {min} to {max}, not {text:?}")]
    OutOfRange { name: String, text: String, min: u64, max: u64 },
    #[error(transparent)]
    NoMemory(#[from] NoMemory),
    #[error(transparent)]
    BadPosition(#[from] BadPosition),
    #[error("move {number}, {text:?}, is illegal: {reason}")]
    IllegalMove { number: usize, text: String, reason: IllegalMove },
    #[error("the game is over: there is no move")]
    GameOver,
}
