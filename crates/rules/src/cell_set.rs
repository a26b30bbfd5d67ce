use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::Cell;

/// Some of the nine places, as a bitboard. It iterates in reading order.
///
/// ```
/// # use ninefold_rules::{Cell, CellSet};
/// let two: CellSet = [Cell::TopLeft, Cell::Centre].into_iter().collect();
/// assert_eq!(two.completions(), Cell::BottomRight.into());
/// assert!((two | two.completions()).has_line());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u16);

/// What is worth knowing about a set, looked up and not computed.
struct Facts {
    completions: [u16; 512],
    has_line: [bool; 512],
    len: [u8; 512],
    members: [[Option<Cell>; 9]; 512],
}

static FACTS: Facts = {
    let mut facts = Facts {
        completions: [0; 512],
        has_line: [false; 512],
        len: [0; 512],
        members: [[None; 9]; 512],
    };
    let mut set = 0;
    while set < 512 {
        let mut i = 0;
        while i < 8 {
            let missing = CellSet::LINES[i].0 & !(set as u16);
            facts.has_line[set] |= missing == 0;
            facts.completions[set] |= if missing.is_power_of_two() { missing } else { 0 };
            i += 1;
        }
        let mut cell = 0;
        while cell < 9 {
            if set >> cell & 1 == 1 {
                facts.members[set][facts.len[set] as usize] = Some(Cell::ALL[cell]);
                facts.len[set] += 1;
            }
            cell += 1;
        }
        set += 1;
    }
    facts
};

impl CellSet {
    /// No place.
    pub const EMPTY: Self = Self(0);
    /// All nine places.
    pub const FULL: Self = Self(0o777);
    /// The three rows, three columns and two diagonals.
    pub const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o070),
        Self(0o700),
        Self(0o111),
        Self(0o222),
        Self(0o444),
        Self(0o421),
        Self(0o124),
    ];

    /// The set of the low nine bits; the lowest is the top left.
    #[inline]
    pub const fn from_bits(bits: usize) -> Self {
        Self(bits as u16 & Self::FULL.0)
    }

    /// The set as a number below 512.
    #[inline]
    pub const fn bits(self) -> usize {
        (self.0 & Self::FULL.0) as usize
    }

    /// Whether it holds no place.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this place.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    /// Whether it holds three in a row.
    #[inline]
    pub fn has_line(self) -> bool {
        FACTS.has_line[self.bits()]
    }

    /// The places outside the set that would each complete a line.
    #[inline]
    pub fn completions(self) -> Self {
        Self(FACTS.completions[self.bits()])
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let first = *Cell::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        let found = FACTS.members[self.bits()].get(n).copied().flatten();
        self.0 &= found.map_or(0, |cell| !1 << cell.index());
        found
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for CellSet {
    #[inline]
    fn len(&self) -> usize {
        FACTS.len[self.bits()].into()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for CellSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ Self::FULL.0)
    }
}
