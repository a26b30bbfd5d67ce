//! Keeping SQLite's files from the machine's other users, since they hold password hashes.
//!
//! Nothing here opens a database that exists: closing any descriptor of it would drop the locks
//! that SQLite holds in this process.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Creates the file and its folders, if they are missing. SQLite gives the files that it puts
/// beside a database the permissions of that.
pub(crate) fn create(database: &Path) -> io::Result<()> {
    let (mut folders, mut file) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        folders.mode(0o700);
        file.mode(0o600);
    }

    if let Some(folder) = database.parent() {
        folders.recursive(true).create(folder)?;
    }

    match file.write(true).create_new(true).open(database) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Makes a database private that was not created so, with the files beside it.
#[cfg(unix)]
pub(crate) fn restrict(database: &Path) -> io::Result<()> {
    // SQLite follows links, and keeps its files beside the real one.
    let database = database.canonicalize()?;

    for suffix in ["", "-wal", "-shm"] {
        let mut file = database.clone().into_os_string();
        file.push(suffix);

        // Only a file's owner may do this, and the database works without it.
        if let Err(error) = std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600))
            && error.kind() != ErrorKind::NotFound
        {
            tracing::warn!(%error, file = %file.display(), "a file could not be made private");
        }
    }
    Ok(())
}

/// Elsewhere a file is as private as its folder.
#[cfg(not(unix))]
pub(crate) fn restrict(_database: &Path) -> io::Result<()> {
    Ok(())
}
