//! Reading self-play shards, and labelling their positions. A folder of shards is a data set,
//! so sets merge by copying.

use std::path::Path;

use anyhow::{Context, Result};
use arena::shard::{Episode, Shard, VERSION};
use gomoku_core::Game;

use super::trainer::{Example, Label};
use crate::{files, text};

const MAX_BYTES: usize = 64 * files::MB;

/// How much a position's label leans on the rest of the game, rather than on its own search.
const HINDSIGHT: f32 = 0.85;

/// The positions of one game are much alike, and a network that meets them together learns that
/// game by heart. So a game is dealt into this many slices, which are learnt from far apart.
pub const SLICES: usize = 7;

/// Each turn's chance, blended with those that followed while the best moves were played.
fn labels(episode: &Episode) -> Vec<f32> {
    let mut labels: Vec<_> = episode.turns.iter().map(|turn| turn.chance).collect();
    for (index, turn) in episode.turns.iter().enumerate().rev().skip(1) {
        if turn.played == turn.best && turn.chance > 0.0 && turn.chance < 1.0 {
            labels[index] += HINDSIGHT * (1.0 - labels[index + 1] - turn.chance);
        }
    }
    labels
}

/// What the network is to learn from a game.
pub fn examples(episode: &Episode) -> Vec<Example> {
    examples_of_turns(episode, |_| true)
}

/// The examples in one of the [`SLICES`] of a game.
pub fn examples_in_slice(episode: &Episode, slice: usize) -> Vec<Example> {
    // Each game starts in another slice, so that none has all the first moves.
    examples_of_turns(episode, |turn| (turn + episode.turns.len()) % SLICES == slice)
}

fn examples_of_turns(episode: &Episode, is_wanted: impl Fn(usize) -> bool) -> Vec<Example> {
    let played = episode.turns.iter().map(|turn| turn.played);
    let moves: Vec<_> = episode.opening.iter().copied().chain(played).collect();
    let labels = labels(episode);
    Example::along(&Game::new(episode.rules), &moves, |index| {
        let index = index.checked_sub(episode.opening.len()).filter(|&turn| is_wanted(turn))?;
        let turn = &episode.turns[index];
        // In a lost position no move is best.
        let best = (turn.chance > 0.0).then_some(turn.best);
        Some(Label { chance: labels[index], searched: turn.chance, best })
    })
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Episode>> {
    Ok(text::versioned_json::<Shard<_>>(bytes, VERSION)?.games)
}

/// The games of every shard in `folder`, in the order of the files' names.
pub fn read_all(folder: &Path) -> Result<Vec<Episode>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths: Vec<_> = entries.iter().map(std::fs::DirEntry::path).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "shard"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        games.extend(files::load(&path, MAX_BYTES, parse)?);
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use arena::shard::Turn;
    use gomoku_core::Rules;

    use super::*;

    const VERSION_1: &str = include_str!("../../tests/gomoku/version-1.shard");

    #[test]
    fn a_version_1_shard_opens() {
        let games = parse(VERSION_1.as_bytes()).unwrap();
        assert_eq!(games[0].rules, Rules::renju());
        assert_eq!(
            games[0].turns[1],
            Turn { played: "g7".parse().unwrap(), best: "g8".parse().unwrap(), chance: 0.3 }
        );
    }

    #[test]
    fn hindsight_stops_at_a_move_that_was_not_the_best() {
        let labels = labels(&parse(VERSION_1.as_bytes()).unwrap()[0]);
        assert_eq!(
            labels.iter().map(|label| (label * 1000.0).round()).collect::<Vec<_>>(),
            [685.0, 300.0, 1000.0]
        );
    }

    #[test]
    fn the_slices_share_out_a_games_examples() {
        let player = arena::player::Player::new(gomoku_core::Network::built_in(), 50);
        let mut random = arena::seeds::random(&[1]);
        let game = arena::selfplay::play(&[&player], &mut random, arena::unwatched).unwrap();
        let counts = Vec::from_iter((0..SLICES).map(|at| examples_in_slice(&game, at).len()));
        assert_eq!(counts.iter().sum::<usize>(), examples(&game).len());
        assert!(counts.iter().filter(|&&count| count > 0).count() > 1, "{counts:?}");
    }

    #[test]
    fn damage_is_named() {
        for (from, to, cause) in [
            (":1,", ":2,", "version 2"),
            ("j8g7", "h8g7", "occupied"),
            ("h8i9", "a1b1a2b2a3b3a4b4a5", "over"),
            ("g8", "t8", "not a point"),
            (",1000", "", "length"),
            ("1000", "1001", "above 1000"),
        ] {
            let error = parse(VERSION_1.replace(from, to).as_bytes()).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
