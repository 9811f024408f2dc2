use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use serde_json::Value;

use super::*;
use crate::audit_save;

/// Format 1, in the order that [`audit_save`] numbers them. These files never change.
const GOLDEN: [(&str, &str); 6] = [
    ("settings.json", include_str!("../../../tests/golden/v1/settings.json")),
    ("2048.json", include_str!("../../../tests/golden/v1/2048.json")),
    ("scores.json", include_str!("../../../tests/golden/v1/scores.json")),
    ("gomoku.json", include_str!("../../../tests/golden/v1/gomoku.json")),
    ("study.json", include_str!("../../../tests/golden/v1/study.json")),
    ("puzzles.json", include_str!("../../../tests/golden/v1/puzzles.json")),
];

/// The formats after those, by the number that [`audit_save`] gives each. These never change either.
const LATER: [(u8, &str); 6] = [
    (1, include_str!("../../../tests/golden/v2/2048.json")),
    (3, include_str!("../../../tests/golden/v2/gomoku.json")),
    (4, include_str!("../../../tests/golden/v2/study.json")),
    (5, include_str!("../../../tests/golden/v2/puzzles.json")),
    (6, include_str!("../../../tests/golden/v1/engines.json")),
    (7, include_str!("../../../tests/golden/v1/trainer.json")),
];

/// Whether `new` has every value of `old`, but for the version. A game may have moved into a contest.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(key, old)| {
            let value = new.get(key).or_else(|| new.get("contest")?.get(key));
            key == "version" || value.is_some_and(|new| holds(new, old))
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

/// Opens every screen that has a save, dismissing any notice.
fn visit_all(run: &mut Run) -> usize {
    let mut notices = 0;
    for page in [Route::Study, Route::Puzzles, Route::Tiles, Route::Duel] {
        run.app.follow(Transition::Go(page));
        notices += std::mem::take(&mut run.wait(1000).app.cx.notices).len();
    }
    notices
}

#[test]
fn format_1_still_opens() {
    let host = Memory::default();
    host.world.borrow_mut().saves.extend(GOLDEN.map(|(name, text)| (name.to_owned(), text.into())));
    let mut run = Run::on(host, "");
    assert_eq!(visit_all(&mut run), 0);
    assert_eq!(run.app.theme(), &crate::ui::theme::DARK);
    run.expect("连珠").expect("D4 花月");
    assert_eq!((run.duel().moves().len(), run.duel().undone().len()), (3, 1));
    run.keys([Key::Escape, Key::T]).expect("种子 7").expect("最高分 1,944");
    assert_eq!(run.tiles().moves().len(), 7);
    run.keys([Key::Escape, Key::A])
        .expect("第 3 步")
        .expect("黑棋必胜")
        .expect("game.sgf（已修改）");
    run.keys([Key::Escape, Key::P]).settle().expect("黑方先行取胜").expect("我错过的胜机（1）");
}

#[test]
fn every_field_of_format_1_is_read_and_written_back() {
    for (kind, (_, text)) in (0..).zip(GOLDEN) {
        let written = audit_save(&[&[kind], text.as_bytes()].concat()).unwrap();
        let written = serde_json::from_slice(&written).unwrap();
        assert!(holds(&written, &serde_json::from_str(text).unwrap()), "{written}");
    }
}

#[test]
fn every_field_of_the_latest_formats_is_read_and_written_back() {
    for (kind, text) in LATER {
        let written = audit_save(&[&[kind], text.as_bytes()].concat()).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), text.replace("\r\n", "\n"));
    }
}

#[test]
fn a_mangled_save_loads_and_comes_back_the_same_or_is_kept() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut loaded = 0;
    for (kind, text) in (0..).zip(GOLDEN.map(|golden| golden.1)).chain(LATER) {
        for _ in 0..100 {
            let mut bytes = text.as_bytes().to_vec();
            let [at, from] = [(); 2].map(|()| random.random_range(0..bytes.len()));
            match random.random_range(0..4) {
                0 => bytes[at] = random.random(),
                1 => bytes[at] = bytes[from],
                2 => bytes.insert(at, bytes[from]),
                _ => drop(bytes.drain(at.min(from)..at.max(from))),
            }
            loaded += usize::from(audit_save(&[&[kind], &bytes[..]].concat()).is_some());
        }
    }
    assert!((50..1000).contains(&loaded), "{loaded} of 1,100 loaded");
}

#[test]
fn an_oversized_save_or_paste_is_refused() {
    let padded = GOLDEN[3].1.to_owned() + &" ".repeat(8 << 20);
    let mut run = Run::on(host_with("gomoku.json", &padded), "gomoku");
    assert!(run.expect("larger than 8 MB").saved("gomoku.json.aside") == padded);
    super::run("2048").paste(&" ".repeat((64 << 20) + 1)).expect("larger than 64 MB");
}

#[test]
fn a_damaged_or_newer_save_is_kept_and_reported() {
    for (name, good) in GOLDEN {
        let newer = good.replace("\"version\": 1", "\"version\": 3");
        for bad in ["", "[]", &good[..good.len() / 2], &newer] {
            let mut run = Run::on(host_with(name, bad), "");
            assert_eq!(visit_all(&mut run), 1, "{name}: {bad}");
            assert_eq!(run.saved(&format!("{name}.aside")), bad);
        }
    }
}

#[test]
fn a_save_whose_moves_are_impossible_is_refused() {
    two_players("h8 h8").expect("h8 is occupied").expect("gomoku.json.aside");
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_never_written_over() {
    let host = host_with("2048.json", "damaged");
    host.world.borrow_mut().read_only = true;
    let mut run = Run::on(host, "2048");
    run.expect("untouched").host.world.borrow_mut().read_only = false;
    run.keys([Key::Enter, Key::Enter, Key::Left, Key::Up]).wait(1000);
    assert_eq!(run.saved("2048.json"), "damaged");
}

#[test]
fn a_full_disk_is_reported_once_and_play_goes_on() {
    let mut run = run("2048 --seed 7 --size 8");
    run.host.world.borrow_mut().read_only = true;
    run.keys([Key::Left]).wait(1000).expect("could not be saved");
    run.keys([Key::Enter, Key::Down]).wait(1000).expect_no("could not be saved").expect("Moves 2");
    run.host.world.borrow_mut().read_only = false;
    assert!(run.app.may_close() && run.saved("2048.json").contains("moves=LD "));
    run.host.world.borrow_mut().read_only = true;
    run.keys([Key::Right]).wait(1000).expect("could not be saved: read-only");
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let host = Memory::default();
    host.world.borrow_mut().locale = "zh-CN".into();
    let mut run = Run::on(host, "");
    run.expect("五子棋").click("设置").click("English");
    run.relaunch("").expect("Gomoku");
}

#[test]
fn muting_silences_the_game_and_is_remembered() {
    let mut run = run("2048 --seed 7 --size 8");
    run.keys([Key::Left]).keys([Key::M]);
    let mut run = run.relaunch("2048");
    assert_eq!(run.keys([Key::Down]).expect("Moves 2").host.world.borrow().sounds.len(), 1);
}

#[test]
fn the_theme_follows_the_system_while_it_runs() {
    let mut run = run("");
    run.host.world.borrow_mut().is_dark = true;
    assert_eq!(run.send([Event::Outside]).app.theme(), &crate::ui::theme::DARK);
}
