//! The two ways in which a line through a point is classified: coarsely for tactics, and finely
//! for the network.

use super::Ray;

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

/// The stones and room within four steps of a point, up to reflection. It is the network's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LineShape(pub(crate) u16);

/// How far a shape reaches on each side, and how many different rays are at most that long.
const SHAPE_REACH: u8 = 4;
const SHORT_RAYS: usize = (2 << SHAPE_REACH) - 1;
/// The blank shape and the dead one come before all others.
const SPECIAL_SHAPES: u16 = 2;
/// An empty line with this many points around the centre counts as blank.
const AMPLE_ROOM: u8 = 6;

/// The number of shapes: the special ones, and one for each unordered pair of short rays.
pub(crate) const LINE_SHAPES: usize = SPECIAL_SHAPES as usize + SHORT_RAYS * (SHORT_RAYS + 1) / 2;

impl LineShape {
    /// No own stone, and ample room.
    pub(crate) const BLANK: Self = Self(0);
    /// No five can pass through the point.
    const DEAD: Self = Self(1);

    /// The shape of the line with these two rays and this pattern.
    pub(super) fn of(rays: [Ray; 2], pattern: Pattern) -> Self {
        let [a, b] = rays.map(|ray| ray.cut(SHAPE_REACH));
        if pattern == Pattern::Dead {
            Self::DEAD
        } else if a.stones() | b.stones() == 0 && a.length() + b.length() >= AMPLE_ROOM {
            Self::BLANK
        } else {
            // Rays are numbered from 1, and their pairs by rows of a triangle.
            let low = u16::from(a.0.min(b.0)) - 1;
            let high = u16::from(a.0.max(b.0)) - 1;
            Self(SPECIAL_SHAPES + high * (high + 1) / 2 + low)
        }
    }
}
