//! Proof and disproof numbers.

use std::ops::Index;

use ninefold_rules::Mark;

/// For each mark, the work that it seems to need to show that this mark prevails: that the attacker
/// wins, or that the defender does not lose. Only a proof makes a cost zero, and then the other
/// mark's is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Costs(pub [f32; 2]);

impl Costs {
    /// Those of a node that is yet to be looked up or estimated.
    pub const UNKNOWN: Self = Self([f32::INFINITY; 2]);
    pub const UNLIMITED: Self = Self([f32::INFINITY; 2]);

    #[inline(always)]
    pub fn new(mark: Mark, own: f32, opponents: f32) -> Self {
        Self(if mark == Mark::X { [own, opponents] } else { [opponents, own] })
    }

    #[inline(always)]
    pub fn proven_for(mark: Mark) -> Self {
        Self::new(mark, 0.0, f32::INFINITY)
    }

    /// The mark that is proven to prevail, if one is.
    #[inline(always)]
    pub fn prevails(self) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self[mark] == 0.0)
    }

    /// Proven costs are within no limits, since one of them is infinite.
    #[inline(always)]
    pub fn is_within(self, limits: Self) -> bool {
        Mark::ALL.into_iter().all(|mark| self[mark] < limits[mark])
    }
}

impl Index<Mark> for Costs {
    type Output = f32;

    #[inline(always)]
    fn index(&self, mark: Mark) -> &f32 {
        &self.0[mark as usize]
    }
}
