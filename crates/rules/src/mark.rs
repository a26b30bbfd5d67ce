use std::{fmt, ops::Not, str::FromStr};

/// One of the two sides.
///
/// ```
/// # use ninefold_rules::Mark;
/// assert_eq!((!Mark::X).to_string(), "o");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "utoipa", schema(description = "One of the two sides."))]
pub enum Mark {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Mark {
    /// Both marks.
    pub const ALL: [Self; 2] = [Self::X, Self::O];
}

impl Not for Mark {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Outcome::from(*self).fmt(f)
    }
}

/// A text that is neither `x` nor `o`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown mark {0:?}: choose x or o")]
pub struct UnknownMark(String);

impl FromStr for Mark {
    type Err = UnknownMark;

    fn from_str(text: &str) -> Result<Self, UnknownMark> {
        match text {
            "x" | "X" => Ok(Self::X),
            "o" | "O" => Ok(Self::O),
            _ => Err(UnknownMark(text.into())),
        }
    }
}

/// How a game, or one of its boards, ended.
///
/// ```
/// # use ninefold_rules::{Mark, Outcome};
/// assert_eq!(Outcome::from(Mark::O).winner(), Some(Mark::O));
/// assert_eq!(Outcome::Draw.winner(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "utoipa", schema(description = "How a game or a board ended."))]
pub enum Outcome {
    /// X won.
    X,
    /// O won.
    O,
    /// No one won.
    Draw,
}

impl Outcome {
    /// Who won, if anyone did.
    #[inline]
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
            Self::Draw => None,
        }
    }
}

impl From<Mark> for Outcome {
    #[inline]
    fn from(winner: Mark) -> Self {
        match winner {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "x",
            Self::O => "o",
            Self::Draw => "draw",
        })
    }
}
