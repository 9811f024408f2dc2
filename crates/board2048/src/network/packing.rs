//! Weights in few bits. Many are zero and most of the rest are small.
//!
//! The first byte is an order `k`. Then, from the low bit of each byte, a zero weight is the bit 1.
//! Any other is `n` zeros, a 1, and the low `n + k - 1` bits of `z + 2^k`, whose next bit is its
//! highest; `z` is 0, 1, 2, 3… for the weights -1, 1, -2, 2… (an exponential Golomb code).

use super::NetworkError;

const MAX_ORDER: u32 = 15;
/// The bits that are looked up at once. Most codes are short, so that gives several weights.
const RUN_BITS: u32 = 11;
pub(super) const DAMAGED: NetworkError =
    NetworkError::Damaged("its weights do not fit its dimensions");

/// The code of `weight`, and its length.
fn code(weight: i16, order: u32) -> (u64, u32) {
    if weight == 0 {
        return (1, 1);
    }
    let number = 2 * u64::from(weight.unsigned_abs()) - 1 - u64::from(weight < 0) + (1 << order);
    let width = number.ilog2();
    let zeros = width - order + 1;
    (((number ^ 1 << width) << 1 | 1) << zeros, zeros + 1 + width)
}

/// The weight whose code is at the low end of `bits`, and the length of that code.
#[inline]
fn decode(bits: u64, order: u32) -> Option<(i16, u32)> {
    let zeros = bits.trailing_zeros();
    if zeros == 0 {
        return Some((0, 1));
    }
    let width = Some(zeros + order - 1).filter(|&width| width <= 16)?;
    let number = ((bits >> (zeros + 1) & ((1 << width) - 1)) + (1 << width) - (1 << order)) as i32;
    let weight = (number / 2 + 1) * (number % 2 * 2 - 1);
    Some((weight.try_into().ok()?, zeros + 1 + width))
}

/// The first few weights whose codes lie wholly within some [`RUN_BITS`] bits.
#[derive(Default)]
struct Run {
    weights: [i16; 7],
    count: u8,
    /// The bits that they take.
    length: u8,
}

impl Run {
    fn new(bits: u64, order: u32) -> Self {
        let mut run = Self::default();
        for slot in &mut run.weights {
            let fits = |&(_, length): &(i16, u32)| u32::from(run.length) + length <= RUN_BITS;
            let Some((weight, length)) = decode(bits >> run.length, order).filter(fits) else {
                break;
            };
            *slot = weight;
            run.count += 1;
            run.length += length as u8;
        }
        run
    }
}

pub(super) fn pack(weights: &[i16]) -> Vec<u8> {
    let mut counts = vec![0_u64; 1 << 16];
    weights.iter().for_each(|weight| counts[usize::from(weight.cast_unsigned())] += 1);
    let bits = |&order: &u32| -> u64 {
        let lengths = (0..=u16::MAX).map(|weight| code(weight.cast_signed(), order).1);
        lengths.zip(&counts).map(|(length, count)| u64::from(length) * count).sum()
    };
    let order = (0..=MAX_ORDER).min_by_key(bits).unwrap_or_default();

    let mut bytes = vec![order as u8];
    let mut pending = 0;
    let mut count = 0;
    for &weight in weights {
        let (code, length) = code(weight, order);
        pending |= code << count;
        count += length;
        while count >= 8 {
            bytes.push(pending as u8);
            pending >>= 8;
            count -= 8;
        }
    }
    bytes.extend((count > 0).then_some(pending as u8));
    bytes
}

pub(super) fn unpack(bytes: &[u8], count: usize) -> Result<Vec<i16>, NetworkError> {
    let (&order, bytes) = bytes.split_first().ok_or(DAMAGED)?;
    let order = u32::from(order);
    if order > MAX_ORDER || bytes.len() < count / 8 {
        return Err(DAMAGED);
    }
    let runs: Vec<_> = (0..1 << RUN_BITS).map(|bits| Run::new(bits, order)).collect();
    let mut weights = vec![0; count];
    let mut rest = &mut weights[..];
    let mut position = 0_u64;
    while !rest.is_empty() {
        // At least 57 bits, which is room for the longest code.
        let window = window(bytes, (position / 8) as usize) >> (position % 8);
        let run = &runs[(window % (1 << RUN_BITS)) as usize];
        let (done, length) = match rest.first_chunk_mut() {
            Some(room) if run.count > 0 => {
                *room = run.weights;
                (run.count.into(), run.length.into())
            }
            _ => {
                let (weight, length) = decode(window, order).ok_or(DAMAGED)?;
                rest[0] = weight;
                (1, length)
            }
        };
        rest = &mut rest[done..];
        position += u64::from(length);
    }
    if position.div_ceil(8) == bytes.len() as u64 { Ok(weights) } else { Err(DAMAGED) }
}

/// The eight bytes from `start`, with zeros beyond the end.
#[inline]
fn window(bytes: &[u8], start: usize) -> u64 {
    let rest = bytes.get(start..).unwrap_or_default();
    match rest.first_chunk() {
        Some(&chunk) => u64::from_le_bytes(chunk),
        None => rest.iter().rev().fold(0, |window, &byte| window << 8 | u64::from(byte)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_and_run_of_zeros_round_trips() {
        let all: Vec<_> = (i16::MIN..=i16::MAX).collect();
        let small = (0..60).flat_map(|run| vec![0; run].into_iter().chain([-1, 1, 1, 1]));
        let small: Vec<_> = small.chain([0; 15]).chain([i16::MIN, i16::MAX, 0]).collect();
        for weights in [all, small, vec![0; 100]] {
            let bytes = pack(&weights);
            assert_eq!(unpack(&bytes, weights.len()).unwrap(), weights);
            assert!(unpack(&bytes, weights.len() + 9).is_err());
            assert!(unpack(&bytes, weights.len() - 9).is_err());
        }
    }
}
