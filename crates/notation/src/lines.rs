//! Bytes to lines of text, whatever their encoding and line ends.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Refusal, unreadable};

const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    after_return: bool,
    /// The number of the line that was read last.
    pub number: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        // A byte order mark speaks for itself. Without one, UTF-16 shows by its zeros.
        let encoding = match input.fill_buf()? {
            [0, 1..=127, ..] => Some(UTF_16BE),
            [1..=127, 0, ..] => Some(UTF_16LE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
        Ok(Self {
            bytes: BufReader::new(decoder.build(input)).bytes(),
            after_return: false,
            number: 0,
        })
    }

    pub fn next(&mut self) -> Result<Option<String>, Refusal> {
        let mut line = Vec::new();
        self.number += 1;
        for byte in &mut self.bytes {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(decode(line))),
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => return Err(unreadable(self.number, "A line may hold up to 1 MB.")),
            }
        }
        Ok((!line.is_empty()).then(|| decode(line)))
    }
}

/// What is not UTF-8 is taken for Windows-1252, which includes Latin-1.
fn decode(line: Vec<u8>) -> String {
    String::from_utf8(line)
        .unwrap_or_else(|other| WINDOWS_1252.decode_without_bom_handling(other.as_bytes()).0.into())
}

/// Undoes what word processors, web pages and wide keyboards do to plain characters.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '‐'..='―' | '−' => plain.push('-'),
            '‘'..='‟' | '«' | '»' => plain.push('"'),
            '…' => plain.push_str("..."),
            '、' => plain.push(','),
            '！'..='～' => plain.push((symbol as u32 - 0xfee0) as u8 as char),
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if symbol.is_whitespace() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}
