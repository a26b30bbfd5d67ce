use std::{fmt, str::FromStr};

/// A rule set. Its methods say how it differs from the others.
///
/// ```
/// # use ninefold_rules::Rules;
/// assert_eq!("most-boards".parse(), Ok(Rules::MostBoards));
/// assert_eq!(Rules::default().to_string(), "standard");
/// assert!(Rules::MostBoards.counts_boards() && !Rules::Classic.is_ultimate());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "utoipa", schema(description = "A rule set."))]
pub enum Rules {
    /// A won board is closed. Nine decided boards with no line are a draw.
    #[default]
    Standard,
    /// A won board is closed. With no line, whoever has more boards wins.
    MostBoards,
    /// A won board stays playable until it is full, and its first winner keeps it.
    OpenBoards,
    /// One board, three in a row.
    Classic,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Self; 4] = [Self::Standard, Self::MostBoards, Self::OpenBoards, Self::Classic];

    /// Whether the game has nine small boards, so that a move names a board as well as a cell.
    #[inline]
    pub const fn is_ultimate(self) -> bool {
        match self {
            Self::Standard | Self::MostBoards | Self::OpenBoards => true,
            Self::Classic => false,
        }
    }

    /// Whether a game that ends with no line goes to the side that has won more boards.
    #[inline]
    pub const fn counts_boards(self) -> bool {
        match self {
            Self::MostBoards => true,
            Self::Standard | Self::OpenBoards | Self::Classic => false,
        }
    }

    /// Whether a board that has been won can be played in until it is full.
    #[inline]
    pub(crate) const fn keeps_won_boards_open(self) -> bool {
        match self {
            Self::OpenBoards => true,
            Self::Standard | Self::MostBoards | Self::Classic => false,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "standard",
            Self::MostBoards => "most-boards",
            Self::OpenBoards => "open-boards",
            Self::Classic => "classic",
        })
    }
}

/// A name that no rule set has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules {0:?}: choose standard, most-boards, open-boards or classic")]
pub struct UnknownRules(String);

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let named = |rules: &Self| rules.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownRules(text.into()))
    }
}
