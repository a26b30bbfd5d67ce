//! Files of long work that may be stopped at any moment.

use std::{fs, io, path::Path};

/// Writes under another name first, since a rename is atomic and a write is not.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(&partial, path)
}
