//! Keeps a second server off an SQLite file.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

/// A server that was killed a moment ago may not have let go of its lock yet.
const LOCK_WAIT: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(20);

/// Takes a lock that the system frees however the process ends.
///
/// It is on a file of its own, since one on the database would get in the way of SQLite's. That
/// file is never removed, or two servers could each lock a different file of the same name.
pub async fn lock(database: &Path) -> anyhow::Result<File> {
    let mut path = database.canonicalize()?.into_os_string();
    path.push("-lock");

    // Whoever can open the file can lock it.
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);

    let cannot_lock = || format!("cannot lock {}", path.display());
    let file =
        options.create(true).write(true).truncate(false).open(&path).with_context(cannot_lock)?;

    let deadline = Instant::now() + LOCK_WAIT;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error).with_context(cannot_lock),
            Err(TryLockError::WouldBlock) if Instant::now() >= deadline => bail!(
                "another server is using it; stop that one, or use PostgreSQL for several servers"
            ),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(LOCK_RETRY).await,
        }
    }
}
