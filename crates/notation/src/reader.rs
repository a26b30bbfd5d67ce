//! Splits a text into its games, and reads them one at a time.

use std::io::BufRead;

use ninefold_rules::{Record, Rules};

use crate::{
    Fault, ReadError, Spelling, detect,
    header::{self, Header},
    lexer::{Kind, Lexer, Token},
    lines::Lines,
    parser::MIN_TOKENS_OF_A_BARE_GAME,
    tags::{self, Tag},
};

const MAX_TAGS: usize = 100;
/// More than 81 moves can take, each with a number, a mark and two words.
const MAX_TOKENS: usize = 400;

/// What the user says about a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Without one, every spelling is tried.
    pub spelling: Option<Spelling>,
    /// For the games that name none.
    pub rules: Option<Rules>,
}

/// The games of a text, one at a time, up to the first error. A position is a game of no moves.
pub struct Reader<R> {
    lexer: Lexer<R>,
    options: ReadOptions,
    has_read_a_game: bool,
    has_failed: bool,
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }

        let game = self.read_game();
        self.has_failed = game.is_err();
        game.transpose()
    }
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R, options: ReadOptions) -> Result<Self, ReadError> {
        let lexer = Lexer::new(Lines::new(input)?);
        Ok(Self { lexer, options, has_read_a_game: false, has_failed: false })
    }

    fn read_game(&mut self) -> Result<Option<Record>, ReadError> {
        let tags = self.read_tags()?;
        let length = self.movetext_length()?;
        let tokens = &self.lexer.lookahead()[..length];

        let first_line = match (tags.first(), tokens.first()) {
            (Some(&(line, _)), _) | (None, Some(&Token { line, .. })) => line,
            (None, None) if self.has_read_a_game => return Ok(None),
            (None, None) => return Err(ReadError::Empty),
        };

        let header = Header::read(&tags, self.options.rules)?;
        let parsed = detect::parse_game(header, tokens, self.options.spelling)?;

        let has_play = !parsed.record.moves.is_empty() || header.position.is_some();
        let signs = SignsOfAGame::new(has_play, !tags.is_empty(), tokens);
        if self.has_read_a_game && !signs.suffice_after_a_game() {
            return Err(Fault::TextAfterGame.in_line(first_line));
        }
        if !signs.suffice() {
            return Err(Fault::NoMove.in_line(first_line));
        }

        self.lexer.consume(parsed.tokens_used);
        self.has_read_a_game = true;
        Ok(Some(Record { tags: header::other_tags(tags), ..parsed.record }))
    }

    /// Takes the tags above the moves, each with its line, and skips the titles among them.
    fn read_tags(&mut self) -> Result<Vec<(usize, Tag)>, ReadError> {
        let mut tags: Vec<(usize, Tag)> = Vec::new();

        while let Some(token) = self.lexer.peek(0)? {
            let has_tag = |name: &str| tags.iter().any(|(_, tag)| tag.name == name);
            match &token.kind {
                Kind::Tag(_) if tags.len() == MAX_TAGS => {
                    return Err(Fault::TooManyTags { max: MAX_TAGS }.in_line(token.line));
                }
                // A position needs no moves, so a name that comes again starts the next game.
                Kind::Tag(tag) if has_tag(&tag.name) && has_tag(tags::POSITION) => break,
                Kind::Tag(tag) if has_tag(&tag.name) => {
                    return Err(Fault::RepeatedTag { name: tag.name.clone() }.in_line(token.line));
                }
                Kind::Tag(tag) => tags.push((token.line, tag.clone())),
                Kind::Title(_) => {}
                _ => break,
            }
            self.lexer.consume(1);
        }
        Ok(tags)
    }

    /// How many tokens lie before the next game's titles, tags or first number, or up to a result.
    fn movetext_length(&mut self) -> Result<usize, ReadError> {
        let mut trailing_titles = 0;
        let mut is_past_move_one = false;

        for index in 0..MAX_TOKENS {
            let Some(token) = self.lexer.peek(index)? else { return Ok(index) };
            match token.kind {
                Kind::Result(_) => return Ok(index + 1),
                Kind::Tag(_) => return Ok(index - trailing_titles),
                Kind::Number(1) if is_past_move_one => return Ok(index - trailing_titles),
                Kind::Number(2..) => is_past_move_one = true,
                _ => {}
            }

            let is_title = matches!(token.kind, Kind::Title(_));
            trailing_titles = if is_title { trailing_titles + 1 } else { 0 };
        }

        // Bare games may run on past the limit, and the parser finds where the first one ends.
        let lookahead = self.lexer.lookahead();
        let has_a_word = lookahead.iter().any(|token| token.kind.as_word().is_some());
        match lookahead.get(MAX_TOKENS) {
            Some(token) if !has_a_word => Err(Fault::NoMove.in_line(token.line)),
            _ => Ok(MAX_TOKENS),
        }
    }
}

/// What shows that a legal text was meant as a game.
struct SignsOfAGame {
    /// It has a move or a position.
    has_play: bool,
    has_tags: bool,
    has_result: bool,
    is_numbered: bool,
    is_long: bool,
}

impl SignsOfAGame {
    fn new(has_play: bool, has_tags: bool, tokens: &[Token]) -> Self {
        Self {
            has_play,
            has_tags,
            has_result: matches!(tokens.last(), Some(Token { kind: Kind::Result(_), .. })),
            is_numbered: matches!(tokens.first(), Some(Token { kind: Kind::Number(_), .. })),
            is_long: tokens.len() >= MIN_TOKENS_OF_A_BARE_GAME,
        }
    }

    fn suffice(&self) -> bool {
        self.has_play || self.has_tags || self.has_result
    }

    /// What is left over after a game must not pass for another one, so it takes more.
    fn suffice_after_a_game(&self) -> bool {
        if self.has_tags {
            self.has_play || self.has_result
        } else {
            self.has_play && (self.has_result || self.is_numbered || self.is_long)
        }
    }
}
