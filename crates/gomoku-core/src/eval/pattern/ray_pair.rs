//! Finds the pattern of one line by trying stones on it.

use super::{Pattern, Ray, Role};

/// The line that two opposite rays make, with an own stone between them.
#[derive(Clone, Copy)]
pub(super) struct RayPair(pub(super) [Ray; 2]);

/// An empty point of a [`RayPair`].
#[derive(Clone, Copy)]
pub(super) struct Gap {
    side: usize,
    step: u8,
}

impl Gap {
    /// Its place in a mask with one byte for each ray.
    pub(super) fn bit(self) -> u16 {
        1 << (8 * self.side as u8 + self.step)
    }
}

impl RayPair {
    pub(super) fn index(self) -> usize {
        usize::from(u16::from_le_bytes(self.0.map(|ray| ray.0)))
    }

    pub(super) fn gaps(self) -> impl Iterator<Item = Gap> {
        (0..2).flat_map(move |side| self.0[side].gaps().map(move |step| Gap { side, step }))
    }

    pub(super) fn with_own(mut self, gap: Gap) -> Self {
        self.0[gap.side] = self.0[gap.side].with_own(gap.step);
        self
    }

    pub(super) fn with_enemy(mut self, gap: Gap, role: Role) -> Self {
        self.0[gap.side] = self.0[gap.side].with_enemy(gap.step, role);
        self
    }

    /// The length of the unbroken row of own stones through the centre.
    fn run(self) -> u8 {
        1 + self.0[0].run() + self.0[1].run()
    }

    fn wins(self, role: Role) -> bool {
        match self.run() {
            ..5 => false,
            5 => !self.0.iter().all(|ray| ray.run_is_capped()),
            _ => role.overline_wins(),
        }
    }

    /// The line's pattern, given those of the lines with one more own stone.
    pub(super) fn classify(self, role: Role, known: impl Fn(Self) -> Pattern) -> Pattern {
        if self.wins(role) {
            return Pattern::Five;
        }
        if role.has_fouls() && self.run() > 5 {
            return Pattern::Foul;
        }
        let best = self.gaps().map(|gap| known(self.with_own(gap))).max();
        let pattern = best.map_or(Pattern::Dead, Pattern::one_short);
        let is_four = |line: Self| line.gaps().any(|gap| line.with_own(gap).wins(role));
        let survives_any_block = || self.gaps().all(|gap| is_four(self.with_enemy(gap, role)));
        if pattern != Pattern::Four || !survives_any_block() {
            pattern
        } else if role.has_fouls() && self.run() != 4 {
            // Unstoppable but not straight: two fours on the one line, as in `x.xxx.x`.
            Pattern::Foul
        } else {
            Pattern::OpenFour
        }
    }
}
