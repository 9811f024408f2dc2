//! A racing algorithm: it chooses among stones whose worth only a search can tell, and spends most
//! on those that may still be the best.

use crate::Point;
use crate::search::value::Value;

/// Each look at a position takes more nodes than the last, and the final one takes over a billion.
const LOOKS: u32 = 16;
const FIRST_NODES: u64 = 128;
const NODE_GROWTH: u64 = 3;
/// How far a search might move the regret of a stone that has had no look, and the percentage of
/// that which each look leaves.
const FIRST_UNCERTAINTY: Value = 200;
const PERCENT_LEFT: Value = 70;

/// The nodes of each search, look by look.
pub(super) fn efforts() -> impl Iterator<Item = u64> {
    (0..LOOKS).map(nodes)
}

fn nodes(look: u32) -> u64 {
    FIRST_NODES * NODE_GROWTH.pow(look)
}

struct Entrant {
    point: Point,
    /// Added to whatever a search finds, to vary the winner.
    handicap: Value,
    /// What playing here gives away, by the latest look.
    regret: Value,
    looks: u32,
}

impl Entrant {
    /// How far a deeper look might move the regret.
    fn uncertainty(&self) -> Value {
        (0..self.looks).fold(FIRST_UNCERTAINTY, |uncertainty, _| uncertainty * PERCENT_LEFT / 100)
    }
}

/// Looks again at the stone that could be best, and is won by the one that is most surely good.
pub(super) struct Race(Vec<Entrant>);

impl Race {
    pub(super) fn new(entrants: impl IntoIterator<Item = (Point, Value)>) -> Self {
        Self(
            entrants
                .into_iter()
                .map(|(point, handicap)| Entrant { point, handicap, regret: 0, looks: 0 })
                .collect(),
        )
    }

    /// The stone to judge next, and the nodes for each of its searches. `None` once no look could
    /// change the result.
    pub(super) fn next(&self) -> Option<(Point, u64)> {
        let hopeful = self
            .0
            .iter()
            .min_by_key(|entrant| (entrant.looks > 0, entrant.regret - entrant.uncertainty()))?;
        (hopeful.looks < LOOKS).then(|| (hopeful.point, nodes(hopeful.looks)))
    }

    pub(super) fn record(&mut self, point: Point, regret: Value) {
        for entrant in self.0.iter_mut().filter(|entrant| entrant.point == point) {
            entrant.regret = regret + entrant.handicap;
            entrant.looks += 1;
        }
    }

    pub(super) fn leader(&self) -> Option<Point> {
        let seen = self.0.iter().filter(|entrant| entrant.looks > 0);
        seen.min_by_key(|entrant| entrant.regret + entrant.uncertainty())
            .map(|entrant| entrant.point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_impression_is_corrected_and_a_hopeless_stone_gets_one_look() {
        let [flashy, sound, hopeless] =
            ["a1", "b2", "c3"].map(|point| point.parse::<Point>().unwrap());
        let mut race = Race::new([flashy, sound, hopeless].map(|point| (point, 0)));
        let mut hopeless_looks = 0;
        while let Some((point, nodes)) = race.next() {
            hopeless_looks += u32::from(point == hopeless);
            let regret = if point == flashy && nodes < 10_000 {
                0
            } else if point == sound {
                60
            } else {
                400
            };
            race.record(point, regret);
        }
        assert_eq!((race.leader(), hopeless_looks), (Some(sound), 1));
    }
}
