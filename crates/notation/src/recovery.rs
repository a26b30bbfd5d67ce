//! Finds where a game that could not be read ends, so that those after it can be.

use std::io::BufRead;

use crate::{
    ReadError,
    lexer::Lexer,
    parser::MIN_TOKENS_OF_A_BARE_GAME,
    token::{Kind, MoveNumber},
};

/// A refused game, whose moves have not been consumed.
#[derive(Clone, Copy, Default)]
pub struct BadGame {
    pub fault_line: usize,
    pub has_tags: bool,
    /// Whether some of its tags are left too.
    pub is_in_tags: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Certain,
    /// At a mere line break, so what follows may be another game or the rest of this one.
    Doubtful,
}

impl BadGame {
    pub fn skip(self, lexer: &mut Lexer<impl BufRead>) -> Result<Ending, ReadError> {
        if self.is_in_tags {
            skip_tags(lexer)?;
        }

        let mut last_line = None;
        let mut widest_gap = 0;
        let mut highest_number = 0;
        let mut has_a_word = false;

        while let Some(token) = lexer.peek(0)? {
            let line = token.line;
            let gap = last_line.map_or(0, |last| line.saturating_sub(last));
            let is_past_the_fault = last_line.is_some() && line > self.fault_line;
            let is_set_apart = is_past_the_fault && gap > widest_gap;
            let end_line = token.notes.last().map_or(line, |note| note.line);

            match token.kind {
                _ if token.kind.is_of_a_header() => break,
                Kind::Result(_) => {
                    lexer.consume(1);
                    break;
                }
                Kind::Number(MoveNumber::FIRST)
                    if highest_number > 1 || (has_a_word && is_past_the_fault) =>
                {
                    break;
                }
                Kind::Number(MoveNumber { number, .. }) => {
                    highest_number = highest_number.max(number);
                }
                // A title sets games apart as a blank line does.
                Kind::Title(_) | Kind::Comment(_) => {
                    lexer.consume(1);
                    continue;
                }
                Kind::Word(_) | Kind::Mark(_) if is_set_apart && gap > 1 => break,
                Kind::Word(_) | Kind::Mark(_) => {
                    let is_bare = !self.has_tags && highest_number == 0;
                    if is_set_apart && is_bare && could_hold_a_game(lexer, line)? {
                        return Ok(Ending::Doubtful);
                    }
                    has_a_word = true;
                }
                _ => {}
            }

            lexer.consume(1);
            last_line = Some(end_line);
            widest_gap = widest_gap.max(gap);
        }
        Ok(Ending::Certain)
    }
}

fn skip_tags(lexer: &mut Lexer<impl BufRead>) -> Result<(), ReadError> {
    while let Some(token) = lexer.peek(0)? {
        let is_skipped = match token.kind {
            Kind::Link => false,
            Kind::Title(_) | Kind::Comment(_) => true,
            _ => token.kind.is_of_a_header(),
        };
        if !is_skipped {
            break;
        }
        lexer.consume(1);
    }
    Ok(())
}

/// Whether the line of the next token has enough of them for a whole game.
fn could_hold_a_game(lexer: &mut Lexer<impl BufRead>, line: usize) -> Result<bool, ReadError> {
    Ok(lexer.peek(MIN_TOKENS_OF_A_BARE_GAME - 1)?.is_some_and(|token| token.line == line))
}
