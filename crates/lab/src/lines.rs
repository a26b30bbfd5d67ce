//! Text protocols are read a line at a time, whatever the other side sends.

use std::io::{self, BufRead, Read};

/// The longest line, in bytes. A whole game in UGI takes under 500.
pub const LONGEST: usize = 4096;

/// The lines of an input, trimmed. One that is too long is skipped, and gives an error in its place.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut line).ok()?;
        if line.len() > LONGEST && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err(io::Error::other(format!("a line is longer than {LONGEST} bytes"))));
        }
        (!line.is_empty()).then(|| Ok(String::from_utf8_lossy(&line).trim().to_owned()))
    })
}
