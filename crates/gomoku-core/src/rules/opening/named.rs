//! The 26 ways to place the first three stones of renju.

use std::fmt;

use crate::rules::point::Point;
use crate::rules::rule::Rules;
use crate::rules::symmetry::{Offset, Symmetry, offset};

/// One of the 26 openings: the centre, a neighbour, and a third stone in the central 5×5.
///
/// It prints as players write it: `D4` is the fourth direct opening, `I7` the seventh indirect one.
///
/// ```
/// use gomoku_core::{Game, Rules, parse_moves};
///
/// let game = Game::from_moves(Rules::renju(), parse_moves("h8 g8 g7")?)?;
/// let opening = game.named_opening().ok_or("not one of the 26")?;
/// assert_eq!((opening.to_string().as_str(), opening.name()), ("D4", "Kagetsu"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NamedOpening(usize);

/// How many openings of each kind, direct and indirect, there are.
const EACH: usize = 13;

/// Where the second stone lies from the centre, in the customary orientation.
const DIRECT: Offset = (0, 1);
const INDIRECT: Offset = (1, 1);

struct Entry {
    /// Where the third stone lies from the centre.
    third: Offset,
    name: &'static str,
    meaning: &'static str,
    chinese_name: &'static str,
}

const fn entry(
    third: Offset,
    name: &'static str,
    meaning: &'static str,
    chinese_name: &'static str,
) -> Entry {
    Entry { third, name, meaning, chinese_name }
}

/// The direct openings, then the indirect ones.
const OPENINGS: [Entry; 2 * EACH] = [
    entry((0, 2), "Kansei", "cold star", "寒星"),
    entry((1, 2), "Keigetsu", "stream moon", "溪月"),
    entry((2, 2), "Sosei", "sparse star", "疏星"),
    entry((1, 1), "Kagetsu", "flower moon", "花月"),
    entry((2, 1), "Zangetsu", "waning moon", "残月"),
    entry((1, 0), "Ugetsu", "rain moon", "雨月"),
    entry((2, 0), "Kinsei", "gold star", "金星"),
    entry((0, -1), "Shogetsu", "pine moon", "松月"),
    entry((1, -1), "Kyugetsu", "hill moon", "丘月"),
    entry((2, -1), "Shingetsu", "new moon", "新月"),
    entry((0, -2), "Zuisei", "lucky star", "瑞星"),
    entry((1, -2), "Sangetsu", "mountain moon", "山月"),
    entry((2, -2), "Yusei", "wandering star", "游星"),
    entry((2, 2), "Chosei", "long star", "长星"),
    entry((2, 1), "Kyogetsu", "gorge moon", "峡月"),
    entry((2, 0), "Kosei", "fixed star", "恒星"),
    entry((2, -1), "Suigetsu", "water moon", "水月"),
    entry((2, -2), "Ryusei", "shooting star", "流星"),
    entry((1, 0), "Ungetsu", "cloud moon", "云月"),
    entry((1, -1), "Hogetsu", "bay moon", "浦月"),
    entry((1, -2), "Rangetsu", "storm moon", "岚月"),
    entry((0, -1), "Gingetsu", "silver moon", "银月"),
    entry((0, -2), "Myojo", "bright star", "明星"),
    entry((-1, -1), "Shagetsu", "slanting moon", "斜月"),
    entry((-1, -2), "Meigetsu", "famous moon", "名月"),
    entry((-2, -2), "Suisei", "comet", "彗星"),
];

impl NamedOpening {
    /// D1 to D13, then I1 to I13.
    pub fn all() -> impl Iterator<Item = NamedOpening> {
        (0..OPENINGS.len()).map(NamedOpening)
    }

    /// The opening that two stones make with a first one on `centre`, in any orientation.
    pub(crate) fn recognise(centre: Point, second: Point, third: Point) -> Option<NamedOpening> {
        let played = [second, third].map(|point| offset(centre, point));
        let images = Symmetry::ALL.map(|symmetry| played.map(|stone| symmetry.of_offset(stone)));
        NamedOpening::all().find(|opening| images.contains(&opening.offsets()))
    }

    fn offsets(self) -> [Offset; 2] {
        [if self.is_direct() { DIRECT } else { INDIRECT }, OPENINGS[self.0].third]
    }

    /// Its three moves in the customary orientation, on a board under these rules.
    pub fn points(self, rules: Rules) -> [Point; 3] {
        let [second, third] = self.offsets();
        let from_centre = |steps| (rules.size() / 2).wrapping_add_signed(steps);
        [(0, 0), second, third]
            .map(|(columns, rows)| Point::at(from_centre(columns), from_centre(rows)))
    }

    /// Whether the second stone is beside the first, and not diagonal to it.
    pub fn is_direct(self) -> bool {
        self.0 < EACH
    }

    /// Its Japanese name in Latin letters, such as `Kagetsu`.
    pub fn name(self) -> &'static str {
        OPENINGS[self.0].name
    }

    /// The literal meaning of its name, such as `flower moon`.
    pub fn meaning(self) -> &'static str {
        OPENINGS[self.0].meaning
    }

    /// Its name in Simplified Chinese, such as `花月`.
    pub fn chinese_name(self) -> &'static str {
        OPENINGS[self.0].chinese_name
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_direct() { 'D' } else { 'I' }, self.0 % EACH + 1)
    }
}
