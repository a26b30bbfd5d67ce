//! Lines to tokens: tags, comments and positions here, and the rest in `movetext`.

use std::{borrow::Cow, collections::VecDeque, io::BufRead};

use ninefold_rules::Mark;

use crate::{
    Fault, ReadError,
    lines::Lines,
    movetext, positions,
    results::ResultMarker,
    tags::{self, Tag},
    titles,
    typography::normalize,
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
    Result(ResultMarker),
}

impl Kind {
    pub fn as_word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }
}

pub struct Lexer<R> {
    lines: Lines<R>,
    /// The tokens that have been read and not yet consumed.
    lookahead: VecDeque<Token>,
    /// The line of a `{` that is still open.
    open_comment: Option<usize>,
    last_number: u32,
}

impl<R: BufRead> Lexer<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self { lines, lookahead: VecDeque::new(), open_comment: None, last_number: 0 }
    }

    /// Looks ahead, reading only as many lines as that takes.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Token>, ReadError> {
        while self.lookahead.len() <= index {
            match (self.lines.next_line()?, self.open_comment) {
                (Some(line), _) => {
                    self.scan_line(&line).map_err(|fault| fault.in_line(self.lines.number))?;
                }
                (None, Some(opened)) => return Err(Fault::UnclosedComment.in_line(opened)),
                (None, None) => break,
            }
        }
        Ok(self.lookahead.get(index))
    }

    /// The tokens that [`peek`](Self::peek) has read so far.
    pub fn lookahead(&mut self) -> &[Token] {
        self.lookahead.make_contiguous()
    }

    pub fn consume(&mut self, tokens: usize) {
        self.lookahead.drain(..tokens);
    }

    /// Cuts out the comments and tags, and scans the text that is left around them.
    fn scan_line(&mut self, line: &str) -> Result<(), Fault> {
        let line = undo_csv_quotes(line);
        let mut rest = self.skip_open_comment(&line);
        let mut text = String::new();

        while let Some(start) = rest.find(['{', '[']) {
            let (before, opener, after) =
                (&rest[..start], &rest[start..=start], &rest[start + 1..]);
            text.push_str(before);
            text.push(' ');

            if opener == "{" {
                self.open_comment = Some(self.lines.number);
                rest = self.skip_open_comment(after);
            } else if let Some((tag, after_tag)) = tags::parse_bracketed(after)? {
                self.scan_text(&text);
                text.clear();
                self.push(Kind::Tag(tag));
                rest = after_tag;
            } else {
                rest = after;
            }
        }

        text.push_str(rest);
        self.scan_text(&text);
        Ok(())
    }

    /// The part of a text that is not inside the open comment, if one is open.
    fn skip_open_comment<'a>(&mut self, text: &'a str) -> &'a str {
        if self.open_comment.is_none() {
            return text;
        }
        let Some((_, after)) = text.split_once('}') else { return "" };

        self.open_comment = None;
        after
    }

    fn scan_text(&mut self, text: &str) {
        let text = normalize(text);
        let text = text.trim_matches([' ', '"', '\'', '`', ',', ';', '>']);

        if let Some(tag) = tags::parse_bare(text) {
            self.push(Kind::Tag(tag));
        } else if positions::looks_like_one(text) {
            self.push(Kind::Tag(Tag { name: tags::POSITION.into(), value: text.into() }));
        } else if !is_line_comment(text) && text != NO_MOVE_YET {
            self.scan_moves_or_title(text);
        }
    }

    fn scan_moves_or_title(&mut self, text: &str) {
        let movetext = match titles::split_label(text, self.last_number) {
            Some((label, moves)) => {
                self.push(Kind::Title(label.into()));
                moves
            }
            None => {
                let tokens = movetext::tokenize(text, self.last_number);
                if titles::is_title(&tokens) { vec![Kind::Title(text.into())] } else { tokens }
            }
        };

        for kind in movetext {
            self.push(kind);
        }
    }

    fn push(&mut self, kind: Kind) {
        if let Kind::Number(number) = kind {
            self.last_number = number;
        }
        self.lookahead.push_back(Token { line: self.lines.number, kind });
    }
}

/// A spreadsheet saves a tag in quotes, and doubles the tag's own.
fn undo_csv_quotes(line: &str) -> Cow<'_, str> {
    let is_a_quoted_tag = line.starts_with("\"[") && line.contains("\"\"]");
    if is_a_quoted_tag { line.replace("\"\"", "\"").into() } else { line.into() }
}

fn is_line_comment(text: &str) -> bool {
    text.starts_with(['#', '%']) || text.starts_with("//")
}
