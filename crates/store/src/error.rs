//! What can go wrong with a database.

use sqlx::migrate::MigrateError;

const SQLITE_FULL: &str = "13";
const POSTGRES_DISK_FULL: &str = "53100";
const POSTGRES_DEADLOCK: &str = "40P01";

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the disk is full")]
    Full,
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Damaged(String),
    #[error("it is from a newer version of Ninefold (format {0}); upgrade Ninefold to open it")]
    Newer(i64),
    #[error("{0}")]
    InUse(&'static str),
    #[error("that name is taken")]
    NameTaken,
    #[error("a tournament has had too many renamings")]
    TooManyRenamings,
    /// Another transaction was in the way. Nothing was written, and trying again is safe.
    #[error("two writers met")]
    Conflict,
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let Some(cause) = error.as_database_error() else {
            return Self::Unavailable(error.to_string());
        };

        match cause.code().as_deref() {
            Some(SQLITE_FULL | POSTGRES_DISK_FULL) => Self::Full,
            Some(POSTGRES_DEADLOCK) => Self::Conflict,
            _ if cause.is_unique_violation() && cause.message().contains("name_key") => {
                Self::NameTaken
            }
            _ => Self::Unavailable(cause.message().into()),
        }
    }
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Newer(version),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(format!("an event cannot be read: {error}"))
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}
