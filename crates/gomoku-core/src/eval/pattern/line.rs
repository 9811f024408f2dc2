//! The classification of one line through a point.

use super::{Half, Role};

/// What a stone makes on one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// No five can pass through the point.
    Dead,
    /// An overline, or two fours on the one line, for Black in renju.
    Foul,
    One,
    Two,
    OpenTwo,
    /// One more stone makes a four.
    Three,
    /// One more stone makes an open four.
    OpenThree,
    /// One more stone makes a five.
    Four,
    /// A four that no single stone stops.
    OpenFour,
    Five,
}

impl Pattern {
    pub(crate) const ALL: [Self; 10] = {
        use Pattern::*;
        [Dead, Foul, One, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
    };

    /// The pattern of a line on which one more stone makes `self`, at best.
    pub(super) fn one_short(self) -> Self {
        match self {
            Self::Dead | Self::Foul => Self::Dead,
            Self::One | Self::Two | Self::OpenTwo => Self::One,
            Self::Three => Self::Two,
            Self::OpenThree => Self::OpenTwo,
            Self::Four => Self::Three,
            Self::OpenFour => Self::OpenThree,
            Self::Five => Self::Four,
        }
    }
}

/// The stones and room within four steps of a point, up to reflection: the network's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape(pub(crate) u16);

/// The number of shapes: the blank one, the dead one, and each unordered pair of 31 halves.
pub(crate) const SHAPES: usize = 2 + 31 * 32 / 2;

impl Shape {
    /// No own stone, and plenty of room.
    pub(crate) const BLANK: Self = Self(0);
    const DEAD: Self = Self(1);
}

/// A line with an own stone at its centre.
#[derive(Clone, Copy)]
pub(super) struct Line(pub(super) [Half; 2]);

/// An empty point of a [`Line`].
#[derive(Clone, Copy)]
pub(super) struct Gap {
    side: usize,
    step: u8,
}

impl Gap {
    /// Its place in a mask with one byte for each half.
    pub(super) fn bit(self) -> u16 {
        1 << (8 * self.side as u8 + self.step)
    }
}

impl Line {
    pub(super) fn index(self) -> usize {
        usize::from(u16::from_le_bytes(self.0.map(|half| half.0)))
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

    fn run(self) -> u8 {
        1 + self.0[0].run() + self.0[1].run()
    }

    fn wins(self, role: Role) -> bool {
        match self.run() {
            ..5 => false,
            5 => !self.0.iter().all(|half| half.run_is_capped()),
            _ => role.overline_wins(),
        }
    }

    /// The line's pattern, given those of the lines with one more own stone.
    pub(super) fn classify(self, role: Role, known: impl Fn(Self) -> Pattern) -> Pattern {
        let has_fouls = role == Role::RenjuBlack;
        if self.wins(role) {
            return Pattern::Five;
        }
        if has_fouls && self.run() > 5 {
            return Pattern::Foul;
        }
        let best = self.gaps().map(|gap| known(self.with_own(gap))).max();
        let pattern = best.map_or(Pattern::Dead, Pattern::one_short);
        let is_four = |line: Self| line.gaps().any(|gap| line.with_own(gap).wins(role));
        if pattern != Pattern::Four || !self.gaps().all(|gap| is_four(self.with_enemy(gap, role))) {
            pattern
        } else if has_fouls && self.run() != 4 {
            Pattern::Foul
        } else {
            Pattern::OpenFour
        }
    }

    pub(super) fn shape(self, pattern: Pattern) -> Shape {
        let [a, b] = self.0.map(|half| half.cut(4));
        if pattern == Pattern::Dead {
            Shape::DEAD
        } else if a.stones() | b.stones() == 0 && a.length() + b.length() >= 6 {
            Shape::BLANK
        } else {
            let (low, high) = (u16::from(a.0.min(b.0)) - 1, u16::from(a.0.max(b.0)) - 1);
            Shape(2 + high * (high + 1) / 2 + low)
        }
    }
}
