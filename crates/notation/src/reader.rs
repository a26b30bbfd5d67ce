//! Splits a text into its games, and reads them one at a time.

use std::{io::BufRead, iter};

use ninefold_rules::{Position, Record, Rules};

use crate::{
    Fault, ReadError, Spelling, detect,
    header::Header,
    lexer::Lexer,
    lines::Lines,
    parser::{MIN_TOKENS_OF_A_BARE_GAME, Parsed},
    preamble::Preamble,
    recovery::{BadGame, Ending},
    token::{Kind, MoveNumber, Token},
    tree::AnnotatedGame,
};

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

/// The games of a text, one at a time, with an error in place of each that is refused. A position
/// is a game of no moves.
pub struct Reader<R> {
    lexer: Lexer<R>,
    options: ReadOptions,
    previous: Previous,
}

/// What the reader gave last.
#[derive(Clone, Copy)]
enum Previous {
    Nothing,
    /// With its last position, if it has moves.
    Game(Option<Position>),
    BadGame(BadGame),
    /// An error after which nothing can be read.
    Failure,
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().map(|game| Ok(game?.record()))
    }
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R, options: ReadOptions) -> Result<Self, ReadError> {
        let lexer = Lexer::new(Lines::new(input)?);
        Ok(Self { lexer, options, previous: Previous::Nothing })
    }

    /// The same games, with their comments and side lines.
    pub fn with_notes(mut self) -> impl Iterator<Item = Result<AnnotatedGame, ReadError>> {
        self.lexer.keeps_remarks = true;
        iter::from_fn(move || self.next_game())
    }

    fn next_game(&mut self) -> Option<Result<AnnotatedGame, ReadError>> {
        let mut preamble = Preamble::default();
        let game = self.read_game(&mut preamble).transpose()?;

        self.previous = match &game {
            Ok(game) => Previous::Game((!game.main_line.moves.is_empty()).then(|| game.end())),
            Err(error) if error.ends_the_text() => Previous::Failure,
            Err(error) => Previous::BadGame(BadGame {
                fault_line: error.line().unwrap_or_default(),
                has_tags: !preamble.tags.is_empty(),
                is_in_tags: !preamble.is_whole,
            }),
        };
        Some(game)
    }

    fn read_game(&mut self, preamble: &mut Preamble) -> Result<Option<AnnotatedGame>, ReadError> {
        let (ending, last_position) = match self.previous {
            Previous::Nothing => (Ending::Certain, None),
            Previous::Game(position) => (Ending::Certain, position),
            Previous::BadGame(game) => (game.skip(&mut self.lexer)?, None),
            Previous::Failure => return Ok(None),
        };
        let is_the_first = matches!(self.previous, Previous::Nothing);

        self.lexer.start_game();
        preamble.read(&mut self.lexer, last_position)?;
        let length = self.movetext_length()?;
        let tokens = &self.lexer.lookahead()[..length];

        let first_line = match (preamble.tags.first(), tokens.first()) {
            (Some(&(line, _)), _) | (None, Some(&Token { line, .. })) => line,
            (None, None) if is_the_first => return Err(ReadError::Empty),
            (None, None) => return Ok(None),
        };

        let header = Header::read(&preamble.tags, self.options.rules)?;
        let Parsed { mut game, tokens_used } = parse(preamble, header, tokens, self.options)?;

        let has_play = !game.main_line.moves.is_empty() || header.position.is_some();
        let signs = SignsOfAGame::new(has_play, !preamble.tags.is_empty(), tokens);
        if ending == Ending::Doubtful && game.end().outcome().is_none() {
            return Err(Fault::RestOfBadGame.in_line(first_line));
        }
        if !is_the_first && !signs.suffice_after_a_game() {
            let follows_a_game = matches!(self.previous, Previous::Game(_));
            let fault = if follows_a_game { Fault::TextAfterGame } else { Fault::RestOfBadGame };
            return Err(fault.in_line(first_line));
        }
        if !signs.suffice() {
            return Err(Fault::NoMove.in_line(first_line));
        }

        self.lexer.consume(tokens_used);
        preamble.describe(&mut game);
        if self.lexer.keeps_remarks {
            self.add_last_comments(&mut game)?;
        }
        Ok(Some(game))
    }

    /// The comments at the end of a text have no later game to belong to.
    fn add_last_comments(&mut self, game: &mut AnnotatedGame) -> Result<(), ReadError> {
        let mut comments = Vec::new();

        for index in 0..MAX_TOKENS {
            match self.lexer.peek(index)?.map(|token| &token.kind) {
                Some(Kind::Comment(comment)) => comments.push(comment.clone()),
                Some(Kind::Title(_)) => {}
                Some(_) => break,
                None => {
                    comments.into_iter().for_each(|comment| game.main_line.add_comment(comment));
                    break;
                }
            }
        }
        Ok(())
    }

    /// How many tokens lie before the next game's titles, tags or first number, or up to a result.
    fn movetext_length(&mut self) -> Result<usize, ReadError> {
        let mut trailing_titles = 0;
        let mut is_past_move_one = false;

        for index in 0..MAX_TOKENS {
            let Some(token) = self.lexer.peek(index)? else { return Ok(index) };
            match token.kind {
                Kind::Result(_) => return Ok(index + 1),
                _ if token.kind.is_of_a_header() => return Ok(index - trailing_titles),
                Kind::Number(MoveNumber { number: 1, .. }) if is_past_move_one => {
                    return Ok(index - trailing_titles);
                }
                Kind::Number(MoveNumber { number: 2.., .. }) => is_past_move_one = true,
                _ => {}
            }

            let is_title = matches!(token.kind, Kind::Title(_) | Kind::Comment(_));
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

/// The tokens as one game, or failing that, in one of two readings that are less plain.
fn parse(
    preamble: &Preamble,
    header: Header,
    tokens: &[Token],
    options: ReadOptions,
) -> Result<Parsed, ReadError> {
    let parse = |header, tokens| detect::parse_game(header, tokens, options.spelling);

    let under_a_picture_of_its_end = || {
        let drawing = preamble.drawing.as_ref()?;
        let parsed = parse(Header { position: None, ..header }, tokens).ok()?;
        drawing.shows(parsed.game.end()).then_some(parsed)
    };
    // Some number every line `1.`, so a game that never reaches 2 does not end there by itself.
    let up_to_a_new_start = || {
        let last = tokens.windows(2).position(|pair| {
            matches!(pair[1].kind, Kind::Number(MoveNumber::FIRST))
                && pair[1].line > pair[0].line + 1
        })?;
        parse(header, &tokens[..=last]).ok()
    };

    parse(header, tokens)
        .or_else(|error| under_a_picture_of_its_end().or_else(up_to_a_new_start).ok_or(error))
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
