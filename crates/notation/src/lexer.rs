//! Lines to tokens. It cuts out comments and tags, and decides what kind of line is left.

use std::{borrow::Cow, collections::VecDeque, io::BufRead, mem};

use crate::{
    Fault, ReadError, brackets,
    drawings::Sketch,
    lines::Lines,
    links,
    movetext::{self, COMMENT},
    positions,
    queue::{MAX_NOTE_BYTES, TokenQueue},
    tags::{self, Tag},
    titles,
    token::{Kind, Token},
    typography::{narrow_brackets, normalize},
};

/// What CodinGame tells the first player in place of a move.
const NO_MOVE_YET: &str = "-1 -1";
/// What lists, quotes and spreadsheets put around a line.
const PADDING: [char; 7] = [' ', '"', '\'', '`', ',', ';', '>'];

pub struct Lexer<R> {
    lines: Lines<R>,
    queue: TokenQueue,
    /// Whether comments and glyphs become tokens. Side lines always do, since they must be legal.
    pub keeps_remarks: bool,
    /// The number of the line that is being scanned.
    line: usize,
    /// Its comments, for each of which its text holds a [`COMMENT`].
    comments: VecDeque<String>,
    sketch: Sketch,
    /// Whether the last line of moves stood in brackets that were no side line's.
    moves_are_bracketed: bool,
}

