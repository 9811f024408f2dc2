//! The numbers that shape the search.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $step:expr;)*) => {
        /// Depths are in sixteenths of a move, values in 200ths of a logit, and surprise (minus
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
            /// Each number's name, the number, and a change large enough to matter.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that a four takes; its block takes none.
    four_step = 13, 4;
    /// The depth that an open three takes.
    three_step = 7, 5;
    /// The depth that any other answer to a threat takes.
    defence_step = 8, 4;
    /// A node this far above beta, plus the next for each ply, is cut.
    futility_base = 24, 20;
    futility_slope = 59, 18;
    /// The same margin's growth when an open three must be answered.
    futility_threatened = 125, 40;
    /// A node this far below alpha, plus the next for each ply, only tries its fours.
    razor_base = 65, 30;
    razor_slope = 102, 22;
    /// Moves more surprising than this, plus the next for each ply, are skipped.
    surprise_base = 591, 120;
    surprise_slope = 134, 35;
    /// That bound falls by this many 64ths of the evaluation's shortfall against alpha.
    surprise_shortfall = 63, 30;
    /// Also skipped are moves past this many sixteenths, plus the next for each ply.
    count_base = 43, 16;
    count_slope = 29, 9;
    /// The reduction of a late move: a constant, a share of its surprise, and a share of the
    /// product of the logarithms of its number and the depth.
    reduction_base = -11, 6;
    reduction_surprise = 10, 3;
    reduction_lateness = 3, 2;
    /// Less on the principal line, and more where a cut is expected.
    reduction_principal = 11, 6;
    reduction_cut = 16, 6;
    /// Taken off a node that has no remembered move.
    reduction_unknown = 9, 6;
    /// How strongly a move's record of cuts shifts its logit: its record anywhere, as the reply to
    /// the last move, and as the sequel to the move before.
    history_weight = 33, 8;
    reply_weight = 30, 12;
    sequel_weight = 18, 12;
    /// Below this evaluation, fours are not tried at the leaves.
    fours_floor = -320, 200;
    /// From this depth on, a remembered move that is better than all others by the margin for
    /// each ply gets the extension.
    singular_depth = 104, 16;
    singular_margin = 7, 3;
    singular_extension = 13, 5;
    /// Half the width of the first window around the last iteration's value.
    aspiration = 19, 10;
}
