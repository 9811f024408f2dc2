//! What a stone makes on its four lines together.

use super::{Pattern, Role};

bitflags::bitflags! {
    /// What a move makes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Threats: u8 {
        /// Wins at once. No other flag is set with it.
        const FIVE = 1;
        /// An open four or two fours: no one stone stops the five.
        const WINNING_FOUR = 1 << 1;
        /// A four and an open three.
        const FOUR_THREE = 1 << 2;
        /// A four that also builds an open two or better on another line.
        const FOUR_AND_MORE = 1 << 3;
        /// Any four.
        const FOUR = 1 << 4;
        /// Any open three.
        const THREE = 1 << 5;
        /// Two apparent threes for Black in renju: a foul if both are real.
        const APPARENT_DOUBLE_THREE = 1 << 6;
        /// An overline or a double four for Black in renju. No other flag is set with it.
        const FOUL = 1 << 7;
    }
}

impl Threats {
    pub(super) fn of(patterns: [Pattern; 4], role: Role) -> Self {
        let count = |wanted| patterns.iter().filter(|&&pattern| pattern == wanted).count();
        let open_fours = count(Pattern::OpenFour);
        let fours = count(Pattern::Four) + open_fours;
        let threes = count(Pattern::OpenThree);
        let lesser = count(Pattern::Three) + count(Pattern::OpenTwo);
        if count(Pattern::Five) > 0 {
            return Self::FIVE;
        }
        if role.has_fouls() && (count(Pattern::Foul) > 0 || fours > 1) {
            return Self::FOUL;
        }
        // An open four threatens two fives, so it counts twice.
        let fives_threatened = fours + open_fours;
        let mut threats = Self::empty();
        threats.set(Self::WINNING_FOUR, fives_threatened > 1);
        threats.set(Self::FOUR_THREE, fours > 0 && threes > 0);
        threats.set(Self::FOUR_AND_MORE, fours > 0 && fives_threatened + threes + lesser > 1);
        threats.set(Self::FOUR, fours > 0);
        threats.set(Self::THREE, threes > 0);
        threats.set(Self::APPARENT_DOUBLE_THREE, role.has_fouls() && threes > 1);
        threats
    }
}

impl Role {
    /// The fours that can be a step towards a win, other than by blocking a four in return.
    pub(crate) fn promising_fours(self) -> Threats {
        if self.can_force_a_foul() { Threats::FOUR } else { Threats::FOUR_AND_MORE }
    }
}
