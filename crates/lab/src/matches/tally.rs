//! The running totals of a match, and their summary.

use std::collections::{BTreeMap, HashMap, HashSet};

use arena::stats::{Pairs, SPRT_BOUND, Sprt};

use super::conditions::Conditions;
use super::result::{Ending, FaultKind, GameResult, Side, Usage};

#[derive(Default)]
pub struct Tally {
    /// The first engine's half-points in each game, or `None` for a forfeit.
    games: HashMap<usize, Option<usize>>,
    /// The first engine's losses, draws and wins on the board.
    results: [u32; 3],
    /// Only pairs with no forfeit.
    pairs: Pairs,
    forfeits: [BTreeMap<FaultKind, u32>; 2],
    fouls: [u32; 2],
    usage: [Usage; 2],
    distinct: HashSet<(Side, String)>,
    sprt: Option<Sprt>,
    /// The pairs at which the test reached a bound. Games still in play then do not reopen it.
    decided_at: Option<Pairs>,
}

impl Tally {
    pub fn new(sprt: Option<Sprt>) -> Self {
        Self { sprt, ..Self::default() }
    }

    pub fn has(&self, number: usize) -> bool {
        self.games.contains_key(&number)
    }

    pub fn is_decided(&self) -> bool {
        self.decided_at.is_some()
    }

    pub fn add(&mut self, result: &GameResult) {
        for (total, usage) in self.usage.iter_mut().zip(result.usage) {
            *total += usage;
        }
        let win = |winner| Some(if winner == Side::First { 2 } else { 0 });
        let half_points = match result.ending {
            Ending::Five { by } => win(by),
            Ending::Foul { by } => {
                self.fouls[by.index()] += 1;
                win(by.other())
            }
            Ending::Draw => Some(1),
            Ending::Forfeit { by, kind, .. } => {
                *self.forfeits[by.index()].entry(kind).or_default() += 1;
                None
            }
        };
        self.games.insert(result.number, half_points);
        let Some(half_points) = half_points else { return };
        self.results[half_points] += 1;
        self.distinct.insert((result.black, result.moves.clone()));
        if let Some(Some(partner)) = self.games.get(&(result.number ^ 1)) {
            self.pairs.0[half_points + partner] += 1;
            if self.sprt.is_some_and(|sprt| sprt.ratio(self.pairs).abs() >= SPRT_BOUND) {
                self.decided_at.get_or_insert(self.pairs);
            }
        }
    }

    /// The first engine's losses, draws and wins, with each forfeit counted as a loss.
    pub fn results_with_forfeits(&self) -> [u32; 3] {
        let [losses, draws, wins] = self.results;
        let [first, second] = self.forfeits();
        [losses + first, draws, wins + second]
    }

    pub fn forfeits(&self) -> [u32; 2] {
        self.forfeits.each_ref().map(|kinds| kinds.values().sum())
    }

    /// One line, for the progress bar.
    pub fn standing(&self) -> String {
        let mut parts = vec![score(self.results)];
        parts.extend(self.pairs.elo().map(|elo| format!("Elo {elo}")));
        parts.extend(self.sprt.map(|sprt| format!("LLR {:+.2}", sprt.ratio(self.pairs))));
        if let [first, second] = self.forfeits()
            && first + second > 0
        {
            parts.push(format!("forfeits {first}-{second}"));
        }
        parts.join("  ")
    }

    pub fn summary(&self, conditions: &Conditions) -> String {
        let names = conditions.contestants.each_ref().map(|contestant| &contestant.name);
        let rule = conditions.rules.rule();
        let size = conditions.rules.size();
        let mut lines = vec![
            format!(
                "{} against {}: {rule} {size}x{size}, {} games",
                names[0],
                names[1],
                self.games.len()
            ),
            format!("wins-losses-draws  {}", score(self.results)),
        ];
        let mut row = |label: &str, text: String| lines.push(format!("{label:<18} {text}"));
        if let Some(elo) = self.pairs.elo() {
            row("Elo (95%)", format!("{elo} from {} pairs {:?}", self.pairs.count(), self.pairs.0));
        }
        if let Some(sprt) = self.sprt {
            row("SPRT", self.verdict(sprt));
        }
        match self.forfeits() {
            [0, 0] => row("forfeits", "none".into()),
            [first, second] => {
                let all = score(self.results_with_forfeits());
                row(
                    "forfeits",
                    format!("{}, left out above; counted as losses: {all}", first + second),
                );
            }
        }
        let repeats = self.results.iter().sum::<u32>() as usize - self.distinct.len();
        if repeats > 0 {
            row(
                "repeats",
                format!("{repeats} games repeat an earlier one, so the interval is too narrow"),
            );
        }
        lines.extend(
            Side::BOTH.map(|side| format!("{}: {}", names[side.index()], self.conduct(side))),
        );
        lines.join("\n")
    }

