//! Lines to tokens: tags, comments and positions here, and the rest in `words`.

use std::{collections::VecDeque, io::BufRead};

use ninefold_rules::{Mark, Outcome};

use crate::{
    Refusal,
    lines::{Lines, plain},
    positions,
    tags::{self, Tag, Unclosed},
    unreadable, words,
};

/// What CodinGame tells the first player in place of a move.
const NO_MOVE_YET: &str = "-1 -1";

pub struct Token {
    pub line: usize,
    pub kind: Kind,
}

pub enum Kind {
    Tag(Tag),
    /// A line of prose. It may stand between games, but not among moves.
    Title(String),
    /// A move's number.
    Number(u32),
    /// Who makes the next move.
    Mark(Mark),
    /// What ought to be a move, or half of one.
    Word(String),
    Result(Option<Outcome>),
}

pub struct Tokens<R> {
    lines: Lines<R>,
    /// The line of a `{` that is still open.
    comment: Option<usize>,
    last_number: u32,
    /// The tokens that have been read and not yet used.
    pub ahead: VecDeque<Token>,
}

impl<R: BufRead> Tokens<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self { lines, comment: None, last_number: 0, ahead: VecDeque::new() }
    }

    /// Looks ahead, reading only as many lines as that takes.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Token>, Refusal> {
        while self.ahead.len() <= index {
            match (self.lines.next()?, self.comment) {
                (Some(line), _) => self.scan(&line)?,
                (None, Some(line)) => {
                    return Err(unreadable(line, "A comment opens with { and never closes."));
                }
                (None, None) => break,
            }
        }
        Ok(self.ahead.get(index))
    }

    fn scan(&mut self, line: &str) -> Result<(), Refusal> {
        // A spreadsheet saves a tag in quotes, and doubles the tag's own.
        let unquoted =
            (line.starts_with("\"[") && line.contains("\"\"]")).then(|| line.replace("\"\"", "\""));
        let (mut rest, mut text) = (unquoted.as_deref().unwrap_or(line), String::new());
        loop {
            if self.comment.is_some() {
                let Some((_, after)) = rest.split_once('}') else { break };
                (self.comment, rest) = (None, after);
            }
            let end = rest.find(['{', '[']).unwrap_or(rest.len());
            text.extend([&rest[..end], " "]);
            let Some(opener) = rest[end..].chars().next() else { break };
            rest = &rest[end + 1..];
            let unclosed =
                |Unclosed| unreadable(self.lines.number, "A tag opens with [ and never closes.");
            if opener == '{' {
                self.comment = Some(self.lines.number);
            } else if let Some((tag, after)) = tags::bracketed(rest).map_err(unclosed)? {
                self.scan_text(&std::mem::take(&mut text));
                self.push(Kind::Tag(tag));
                rest = after;
            }
        }
        self.scan_text(&text);
        Ok(())
    }

    fn scan_text(&mut self, text: &str) {
        let text = plain(text);
        let text = text.trim_matches([' ', '"', '\'', '`', ',', ';', '>']);
        if let Some(tag) = tags::typed(text) {
            self.push(Kind::Tag(tag));
        } else if positions::looks_like_one(text) {
            self.push(Kind::Tag(Tag { name: "Position".into(), value: text.into() }));
        } else if !text.starts_with(['#', '%']) && !text.starts_with("//") && text != NO_MOVE_YET {
            words::split(text, self.last_number).into_iter().for_each(|kind| self.push(kind));
        }
    }

    fn push(&mut self, kind: Kind) {
        if let Kind::Number(number) = kind {
            self.last_number = number;
        }
        self.ahead.push_back(Token { line: self.lines.number, kind });
    }
}
