//! The batch against the plain rules and the known statistics.

use board2048::{Batch, BatchError, Board, Direction, Preset, Size, Tile};
use proptest::collection::vec;
use proptest::prelude::*;
use rand::RngExt;

use crate::common::{any_direction, assert_rate, board, config, rng, total};

fn boards(batch: &Batch) -> Vec<Board> {
    (0..batch.len()).map(|index| batch.board(index).unwrap()).collect()
}

/// The one tile that `after` has and `before` lacks, as its rank among the empty cells.
#[track_caller]
fn new_tile(before: &Board, after: &Board) -> (usize, Tile) {
    let (rank, cell) = before.empty_cells().enumerate().find(|s| after.get(s.1).is_some()).unwrap();
    let (mut expected, tile) = (*before, after.get(cell).unwrap());
    expected.place(cell, tile).unwrap();
    assert!(tile <= Tile::FOUR && expected == *after, "{before} became {after}");
    (rank, tile)
}

/// Plays `actions`, or random moves, and checks every output against the plain rules.
fn checked_step(batch: &mut Batch, actions: Option<&[Direction]>) {
    let (before, scores) = (boards(batch), batch.observe().scores.to_vec());
    match actions {
        Some(actions) => batch.step(actions).unwrap(),
        None => batch.step_random(),
    }
    let (after, stepped) = (boards(batch), batch.clone());
    let seen = batch.observe();
    assert!(actions.map_or(!seen.illegal.contains(&true), |actions| actions == seen.actions));
    for (game, after) in after.iter().enumerate() {
        let exponents = after.as_slice().iter().map(|tile| tile.map_or(0, Tile::exponent));
        assert!(exponents.eq(seen.boards[16 * game..][..16].iter().copied()));
        assert_eq!(seen.legal[game], after.legal_moves().bits());
        assert!(!after.is_over());

        let slide = before[game].slide(seen.actions[game]);
        assert_eq!(seen.illegal[game], slide.is_none());
        assert_eq!(u64::from(seen.rewards[game]), slide.map_or(0, |slide| slide.gained()));
        assert_eq!(seen.ended[game], stepped.finished(game).is_some());
        let (reached, score) = stepped.finished(game).unwrap_or((*after, seen.scores[game]));
        assert_eq!(score, scores[game] + seen.rewards[game]);
        assert_eq!(seen.ended[game], reached.is_over());
        match slide {
            Some(slide) => _ = new_tile(&slide.board(), &reached),
            None => assert_eq!(reached, before[game]),
        }
        if seen.ended[game] {
            assert!(after.empty_count() == 14 && total(after) <= 8 && seen.scores[game] == 0);
        }
    }
}

#[test]
fn any_number_of_games_follows_the_plain_rules() {
    let mut rng = rng(1);
    for games in [0, 1, 31, 32, 33, 70] {
        let mut batch = Batch::new(games, games as u64);
        for _ in 0..150 {
            checked_step(&mut batch, None);
            let actions: Vec<_> =
                (0..games).map(|_| Direction::ALL[rng.random_range(0..4)]).collect();
            checked_step(&mut batch, Some(&actions));
        }
        assert_eq!((batch.board(games), batch.finished(games)), (None, None));
    }
}

