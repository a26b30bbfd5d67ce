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

/// There are only 512 sets, so each question about one is answered when the crate is compiled.
struct Lookup {
    completions: [u16; 512],
    has_line: [bool; 512],
    len: [u8; 512],
    members: [[Option<Cell>; 9]; 512],
}

// A constant cannot be computed with `for`, so the loops count by hand.
static LOOKUP: Lookup = {
    let mut lookup = Lookup {
        completions: [0; 512],
        has_line: [false; 512],
        len: [0; 512],
        members: [[None; 9]; 512],
    };

    let mut set = 0;
    while set < 512 {
        let mut line = 0;
        while line < 8 {
            let missing = CellSet::LINES[line].0 & !(set as u16);
            match missing.count_ones() {
                0 => lookup.has_line[set] = true,
                1 => lookup.completions[set] |= missing,
                _ => {}
            }
            line += 1;
        }

        let mut cell = 0;
        while cell < 9 {
            if CellSet::from_bits(set).contains(Cell::ALL[cell]) {
                lookup.members[set][lookup.len[set] as usize] = Some(Cell::ALL[cell]);
                lookup.len[set] += 1;
            }
            cell += 1;
        }

        set += 1;
    }
    lookup
};

impl CellSet {
    /// No place.
    pub const EMPTY: Self = Self(0);
    /// All nine places.
    pub const FULL: Self = Self(0o777);
    /// The three rows, three columns and two diagonals. Each octal digit is a row of the grid.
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
        (self.0 >> cell.index()) & 1 == 1
    }

    /// Whether it holds three in a row.
    #[inline]
    pub fn has_line(self) -> bool {
        LOOKUP.has_line[self.bits()]
    }

    /// The places outside the set that would each complete a line.
    #[inline]
    pub fn completions(self) -> Self {
        Self(LOOKUP.completions[self.bits()])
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
        // Clears the lowest bit.
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        let found = LOOKUP.members[self.bits()].get(n).copied().flatten();
        let later_places = found.map_or(0, |cell| u16::MAX << (cell.index() + 1));
        self.0 &= later_places;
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
        LOOKUP.len[self.bits()].into()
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
