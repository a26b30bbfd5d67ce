use std::fmt;

/// How well the computer plays, from 1 to 10.
///
/// ```
/// # use ninefold_engine::Level;
/// assert_eq!(Level::new(10), Some(Level::MAX));
/// assert_eq!(Level::new(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level falls short of the best play.
pub(crate) struct Style {
    /// The plies it looks ahead at most.
    pub depth: u8,
    /// The positions it looks at.
    pub nodes: u64,
    /// A move that is worse by this much is chosen e times less often.
    pub temperature: f32,
}

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// The level with this number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    /// Its number.
    pub fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self) -> Style {
        let (depth, nodes, temperature) = match self.0 {
            1 => (1, 100, 300.0),
            2 => (1, 100, 100.0),
            3 => (2, 300, 80.0),
            4 => (3, 500, 50.0),
            5 => (4, 1_000, 30.0),
            6 => (6, 4_000, 20.0),
            7 => (8, 15_000, 12.0),
            8 => (12, 60_000, 8.0),
            9 => (u8::MAX, 300_000, 4.0),
            _ => (u8::MAX, u64::MAX, 2.0),
        };
        Style { depth, nodes, temperature }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
