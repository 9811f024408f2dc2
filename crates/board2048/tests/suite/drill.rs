use std::collections::HashSet;

use board2048::{Game, Tile};

#[test]
fn every_drill_lacks_one_128_of_its_target_and_has_a_move() {
    for exponent in 9..=16 {
        let target = Tile::from_exponent(exponent).unwrap();
        let mut boards = HashSet::new();
        for seed in 0..100 {
            let game = Game::drill(target, seed).unwrap();
            let values = game.board().tiles().map(|(_, tile)| tile.value());
            assert_eq!(values.filter(|&value| value >= 128).sum::<u64>(), target.value() - 128);
            assert!(game.rules().target() == target && game.board().empty_count() >= 3);
            boards.insert(game.board().to_string());
        }
        assert!(boards.len() > 40, "{target}: {}", boards.len());
    }
    for exponent in [8, 17] {
        assert_eq!(Game::drill(Tile::from_exponent(exponent).unwrap(), 0), None);
    }
}
