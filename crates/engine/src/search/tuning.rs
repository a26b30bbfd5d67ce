//! Every number that shapes the search. Margins are estimates; reductions are hundredths of a ply.

/// An iteration first assumes that the value is within this of the last one.
pub const WINDOW: i32 = 30;

/// A position whose estimate beats beta by this margin, and some more for each further ply, is
/// not searched: the opponent will have avoided it.
pub const CUT_MARGIN: i32 = 90;
pub const CUT_MARGIN_PER_PLY: i32 = 28;

/// From this depth, moves are ordered by the network's estimate of where they lead.
pub const LOOK_DEPTH: i32 = 5;

/// A move that is ordered late is seldom best, so it is searched less deeply until it proves
/// otherwise: by this much, plus the growth times the logarithms of depth and lateness.
pub const REDUCTION: i32 = 100;
pub const REDUCTION_GROWTH: i32 = 70;
/// A move loses one more ply for each time that its estimate falls this far short of alpha.
pub const SHORTFALL_PER_PLY: i32 = 80;
pub const MOST_FOR_SHORTFALL: i32 = 300;

/// What a move that causes a cut-off gains in the history, for each ply of depth.
pub const REWARD_PER_PLY: i32 = 60;
pub const MOST_REWARD: i32 = 1200;
