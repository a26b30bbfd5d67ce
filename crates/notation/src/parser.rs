//! Plays out a game's tokens in one dialect, for as far as they are legal.

use ninefold_rules::{Mark, Outcome, Position, Record, Rules};

use crate::{
    Fault,
    dialect::Dialect,
    header::Header,
    lexer::{Kind, Token},
    results::ResultMarker,
};

/// With fewer, and no tag, number or result, a text after a game is taken for moves too many.
pub const MIN_TOKENS_OF_A_BARE_GAME: usize = 5;

/// A legal game, without its descriptive tags.
pub struct Parsed {
    pub record: Record,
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
    /// Up to and with the one at fault.
    tokens: usize,
    /// Whether that token was understood, as an illegal move is and a stray word is not.
    understood: bool,
}

/// Reads the tokens to their end, or to the start of the next game.
pub fn parse(dialect: Dialect, header: Header, tokens: &[Token]) -> Result<Parsed, Failure> {
    let mut parser = Parser::new(dialect, header, tokens);

    while let Some(token) = parser.next_token() {
        let reached = parser.used;
        if let Err(fault) = parser.apply(&token.kind) {
            let understood = !matches!(fault, Fault::NotAMove { .. } | Fault::MissingMoves { .. });
            let progress = Progress { tokens: reached, understood };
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
    /// The line of the last token.
    line: Option<usize>,
    /// The most lines that have lain between one token and the next.
    widest_gap: usize,
    last_number: Option<u32>,
    record: Record,
    position: Position,
}

impl<'a> Parser<'a> {
    fn new(dialect: Dialect, header: Header, tokens: &'a [Token]) -> Self {
        let start = header.position.unwrap_or_else(|| empty_board(dialect, header, tokens));
        let record = Record { tags: Vec::new(), start, moves: Vec::new(), result: header.result };

        Self {
            dialect,
            header,
            tokens,
            used: 0,
            line: None,
            widest_gap: 0,
            last_number: None,
            record,
            position: start,
        }
    }

    /// The next token, unless it belongs to the next game.
    fn next_token(&mut self) -> Option<&'a Token> {
        let rest = &self.tokens[self.used..];
        let token = rest.first()?;

        let gap = self.line.map_or(0, |line| token.line - line);
        let is_set_apart = gap > self.widest_gap;
        if self.position.outcome().is_some() && starts_another_game(rest, is_set_apart) {
            return None;
        }

        self.used += 1;
        self.line = Some(token.line);
        self.widest_gap = self.widest_gap.max(gap);
        Some(token)
    }

    fn apply(&mut self, token: &Kind) -> Result<(), Fault> {
        let turn = self.position.turn();
        if self.dialect.mover_named_by(token).is_some_and(|mover| mover != turn) {
            return Err(Fault::WrongMark { ply: self.ply(), turn });
        }

        match token {
            Kind::Number(number) => self.apply_number(*number),
            Kind::Result(ResultMarker(Some(outcome))) => self.apply_result(*outcome),
            // Prose among the moves is refused as the move that it stands in place of.
            Kind::Word(word) | Kind::Title(word) => self.apply_move(word),
            Kind::Result(ResultMarker(None)) | Kind::Mark(_) | Kind::Tag(_) => Ok(()),
        }
    }

    fn apply_number(&mut self, number: u32) -> Result<(), Fault> {
        let must_be_one = self.last_number.is_none() && self.header.position.is_none();
        if must_be_one && number != 1 {
            return Err(Fault::MissingMoves { first_number: number });
        }

        self.last_number = Some(number);
        Ok(())
    }

    fn apply_result(&mut self, outcome: Outcome) -> Result<(), Fault> {
        if self.record.result.is_some_and(|tagged| tagged != outcome) {
            return Err(Fault::ResultContradictsTag);
        }

        self.record.result = Some(outcome);
        Ok(())
    }

    fn apply_move(&mut self, first_word: &str) -> Result<(), Fault> {
        let ply = self.ply();
        let word = self.take_move_text(first_word);
        let Some(mv) = self.dialect.parse_move(&word) else {
            return Err(Fault::NotAMove { ply, word, example: self.dialect.example() });
        };

        let number = self.last_number;
        self.position =
            self.position.play(mv).map_err(|why| Fault::IllegalMove { ply, number, word, why })?;
        self.record.moves.push(mv);
        Ok(())
    }

    /// The whole of a move, which in some dialects takes the next token too.
    fn take_move_text(&mut self, word: &str) -> String {
        let next_word = self.tokens.get(self.used).and_then(|token| token.kind.as_word());
        if self.dialect.has_two_words_a_move()
            && let Some(second) = next_word
        {
            self.used += 1;
            return format!("{word} {second}");
        }

        // Only the rules can tell that "1.5" is a number and a cell, and not a board and a cell.
        let is_classic = self.header.rules.is_some_and(|rules| !rules.is_ultimate());
        match word.as_bytes() {
            [b'1'..=b'9', b'.', _] if is_classic => word[2..].into(),
            _ => word.into(),
        }
    }

    fn finish(mut self) -> Result<Parsed, Failure> {
        if let (Some(stated), Some(actual)) = (self.record.result, self.position.outcome())
            && stated != actual
        {
            return Err(Failure {
                line: self.line.unwrap_or(1),
                fault: Fault::ResultContradictsBoard { stated, actual },
                // Every move was legal, so no other dialect can have got further.
                progress: Progress { tokens: usize::MAX, understood: true },
            });
        }

        self.record.result = self.record.result.or(self.position.outcome());
        Ok(Parsed { record: self.record, tokens_used: self.used })
    }

    /// The number of the next move, from 1.
    fn ply(&self) -> usize {
        self.record.moves.len() + 1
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
        Kind::Tag(_) | Kind::Number(_) | Kind::Result(_) => false,
    }
}
