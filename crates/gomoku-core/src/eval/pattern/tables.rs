//! The look-up tables of one role, built on first use.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::kinds::LineShape;
use super::ray_pair::RayPair;
use super::{Pattern, Ray, Role, Threats};

/// The bits that a [`Pattern`] takes in a [`LineCode`].
const PATTERN_BITS: u32 = 4;

/// All that is known of a line: its pattern in the low bits, and its feature above them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineCode(pub(crate) u16);

impl LineCode {
    pub(crate) fn pattern(self) -> Pattern {
        Pattern::ALL[usize::from(self.0 % (1 << PATTERN_BITS))]
    }

    /// The line's place in [`Tables::features`], which is 0 for a blank line.
    #[inline(always)]
    pub(crate) fn feature(self) -> usize {
        usize::from(self.0 >> PATTERN_BITS)
    }
}

/// The points that decide a line's fate, as masks with one byte for each ray.
#[derive(Clone, Copy, Default)]
pub(crate) struct KeyPoints {
    /// Where an own stone makes the next pattern up: a five of a four, an open four of an open
    /// three, a four of a three.
    pub(crate) extending: u16,
    /// Where an enemy stone leaves a weaker pattern.
    pub(crate) blocking: u16,
}

/// One more than the largest [`RayPair::index`].
const LINES: usize = 256 * Ray::LIMIT;
/// A ray is at most five steps long. Room for eight spares the look-up a bounds check.
const STEPS: usize = 8;

pub(crate) struct Tables {
    pub(crate) role: Role,
    /// What a ray becomes: by whether the new stone is an own one, its step, and the ray before.
    rays_after: [[[Ray; Ray::LIMIT]; STEPS]; 2],
    codes: Box<[LineCode; LINES]>,
    key_points: Box<[KeyPoints; LINES]>,
    /// By the patterns of the four lines, side by side.
    threats: Box<[Threats; 1 << (4 * PATTERN_BITS)]>,
    /// Each pair of shape and pattern that occurs, the blank line first.
    pub(crate) features: Vec<(LineShape, Pattern)>,
}

/// An array that is built on the heap, since it is too large for the stack.
fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    let table = vec![T::default(); N].into_boxed_slice();
    table.try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Tables {
    pub(crate) fn of(role: Role) -> &'static Self {
        static TABLES: [OnceLock<Tables>; Role::COUNT] = [const { OnceLock::new() }; Role::COUNT];
        TABLES[role as usize].get_or_init(|| Self::build(role))
    }

    fn build(role: Role) -> Self {
        let mut tables = Self {
            role,
            rays_after: [[[Ray(0); Ray::LIMIT]; STEPS]; 2],
            codes: zeroed(),
            key_points: zeroed(),
            threats: zeroed(),
            features: vec![(LineShape::BLANK, Pattern::One)],
        };
        let lines: Vec<_> =
            Ray::all(role).flat_map(|a| Ray::all(role).map(move |b| RayPair([a, b]))).collect();
        tables.fill_rays();
        tables.fill_codes(&lines);
        tables.fill_key_points(&lines);
        tables.fill_threats();
        tables
    }

    fn fill_rays(&mut self) {
        let [after_enemy, after_own] = &mut self.rays_after;
        for ray in Ray::all(self.role) {
            for step in 0..STEPS {
                after_enemy[step][usize::from(ray.0)] = ray.with_enemy(step as u8, self.role);
                after_own[step][usize::from(ray.0)] = ray.with_own(step as u8);
            }
        }
    }

    fn fill_codes(&mut self, lines: &[RayPair]) {
        let mut numbers = BTreeMap::new();
        // A stone sets a bit, so going backwards meets a line after all that grow out of it.
        for &line in lines.iter().rev() {
            let pattern = line.classify(self.role, |grown| self.codes[grown.index()].pattern());
            let feature = match LineShape::of(line.0, pattern) {
                LineShape::BLANK => 0,
                shape => *numbers.entry((shape, pattern)).or_insert_with(|| {
                    self.features.push((shape, pattern));
                    self.features.len() as u16 - 1
                }),
            };
            self.codes[line.index()] = LineCode(feature << PATTERN_BITS | pattern as u16);
        }
    }

    fn fill_key_points(&mut self, lines: &[RayPair]) {
        let pattern = |line: RayPair| self.codes[line.index()].pattern();
        for &line in lines {
            let points = &mut self.key_points[line.index()];
            for gap in line.gaps() {
                if pattern(line.with_own(gap)).one_short() >= pattern(line).min(Pattern::Four) {
                    points.extending |= gap.bit();
                }
                if pattern(line.with_enemy(gap, self.role)) < pattern(line) {
                    points.blocking |= gap.bit();
                }
            }
        }
    }

    fn fill_threats(&mut self) {
        const KINDS: usize = Pattern::ALL.len();
        // Each choice of four patterns is a number of four digits.
        for choice in 0..KINDS.pow(4) {
            let digits = [0, 1, 2, 3].map(|place| choice / KINDS.pow(place) % KINDS);
            let index = digits.iter().fold(0, |index, digit| index << PATTERN_BITS | digit);
            self.threats[index] = Threats::of(digits.map(|digit| Pattern::ALL[digit]), self.role);
        }
    }

    /// `ray` once a stone lies `step + 1` points along it.
    #[inline(always)]
    pub(crate) fn after(&self, ray: Ray, step: u32, is_own: bool) -> Ray {
        self.rays_after[usize::from(is_own)][step as usize % STEPS][usize::from(ray.0) % Ray::LIMIT]
    }

    /// The code of the line whose rays are the two bytes of `rays`.
    #[inline(always)]
    pub(crate) fn code(&self, rays: u16) -> LineCode {
        self.codes[usize::from(rays) % LINES]
    }

    pub(crate) fn key_points(&self, rays: u16) -> KeyPoints {
        self.key_points[usize::from(rays) % LINES]
    }

    /// What four line codes, packed in one word, add up to.
    #[inline(always)]
    pub(crate) fn threats(&self, codes: u64) -> Threats {
        const PATTERN_OF_EACH: u64 = 0x000f_000f_000f_000f;
        /// Multiplying by this lines the four patterns up in the top 16 bits.
        const GATHER: u64 = 0x0001_0010_0100_1000;
        self.threats[((codes & PATTERN_OF_EACH).wrapping_mul(GATHER) >> 48) as usize]
    }
}
