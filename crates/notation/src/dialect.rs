//! The ways in which moves are read: each spelling, and the forms that are digits alone.

use ninefold_rules::{Cell, Mark, Move};

use crate::{
    Spelling,
    spelling::{move_at_index, move_on_grid},
    token::Kind,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Spelled(Spelling),
    /// The cells of `classic`: `5`.
    Classic,
    /// A record's moves with their digits apart: `5 3`.
    SpacedRecord,
    /// An index without its mark: `38`.
    BareIndex,
}

impl Dialect {
    pub fn all() -> impl Iterator<Item = Self> {
        let short_forms = [Self::Classic, Self::SpacedRecord, Self::BareIndex];
        Spelling::ALL.map(Self::Spelled).into_iter().chain(short_forms)
    }

    pub fn spelling(self) -> Spelling {
        match self {
            Self::Spelled(spelling) => spelling,
            Self::Classic | Self::SpacedRecord => Spelling::Record,
            Self::BareIndex => Spelling::Index,
        }
    }

    /// The words it takes to trust a dialect that no one asked for: a slip in a few moves of
    /// another spelling could be legal in this one by chance.
    pub fn min_words(self) -> usize {
        match self {
            Self::Spelled(_) => 0,
            Self::Classic => 3,
            Self::BareIndex => 6,
            Self::SpacedRecord => 12,
        }
    }

    pub fn has_two_words_a_move(self) -> bool {
        matches!(self, Self::SpacedRecord | Self::Spelled(Spelling::Codingame))
    }

    /// A move of two words has a space between them.
    pub fn parse_move(self, text: &str) -> Option<Move> {
        match (self, text.as_bytes()) {
            (Self::Classic, [_]) => text.parse().ok(),
            (Self::SpacedRecord, [_, b' ', _]) => text.replace(' ', "-").parse().ok(),
            (Self::Classic | Self::SpacedRecord, _) => None,
            (Self::BareIndex, _) => move_at_index(text),
            (Self::Spelled(Spelling::Codingame), _) => {
                let (row, column) = text.split_once(' ')?;
                move_on_grid(row.parse().ok()?, column.parse().ok()?)
            }
            (Self::Spelled(spelling), _) => spelling.read(text),
        }
    }

    /// The side that a token says is moving, as in `X: 5-3` and `X38`.
    pub fn mover_named_by(self, token: &Kind) -> Option<Mark> {
        let is_an_index =
            |word| self == Self::Spelled(Spelling::Index) && self.parse_move(word).is_some();

        match token {
            Kind::Mark(mark) => Some(*mark),
            Kind::Word(word) if is_an_index(word) => word[..1].parse().ok(),
            _ => None,
        }
    }

    /// A move to show to someone whose text has something else in its place.
    pub fn example(self) -> String {
        let mv = match self {
            Self::Classic => Move::classic(Cell::Centre),
            _ => Move::new(Cell::Centre, Cell::TopRight),
        };
        self.spelling().write(mv, Mark::X).unwrap_or_default()
    }
}
