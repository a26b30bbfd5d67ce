//! The numbers that shape the search. Margins are in the units of an estimate, and reductions are
//! in hundredths of a ply. `ninefold tune` finds them, and tests what each is worth.
//!
//! A lead of 50 lasts in a calm opening, and means nothing in a sharp ending. So leads are
//! measured against the doubt: the error that the network expects of its own evaluation.

/// One number of a [`Tuning`]. None is negative.
pub struct Parameter<'a> {
    /// The name of its field.
    pub name: &'static str,
    /// The field.
    pub value: &'a mut i32,
    /// A change that is just large enough to show in games.
    pub step: i32,
}

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        /// It is public for Ninefold's tuner alone: any release may change it.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// All of its numbers.
            pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
                vec![$(Parameter { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

tuning! {
    /// Aspiration windows start this far to either side of the last value.
    aspiration_margin = 144, step 25;

    /// How much of a leaf's value comes from the evaluation before its move, as a percentage.
    leaf_smoothing_percent = 28, step 12;

    /// Reverse futility pruning (RFP) needs a lead of this percentage of the doubt, and more for
    /// each ply of depth.
    rfp_doubt_percent = 36, step 20;
    rfp_doubt_percent_per_ply = 14, step 4;

    /// A late move is skipped if its history is this far below zero for each ply.
    history_pruning_margin = 1358, step 800;

    /// Late move reductions (LMR) take the base from every move but the first, and the growth times
    /// the logarithms of the depth and of the move's place in the order.
    lmr_base = 23, step 40;
    lmr_growth = 79, step 35;
    /// A move is reduced by this much more for each doubt by which its evaluation falls short of
    /// alpha, and by this much less for each by which it beats alpha.
    lmr_shortfall = 167, step 50;
    /// The limits of that part of a reduction.
    lmr_shortfall_most_relief = 296, step 60;
    lmr_shortfall_max = 230, step 40;
    /// Moves are reduced this much less on the principal variation, with the best history, and for
    /// each 100 of their node's doubt.
    lmr_pv_relief = 56, step 50;
    lmr_history_relief = 54, step 60;
    lmr_doubt_relief = 90, step 50;

    /// The history bonus of a move that causes a cutoff, for each ply of depth and at most.
    history_bonus_per_ply = 121, step 35;
    history_bonus_max = 650, step 400;
    /// The malus of a move that does not, as a percentage of that.
    history_malus_percent = 274, step 40;
    /// The bonus of any move for each doubt by which its evaluation beats that of its node.
    history_bonus_for_evaluation = 155, step 20;
    /// How much a move's history as an answer to the last move counts, as a percentage.
    counter_history_percent = 153, step 50;

    /// How much each kind of correction counts, as a percentage.
    correction_by_boards_percent = 113, step 30;
    correction_by_forced_percent = 89, step 30;
    correction_by_targets_percent = 108, step 30;
    /// How fast corrections learn for each ply of depth, in 2048ths.
    correction_rate = 22, step 6;
    /// How fast they fade, as a percentage of that.
    correction_fading_percent = 59, step 12;
}

impl Tuning {
    /// For a search that must not gain from what stronger ones have learned.
    pub(crate) fn without_corrections(self) -> Self {
        Self {
            correction_by_boards_percent: 0,
            correction_by_forced_percent: 0,
            correction_by_targets_percent: 0,
            correction_rate: 0,
            ..self
        }
    }
}
