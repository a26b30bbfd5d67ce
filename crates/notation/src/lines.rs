//! A stream to its lines, whatever their line ends.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use crate::{
    Fault, ReadError,
    encoding::{Transcoded, decode_line, transcode},
};

const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Lines<R> {
    bytes: Bytes<BufReader<Transcoded<R>>>,
    after_carriage_return: bool,
    /// The number of the line that was read last.
    pub number: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let bytes = BufReader::new(transcode(input)?).bytes();
        Ok(Self { bytes, after_carriage_return: false, number: 0 })
    }

    pub fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        self.number += 1;

        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let completes_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';

            match byte {
                _ if completes_crlf => {}
                b'\r' | b'\n' => return Ok(Some(decode_line(line))),
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {
                    let fault = Fault::LineTooLong { max_bytes: MAX_LINE_BYTES };
                    return Err(fault.in_line(self.number));
                }
            }
        }

        // The last line need not end with a line break.
        Ok((!line.is_empty()).then(|| decode_line(line)))
    }
}
