//! Text protocols are read a line at a time, whatever the other side sends.

use std::io::{BufRead, Read};

/// The longest line, in bytes. A whole game in UGI takes under 500.
const MAX_BYTES: usize = 4096;

#[derive(Debug, thiserror::Error)]
#[error("a line is longer than {MAX_BYTES} bytes")]
pub struct LineTooLong {
    pub start: String,
}

/// The lines of an input, trimmed, until it ends or fails. One that is too long is skipped, and
/// gives an error in its place.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, LineTooLong>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        input.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()?;
        if line.is_empty() {
            return None;
        }

        let text = String::from_utf8_lossy(&line).trim().to_owned();
        if line.len() > MAX_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err(LineTooLong { start: text }));
        }
        Some(Ok(text))
    })
}
