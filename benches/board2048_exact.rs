//! Solves the two largest boards exactly, and checks the results. It prints the time and the longest
//! step of each, and on Linux the most memory that the program has held.

use std::time::{Duration, Instant};

use anyhow::ensure;
use board2048::{ExactSearch, Goal, Preset, Rules};

fn main() -> anyhow::Result<()> {
    let tile = Goal::Tile("512".parse()?);
    for (size, goal, known) in [
        ("2x4", tile, 0.024639334),
        ("2x4", Goal::Score, 2641.873036),
        ("3x3", tile, 0.736774177),
        ("3x3", Goal::Score, 5468.486797),
    ] {
        let clock = Instant::now();
        let mut search = ExactSearch::new(Rules::new(Preset::Original, size.parse()?), goal)?;
        let mut longest_step = Duration::ZERO;
        let mean = loop {
            let step = Instant::now();
            let solution = search.step();
            longest_step = longest_step.max(step.elapsed());
            if let Some(exact) = solution {
                break exact.mean_score();
            }
        };
        let time = clock.elapsed();
        ensure!((mean / known - 1.0).abs() < 1e-7, "{size}: {mean}, and not {known}");
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
        println!(
            "{size}, {goal:?}: {mean:.9} in {time:.2?}; longest step {longest_step:.1?} {}",
            peak.trim()
        );
    }
    Ok(())
}
