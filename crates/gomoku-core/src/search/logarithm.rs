//! The logarithm and the exponential in integers, so that a search is the same on every machine.
//! A logarithm of 1 is [`NAT`].

use crate::eval::network::NAT;

/// The natural logarithm of `value`. It follows the straight line from each power of two to the
/// next, so it is never too high. It is too low by at most 0.1 below 2²⁰, and by 0.13 beyond.
pub(super) fn ln(value: u32) -> i32 {
    const LN_2: i32 = 177;
    let value = value.max(1);
    let power = value.ilog2();
    let fraction = ((u64::from(value) * NAT as u64) >> power) as i32 - NAT;
    (NAT * power as i32 + fraction) * LN_2 / NAT
}

/// What [`exp_of_minus`] gives for 0.
pub(super) const EXP_ONE: u32 = 1 << 16;
const STEPS_PER_NAT: i32 = 16;

/// The exponential of minus each number of steps, up to eight nats.
const DECAY: [u32; 8 * STEPS_PER_NAT as usize] = {
    const EXP_OF_MINUS_ONE_STEP: u64 = 61_565;
    let mut decay = [EXP_ONE; _];
    let mut steps = 1;
    while steps < decay.len() {
        decay[steps] = (decay[steps - 1] as u64 * EXP_OF_MINUS_ONE_STEP / EXP_ONE as u64) as u32;
        steps += 1;
    }
    decay
};

/// Roughly the exponential of minus `logarithm`, which is not negative.
pub(super) fn exp_of_minus(logarithm: i32) -> u32 {
    let steps = logarithm as usize / (NAT / STEPS_PER_NAT) as usize;
    DECAY[steps.min(DECAY.len() - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_within_its_stated_error() {
        // The result depends only on a number's nine leading bits and their place. Of the numbers
        // that share those, the least and the greatest have the extreme errors.
        for shift in 0..=23 {
            for leading in 1..512_u32 {
                for value in [leading << shift, leading << shift | ((1 << shift) - 1)] {
                    let error = f64::from(ln(value)) / f64::from(NAT) - f64::from(value).ln();
                    let bound = if value < 1 << 20 { 0.1 } else { 0.13 };
                    assert!(-bound < error && error <= 0.0, "ln({value}) is off by {error}");
                }
            }
        }
    }
}
