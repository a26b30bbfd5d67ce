//! What a text is made of, before its spelling is known.

use ninefold_rules::Mark;

use crate::{Fault, drawings::Drawing, results::ResultMarker, tags::Tag};

pub struct Token {
    pub line: usize,
    pub kind: Kind,
    /// The comments and side lines that follow it, as one flat run of tokens.
    pub notes: Vec<Token>,
}

pub enum Kind {
    Tag(Tag),
    Drawing(Drawing),
    /// The start of a link's game, whose tags and moves follow.
    Link,
    /// A line of prose. It may stand between games, but not among moves.
    Title(String),
    Number(MoveNumber),
    /// Who makes the next move.
    Mark(Mark),
    /// What ought to be a move, or half of one.
    Word(String),
    Result(ResultMarker),
    Comment(String),
    /// What a move is thought to be worth, such as `!?`.
    Glyph(String),
    OpenSideLine,
    CloseSideLine,
    /// What could not be made a token. It spoils only the game in which it stands.
    Fault(Box<Fault>),
}

/// `2.`, or `2...` for the reply to that move.
#[derive(Clone, Copy, PartialEq)]
pub struct MoveNumber {
    pub number: u32,
    pub is_reply: bool,
}

impl Kind {
    pub fn as_word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn is_bracket(&self) -> bool {
        matches!(self, Self::OpenSideLine | Self::CloseSideLine)
    }

    pub fn is_remark(&self) -> bool {
        matches!(self, Self::Comment(_) | Self::Glyph(_))
    }

    /// Whether it stands above a game's moves, and so ends the game before it.
    pub fn is_of_a_header(&self) -> bool {
        match self {
            Self::Tag(_) | Self::Drawing(_) | Self::Link => true,
            Self::Fault(fault) => **fault == Fault::UnclosedTag,
            _ => false,
        }
    }
}

impl From<Fault> for Kind {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl MoveNumber {
    pub const FIRST: Self = Self { number: 1, is_reply: false };

    pub fn next(self) -> Self {
        Self { number: self.number + u32::from(self.is_reply), is_reply: !self.is_reply }
    }
}