    fn verdict(&self, sprt: Sprt) -> String {
        let pairs = self.decided_at.unwrap_or(self.pairs);
        let ratio = sprt.ratio(pairs);
        let verdict = match self.decided_at {
            None => "undecided",
            Some(_) if ratio > 0.0 => "passed",
            Some(_) => "failed",
        };
        let Sprt { elo0, elo1 } = sprt;
        let count = pairs.count();
        format!(
            "{verdict}: {elo0} against {elo1} Elo, LLR {ratio:+.2} of ±{SPRT_BOUND:.2} after {count} pairs"
        )
    }

    /// What one engine spent, and how it went wrong.
    fn conduct(&self, side: Side) -> String {
        let usage = self.usage[side.index()];
        let per = |amount: u64, count: u64| (count > 0).then(|| amount as f64 / count as f64);
        let counted = |count: u64, what: &str| (count > 0).then(|| format!("{what}: {count}"));
        let longest = usage.longest_micros as f64 / 1e3;
        let parts = [
            Some(format!("{} moves", usage.moves)),
            per(usage.micros, usage.moves)
                .map(|micros| format!("{:.1} ms a move (longest {longest:.1})", micros / 1e3)),
            per(usage.nodes, usage.node_micros).map(|speed| format!("{:.0}k nodes/s", speed * 1e3)),
            per(usage.depths, usage.depth_moves).map(|depth| format!("depth {depth:.1}")),
            counted(usage.late_moves, "late moves"),
            counted(self.fouls[side.index()].into(), "losses by foul"),
        ];
        let forfeits = self.forfeits[side.index()]
            .iter()
            .map(|(kind, count)| format!("forfeits by {kind}: {count}"));
        parts.into_iter().flatten().chain(forfeits).collect::<Vec<_>>().join(", ")
    }
}

fn score([losses, draws, wins]: [u32; 3]) -> String {
    match wins + losses + draws {
        0 => "0-0-0".into(),
        games => format!(
            "{wins}-{losses}-{draws} ({:.1}%)",
            50.0 * f64::from(2 * wins + draws) / f64::from(games)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(number: usize, ending: Ending) -> GameResult {
        let usage = Default::default();
        GameResult { number, black: Side::BOTH[number % 2], moves: String::new(), ending, usage }
    }

    #[test]
    fn only_whole_pairs_with_no_forfeit_are_rated() {
        let mut tally = Tally::new(None);
        tally.add(&game(3, Ending::Foul { by: Side::Second }));
        tally.add(&game(0, Ending::Five { by: Side::First }));
        tally.add(&game(4, Ending::Five { by: Side::Second }));
        tally.add(&game(
            1,
            Ending::Forfeit { by: Side::Second, kind: FaultKind::Crash, detail: String::new() },
        ));
        tally.add(&game(2, Ending::Draw));
        assert_eq!(tally.pairs, Pairs([0, 0, 0, 1, 0]));
        assert_eq!((tally.results, tally.forfeits(), tally.fouls), ([1, 1, 2], [0, 1], [0, 1]));
    }

    #[test]
    fn a_verdict_stands_whatever_finishes_later() {
        let sprt = Sprt { elo0: 0.0, elo1: 100.0 };
        let mut tally = Tally::new(Some(sprt));
        for number in 0..100 {
            tally.add(&game(
                number,
                Ending::Five { by: if tally.is_decided() { Side::Second } else { Side::First } },
            ));
        }
        // Each pair won adds ln(0.64 / 0.5).
        assert_eq!(
            tally.verdict(sprt),
            "passed: 0 against 100 Elo, LLR +2.96 of ±2.94 after 12 pairs"
        );
    }
}
