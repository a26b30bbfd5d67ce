use std::{fmt, str::FromStr};

use crate::Cell;

/// A board and a cell in it, or in `classic` a cell alone.
///
/// ```
/// # use ninefold_rules::{Cell, Move};
/// let mv = Move::new(Cell::Centre, Cell::TopRight);
/// assert_eq!(mv.to_string(), "5-3");
/// assert_eq!("53".parse(), Ok(mv));
/// assert_eq!("5".parse(), Ok(Move::classic(Cell::Centre)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(try_from = "String"))]
pub struct Move {
    pub(crate) board: Option<Cell>,
    pub(crate) cell: Cell,
}

impl Move {
    /// A move in Ultimate tic-tac-toe.
    #[inline]
    pub const fn new(board: Cell, cell: Cell) -> Self {
        Self { board: Some(board), cell }
    }

    /// A move in `classic`.
    #[inline]
    pub const fn classic(cell: Cell) -> Self {
        Self { board: None, cell }
    }

    /// The board that is played in; none in `classic`.
    #[inline]
    pub const fn board(self) -> Option<Cell> {
        self.board
    }

    /// The cell that is marked.
    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.board {
            Some(board) => write!(f, "{board}-{}", self.cell),
            None => write!(f, "{}", self.cell),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        let place = |digit| Cell::from_digit(digit).ok_or(IllegalMove::BadMove);
        match *text.as_bytes() {
            [cell] => Ok(Self::classic(place(cell)?)),
            [board, cell] | [board, b'-' | b'.', cell] => {
                Ok(Self::new(place(board)?, place(cell)?))
            }
            _ => Err(IllegalMove::BadMove),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Move {
    /// It avoids the formatting machinery, since a server writes hundreds of these for each move
    /// that is played.
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digit = |place: Cell| b'0' + place.number();
        let bytes: &[u8] = match self.board {
            Some(board) => &[digit(board), b'-', digit(self.cell)],
            None => &[digit(self.cell)],
        };

        let text = str::from_utf8(bytes).map_err(serde::ser::Error::custom)?;
        serializer.serialize_str(text)
    }
}

#[cfg(feature = "serde")]
impl TryFrom<String> for Move {
    type Error = IllegalMove;

    fn try_from(text: String) -> Result<Self, IllegalMove> {
        text.parse()
    }
}

/// Why a move cannot be played, in a sentence fit for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum IllegalMove {
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
    /// The cell holds a mark.
    #[error("That cell is taken.")]
    CellTaken,
    /// The move is not in a board where the player may play.
    #[error("{}", where_to_play(*.forced))]
    WrongBoard {
        /// The board to play in, or none if the move was free but chose a closed board.
        forced: Option<Cell>,
    },
    /// It is not a move of this game at all.
    #[error("A move is a board and a cell from 1 to 9, such as 5-3; in classic, a cell alone.")]
    BadMove,
}

fn where_to_play(forced: Option<Cell>) -> String {
    match forced {
        Some(board) => format!("You must play in the {} board.", board.name()),
        None => "That board is closed: play in any other board.".into(),
    }
}
