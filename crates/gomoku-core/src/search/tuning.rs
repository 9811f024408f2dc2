//! The numbers that shape the search.

/// Each row gives a field, its value, a change large enough to matter, and the key by which `lab`
/// sets it. The keys are arguments of that program, so they never change.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $step:expr, $key:literal;)*) => {
        /// Depths are in sixteenths of a ply, values in 200ths of a logit, and surprisal (minus
        /// the logarithm of a move's probability) in 256ths of a nat.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "unstable")]
        impl Tuning {
            /// Each number's key, the number, and a change large enough to matter.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$(($key, &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that a four takes. Its block takes none.
    four_cost = 8, 4, "four_step";
    /// The depth that an open three takes.
    three_cost = 5, 5, "three_step";
    /// The depth that any other answer to a threat takes.
    defence_cost = 9, 4, "defence_step";

    /// The margin of reverse futility pruning at depth zero.
    futility_base = 12, 20, "futility_base";
    /// What each ply adds to that margin.
    futility_slope = 75, 18, "futility_slope";
    /// What each ply adds besides, while an open three must be answered.
    futility_threatened = 151, 40, "futility_threatened";

    /// The margin of razoring at depth zero.
    razor_base = 68, 30, "razor_base";
    /// What each ply adds to that margin.
    razor_slope = 122, 22, "razor_slope";

    /// The greatest surprisal that policy pruning allows at depth zero.
    surprisal_base = 519, 120, "surprise_base";
    /// What each ply adds to that limit.
    surprisal_slope = 157, 35, "surprise_slope";
    /// The limit falls by this many 64ths of the evaluation's shortfall against alpha.
    surprisal_shortfall = 79, 30, "surprise_shortfall";

    /// The moves that move count pruning allows at depth zero, in sixteenths.
    count_base = 34, 16, "count_base";
    /// What each ply adds to that count.
    count_slope = 22, 9, "count_slope";

    /// The constant part of a late move's reduction.
    reduction_base = -8, 6, "reduction_base";
    /// What each nat of the move's surprisal adds.
    reduction_surprisal = 10, 3, "reduction_surprise";
    /// The factor on the product of the logarithms of the move's number and the depth.
    reduction_lateness = 1, 2, "reduction_lateness";
    /// A PV node reduces this much less.
    reduction_principal = 8, 6, "reduction_principal";
    /// An expected cut node reduces this much more.
    reduction_cut = 19, 6, "reduction_cut";
    /// The depth that is taken off a node that has no table move.
    internal_reduction = 7, 6, "reduction_unknown";

    /// How strongly a move's history shifts its logit, in 256ths.
    history_weight = 23, 8, "history_weight";
    /// The same for its history as the reply to the last move.
    counter_move_weight = 35, 12, "reply_weight";
    /// The same for its history after the side's own last move.
    follow_up_weight = 20, 12, "sequel_weight";

    /// At or below this evaluation, a leaf is not searched by fours.
    fours_floor = -320, 200, "fours_floor";

    /// The least depth at which a table move is tested for being singular.
    singular_depth = 104, 16, "singular_depth";
    /// For each ply, how much worse than a singular move all others must be.
    singular_margin = 7, 3, "singular_margin";
    /// The depth that a singular move gains.
    singular_extension = 13, 5, "singular_extension";

    /// Half the width of the first aspiration window.
    aspiration = 18, 10, "aspiration";
}
