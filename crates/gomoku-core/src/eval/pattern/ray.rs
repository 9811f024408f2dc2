//! What one colour sees from a point along one ray.

use super::Role;

/// The points along a ray, up to the first enemy stone, the edge or the role's reach.
///
/// Bit `k` is set where an own stone lies `k + 1` steps away, and one more bit above those marks
/// the length. Bit 6 says that an enemy stone ends the ray, for the roles that care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ray(pub(crate) u8);

impl Ray {
    const ENEMY: u8 = 0x40;
    /// One more than the largest ray.
    pub(super) const LIMIT: usize = 128;

    /// A ray of `length` empty points.
    pub(crate) fn empty(length: u8) -> Self {
        Self(1 << length)
    }

    /// Every ray that can arise under `role`.
    pub(super) fn all(role: Role) -> impl Iterator<Item = Self> + Clone {
        let open = 1..2 << role.reach();
        // An enemy stone within reach leaves a ray that is at least one point short.
        let closed = if role.voids_closed_fives() { 1..1 << role.reach() } else { 0..0 };
        open.chain(closed.map(|bits| bits | Self::ENEMY)).map(Self)
    }

    pub(super) fn length(self) -> u8 {
        (self.0 & !Self::ENEMY).ilog2() as u8
    }

    /// The own stones, a bit for each step.
    pub(super) fn stones(self) -> u8 {
        self.0 & ((1 << self.length()) - 1)
    }

    /// How many own stones follow the point without a gap.
    pub(super) fn run(self) -> u8 {
        self.stones().trailing_ones() as u8
    }

    /// Whether an enemy stone touches the end of the run.
    pub(super) fn run_is_capped(self) -> bool {
        self.0 & Self::ENEMY != 0 && self.run() == self.length()
    }

    /// The steps, from 0, at which the ray is empty.
    pub(super) fn gaps(self) -> impl Iterator<Item = u8> {
        (0..self.length()).filter(move |step| self.0 >> step & 1 == 0)
    }

    pub(super) fn with_own(self, step: u8) -> Self {
        if step < self.length() { Self(self.0 | 1 << step) } else { self }
    }

    pub(super) fn with_enemy(self, step: u8, role: Role) -> Self {
        if step < self.length() {
            Self(self.cut(step).0 | if role.voids_closed_fives() { Self::ENEMY } else { 0 })
        } else {
            self
        }
    }

    /// The first `length` steps alone.
    pub(super) fn cut(self, length: u8) -> Self {
        let end = 1 << length.min(self.length());
        Self(end | self.0 & (end - 1))
    }
}
