//! The numbers that shape the search. Margins are in the units of an estimate, and reductions are
//! in hundredths of a ply.
//!
//! A lead of 50 lasts in a calm opening, and means nothing in a sharp ending. So leads are
//! measured against the doubt: the error that the network expects of its own evaluation.

/// Aspiration windows start this far to either side of the last value, from this depth on.
pub const ASPIRATION_MARGIN: i32 = 38;
pub const ASPIRATION_DEPTH: i32 = 3;

/// Reverse futility pruning (RFP) needs a lead of this much for each ply of depth, and on top of
/// that a percentage of the doubt.
pub const RFP_MARGIN_PER_PLY: i32 = 6;
pub const RFP_DOUBT_PERCENT: i32 = 86;
pub const RFP_DOUBT_PERCENT_PER_PLY: i32 = 9;

/// Late move reductions (LMR) take the base from every move but the first, and the growth times
/// the logarithms of the depth and of the move's place in the order.
pub const LMR_BASE: i32 = 135;
pub const LMR_GROWTH: i32 = 135;

/// A move is reduced by this much more for each doubt by which its evaluation falls short of
/// alpha, and by this much less for each by which it beats alpha.
pub const LMR_SHORTFALL: i32 = 135;
/// Added to the doubt there, so that a tiny doubt does not make every gap look huge.
pub const LMR_ADDED_DOUBT: i32 = 16;
/// The limits of that part of a reduction.
pub const LMR_SHORTFALL_MIN: i32 = -200;
pub const LMR_SHORTFALL_MAX: i32 = 70;
pub const LMR_SHORTFALL_MAX_PER_PLY: i32 = 18;

/// At the root, from this depth on, a move that has this many between it and the best lines is
/// first searched one ply less deeply.
pub const ROOT_LMR_DEPTH: i32 = 3;
pub const ROOT_LMR_MOVES: usize = 2;

/// From this depth on, moves are ordered by the network's evaluation of where they lead.
pub const EVAL_ORDERING_DEPTH: i32 = 10;

/// The history bonus of a move that causes a cutoff, for each ply of depth and at most.
pub const HISTORY_BONUS_PER_PLY: i32 = 95;
pub const HISTORY_BONUS_MAX: i32 = 1200;
