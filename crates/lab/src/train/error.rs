use std::{io, path::PathBuf};

use ninefold_engine::network::BadNetwork;

/// Why training cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    #[error("cannot create {path}: {reason}")]
    CreateFolder { path: PathBuf, reason: io::Error },
    #[error("cannot use {path}: {reason}")]
    Read { path: PathBuf, reason: io::Error },
    #[error("cannot use {path}: {reason}")]
    BadNetwork { path: PathBuf, reason: BadNetwork },
    #[error("cannot use {path}: {reason}")]
    BadGames { path: PathBuf, reason: BadGames },
    #[error("cannot write {path}: {reason}")]
    Write { path: PathBuf, reason: io::Error },
    #[error("there are no games to learn from")]
    NoGames,
}

/// Why some bytes are not a file of games.
#[derive(Debug, thiserror::Error)]
pub enum BadGames {
    #[error("it is not a file of Ninefold's games")]
    Foreign,
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged: unknown rules")]
    UnknownRules,
    #[error("it is damaged: a move is illegal")]
    IllegalMove,
    #[error("it is damaged: bytes follow the last game")]
    TrailingBytes,
}
