//! The portable generator behind every seed.

/// The fractional part of the golden ratio, in 64 bits. Its multiples are spread evenly.
pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Output number `index`, from 0, of SplitMix64 (Steele, Lea and Flood, 2014) started at `state`.
#[inline]
pub(crate) const fn split_mix(state: u64, index: u64) -> u64 {
    let mut z = state.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN_RATIO));
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// Draw number `index` of the stream that `seed` names. The seed is scrambled first, so that no
/// simple relation between two seeds makes one stream a shifted copy of the other.
#[inline]
pub(crate) const fn draw(seed: u64, index: u64) -> u64 {
    split_mix(split_mix(seed, 0), index)
}

/// Reads `bits` as a fraction of 1 and multiplies it by `count`. Returns the whole part, which is
/// below `count`, and the fraction that remains, which serves for a further choice.
#[inline]
pub(crate) const fn choose(bits: u64, count: u64) -> (u64, u64) {
    let product = bits as u128 * count as u128;
    ((product >> 64) as u64, product as u64)
}

#[cfg(test)]
mod tests {
    #[test]
    fn split_mix_gives_the_published_outputs() {
        let outputs = [0, 1, 2].map(|index| super::split_mix(0, index));
        assert_eq!(outputs, [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f]);
    }
}
