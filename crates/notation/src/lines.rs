//! Bytes to lines of text, whatever their encoding and line ends.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Fault, Refusal};

const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    after_carriage_return: bool,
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
            after_carriage_return: false,
            number: 0,
        })
    }

    pub fn next_line(&mut self) -> Result<Option<String>, Refusal> {
        self.number += 1;

        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let completes_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';

            match byte {
                _ if completes_crlf => {}
                b'\r' | b'\n' => return Ok(Some(decode(line))),
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {
                    let fault = Fault::LineTooLong { max_bytes: MAX_LINE_BYTES };
                    return Err(fault.in_line(self.number));
                }
            }
        }

        // The last line need not end with a line break.
        Ok((!line.is_empty()).then(|| decode(line)))
    }
}

/// What is not UTF-8 is taken for Windows-1252, which includes Latin-1.
fn decode(line: Vec<u8>) -> String {
    String::from_utf8(line)
        .unwrap_or_else(|other| WINDOWS_1252.decode_without_bom_handling(other.as_bytes()).0.into())
}
