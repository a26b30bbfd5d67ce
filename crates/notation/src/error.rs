//! Why a text cannot be read, or a game cannot be written. `api` puts these into words.

use std::io;

use ninefold_rules::{Flaw, IllegalMove, Mark, Move, Outcome, Rules};

use crate::Spelling;

/// Why a text was refused. Lines count from 1.
#[derive(Debug)]
pub enum ReadError {
    Unreadable {
        line: usize,
        fault: Fault,
        /// Where the game names no rules, other rules under which it would be legal.
        legal_under: Option<Rules>,
    },
    /// The text is legal in two spellings, as two different games.
    Ambiguous {
        line: usize,
        one: Interpretation,
        other: Interpretation,
    },
    /// The text holds no game or position.
    Empty,
    Io(io::Error),
}

/// What is wrong in a line. A `ply` counts both sides' moves, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    LineTooLong {
        max_bytes: usize,
    },
    UnclosedComment,
    UnclosedSideLine,
    SideLineWithoutMove,
    SideLinesTooDeep {
        max: usize,
    },
    /// A game's comments and side lines together.
    NotesTooLong {
        max_bytes: usize,
    },
    /// A move of a side line is at fault.
    InSideLine(Box<Fault>),
    /// A link holds only the id under which a server keeps its game.
    StoredGame {
        id: String,
    },
    /// A link leads to a study, whose starts and lines it does not hold.
    StoredStudy,
    UnclosedTag,
    TooManyTags {
        max: usize,
    },
    RepeatedTag {
        name: String,
    },
    BadRulesTag {
        value: String,
    },
    BadFirstTag {
        value: String,
    },
    BadResultTag {
        value: String,
    },
    BadPosition(PositionFault),
    /// Its rows of cells make no square of three or nine.
    BadDrawing,
    /// There are numbers or marks, but no move.
    NoMove,
    /// What follows a game is too little to be another.
    TextAfterGame,
    /// What follows a refused game may be the rest of it.
    RestOfBadGame,
    /// The first move number is not 1.
    MissingMoves {
        first_number: u32,
    },
    /// The move is said to be made by the side that is not to move.
    WrongMark {
        ply: usize,
        turn: Mark,
    },
    NotAMove {
        ply: usize,
        word: String,
        /// A move in the spelling that the text seems to be in.
        example: String,
    },
    IllegalMove {
        ply: usize,
        /// The last move number before it in the text.
        number: Option<u32>,
        word: String,
        why: IllegalMove,
    },
    /// The result after the moves is not that of the `Result` tag.
    ResultContradictsTag,
    ResultContradictsBoard {
        stated: Outcome,
        actual: Outcome,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionFault {
    /// The rules refuse its cells, its side to move or its forced board.
    Invalid(Flaw),
    WrongDigitCount {
        expected: usize,
        found: usize,
    },
    /// Its last digit is not the result on the board.
    WrongResultDigit,
    /// The owners that it states are not those that its marks give.
    WrongBigBoard,
}

/// One of the games that an ambiguous text could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interpretation {
    pub spelling: Spelling,
    pub rules: Rules,
    pub moves: Vec<Move>,
}

/// A `classic` game cannot be written in this spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSpelling(pub Spelling);

impl Fault {
    pub(crate) fn in_line(self, line: usize) -> ReadError {
        ReadError::Unreadable { line, fault: self, legal_under: None }
    }
}

impl ReadError {
    /// The line that it names, if it names one.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Unreadable { line, .. } | Self::Ambiguous { line, .. } => Some(*line),
            Self::Empty | Self::Io(_) => None,
        }
    }

    /// Whether nothing after it can be read.
    pub(crate) fn ends_the_text(&self) -> bool {
        let is_too_long = matches!(self, Self::Unreadable { fault: Fault::LineTooLong { .. }, .. });
        is_too_long || self.line().is_none()
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Flaw> for PositionFault {
    fn from(why: Flaw) -> Self {
        Self::Invalid(why)
    }
}
