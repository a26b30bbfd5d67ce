//! Every number that shapes the search. Margins are estimates; reductions are hundredths of a ply.
//!
//! A lead of 50 lasts in a calm opening, and means nothing in a sharp ending. So leads are
//! measured against the network's doubt.

/// An iteration first assumes that the value is within this of the last one.
pub const WINDOW: i32 = 38;

/// A position whose estimate beats beta by enough is not searched: the opponent will have avoided
/// it. Enough is this much for each ply of depth, and a share of the doubt, in hundredths.
pub const CUT_PER_PLY: i32 = 6;
pub const CUT_DOUBT: i32 = 86;
pub const CUT_DOUBT_PER_PLY: i32 = 9;

/// From this depth, moves are ordered by the network's estimate of where they lead.
pub const LOOK_DEPTH: i32 = 10;

/// A move that is ordered late is seldom best, so it is searched less deeply until it proves
/// otherwise: by this much, plus the growth times the logarithms of depth and lateness.
pub const REDUCTION: i32 = 135;
pub const REDUCTION_GROWTH: i32 = 135;

/// A move loses this much more for each doubt by which its estimate falls short of alpha, and
/// gets it back for each by which it beats alpha. This much is added to every doubt.
pub const PER_DOUBT_SHORT: i32 = 135;
pub const LEAST_DOUBT: i32 = 16;
/// The most that it gets back, and the most that it loses: so much, and more for each ply of depth.
pub const MOST_BACK: i32 = 200;
pub const MOST_SHORT: i32 = 70;
pub const MOST_SHORT_PER_PLY: i32 = 18;

/// What a move that causes a cut-off gains in the history, for each ply of depth.
pub const REWARD_PER_PLY: i32 = 95;
pub const MOST_REWARD: i32 = 1200;
