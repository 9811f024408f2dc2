//! What a value means.

/// The number of moves over which survival is judged. A value is the chance of lasting a random
/// number of moves with this mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Horizon(u16);

impl Horizon {
    /// That of n-tuple networks, and of the rules of thumb.
    pub(crate) const LONG: Self = Self(2000);
    /// That of a new neural network, which learns faster from a nearer goal.
    #[cfg(any(test, feature = "unstable"))]
    pub(crate) const SHORT: Self = Self(500);

    /// `None` for no moves at all.
    pub const fn new(moves: u16) -> Option<Self> {
        if moves == 0 { None } else { Some(Self(moves)) }
    }

    pub(crate) const fn moves(self) -> u16 {
        self.0
    }

    /// The value of an afterstate, if what follows its spawn is worth `next` on average.
    #[inline(always)]
    pub(crate) fn back_up(self, next: f32) -> f32 {
        next + (1.0 - next) * (1.0 / f32::from(self.0))
    }
}
