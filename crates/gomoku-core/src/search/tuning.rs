//! The numbers that shape the search.

use super::context::LIKENESSES;

/// The weights and factors that are given in 64ths count this as 1.
pub(super) const WHOLE: i32 = 64;

/// Each row gives a field, its value, a change large enough to matter, and the key by which `lab`
/// sets it. The keys are arguments of that program, so they never change.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $step:expr, $key:literal;)*) => {
        /// Depths are in sixteenths of a ply, values in 200ths of a logit, and surprisal (minus
        /// the logarithm of a move's probability) in 256ths of a nat.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
            /// Whether nodes stand for time, rather than for positions.
            pub(crate) counts_effort: bool,
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* counts_effort: false }
            }
        }

        #[cfg(feature = "unstable")]
        impl Tuning {
            /// Counts each kind of work by the time that it takes. Numbers that are tuned under a
            /// limit of such nodes suit a limit of time.
            pub fn count_effort(&mut self, counts_effort: bool) {
                self.counts_effort = counts_effort;
            }

            /// Each number's key, the number, and a change large enough to matter.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$(($key, &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that a four takes. Its block takes none.
    four_cost = 12, 5, "four_step";
    /// The depth that an open three takes.
    three_cost = 9, 5, "three_step";
    /// The depth that any other answer to a threat takes.
    defence_cost = 5, 5, "defence_step";
    /// What each nat of a move's surprisal adds to the depth that it takes.
    surprisal_cost = 3, 3, "surprise_step";

    /// What each nat of a move's surprisal takes off the evaluation that follows.
    surprisal_penalty = 16, 11, "surprise_penalty";
    /// The same for the mover's own move before that.
    own_surprisal_penalty = 10, 8, "own_surprise_penalty";
    /// The 64ths of the way to its parent's that an evaluation is drawn.
    parent_pull = 10, 7, "parent_pull";
    /// The 64ths of the way to beta that a value is drawn when it fails high.
    fail_high_pull = 23, 16, "fail_high_pull";
    /// The 64ths of the mean error after the mover's last move that correct an evaluation.
    own_correction = 4, 24, "own_correction";
    /// The same for the opponent's last move.
    their_correction = 36, 24, "their_correction";
    /// The same where the mover has the same fours and threes to make.
    attacks_correction = 13, 24, "attacks_correction";
    /// The same where the opponent has the same fours to make.
    fours_correction = 11, 24, "fours_correction";

    /// The margin of reverse futility pruning at depth zero.
    futility_base = -38, 30, "futility_base";
    /// What each ply adds to that margin.
    futility_slope = 13, 18, "futility_slope";
    /// What each ply adds besides, while an open three must be answered.
    futility_threatened = 71, 50, "futility_threatened";
    /// The 64ths of the expected fall that the margin has besides, at depth zero.
    futility_fall_base = 52, 40, "futility_fall_base";
    /// What each ply adds to those.
    futility_fall_slope = 32, 18, "futility_fall_slope";

    /// The margin of razoring at depth zero.
    razor_base = 74, 45, "razor_base";
    /// What each ply adds to that margin.
    razor_slope = 15, 22, "razor_slope";
    /// The 64ths of the expected rise that the margin has besides, at depth zero.
    razor_rise_base = 6, 36, "razor_rise_base";
    /// What each ply adds to those.
    razor_rise_slope = 81, 22, "razor_rise_slope";

    /// The depth that a node above the window is spared, if its expected fall is the usual one.
    calm_high_base = 0, 9, "calm_high_base";
    /// What it is spared besides, for each nat by which that fall is smaller.
    calm_high_fall = 20, 8, "calm_high_fall";
    /// The depth that a node below the window is spared, if its expected rise is the usual one.
    calm_low_base = -15, 9, "calm_low_base";
    /// What it is spared besides, for each nat by which that rise is smaller.
    calm_low_rise = 18, 8, "calm_low_rise";
    /// The 256ths of its depth that it is spared besides, for each such rise that it falls short.
    calm_low_shortfall = 17, 24, "calm_low_shortfall";

    /// The greatest surprisal that policy pruning allows at depth zero.
    surprisal_base = 560, 170, "surprise_base";
    /// What each ply adds to that limit.
    surprisal_slope = 240, 70, "surprise_slope";
    /// The limit falls by this many 64ths of the evaluation's shortfall against alpha.
    surprisal_shortfall = 228, 55, "surprise_shortfall";

    /// The moves that move count pruning allows at depth zero, in sixteenths.
    count_base = 45, 22, "count_base";
    /// What each ply adds to that count.
    count_slope = 33, 13, "count_slope";

    /// The constant part of a late move's reduction.
    reduction_base = -37, 12, "reduction_base";
    /// What each nat of the move's surprisal adds.
    reduction_surprisal = 1, 4, "reduction_surprise";
    /// The factor on the product of the logarithms of the move's number and the depth.
    reduction_lateness = 14, 5, "reduction_lateness";
    /// A PV node reduces this much less.
    reduction_principal = 34, 12, "reduction_principal";
    /// The root reduces this much less again.
    reduction_root = 25, 12, "reduction_root";
    /// An expected cut node reduces this much more.
    reduction_cut = 20, 12, "reduction_cut";
    /// The depth that is taken off a node that has no table move.
    internal_reduction = 19, 10, "reduction_unknown";

    /// The factor on the policy's logits, in 64ths.
    policy_sharpness = 84, 12, "policy_sharpness";
    /// How strongly a move's history shifts its logit, in 256ths.
    history_weight = 16, 14, "history_weight";
    /// The same for its history as the reply to the last move.
    counter_move_weight = 30, 25, "reply_weight";
    /// The same for its history after the side's own last move.
    follow_up_weight = 11, 22, "sequel_weight";
    /// The same where the mover has the same fours and threes to make.
    attacks_weight = 9, 22, "attacks_weight";
    /// The same where the opponent has the same fours to make.
    fours_weight = 11, 22, "fours_weight";
    /// What a move's logit gains if it was the table's move at the side's last turn.
    earlier_best_bonus = 190, 150, "earlier_best_bonus";
    /// What it gains for lying near the last move.
    near_bonus = 70, 90, "near_bonus";
    /// What it gains for making an open three.
    three_bonus = 85, 110, "three_bonus";

    /// At or below this evaluation, a leaf is not searched by fours.
    fours_floor = -1000, 300, "fours_floor";
    /// How much lower that floor lies for each nat by which the expected rise is larger than usual.
    fours_floor_rise = 520, 240, "fours_floor_rise";

    /// The least depth at which a table move is tested for being singular.
    singular_depth = 135, 24, "singular_depth";
    /// For each ply, how much worse than a singular move all others must be.
    singular_margin = 11, 3, "singular_margin";
    /// The depth that a singular move gains.
    singular_extension = 14, 5, "singular_extension";

    /// The iteration, in whole plies, from which each goes two plies deeper than the last.
    striding_depth = 6, 3, "striding_depth";
    /// Half the width of the first aspiration window.
    aspiration = 40, 14, "aspiration";
}

impl Tuning {
    /// How strongly the errors found in a context correct an evaluation, by likeness.
    pub(super) fn correction_weights(&self) -> [i32; LIKENESSES] {
        [self.own_correction, self.their_correction, self.attacks_correction, self.fours_correction]
    }

    /// How strongly a move's history in a context shifts its logit, by likeness.
    pub(super) fn context_weights(&self) -> [i32; LIKENESSES] {
        [self.follow_up_weight, self.counter_move_weight, self.attacks_weight, self.fours_weight]
    }
}
