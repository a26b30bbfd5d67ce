//! A stream to its lines, whatever their line ends.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Bytes, Read},
    iter::Fuse,
};

use crate::{
    Fault, ReadError,
    encoding::{Transcoded, decode_line, transcode},
};

const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Lines<R> {
    bytes: Fuse<Bytes<BufReader<Transcoded<R>>>>,
    after_carriage_return: bool,
    /// Lines that were searched for a `}`, and have not been given yet. Only the last can hold one.
    ahead: VecDeque<String>,
    bytes_ahead: usize,
    /// The number of the line that was given last.
    pub number: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let bytes = BufReader::new(transcode(input)?).bytes().fuse();
        Ok(Self {
            bytes,
            after_carriage_return: false,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            number: 0,
        })
    }

    pub fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        let line = match self.ahead.pop_front() {
            Some(line) => {
                self.bytes_ahead -= line.len() + 1;
                Some(line)
            }
            None => self.read_line()?,
        };

        self.number += 1;
        Ok(line)
    }

    /// The lines up to and with the next that holds a `}`, as one text. If none is near enough, or
    /// if it closes a comment of the next game, no line is taken.
    pub(crate) fn take_through_brace(
        &mut self,
        max_bytes: usize,
    ) -> Result<Option<String>, ReadError> {
        while !self.ahead.back().is_some_and(|line| line.contains('}')) {
            let next = if self.bytes_ahead <= max_bytes { self.read_line()? } else { None };
            let Some(line) = next else { return Ok(None) };

            self.bytes_ahead += line.len() + 1;
            self.ahead.push_back(line);
        }
        if another_game_opens_a_comment(self.ahead.iter().map(String::as_str)) {
            return Ok(None);
        }

        self.number += self.ahead.len();
        self.bytes_ahead = 0;
        Ok(Some(Vec::from_iter(self.ahead.drain(..)).join("\n")))
    }

    fn read_line(&mut self) -> Result<Option<String>, ReadError> {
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
                    return Err(fault.in_line(self.number + self.ahead.len() + 1));
                }
            }
        }

        // The last line need not end with a line break.
        Ok((!line.is_empty()).then(|| decode_line(line)))
    }
}

/// Whether the first brace in a comment's later lines is a `{`, and a tag or a first move begins a
/// line before it.
pub(crate) fn another_game_opens_a_comment<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut has_begun = false;
    for line in lines {
        has_begun |= ["[", "1."].iter().any(|start| line.trim_start().starts_with(start));
        if let Some(brace) = line.matches(['{', '}']).next() {
            return has_begun && brace == "{";
        }
    }
    false
}
