//! Bytes to text, from UTF-8, UTF-16 or Windows-1252.
//!
//! `encoding_rs_io` decodes the stream by its byte order mark. The two rules here are for files
//! that have none. A general detector cannot stand in for them: `chardetng` does not detect UTF-16,
//! and takes a line with one accented name for Polish or Russian.

use std::io::{self, BufRead};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub type Transcoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// Turns UTF-16 into UTF-8, and passes any other bytes on as they are.
pub fn transcode<R: BufRead>(mut input: R) -> io::Result<Transcoded<R>> {
    // In UTF-16, one of the two bytes of an ASCII character is zero.
    let unmarked_utf_16 = match input.fill_buf()? {
        [0, 1..=127, ..] => Some(UTF_16BE),
        [1..=127, 0, ..] => Some(UTF_16LE),
        _ => None,
    };

    let mut builder = DecodeReaderBytesBuilder::new();
    Ok(builder.encoding(unmarked_utf_16).utf8_passthru(true).strip_bom(true).build(input))
}

/// What is not UTF-8 is Windows-1252, which includes Latin-1. It is told line by line, since a
/// file is read as a stream, and its first accent may come after any number of games.
pub fn decode_line(line: Vec<u8>) -> String {
    match String::from_utf8(line) {
        Ok(text) => text,
        Err(not_utf_8) => WINDOWS_1252.decode_without_bom_handling(not_utf_8.as_bytes()).0.into(),
    }
}
