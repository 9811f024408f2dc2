//! The fast foul finder against the plain definition, on any size.
#![no_main]

use std::collections::BTreeMap;

use gomoku_core::{Colour, Game, Point, Rule, Rules};

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u8, u8, u8)>)| {
    let (size, stones) = input;
    let size = 5 + size % 22;
    let stones: BTreeMap<Point, Colour> = (stones.into_iter())
        .map(|(column, row, colour)| {
            let colour = if colour % 4 == 0 { Colour::White } else { Colour::Black };
            (Point::new(column % size, row % size).unwrap(), colour)
        })
        .collect();
    let Ok(game) = Game::from_setup(Rules::new(Rule::Renju, size).unwrap(), stones, Colour::Black)
    else {
        return;
    };
    let mut plain = Vec::new();
    for point in game.board().points().filter(|&point| game.board().is_vacant(point)) {
        let foul = game.explain(point, Colour::Black).unwrap().foul();
        assert_eq!(game.foul_at(point), foul, "{point} {:?}", game.board());
        plain.extend(foul.map(|foul| (point, foul)));
    }
    assert_eq!(game.fouls(), plain, "{:?}", game.board());
});
