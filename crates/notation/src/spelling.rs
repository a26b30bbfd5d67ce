//! The ways to write one move.

use std::{fmt, str::FromStr};

use ninefold_rules::{Cell, Mark, Move};

use crate::letter;

const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

/// A way to write moves. The centre board's top right cell is `5-3` in a record, `f6` in
/// algebraic, `ec` in letters, `C/NE` by the compass, `3 5` at CodinGame and `X38` as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Spelling {
    Record,
    Algebraic,
    Letters,
    Compass,
    Codingame,
    Index,
}

impl Spelling {
    pub const ALL: [Self; 6] =
        [Self::Record, Self::Algebraic, Self::Letters, Self::Compass, Self::Codingame, Self::Index];

    /// The move that a word names, if it is in this spelling. CodinGame's moves take two words.
    pub(crate) fn read(self, word: &str) -> Option<Move> {
        let from =
            |first: u8, byte: &u8| usize::from(byte.to_ascii_lowercase().wrapping_sub(first));
        match (self, word.as_bytes()) {
            (Self::Record, [board, cell] | [board, b'-' | b'.' | b'/' | b':' | b'_', cell]) => {
                at(from(b'1', board), from(b'1', cell))
            }
            (Self::Algebraic, [file, rank]) => {
                on_grid(8usize.checked_sub(from(b'1', rank))?, from(b'a', file))
            }
            (Self::Letters, [board, cell]) => at(from(b'a', board), from(b'a', cell)),
            (Self::Compass, _) => {
                let point =
                    |name| COMPASS.iter().position(|point| point.eq_ignore_ascii_case(name));
                let (board, cell) = word.split_once(['/', '-'])?;
                at(point(board)?, point(cell)?)
            }
            (Self::Index, [b'x' | b'X' | b'o' | b'O', b'0'..=b'9', ..]) => at_index(&word[1..]),
            _ => None,
        }
    }

    /// How it writes a move. `classic` has the record's spelling alone.
    pub(crate) fn write(self, play: Move, mark: Mark) -> Option<String> {
        let Some(board) = play.board().map(Cell::index) else {
            return (self == Self::Record).then(|| play.to_string());
        };
        let cell = play.cell().index();
        let (row, column) = (board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3);
        let nth_letter = |n: usize| char::from(b'a' + n as u8);
        Some(match self {
            Self::Record => play.to_string(),
            Self::Algebraic => format!("{}{}", nth_letter(column), 9 - row),
            Self::Letters => format!("{}{}", nth_letter(board), nth_letter(cell)),
            Self::Compass => format!("{}/{}", COMPASS[board], COMPASS[cell]),
            Self::Codingame => format!("{row} {column}"),
            Self::Index => format!("{}{}", letter(mark), 9 * board + cell),
        })
    }
}

fn at(board: usize, cell: usize) -> Option<Move> {
    Some(Move::new(*Cell::ALL.get(board)?, *Cell::ALL.get(cell)?))
}

pub(crate) fn at_index(digits: &str) -> Option<Move> {
    digits.parse().ok().and_then(|index: usize| at(index / 9, index % 9))
}

/// The move at a row and a column of the 9×9 grid, counted from 0 at the top left.
pub(crate) fn on_grid(row: usize, column: usize) -> Option<Move> {
    (row < 9 && column < 9).then(|| at(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3))?
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Spelling {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |spelling: &Self| spelling.to_string().eq_ignore_ascii_case(text);
        Self::ALL
            .into_iter()
            .find(named)
            .ok_or("the spellings are record, algebraic, letters, compass, codingame and index")
    }
}
