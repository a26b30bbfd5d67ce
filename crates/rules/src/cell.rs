use std::fmt;

/// One of the nine places of a 3×3 grid: a cell in a board, or a board in the game.
///
/// ```
/// # use ninefold_rules::Cell;
/// assert_eq!(Cell::new(3).map(Cell::name), Some("top right"));
/// assert_eq!(Cell::Centre.number(), 5);
/// assert_eq!(Cell::new(10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cell {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Cell {
    /// The nine places, in reading order.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// The place with this number, from 1 to 9.
    #[inline]
    pub fn new(number: u8) -> Option<Self> {
        let index = number.checked_sub(1)?;
        Self::ALL.get(usize::from(index)).copied()
    }

    /// Its number, from 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its place in [`Cell::ALL`], from 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TopLeft => "top left",
            Self::Top => "top",
            Self::TopRight => "top right",
            Self::Left => "left",
            Self::Centre => "centre",
            Self::Right => "right",
            Self::BottomLeft => "bottom left",
            Self::Bottom => "bottom",
            Self::BottomRight => "bottom right",
        }
    }

    pub(crate) fn from_digit(digit: u8) -> Option<Self> {
        Self::new(digit.checked_sub(b'0')?)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
