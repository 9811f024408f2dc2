//! A learning loop on a batch of games: SARSA, with a table for each row and each column.
//!
//! `cargo run --release --example learn_2048`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use board2048::{Batch, Direction};

const GAMES: usize = 256;
const RATE: f32 = 0.01;

/// The entries of the table that a board and an action pick. A move is seen from the wall that it
/// goes towards, so that the four actions share what is learnt.
fn features(board: &[u8], action: Direction) -> [usize; 8] {
    let tile = |line: usize, place: usize| {
        let cell = match action {
            Direction::Up => 4 * place + line,
            Direction::Right => 4 * line + 3 - place,
            Direction::Down => 4 * (3 - place) + line,
            Direction::Left => 4 * line + place,
        };
        usize::from(board[cell].min(15))
    };
    std::array::from_fn(|table| {
        let cell = |i| if table < 4 { tile(table, i) } else { tile(i, table - 4) };
        (0..4).fold(table, |entry, i| 16 * entry + cell(i))
    })
}

fn value(weights: &[f32], features: [usize; 8]) -> f32 {
    features.iter().map(|&entry| weights[entry]).sum()
}

fn main() -> ExitCode {
    support::finish(learn())
}

fn learn() -> Result<()> {
    let (mut batch, mut weights) = (Batch::new(GAMES, 1), vec![0.0; 8 << 16]);
    let (mut actions, mut chosen) = ([Direction::Up; GAMES], [None; GAMES]);
    let mut scores = Vec::new();
    for step in 1..=100_000 {
        let seen = batch.observe();
        for (game, board) in seen.boards.chunks(16).enumerate() {
            let legal =
                Direction::ALL.into_iter().filter(|&d| seen.legal[game] >> d as u8 & 1 != 0);
            let (action, best) = legal
                .map(|action| (action, value(&weights, features(board, action))))
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .expect("a game that ends has already started again");
            // The last choice was worth its reward, and what this one is worth.
            if let Some(last) = chosen[game].replace(features(board, action)) {
                let target = seen.rewards[game] as f32 + if seen.ended[game] { 0.0 } else { best };
                let change = RATE * (target - value(&weights, last));
                last.iter().for_each(|&entry| weights[entry] += change);
            }
            actions[game] = action;
        }
        batch.step(&actions)?;

        scores.extend((0..GAMES).filter_map(|game| batch.finished(game)).map(|(_, score)| score));
        if step % 10_000 == 0 {
            let games = scores.len();
            let mean = scores.drain(..).map(f64::from).sum::<f64>() / games as f64;
            writeln!(io::stdout(), "step {step}: mean score {mean:.0} in {games} games")?;
        }
    }
    Ok(())
}
