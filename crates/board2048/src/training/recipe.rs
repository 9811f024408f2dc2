//! The settings of learning.

/// How a network learns.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// From 0 to 1. For tuples it is the share of an error that one update removes.
    pub rate: f32,
    /// The λ of TD(λ), from 0 to 1: how much of a target comes from moves beyond the next.
    pub lambda: f32,
    /// Whether each weight's rate is scaled by its temporal coherence (TC): how well its errors
    /// have agreed in sign. Without it, learning is plain TD. It is for tuples only.
    pub coherence: bool,
    /// How many times a lost game is taken up again, a little before its end.
    pub lives: u32,
    /// How far back it is then taken up, at most.
    pub rewind: u32,
    /// The mean number of moves between promotions, or 0 for none. A promotion turns a large tile
    /// into the next of 16384, 8192, 4096 and 2048, and so skips to the crowded boards that
    /// decide a strong player's games.
    pub promotion: u32,
}

impl Recipe {
    /// The recipe for weights that start from nothing.
    pub const FRESH: Self =
        Self { rate: 1.0, lambda: 0.5, coherence: true, lives: 5, rewind: 400, promotion: 2700 };

    /// The rate for plain TD, and for finished weights, which have no past errors to damp them.
    pub const GENTLE_RATE: f32 = 0.1;
}
