//! New tiles.

use board2048::{Cell, Direction, Game, Odds, Preset, Rules, Size, Tile};

use crate::common::{assert_rate, board, game_from, rng, total};

#[test]
fn spawns_come_as_often_as_their_stated_chance() {
    let (before, fours, mut rng) = (board("2 0 0/0 4 0/0 0 8"), Odds::new(1, 8).unwrap(), rng(1));
    let spawns: Vec<_> = (0..60_000).map(|_| { before }.spawn(fours, &mut rng).unwrap()).collect();
    assert_eq!(before.spawns(fours).count(), 12);
    for (spawn, chance) in before.spawns(fours) {
        assert_eq!(chance, if spawn.tile == Tile::FOUR { 1.0 } else { 7.0 } / 48.0);
        assert_rate(spawns.iter().filter(|&&seen| seen == spawn).count(), spawns.len(), chance);
    }
}

#[test]
fn certain_odds_give_one_kind_of_tile() {
    for (numerator, tile) in [(0, Tile::TWO), (7, Tile::FOUR)] {
        let (fours, mut rng) = (Odds::new(numerator, 7).unwrap(), rng(2));
        let mut filling = board("0 0 0 0/0 0 0 0/0 0 0 0");
        assert!(filling.spawns(fours).all(|(spawn, _)| spawn.tile == tile));
        while filling.spawn(fours, &mut rng).is_some() {}
        assert_eq!(filling.as_slice(), [Some(tile); 12]);
    }
}

#[test]
fn two_merges_on_a_full_board_spawn_one_tile_on_either_freed_cell() {
    let turns: Vec<_> = (0..4000)
        .map(|seed| game_from("2 2 8/4 4 16", seed).play(Direction::Left).unwrap())
        .collect();
    assert!(turns.iter().all(|turn| turn.board().empty_count() == 1));
    let top = turns.iter().filter(|turn| turn.spawn().cell == Cell::new(0, 2)).count();
    assert_rate(top, turns.len(), 0.5);
    assert_rate(turns.iter().filter(|turn| turn.spawn().tile == Tile::FOUR).count(), 4000, 0.1);
}

#[test]
fn each_preset_starts_and_spawns_as_it_says() {
    for (preset, two_twos, fours) in
        [(Preset::Original, 0.81, 0.1), (Preset::OneInEight, 1.0, 0.125)]
    {
        let rules = Rules::new(preset, Size::STANDARD);
        assert_eq!(rules.preset(), Some(preset));
        let games: Vec<_> = (0..20_000).map(|seed| Game::new(rules, seed)).collect();
        assert!(games.iter().all(|game| game.board().empty_count() == 14));
        assert_rate(games.iter().filter(|game| total(game.board()) == 4).count(), 20_000, two_twos);
        let spawns = games.into_iter().map(|mut game| {
            game.play(game.board().legal_moves().iter().next().unwrap()).unwrap().spawn()
        });
        assert_rate(spawns.filter(|spawn| spawn.tile == Tile::FOUR).count(), 20_000, fours);
    }
}
