//! Plays out a game's tokens in one dialect, for as far as they are legal.

use ninefold_rules::{Mark, Outcome, Position, Rules};

use crate::{
    Fault,
    dialect::Dialect,
    header::Header,
    results::ResultMarker,
    token::{Kind, MoveNumber, Token},
    tree::AnnotatedGame,
    tree_builder::{Place, TreeBuilder},
};

/// With fewer, and no tag, number or result, a text after a game is taken for moves too many.
pub const MIN_TOKENS_OF_A_BARE_GAME: usize = 5;

/// A legal game, without its descriptive tags.
pub struct Parsed {
    pub game: AnnotatedGame,
    pub tokens_used: usize,
}

pub struct Failure {
    pub line: usize,
    pub fault: Fault,
    pub progress: Progress,
}

/// How far a dialect got. The one that gets furthest is most likely what the writer meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// Up to and with the one at fault, notes included.
    tokens: usize,
    /// Whether that token was understood, as an illegal move is and a stray word is not.
    understood: bool,
}

/// Reads the tokens to their end, or to the start of the next game.
pub fn parse(dialect: Dialect, header: Header, tokens: &[Token]) -> Result<Parsed, Failure> {
    let mut parser = Parser::new(dialect, header, tokens);

    while let Some(token) = parser.next_token() {
        let reached = parser.used + parser.notes_used;
        if let Err(fault) = parser.apply(&token.kind) {
            let understood = !matches!(fault, Fault::NotAMove { .. } | Fault::MissingMoves { .. });
            let progress = Progress { tokens: reached, understood };

            let is_of_a_side_line =
                parser.tree.is_in_a_side_line() && token.kind.as_word().is_some();
            let fault = if is_of_a_side_line { Fault::InSideLine(Box::new(fault)) } else { fault };
            return Err(Failure { line: token.line, fault, progress });
        }
    }

    parser.finish()
}

struct Parser<'a> {
    dialect: Dialect,
    header: Header,
    tokens: &'a [Token],
    used: usize,
    /// What is left of the notes of the last token.
    notes: &'a [Token],
    notes_used: usize,
    /// The line of the last token.
    line: Option<usize>,
    /// The most lines that have lain between one token and the next.
    widest_gap: usize,
    start: Position,
    tree: TreeBuilder,
    result: Option<Outcome>,
}

impl<'a> Parser<'a> {
    fn new(dialect: Dialect, header: Header, tokens: &'a [Token]) -> Self {
        let start = header.position.unwrap_or_else(|| empty_board(dialect, header, tokens));

        Self {
            dialect,
            header,
            tokens,
            used: 0,
            notes: &[],
            notes_used: 0,
            line: None,
            widest_gap: 0,
            start,
            tree: TreeBuilder::new(start),
            result: header.result,
        }
    }

    /// The next token, unless it belongs to the next game.
    fn next_token(&mut self) -> Option<&'a Token> {
        let token = self.peek()?;
        let gap = self.line.map_or(0, |line| token.line.saturating_sub(line));

        let is_over = self.notes.is_empty() && self.tree.place().position.outcome().is_some();
        if is_over && starts_another_game(&self.tokens[self.used..], gap > self.widest_gap) {
            return None;
        }

