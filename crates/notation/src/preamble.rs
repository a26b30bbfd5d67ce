//! Gathers what stands above a game's moves: tags, a drawn board and comments.

use std::io::BufRead;

use ninefold_rules::Position;

use crate::{
    Fault, ReadError,
    drawings::Drawing,
    header,
    lexer::Lexer,
    tags::{self, Tag},
    token::Kind,
    tree::AnnotatedGame,
};

const MAX_TAGS: usize = 100;

#[derive(Default)]
pub struct Preamble {
    /// Each with its line. A drawing is among them, as a position.
    pub tags: Vec<(usize, Tag)>,
    pub drawing: Option<Drawing>,
    comments: Vec<String>,
    /// Whether it was read to its end.
    pub is_whole: bool,
}

impl Preamble {
    /// Skips titles, and a picture of the `last_position` of the game before.
    pub fn read(
        &mut self,
        lexer: &mut Lexer<impl BufRead>,
        last_position: Option<Position>,
    ) -> Result<(), ReadError> {
        while let Some(token) = lexer.peek(0)? {
            let line = token.line;
            // A position needs no moves, so a name that comes again starts the next game.
            let has_a_position = self.has_tag(tags::POSITION);

            match &token.kind {
                Kind::Tag(tag) if has_a_position && self.has_tag(&tag.name) => break,
                Kind::Drawing(_) | Kind::Link if has_a_position => break,
                Kind::Tag(tag) => self.add_tag(line, tag.clone())?,
                Kind::Drawing(drawing)
                    if self.tags.is_empty()
                        && last_position.is_some_and(|last| drawing.shows(last)) => {}
                Kind::Drawing(drawing) => {
                    self.add_tag(line, drawing.to_tag())?;
                    self.drawing = Some(drawing.clone());
                }
                Kind::Comment(comment) => self.comments.push(comment.clone()),
                Kind::Title(_) | Kind::Link => {}
                Kind::Fault(fault) if token.kind.is_of_a_header() => {
                    return Err(Fault::clone(fault).in_line(line));
                }
                _ => break,
            }
            lexer.consume(1);
        }

        self.is_whole = true;
        Ok(())
    }

    /// Gives a game its names, dates and first comments.
    pub fn describe(&mut self, game: &mut AnnotatedGame) {
        game.tags = header::other_tags(&self.tags);
        game.main_line.comments.splice(..0, self.comments.drain(..));
    }

    fn add_tag(&mut self, line: usize, tag: Tag) -> Result<(), ReadError> {
        if self.tags.len() == MAX_TAGS {
            return Err(Fault::TooManyTags { max: MAX_TAGS }.in_line(line));
        }
        if self.has_tag(&tag.name) {
            return Err(Fault::RepeatedTag { name: tag.name }.in_line(line));
        }

        self.tags.push((line, tag));
        Ok(())
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|(_, tag)| tag.name == name)
    }
}
