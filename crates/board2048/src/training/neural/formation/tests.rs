use std::collections::BTreeMap;

use super::{Formation, Table};
use crate::fast::nibbles;
use crate::network::judge::Judge;
use crate::network::position::Position;
use crate::training::{Example, NeuralModel};
use crate::{Ai, Board, Direction, Network, Odds, PackedBoard, Preset, Rules, Size, Symmetry};

/// Eight walls and a 128, which leave a table small enough for the plain rules to check.
const CROWDED: &str = "16384 8192 4096 256/2048 1024 512 1024/128 64 16 4/8 2 2 0";

fn board(text: &str) -> PackedBoard {
    text.parse::<Board>().unwrap().try_into().unwrap()
}

fn position(board: PackedBoard) -> Position {
    Position::lowered(board.exponents())
}

fn census(boards: &[(PackedBoard, f32)]) -> Vec<Formation> {
    let example = |&(board, target)| Example { afterstate: position(board), target, error: 0.0 };
    Formation::census(boards.iter().map(example))
}

fn solved() -> (NeuralModel, Table) {
    let model = NeuralModel::new(128, 1).unwrap();
    let table = Table::solve(census(&[(board(CROWDED), 0.5)]).remove(0), &model);
    (model, table)
}

fn network(model: NeuralModel) -> Network {
    Network::new(Judge::Neural(Box::new(model.net)))
}

/// Expectimax by the public rules, for as long as the tiles from 256 up stay and the rest is under 304.
fn plain_value(
    afterstate: PackedBoard,
    network: &Network,
    known: &mut BTreeMap<PackedBoard, f32>,
) -> f32 {
    let walls =
        |board: PackedBoard| board.exponents().map(|exponent| exponent * u8::from(exponent >= 8));
    let free = afterstate.exponents().into_iter().filter(|exponent| (1..8).contains(exponent));
    if walls(afterstate) != walls(board(CROWDED))
        || free.map(|exponent| 1 << exponent).sum::<u32>() >= 304
    {
        return network.value(afterstate);
    }
    if let Some(&value) = known.get(&afterstate) {
        return value;
    }
    let mut mean = 0.0;
    for (spawn, chance) in afterstate.spawns(Odds::STANDARD) {
        let mut board = afterstate;
        board.place(spawn.cell, spawn.tile).unwrap();
        let moves = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        let values = moves.map(|(next, _)| plain_value(next, network, known));
        mean += chance as f32 * values.fold(0.0, f32::max);
    }
    *known.entry(afterstate).or_insert(mean + (1.0 - mean) / 500.0)
}

#[test]
fn a_table_agrees_with_expectimax_by_the_plain_rules() {
    let (model, table) = solved();
    let network = network(model);
    let mut known = BTreeMap::new();
    plain_value(board(CROWDED), &network, &mut known);
    assert!(known.len() > 1000, "{}", known.len());
    assert_eq!(table.to_string(), format!("{}: {} boards", table.formation, known.len()));
    for (afterstate, value) in known {
        let found = table.value(position(afterstate)).unwrap();
        assert!((found - value).abs() < 1e-5, "{afterstate}: {found}, not {value}");
    }
}

#[test]
fn a_census_joins_images_skips_roomy_boards_and_ranks_by_doubt() {
    let safe = board("16384 8192 4096 128/2048 1024 512 0/0 0 0 0/2 0 0 0");
    let roomy = board("16384 8192 4096 0/2048 1024 512 64/0 0 0 0/2 0 0 0");
    let images = Symmetry::ALL.map(|symmetry| (board(CROWDED).transformed(symmetry), 0.5));
    let formations = census(&[&[(safe, 0.99); 9][..], &[(roomy, 0.5)], &images].concat());
    assert_eq!(formations.len(), 2);
    assert_eq!(formations[0].starts, [position(board(CROWDED)); 8]);
    assert_eq!(formations[1].to_string(), "16384 8192 4096 128/2048 1024 512 0/0 0 0 0/0 0 0 0");
}

#[test]
fn with_its_book_the_ai_plays_a_tables_moves_in_every_symmetry_and_at_the_tables_odds_alone() {
    let (model, table) = solved();
    let entries = table.entries(&model);
    let plain = network(model);
    let booked = plain.clone().with_book(&entries).unwrap();
    assert!(booked != plain && Network::from_bytes(&booked.to_bytes()).unwrap() == booked);

    let ai = |network: &Network| Ai::without_network().with_network(network.clone()).with_effort(0);
    let other_odds = ai(&booked).with_rules(Rules::new(Preset::OneInEight, Size::STANDARD));
    let mut corrected = 0;
    for entry in &entries {
        let board = PackedBoard::from_exponents(nibbles::unpack(entry.board.cells)).unwrap();
        let value = |direction| {
            let (afterstate, _) = board.slide(direction)?;
            Some(table.value(position(afterstate)).unwrap_or_else(|| plain.value(afterstate)))
        };
        assert!(Direction::ALL.into_iter().all(|other| value(other) <= value(entry.best)));
        for symmetry in Symmetry::ALL {
            let image = board.transformed(symmetry).into();
            assert_eq!(ai(&booked).choose(&image), Some(entry.best.transformed(symmetry)));
        }
        let unaided = ai(&plain).choose(&board.into());
        assert_eq!(other_odds.choose(&board.into()), unaided);
        corrected += usize::from(unaided != Some(entry.best));
    }
    assert!(corrected > 20, "{corrected} of {}", entries.len());
}