#[test]
fn a_game_depends_on_its_seed_its_index_and_its_own_legal_moves() {
    let (mut random, mut told) = (Batch::new(100, 5), Batch::new(40, 5));
    assert_ne!(boards(&told), boards(&Batch::new(40, 6)));
    for _ in 0..300 {
        random.step_random();
        told.step(&random.observe().actions[..40]).unwrap();
        assert_eq!(boards(&told), boards(&random)[..40]);
    }
    let corner = board("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    (0..40).for_each(|index| told.set_board(index, &corner).unwrap());
    let mut refused = told.clone();
    refused.step(&[Direction::Left; 40]).unwrap();
    for batch in [&mut told, &mut refused] {
        batch.step(&[Direction::Right; 40]).unwrap();
    }
    assert_eq!(told.observe(), refused.observe());
}

#[test]
fn a_seed_gives_the_same_games_for_ever() {
    let mut batch = Batch::new(40, 7);
    (0..500).for_each(|_| batch.step_random());
    assert_eq!(batch.board(39).unwrap().to_string(), "2 8 16 2/16 4 256 16/4 8 128 2/4 8 4 2");
    assert_eq!(batch.observe().scores.iter().sum::<u32>(), 27100);
}

#[test]
fn random_games_have_their_known_length_and_score() {
    // Each lane counts its first 25 games, since a cut by time would favour the short ones.
    let (mut batch, mut games) = (Batch::new(2048, 11), [0; 2048]);
    let (mut moves, mut points) = (0_u64, 0_u64);
    while games.iter().any(|&played| played < 25) {
        batch.step_random();
        let seen = batch.observe();
        for (lane, played) in games.iter_mut().enumerate().filter(|(_, played)| **played < 25) {
            moves += 1;
            points += u64::from(seen.rewards[lane]);
            *played += u32::from(seen.ended[lane]);
        }
    }
    // The standard errors are 0.17 and 2.4.
    let (moves, points) = (moves as f64 / 51_200.0, points as f64 / 51_200.0);
    assert!((moves - 118.4).abs() < 0.7 && (points - 1095.0).abs() < 10.0, "{moves} {points}");
}

#[test]
fn actions_cells_and_tiles_are_unbiased_and_independent() {
    // Three moves are legal, and they leave 13, 14 and 14 cells empty.
    let before = board("4 2 2 0/0 0 0 0/0 0 0 0/0 0 0 0");
    for (preset, fours) in [(Preset::Original, 0.1), (Preset::OneInEight, 0.125)] {
        let (mut batch, mut counts) = (Batch::with_preset(4000, 2, preset), [[[0; 2]; 16]; 4]);
        for _ in 0..40 {
            (0..4000).for_each(|index| batch.set_board(index, &before).unwrap());
            batch.step_random();
            for (after, &action) in boards(&batch).iter().zip(batch.observe().actions) {
                let (rank, tile) = new_tile(&before.slide(action).unwrap().board(), after);
                counts[action as usize][rank][usize::from(tile == Tile::FOUR)] += 1;
            }
        }
        for action in before.legal_moves().iter() {
            let empty = before.slide(action).unwrap().board().empty_count();
            for [twos, four] in &counts[action as usize][..empty] {
                assert_rate(*twos, 160_000, (1.0 - fours) / 3.0 / empty as f64);
                assert_rate(*four, 160_000, fours / 3.0 / empty as f64);
            }
        }
    }
}

#[test]
fn games_start_as_their_preset_says() {
    for (preset, two_twos) in [(Preset::Original, 0.81), (Preset::OneInEight, 1.0)] {
        let starts = boards(&Batch::with_preset(20_000, 3, preset));
        assert_rate(starts.iter().filter(|start| total(start) == 4).count(), 20_000, two_twos);
        for cell in Size::STANDARD.cells() {
            assert_rate(starts.iter().filter_map(|start| start.get(cell)).count(), 20_000, 0.125);
        }
    }
}

#[test]
fn a_bad_call_is_refused_and_changes_nothing() {
    let mut batch = Batch::new(3, 1);
    assert_eq!(batch.step(&[Direction::Up; 2]), Err(BatchError::Actions { given: 2, games: 3 }));
    for (index, text, reason) in [
        (3, "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "there is no game 3 in a batch of 3"),
        (0, "2 0/0 0", "a batch holds 4x4 boards, not 2x2"),
        (0, "262144 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "a batch takes tiles up to 131072, not 262144"),
        (0, "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2", "the board has no legal move"),
    ] {
        assert_eq!(batch.set_board(index, &board(text)).unwrap_err().to_string(), reason);
    }
    assert_eq!(batch.observe(), Batch::new(3, 1).observe());
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn merges_of_any_size_are_right(
        lowest in 1..=15_u8,
        cells in vec(0..4_u8, 16),
        action in any_direction(),
    ) {
        let start = Board::from_fn(Size::STANDARD, |cell| {
            Tile::from_exponent(lowest + cells[usize::from(4 * cell.row + cell.column)].checked_sub(1)?)
        });
        let mut batch = Batch::new(1, 0);
        prop_assume!(batch.set_board(0, &start).is_ok());
        checked_step(&mut batch, Some(&[action]));
        checked_step(&mut batch, None);
    }
}

#[test]
fn afterstates_are_the_plain_slides() {
    let mut batch = Batch::new(70, 3);
    batch.set_board(69, &board("32768 32768 0 2/0 0 0 2/4 4 4 4/0 8 0 8")).unwrap();
    for _ in 0..150 {
        let boards: Vec<_> = (0..batch.len()).map(|game| batch.board(game).unwrap()).collect();
        let after = batch.afterstates();
        assert_eq!((after.boards.len(), after.rewards.len()), (70 * 64, 70 * 4));
        let mut found = after.boards.as_chunks::<16>().0.iter().zip(after.rewards);
        for (plain, &legal) in boards.iter().zip(after.legal) {
            assert_eq!(legal, plain.legal_moves().bits());
            for (direction, (&exponents, &reward)) in Direction::ALL.into_iter().zip(&mut found) {
                let slide = plain.slide(direction);
                let expected = slide.map_or((*plain, 0), |slide| (slide.board(), slide.gained()));
                let slid = board2048::PackedBoard::from_exponents(exponents).unwrap();
                assert_eq!((slid.into(), reward.into()), expected);
            }
        }
        batch.step_random();
    }
}

#[test]
fn a_finished_game_stands_until_it_is_reset_and_then_the_same_game_follows() {
    let mut standing = Batch::new(1, 9).with_auto_reset(false);
    let mut automatic = Batch::new(1, 9);
    while !standing.observe().ended[0] {
        standing.step_random();
        automatic.step_random();
    }
    let ending = automatic.finished(0).unwrap();
    for _ in 0..3 {
        standing.step_random();
        standing.step(&[Direction::Left]).unwrap();
        assert_eq!((standing.board(0), standing.finished(0)), (Some(ending.0), Some(ending)));
        let seen = standing.observe();
        assert!(seen.ended[0] && seen.illegal[0] && seen.rewards == [0] && seen.legal == [0]);
    }
    standing.reset(0).unwrap();
    for _ in 0..20 {
        assert_eq!(standing.board(0), automatic.board(0));
        standing.step_random();
        automatic.step_random();
    }
    assert_eq!(standing.reset(1), Err(board2048::BatchError::Index { index: 1, games: 1 }));
}
