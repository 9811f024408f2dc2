//! Chooses among stones whose worth only a search can tell, and spends most on those still in doubt.

use crate::Point;
use crate::search::value::Value;

/// Each look at a position takes three times the nodes of the last. The final one takes over a billion.
const LOOKS: u32 = 16;
const FIRST_NODES: u64 = 128;

/// The nodes of each search, look by look.
pub(super) fn efforts() -> impl Iterator<Item = u64> {
    (0..LOOKS).map(nodes)
}

fn nodes(look: u32) -> u64 {
    FIRST_NODES * 3u64.pow(look)
}

struct Entry {
    point: Point,
    /// Added to whatever a search finds, to vary the winner.
    handicap: Value,
    /// What playing here gives away, by the latest look.
    regret: Value,
    looks: u32,
}

impl Entry {
    /// How far a deeper look might move the regret.
    fn doubt(&self) -> Value {
        (0..self.looks).fold(200, |doubt, _| doubt * 7 / 10)
    }
}

/// Looks again at the stone that could be best, and is won by the one that is most surely good.
pub(super) struct Contest(Vec<Entry>);

impl Contest {
    pub(super) fn new(entrants: impl IntoIterator<Item = (Point, Value)>) -> Self {
        Self(
            entrants
                .into_iter()
                .map(|(point, handicap)| Entry { point, handicap, regret: 0, looks: 0 })
                .collect(),
        )
    }

    /// The stone to judge next, and with how many nodes a search; `None` when no look could change the result.
    pub(super) fn next(&self) -> Option<(Point, u64)> {
        let hopeful =
            self.0.iter().min_by_key(|entry| (entry.looks > 0, entry.regret - entry.doubt()))?;
        (hopeful.looks < LOOKS).then(|| (hopeful.point, nodes(hopeful.looks)))
    }

    pub(super) fn record(&mut self, point: Point, regret: Value) {
        for entry in self.0.iter_mut().filter(|entry| entry.point == point) {
            entry.regret = regret + entry.handicap;
            entry.looks += 1;
        }
    }

    pub(super) fn leader(&self) -> Option<Point> {
        let seen = self.0.iter().filter(|entry| entry.looks > 0);
        seen.min_by_key(|entry| entry.regret + entry.doubt()).map(|entry| entry.point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_impression_is_corrected_and_a_hopeless_stone_gets_one_look() {
        let [flashy, sound, hopeless] =
            ["a1", "b2", "c3"].map(|point| point.parse::<Point>().unwrap());
        let mut contest = Contest::new([flashy, sound, hopeless].map(|point| (point, 0)));
        let mut hopeless_looks = 0;
        while let Some((point, nodes)) = contest.next() {
            hopeless_looks += u32::from(point == hopeless);
            let regret = if point == flashy && nodes < 10_000 {
                0
            } else if point == sound {
                60
            } else {
                400
            };
            contest.record(point, regret);
        }
        assert_eq!((contest.leader(), hopeless_looks), (Some(sound), 1));
    }
}
