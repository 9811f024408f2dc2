//! Games from other programs. The 2048verse replays are written here from the format's description.

use board2048::{Direction, Game, Preset, Replay, Rules, Spawn, Tile};

const SAVED_STATE: &str = include_str!("../data/original-save.json");
const BOARD: &str = "2 0 0 4/0 8 0 0/16 32 2 0/256 64 4 2";

#[track_caller]
fn assert_refused(text: &str, reason: &str) {
    let error = Game::import(text, 1).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn a_saved_state_opens_however_it_was_copied() {
    let value: serde_json::Value = serde_json::from_str(SAVED_STATE).unwrap();
    for text in [
        SAVED_STATE.to_owned(),
        format!("\u{feff}{value:#}\r\n"),
        format!("'{}'", SAVED_STATE.trim()),
        format!("\"{}\"", SAVED_STATE.trim()),
        serde_json::to_string(SAVED_STATE).unwrap(),
    ] {
        let game = Game::import(&text, 1).unwrap();
        assert_eq!((game.board().to_string(), game.score()), (BOARD.into(), 2180));
        assert_eq!(Game::import(&Replay::from(game.clone()).to_string(), 2).unwrap(), game);
    }
}

#[test]
fn a_typed_board_opens_with_any_separator() {
    let typed = "2 . . 4\n. 8 . .\n16 32 2 .\n256 64 4 2\n";
    for separator in [" ", "\t", ",", "; "] {
        let text = typed.replace(' ', separator).replace('\n', "\r\n\r\n");
        assert_eq!(Game::import(&text, 1).unwrap().board().to_string(), BOARD);
    }
    let quoted = typed.replace(' ', "\",\"").replace('\n', "\"\n\"");
    for text in [
        format!("My 2048 game\n\n局面\n{typed}"),
        format!("My 2048 game\n{typed}").replace('\n', "\r"),
        format!("2048, move 512, best tile 256\n{typed}"),
        format!("```text\n{typed}```\n"),
        format!("```\n{SAVED_STATE}\n```"),
        format!("sep=,\n\"{quoted}\""),
    ] {
        assert_eq!(Game::import(&text, 1).unwrap().board().to_string(), BOARD, "{text}");
    }
}

#[test]
fn a_spreadsheet_may_leave_the_empty_cells_of_a_4x4_board_blank() {
    let board = |text: &str| Game::import(text, 1).unwrap().board().to_string();
    for separator in [",", ";", "\t"] {
        let saved = |text: &str| text.replace(',', separator);
        assert_eq!(board(&saved("2,,,4\r\n,8,,\r\n16,32,2,\r\n256,64,4,2\r\n")), BOARD);
        assert_eq!(board(&saved("2,,,4\n,8,,\n  \n16,32,2,\n256,64,4,2")), BOARD);
        assert_eq!(
            board(&saved("Game 7,,,\n,,,\n,,,\n,2,,\n,,,4")),
            "0 0 0 0/0 0 0 0/0 2 0 0/0 0 0 4"
        );
        // The spreadsheet has left out the last row.
        assert_refused(&saved("2,,4,\n,8,,2\n4,,,2\n"), "write 0 in each");
    }
    assert_eq!(board("\t2\t4\n\t8\t2\n"), "2 4/8 2");
    assert_eq!(board("2\t\t0\n256\t4\n"), "2 0/256 4");
}

#[test]
fn a_damaged_state_or_board_is_refused_with_the_cause() {
    assert_refused(&SAVED_STATE.replace(":256", ":250"), "250");
    assert_refused(&SAVED_STATE.replace("\"size\":4", "\"size\":5"), "do not make a 5x5 board");
    assert_refused(&SAVED_STATE.replace("score", "best"), "missing field `score`");
    assert_refused(&SAVED_STATE[..100], "saved state: EOF");
    assert_refused(&format!("{{{}}}", " ".repeat(70_000)), "at most 65536 bytes");
    assert_refused("2 4 8/2 4", "row 2 has 2 cells");
    assert_refused("2 x\n2 4\n4 8", "row 1: \"x\" is not a tile");
    for top in ["Board: 2 0 0 4", "2 null 4 8", "2,0,0,4,best so far"] {
        assert_refused(&format!("{top}\n0 8 0 0\n16 32 2 0\n256 64 4 2"), "a title or a row");
    }
    assert_refused("0 0/0 0", "no tile");
    assert_refused(&"2".repeat((32 << 20) + 1), "at most 33554432 bytes");
    for other in ["", "hello", "a sentence that is long enough to have a header", "(;GM[4])"] {
        assert_refused(other, "not a 2048 replay");
    }
}

/// A whole game in which the moves take turns.
fn played(size: &str, seed: u64) -> Game {
    let mut game = Game::new(Rules::new(Preset::Original, size.parse().unwrap()), seed);
    for direction in Direction::ALL.into_iter().cycle() {
        if game.play(direction).is_err() && game.is_over() {
            break;
        }
    }
    game
}

fn records(game: &Game) -> impl Iterator<Item = (Direction, Spawn)> {
    let start =
        game.first_board().tiles().map(|(cell, tile)| (Direction::Up, Spawn { cell, tile }));
    start.chain(game.turns().map(|turn| (turn.slide().direction(), turn.spawn())))
}

fn new_format(game: &Game) -> String {
    let letters = ['0'..='9', 'a'..='z', 'A'..='Z', 'À'..='ÿ', '¤'..='¤', '¾'..='¾'];
    let digits: Vec<char> = letters.into_iter().flatten().collect();
    let mut text = format!("{}-1_", game.rules().size());
    for (index, (direction, Spawn { cell, tile })) in records(game).enumerate() {
        let direction =
            ["up", "down", "left", "right"].iter().position(|&name| name == direction.to_string());
        // The bits above the row are not about the move.
        let bits = direction.unwrap()
            + 4 * usize::from(tile == Tile::FOUR)
            + 16 * usize::from(cell.column)
            + 128 * usize::from(cell.row)
            + 1024 * (index * 37 % 2048);
        text.extend([bits / 16384, bits / 128 % 128, bits % 128].map(|digit| digits[digit]));
    }
    text
}

fn old_format(header: &str, game: &Game) -> String {
    let letters: Vec<char> =
        (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
    let record = |(direction, Spawn { cell, tile }): (Direction, Spawn)| {
        let direction =
            ["up", "right", "down", "left"].iter().position(|&name| name == direction.to_string());
        let low_bits = cell.row + 4 * cell.column + 16 * u8::from(tile == Tile::FOUR);
        letters[usize::from(low_bits) + 32 * direction.unwrap()]
    };
    header.chars().chain(records(game).map(record)).collect()
}

#[test]
fn both_formats_of_2048verse_give_the_game_move_for_move() {
    for (size, header) in
        [("4x4", "replay_"), ("4x4", "0000000"), ("2x4", "2x4replay_"), ("3x4", "replay3x4_")]
    {
        for seed in 0..20 {
            let game = played(size, seed);
            for text in [new_format(&game), old_format(header, &game)] {
                let read = Game::import(&format!("\u{feff}{text}\r\n"), seed + 1).unwrap();
                assert!(read.turns().eq(game.turns()), "{text}");
                assert_eq!(read.score(), game.score());
            }
        }
    }
}

#[test]
fn a_short_replay_of_each_format_means_what_its_bits_say() {
    // A 2 at the top left and a 4 below it; then right, and a 2 in row 3, column 2.
    for text in ["4x4-_000014".to_owned() + "02j", "replay_ 1F".into()] {
        let game = Game::import(&text, 1).unwrap();
        assert_eq!(game.board().to_string(), "0 0 0 2/0 0 0 4/0 2 0 0/0 0 0 0", "{text}");
    }
}

#[test]
fn a_2048verse_replay_that_does_not_replay_is_refused_at_the_move() {
    assert_refused("replay_ 1 ", "move 1 of the 2048verse replay: no tile can move up");
    assert_refused("replay_ 1L", "a 2 cannot appear in row 1, column 4");
    assert_refused("replay_  ", "a starting tile");
    assert_refused("replay_ ", "lacks its two starting tiles");
    assert_refused("replay_ 1€", "'€', which is not in its alphabet");
    assert_refused("4x4-_00001402", "cut short");
    assert_refused("4x4-_00001402r", "neither a 2 nor a 4");
    assert_refused("4x4-_00001407j", "cannot appear in row 8");
    assert_refused("4x4-000", "no `_`");
    assert_refused("9x9-_000", "9");
}
