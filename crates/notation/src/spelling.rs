//! The ways to write one move.

use std::fmt;

use ninefold_rules::{Cell, Mark, Move};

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

    /// As flags and queries have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Record => "record",
            Self::Algebraic => "algebraic",
            Self::Letters => "letters",
            Self::Compass => "compass",
            Self::Codingame => "codingame",
            Self::Index => "index",
        }
    }

    /// The spelling of this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|spelling| spelling.name().eq_ignore_ascii_case(name))
    }

    /// The move that a word names, if it is in this spelling. CodinGame's moves take two words.
    pub(crate) fn read(self, word: &str) -> Option<Move> {
        match (self, word.as_bytes()) {
            (Self::Record, &[board, cell] | &[board, b'-' | b'.' | b'/' | b':' | b'_', cell]) => {
                move_at(digit_index(board)?, digit_index(cell)?)
            }
            (Self::Algebraic, &[file, rank]) => {
                // Ranks count from the bottom, and rows from the top.
                move_on_grid(8 - digit_index(rank)?, letter_index(file)?)
            }
            (Self::Letters, &[board, cell]) => move_at(letter_index(board)?, letter_index(cell)?),
            (Self::Compass, _) => {
                let (board, cell) = word.split_once(['/', '-'])?;
                move_at(compass_index(board)?, compass_index(cell)?)
            }
            (Self::Index, [b'x' | b'X' | b'o' | b'O', b'0'..=b'9', ..]) => {
                move_at_index(&word[1..])
            }
            _ => None,
        }
    }

    /// How it writes a move. `classic` has the record's spelling alone.
    pub(crate) fn write(self, mv: Move, mover: Mark) -> Option<String> {
        let Some(board) = mv.board().map(Cell::index) else {
            return (self == Self::Record).then(|| mv.to_string());
        };
        let cell = mv.cell().index();
        let row = board / 3 * 3 + cell / 3;
        let column = board % 3 * 3 + cell % 3;

        Some(match self {
            Self::Record => mv.to_string(),
            Self::Algebraic => format!("{}{}", nth_letter(column), 9 - row),
            Self::Letters => format!("{}{}", nth_letter(board), nth_letter(cell)),
            Self::Compass => format!("{}/{}", COMPASS[board], COMPASS[cell]),
            Self::Codingame => format!("{row} {column}"),
            Self::Index => format!("{}{}", letter(mover), 9 * board + cell),
        })
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The move at an index from 0 to 80, which counts board by board.
pub(crate) fn move_at_index(digits: &str) -> Option<Move> {
    let index: usize = digits.parse().ok()?;
    move_at(index / 9, index % 9)
}

/// The move at a row and a column of the 9×9 grid, counted from 0 at the top left.
pub(crate) fn move_on_grid(row: usize, column: usize) -> Option<Move> {
    if row >= 9 || column >= 9 {
        return None;
    }
    move_at(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

/// A mark as a capital.
pub(crate) fn letter(mark: Mark) -> char {
    match mark {
        Mark::X => 'X',
        Mark::O => 'O',
    }
}

fn move_at(board: usize, cell: usize) -> Option<Move> {
    Some(Move::new(*Cell::ALL.get(board)?, *Cell::ALL.get(cell)?))
}

/// From 0 for `1` to 8 for `9`.
fn digit_index(digit: u8) -> Option<usize> {
    matches!(digit, b'1'..=b'9').then(|| usize::from(digit - b'1'))
}

/// From 0 for `a` to 8 for `i`.
fn letter_index(letter: u8) -> Option<usize> {
    let letter = letter.to_ascii_lowercase();
    matches!(letter, b'a'..=b'i').then(|| usize::from(letter - b'a'))
}

fn nth_letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

fn compass_index(name: &str) -> Option<usize> {
    COMPASS.iter().position(|point| point.eq_ignore_ascii_case(name))
}
