//! The look-up tables of one role, built on first use.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::line::Line;
use super::{Half, Pattern, Role, Shape, Threats};

/// A line's pattern in the low four bits, and above them its place in [`Tables::features`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code(pub(crate) u16);

impl Code {
    pub(crate) fn pattern(self) -> Pattern {
        Pattern::ALL[usize::from(self.0 & 15)]
    }

    /// 0 for a blank line.
    pub(crate) fn feature(self) -> usize {
        usize::from(self.0 >> 4)
    }
}

/// The points that decide a line's fate, as masks with one byte for each half.
#[derive(Clone, Copy, Default)]
pub(crate) struct KeyPoints {
    /// Where an own stone makes the next pattern up: a five of a four, an open four of an open
    /// three, a four of a three.
    pub(crate) builders: u16,
    /// Where an enemy stone leaves a weaker pattern.
    pub(crate) spoilers: u16,
}

/// One more than the largest [`Line::index`].
const LINES: usize = 1 << 15;

pub(crate) struct Tables {
    pub(crate) role: Role,
    /// By own or enemy stone, its step and the half before it: the half after it.
    next: [[[Half; 128]; 8]; 2],
    codes: Box<[Code; LINES]>,
    key_points: Box<[KeyPoints; LINES]>,
    /// By the patterns of the four lines, four bits each.
    threats: Box<[Threats; 1 << 16]>,
    /// Each pair of shape and pattern that occurs, the blank line first.
    pub(crate) features: Vec<(Shape, Pattern)>,
}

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
            next: [[[Half(0); 128]; 8]; 2],
            codes: zeroed(),
            key_points: zeroed(),
            threats: zeroed(),
            features: vec![(Shape::BLANK, Pattern::One)],
        };
        for half in Half::all(role) {
            for step in 0..5 {
                let (k, h) = (usize::from(step), usize::from(half.0));
                tables.next[0][k][h] = half.with_enemy(step, role);
                tables.next[1][k][h] = half.with_own(step);
            }
        }
        tables.fill_lines();
        for number in 0..10_000_usize {
            let digits = [1, 10, 100, 1000].map(|unit| number / unit % 10);
            let index = digits.iter().fold(0, |index, digit| index << 4 | digit);
            tables.threats[index] = Threats::of(digits.map(|digit| Pattern::ALL[digit]), role);
        }
        tables
    }

    fn fill_lines(&mut self) {
        let role = self.role;
        let lines: Vec<_> =
            Half::all(role).flat_map(|a| Half::all(role).map(move |b| Line([a, b]))).collect();
        let mut numbers = BTreeMap::new();
        // A stone sets a bit, so going backwards meets a line after all that grow out of it.
        for &line in lines.iter().rev() {
            let pattern = line.classify(role, |grown| self.codes[grown.index()].pattern());
            let feature = match line.shape(pattern) {
                Shape::BLANK => 0,
                shape => *numbers.entry((shape, pattern)).or_insert_with(|| {
                    self.features.push((shape, pattern));
                    self.features.len() as u16 - 1
                }),
            };
            self.codes[line.index()] = Code(feature << 4 | pattern as u16);
        }
        for &line in &lines {
            let pattern = |line: Line| self.codes[line.index()].pattern();
            let points = &mut self.key_points[line.index()];
            for gap in line.gaps() {
                if pattern(line.with_own(gap)).one_short() >= pattern(line).min(Pattern::Four) {
                    points.builders |= gap.bit();
                }
                if pattern(line.with_enemy(gap, role)) < pattern(line) {
                    points.spoilers |= gap.bit();
                }
            }
        }
    }

    /// `half` once a stone lies `step + 1` points along it.
    #[inline(always)]
    pub(crate) fn after(&self, half: Half, step: u32, own: bool) -> Half {
        self.next[usize::from(own)][step as usize % 8][usize::from(half.0 % 128)]
    }

    /// The code of the line whose halves are the two bytes of `halves`.
    #[inline(always)]
    pub(crate) fn code(&self, halves: u16) -> Code {
        self.codes[usize::from(halves) % LINES]
    }

    pub(crate) fn key_points(&self, halves: u16) -> KeyPoints {
        self.key_points[usize::from(halves) % LINES]
    }

    /// What four codes, packed in one word, add up to.
    #[inline(always)]
    pub(crate) fn threats(&self, codes: u64) -> Threats {
        let patterns = (codes & 0x000f_000f_000f_000f).wrapping_mul(0x0001_0010_0100_1000) >> 48;
        self.threats[patterns as usize]
    }
}