        // Games must end in the same place whether their comments are kept or not.
        if !token.kind.is_remark() {
            self.line = Some(token.line);
            self.widest_gap = self.widest_gap.max(gap);
        }
        self.advance();
        Some(token)
    }

    fn peek(&self) -> Option<&'a Token> {
        self.notes.first().or(self.tokens.get(self.used))
    }

    fn advance(&mut self) {
        if let [_, rest @ ..] = self.notes {
            self.notes = rest;
            self.notes_used += 1;
        } else {
            self.notes = &self.tokens[self.used].notes;
            self.used += 1;
        }
    }

    fn apply(&mut self, token: &Kind) -> Result<(), Fault> {
        let Place { position, ply, .. } = self.tree.place();
        let turn = position.turn();
        if self.dialect.mover_named_by(token).is_some_and(|mover| mover != turn) {
            return Err(Fault::WrongMark { ply, turn });
        }

        match token {
            Kind::Number(number) => self.apply_number(*number)?,
            Kind::Result(ResultMarker(Some(outcome))) => self.apply_result(*outcome)?,
            // Prose among the moves is refused as the move that it stands in place of.
            Kind::Word(word) | Kind::Title(word) => self.apply_move(word)?,
            Kind::Comment(comment) => self.tree.comment(comment),
            Kind::Glyph(glyph) => self.tree.glyph(glyph),
            Kind::OpenSideLine => self.tree.open_side_line()?,
            Kind::CloseSideLine => self.tree.close_side_line(),
            Kind::Fault(fault) => return Err(Fault::clone(fault)),
            Kind::Result(ResultMarker(None)) | Kind::Mark(_) => {}
            Kind::Tag(_) | Kind::Drawing(_) | Kind::Link => {}
        }
        Ok(())
    }

    fn apply_number(&mut self, stated: MoveNumber) -> Result<(), Fault> {
        let is_the_first = self.tree.last_number().is_none() && !self.tree.is_in_a_side_line();
        if is_the_first && self.header.position.is_none() && stated.number != 1 {
            return Err(Fault::MissingMoves { first_number: stated.number });
        }

        self.tree.number(stated);
        Ok(())
    }

    fn apply_result(&mut self, outcome: Outcome) -> Result<(), Fault> {
        if self.result.is_some_and(|tagged| tagged != outcome) {
            return Err(Fault::ResultContradictsTag);
        }

        self.result = Some(outcome);
        Ok(())
    }

    fn apply_move(&mut self, first_word: &str) -> Result<(), Fault> {
        let word = self.take_move_text(first_word);
        let Some(mv) = self.dialect.parse_move(&word) else {
            let ply = self.tree.place().ply;
            return Err(Fault::NotAMove { ply, word, example: self.dialect.example() });
        };

        self.tree.play(mv).map_err(|why| {
            let (ply, number) = (self.tree.place().ply, self.tree.last_number());
            Fault::IllegalMove { ply, number, word, why }
        })
    }

    /// The whole of a move, which in some dialects takes the next token too.
    fn take_move_text(&mut self, word: &str) -> String {
        let next_word = self.peek().and_then(|token| token.kind.as_word());
        if self.dialect.has_two_words_a_move()
            && let Some(second) = next_word
        {
            self.advance();
            return format!("{word} {second}");
        }

        // Only the rules can tell that "1.5" is a number and a cell, and not a board and a cell.
        let is_classic = self.header.rules.is_some_and(|rules| !rules.is_ultimate());
        match word.as_bytes() {
            [b'1'..=b'9', b'.', _] if is_classic => word[2..].into(),
            _ => word.into(),
        }
    }

    fn finish(self) -> Result<Parsed, Failure> {
        let outcome = self.tree.place().position.outcome();
        if let (Some(stated), Some(actual)) = (self.result, outcome)
            && stated != actual
        {
            return Err(Failure {
                line: self.line.unwrap_or(1),
                fault: Fault::ResultContradictsBoard { stated, actual },
                // Every move was legal, so no other dialect can have got further.
                progress: Progress { tokens: usize::MAX, understood: true },
            });
        }

        let game = AnnotatedGame {
            tags: Vec::new(),
            start: self.start,
            main_line: self.tree.into_main_line(),
            result: self.result.or(outcome),
        };
        Ok(Parsed { game, tokens_used: self.used })
    }
}

/// The start of a game that has no `Position` tag.
fn empty_board(dialect: Dialect, header: Header, tokens: &[Token]) -> Position {
    let rules = match dialect {
        Dialect::Classic => Rules::Classic,
        _ => header.rules.unwrap_or_default(),
    };

    let first_move =
        tokens.iter().find(|token| matches!(token.kind, Kind::Mark(_) | Kind::Word(_)));
    let first_mover = first_move.and_then(|token| dialect.mover_named_by(&token.kind));

    Position::new(rules, header.first.or(first_mover).unwrap_or(Mark::X))
}

/// Whether what follows a finished game is another, and not a few moves too many.
fn starts_another_game(rest: &[Token], is_set_apart: bool) -> bool {
    match rest[0].kind {
        Kind::Title(_) => true,
        Kind::Word(_) | Kind::Mark(_) => is_set_apart && rest.len() >= MIN_TOKENS_OF_A_BARE_GAME,
        _ => false,
    }
}
