//! The cross table of a tournament.

use std::fmt;

use super::ratings::{Meeting, rate};
use crate::console::table;

pub struct Standings {
    names: Vec<String>,
    meetings: Vec<Meeting>,
    forfeits: Vec<u32>,
}

impl Standings {
    pub fn new(names: Vec<String>) -> Self {
        Self { forfeits: vec![0; names.len()], names, meetings: Vec::new() }
    }

    /// Adds a match, by the first engine's losses, draws and wins, and each one's forfeits.
    pub fn add(
        &mut self,
        engines: [usize; 2],
        [losses, draws, wins]: [u32; 3],
        forfeits: [u32; 2],
    ) {
        let points = f64::from(wins) + f64::from(draws) / 2.0;
        self.meetings.push(Meeting { engines, points, games: (losses + draws + wins).into() });
        for (engine, forfeits) in engines.into_iter().zip(forfeits) {
            self.forfeits[engine] += forfeits;
        }
    }

    /// The opponent, the points and the games of each match of `engine`.
    fn results(&self, engine: usize) -> impl Iterator<Item = (usize, f64, f64)> {
        self.meetings.iter().filter_map(move |&Meeting { engines, points, games }| match engines {
            [first, second] if first == engine => Some((second, points, games)),
            [first, second] if second == engine => Some((first, games - points, games)),
            _ => None,
        })
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ratings = rate(self.names.len(), &self.meetings);
        let mut order: Vec<usize> = (0..self.names.len()).collect();
        order.sort_by(|&a, &b| ratings[b].estimate.total_cmp(&ratings[a].estimate));

        let headings = ["", "engine", "Elo (95%)", "points", "games", "forfeits"].map(String::from);
        let ranks = (1..=order.len()).map(|rank| rank.to_string());
        let mut rows = vec![headings.into_iter().chain(ranks).collect()];
        for (rank, &engine) in (1..).zip(&order) {
            let results: Vec<_> = self.results(engine).collect();
            let mut row = vec![
                format!("{rank}"),
                self.names[engine].clone(),
                ratings[engine].to_string(),
                results.iter().map(|&(_, points, _)| points).sum::<f64>().to_string(),
                results.iter().map(|&(.., games)| games).sum::<f64>().to_string(),
                self.forfeits[engine].to_string(),
            ];
            row.extend(order.iter().map(|&opponent| {
                let result = results.iter().find(|&&(other, ..)| other == opponent);
                result
                    .map_or(".".into(), |(_, points, games)| format!("{points}-{}", games - points))
            }));
            rows.push(row);
        }
        f.write_str(&table(&rows))
    }
}
