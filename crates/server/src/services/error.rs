//! Why a service said no. A failure of the database is logged here, as it becomes a refusal.

use std::fmt;

use ninefold_api::Refusal;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error(pub Refusal);

impl Error {
    /// A fault of ours. Its cause goes to the log, and not to the visitor.
    pub(crate) fn internal(cause: impl fmt::Display) -> Self {
        tracing::error!(error = %cause, "internal error");
        Self(Refusal::Internal)
    }

    /// Whether the same request may succeed later.
    pub(crate) fn is_temporary(&self) -> bool {
        matches!(self.0, Refusal::Busy | Refusal::Unavailable | Refusal::DiskFull)
    }

    /// Whether the game itself refused, as it does when someone else has acted first.
    pub(crate) fn is_from_the_game(&self) -> bool {
        matches!(self.0, Refusal::Game(_))
    }
}

/// For a round over many games or tournaments, where one that is damaged must not stop the others.
pub(super) fn ignore_permanent_failure<T>(outcome: Result<T>) -> Result<()> {
    match outcome {
        Err(error) if error.is_temporary() => Err(error),
        _ => Ok(()),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<ninefold_table::Refusal> for Error {
    fn from(refusal: ninefold_table::Refusal) -> Self {
        Self(refusal.into())
    }
}

impl From<ninefold_store::Error> for Error {
    fn from(error: ninefold_store::Error) -> Self {
        use ninefold_store::Error::*;

        match error {
            NameTaken => Self(Refusal::NameTaken),
            TooManyRenamings => Self(ninefold_tournament::Refusal::TooManyChanges.into()),
            Full => {
                tracing::error!("the database's disk is full");
                Self(Refusal::DiskFull)
            }
            Unavailable(_) | Conflict => {
                tracing::warn!(%error, "the database is unavailable");
                Self(Refusal::Unavailable)
            }
            Damaged(_) | Newer(_) | InUse(_) => Self::internal(error),
        }
    }
}
