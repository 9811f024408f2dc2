//! What the network expects of a position: its value, and how far a search may move that.

use super::layout::{SWING_STEPS_PER_NAT, USUAL_SWING};

/// How far a search is expected to move a value in one direction. It is kept as a logarithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swing(i8);

impl Swing {
    /// The bits that a swing takes when it is packed into a word.
    pub(crate) const BITS: u32 = 6;
    const COUNT: usize = 1 << Self::BITS;
    const LEAST: i32 = -(Self::COUNT as i32) / 2;

    /// The size of each swing, from the least up.
    const SIZES: [i32; Self::COUNT] = {
        const FRACTION_BITS: u32 = 16;
        const EXP_OF_ONE_STEP: i64 = 74_262;
        const EXP_OF_LEAST: i64 = 1200;
        assert!(SWING_STEPS_PER_NAT == 8);
        let mut sizes = [0; _];
        let mut size = USUAL_SWING as i64 * EXP_OF_LEAST;
        let mut index = 0;
        while index < sizes.len() {
            sizes[index] = (size >> FRACTION_BITS) as i32;
            size = (size * EXP_OF_ONE_STEP) >> FRACTION_BITS;
            index += 1;
        }
        sizes
    };

    /// The swing that lies this many steps above the usual one, or the nearest that there is.
    pub(super) fn new(steps: i32) -> Self {
        Self(steps.clamp(Self::LEAST, -Self::LEAST - 1) as i8)
    }

    /// How far its logarithm lies above that of the usual swing.
    pub(crate) fn steps(self) -> i32 {
        self.0.into()
    }

    /// `per_nat` for each nat by which it is larger than the usual swing.
    pub(crate) fn nats_times(self, per_nat: i32) -> i32 {
        per_nat * self.steps() / SWING_STEPS_PER_NAT
    }

    /// The swing in the units of a value.
    pub(crate) fn size(self) -> i32 {
        Self::SIZES[self.to_bits() as usize]
    }

    pub(crate) fn to_bits(self) -> u64 {
        (self.steps() - Self::LEAST) as u64 % Self::COUNT as u64
    }

    pub(crate) fn from_bits(bits: u64) -> Self {
        Self::new((bits % Self::COUNT as u64) as i32 + Self::LEAST)
    }
}

/// All three are for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) value: i32,
    /// The mean of what a search adds to the value, with nothing counted when it takes some off.
    pub(crate) rise: Swing,
    /// The same for what a search takes off.
    pub(crate) fall: Swing,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swings_size_is_the_exponential_of_its_steps() {
        for steps in -32..32 {
            let swing = Swing::new(steps);
            let exact = f64::from(USUAL_SWING) * (f64::from(steps) / 8.0).exp();
            assert!((f64::from(swing.size()) - exact).abs() < 1.0 + exact / 1000.0, "{steps}");
            assert_eq!(Swing::from_bits(swing.to_bits()), swing);
        }
        assert_eq!([Swing::new(-99).steps(), Swing::new(99).steps()], [-32, 31]);
    }
}