impl<R: BufRead> Lexer<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self {
            lines,
            queue: TokenQueue::default(),
            keeps_remarks: false,
            line: 0,
            comments: VecDeque::new(),
            sketch: Sketch::default(),
            moves_are_bracketed: false,
        }
    }

    /// Looks ahead, reading only as many lines as that takes.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Token>, ReadError> {
        while self.queue.tokens.len() <= index || self.queue.awaits_notes() {
            let Some(line) = self.lines.next_line()? else {
                self.finish_sketch()?;
                self.queue.give_up_side_lines();
                break;
            };
            self.take_line(&line)?;
        }
        Ok(self.queue.tokens.get(index))
    }

    /// The tokens that [`peek`](Self::peek) has read so far.
    pub fn lookahead(&mut self) -> &[Token] {
        self.queue.tokens.make_contiguous()
    }

    pub fn consume(&mut self, tokens: usize) {
        self.queue.tokens.drain(..tokens);
    }

    /// Each game has a limit of its own on its notes.
    pub fn start_game(&mut self) {
        self.queue.start_game();
    }

    /// A line that may be part of a drawn board waits until the drawing is whole.
    fn take_line(&mut self, line: &str) -> Result<(), ReadError> {
        let number = self.lines.number;
        if !self.sketch.is_empty() && self.sketch.add(number, line) {
            return Ok(());
        }

        self.finish_sketch()?;
        if self.sketch.add(number, line) { Ok(()) } else { self.scan_line(number, line) }
    }

    fn finish_sketch(&mut self) -> Result<(), ReadError> {
        let sketch = mem::take(&mut self.sketch);
        if let Some((number, drawing)) = sketch.drawing() {
            self.queue.push(number, Kind::Drawing(drawing));
        } else if let Some(number) = sketch.attempt() {
            self.queue.push(number, Fault::BadDrawing.into());
        } else {
            for (number, line) in sketch.into_lines() {
                self.scan_line(number, &line)?;
            }
        }
        Ok(())
    }

    /// Scans a line, and the lines into which its comments run on.
    fn scan_line(&mut self, number: usize, line: &str) -> Result<(), ReadError> {
        self.line = number;
        let mut open_comment = self.scan_around_comments(&narrow_brackets(&undo_csv_quotes(line)));

        while let Some(start) = open_comment {
            let rest = self.lines.take_through_brace(MAX_NOTE_BYTES)?;
            let Some((end, after)) = rest.as_ref().and_then(|rest| rest.split_once('}')) else {
                self.push(Fault::UnclosedComment.into());
                break;
            };

            self.keep_comment(&format!("{start}\n{end}"));
            self.push_comments(self.comments.len());
            self.line = self.lines.number;
            open_comment = self.scan_around_comments(after);
        }
        Ok(())
    }

    /// Cuts out the comments and tags, and scans the text that is left around them. It gives the
    /// start of a comment that does not close in this line.
    fn scan_around_comments(&mut self, line: &str) -> Option<String> {
        let mut rest = line;
        let mut text = String::new();

        while let Some(start) = rest.find(['{', '[']) {
            let (before, opener, after) =
                (&rest[..start], &rest[start..=start], &rest[start + 1..]);
            text.push_str(&normalize(before));
            text.push(' ');

            if opener == "{" {
                let Some((comment, after_comment)) = after.split_once('}') else {
                    self.scan_text(&text);
                    return Some(after.into());
                };
                if self.keep_comment(comment) {
                    text.extend([COMMENT, ' ']);
                }
                rest = after_comment;
                continue;
            }

            let (kind, after_tag) = match tags::parse_bracketed(after) {
                Ok(Some((tag, after_tag))) => (Kind::Tag(tag), after_tag),
                Err(fault) => (fault.into(), ""),
                Ok(None) => {
                    rest = after;
                    continue;
                }
            };
            self.scan_text(&mem::take(&mut text));
            self.push(kind);
            rest = after_tag;
        }

        text.push_str(&normalize(rest));
        self.scan_text(&text);
        None
    }

    /// Says whether it was kept. It loses only what a terminal would act on.
    fn keep_comment(&mut self, comment: &str) -> bool {
        if !self.keeps_remarks {
            return false;
        }

        let is_a_command = |symbol: char| symbol.is_control() && !"\n\t".contains(symbol);
        let text = comment.replace(is_a_command, " ").trim().to_owned();
        let has_text = !text.is_empty();
        if has_text {
            self.comments.push_back(text);
        }
        has_text
    }

    fn scan_text(&mut self, text: &str) {
        let without_comments = text.replace(COMMENT, "");
        let plain = without_comments.trim_matches(PADDING);

        if let Some(tag) = tags::parse_bare(plain) {
            self.push(Kind::Tag(tag));
        } else if positions::looks_like_one(plain) {
            self.push(Kind::Tag(Tag { name: tags::POSITION.into(), value: plain.into() }));
        } else if !is_line_comment(plain) && plain != NO_MOVE_YET {
            self.scan_links_moves_or_title(text.trim_matches(PADDING), plain);
        }
        self.push_comments(self.comments.len());
    }

    /// `plain` is the text without its comments.
    fn scan_links_moves_or_title(&mut self, text: &str, plain: &str) {
        if let Some(games) = links::tokenize(plain) {
            return self.push_all(games);
        }

        let last_number = self.queue.last_number;
        if let Some((label, moves)) = titles::split_label(text, last_number) {
            self.push(Kind::Title(label.replace(COMMENT, "")));
            self.push_comments(label.matches(COMMENT).count());
            let tokens = self.tokenize_moves(moves);
            return self.push_all(tokens);
        }

        let tokens = self.tokenize_moves(text);
        if !titles::is_only_moves(&tokens) && titles::is_title(plain, last_number) {
            self.push(Kind::Title(plain.into()));
        } else {
            self.push_all(tokens);
        }
    }

    /// Brackets hold side lines only once a move has stood outside of them.
    fn tokenize_moves(&mut self, text: &str) -> Vec<Kind> {
        let TokenQueue { last_number, has_a_move, depth, .. } = self.queue;
        let line = movetext::without_bullet(text);
        if line.chars().all(|symbol| symbol == ' ' || symbol == COMMENT) {
            return Vec::new();
        }

        let is_coordinates = brackets::is_pairs(line) && line.contains(',');
        let cannot_branch = !has_a_move || self.moves_are_bracketed || is_coordinates;
        self.moves_are_bracketed = depth == 0 && cannot_branch && brackets::starts_with_one(line);

        if self.moves_are_bracketed {
            movetext::tokenize_without_side_lines(line, last_number)
        } else {
            movetext::tokenize(line, last_number, depth)
        }
    }

    fn push_all(&mut self, kinds: Vec<Kind>) {
        for kind in kinds {
            match kind {
                Kind::Comment(_) => self.push_comments(1),
                Kind::Glyph(_) if !self.keeps_remarks => {}
                _ => self.push(kind),
            }
        }
    }

    fn push_comments(&mut self, count: usize) {
        for comment in self.comments.drain(..count) {
            self.queue.push(self.line, Kind::Comment(comment));
        }
    }

    fn push(&mut self, kind: Kind) {
        self.queue.push(self.line, kind);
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
