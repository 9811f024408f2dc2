//! Checks every screen at every shape, in both languages.

use macroquad::math::Rect;

use super::*;
use crate::strings::Language;
use crate::ui::{Shape, inset};

const SIZES: [Vec2; 5] =
    [PHONE, vec2(640.0, 360.0), vec2(768.0, 1024.0), vec2(700.0, 700.0), DESKTOP];

fn check(run: &mut Run) {
    check_every_shape(run);
    check_tab(run);
    check_keys(run);
}

#[test]
fn every_screen_fits_every_shape_and_works_by_keyboard() {
    check(&mut run(""));
    check(run("").click("Settings"));
    let mut tiles = tiles_at("1024 1024 0 0/0 0 0 0/0 0 0 0/131072 65536 0 0");
    check(&mut tiles);
    check(tiles.keys([Key::F1]));
    check(tiles.click("Close").click("New game"));
    check(tiles.click("Close").click("Share"));
    check(tiles.click("Play a seed"));
    check(tiles.keys([Key::Escape, Key::Escape, Key::Left]).settle());
    let mut duel = two_players("h8 g6 f6 g5 f7 g4 h7 g3");
    check(duel.keys([Key::F1]));
    check(duel.click("Close").points("g7"));
    check(duel.click("Play it and lose"));
    check(duel.click("New game").click("White").click("Soosyrv-8"));
    check(duel.click("Close").click("More"));
    check(duel.click("Rules and fouls"));
    check(two_players("").relaunch("gomoku --opening swap2").points("h8 h9 i9"));
    check(&mut run("gomoku"));
    check(two_players("h8").keys([Key::R]).wait(5000).click("More").expect("Earlier games"));
    let mut tiles = run("2048 --seed 1 --size 3");
    check(tiles.keys([Key::H]).settle());
    check(tiles.keys([Key::P]));
    check(
        tiles
            .keys([Key::Left, Key::Down, Key::Right, Key::Up].repeat(40))
            .keys([Key::V])
            .settle()
            .keys([Key::Left]),
    );
    let mut trainer = run("?trainer");
    check(&mut trainer);
    check(trainer.paste(trainer::CROWDED).settle());
    check(trainer.click("Place new tiles by hand").keys([Key::Down]));
    check(trainer.click("Mistakes (0)"));
    check(trainer.click("Drills").keys([Key::Down, Key::Left, Key::Down]).settle());
    let mut retry = tiles_at(trainer::CROWDED);
    check(retry.keys([Key::Down, Key::V]).settle().keys([Key::Home]).click("Retry"));
    check(run("2048 --size 2x3").keys([Key::H]).settle());
    let mut study = study::opened(study::TREE);
    check(&mut study);
    check(study.keys([Key::F1]));
    check(study.click("Close").click("Edit"));
    check(study.click("Set up"));
    check(study.points("a1").click("Cancel"));
    check(study.click("Discard").click("Game details"));
    check(study.click("Close").click("Edit").click("Label points"));
    check(study.click("Done").click("File"));
    check(study.click("Open"));
    check(study.click("Close").points("a1").click("File").click("Empty board"));
    check(study.click("Save"));
    check(study.click("pos").keys([Key::Enter]));
    let mut study = study::opened(study::WON);
    check(study.keys([Key::H]).settle());
    check(study.click("Options"));
    check(study.click("Close").keys([Key::F]).settle());
    let mut review = two_players(puzzles::SQUANDERED);
    check(review.click("Review").settle());
    check(review.click("Practise the missed wins (1)").settle());
    check(review.points("m13").settle());
    check(review.click("Show solution"));

    let mut database = study::opened(&database::games());
    check(database.settle().wait(5000).points("h8"));
    check(database.click("Filters (0)"));
    check(database.click("Done").click("Ann – Bo"));
    check(database.click("Close").click("Close the database"));

    let mut engines = engines::with_engines();
    check(engines.click("Watch"));
    check(engines.click("Other engines"));
    engines
        .click("Close")
        .click("Black")
        .click("shaky")
        .click("3+2")
        .click("Soosyrv-8")
        .click("Start");
    check(engines.points("h8 h9 j10").settle());
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    let outer = inset(outer, -0.6);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

fn check_fit(run: &Run) {
    let (scene, screen) = (&run.app.scene, Rect::new(0.0, 0.0, run.size.x, run.size.y));
    let whereabouts = format!("{} at {}", scene.layer, run.size);
    for shape in &scene.shapes {
        if let Shape::Text { at, text, style, zoom, .. } = shape {
            assert!(
                at.x >= 0.0 && at.x + style.width(text) * zoom <= screen.w,
                "{text:?} overflows {whereabouts}"
            );
            assert!(
                !text.ends_with('…') || text == run.app.cx.say().thinking(),
                "{text:?} is cut short in {whereabouts}"
            );
            let is_word = text.chars().filter(|character| character.is_alphabetic()).count() > 1;
            assert!(style.size >= 10.5 || !is_word, "{text:?} is too small in {whereabouts}");
        }
    }
    let buttons: Vec<_> =
        scene.controls.iter().filter(|control| control.message().is_some()).collect();
    for (index, button) in buttons.iter().enumerate() {
        let frame = button.region.map_or(button.rect, |region| scene.regions[region].rect);
        assert!(encloses(screen, frame), "{:?} is off {whereabouts}", button.label);
        assert!(
            button.rect.size().min_element() >= 24.0,
            "{:?} is too small in {whereabouts}",
            button.label
        );
        for other in buttons[..index].iter().filter(|other| other.region == button.region) {
            assert!(
                !inset(button.rect, 0.6).overlaps(&other.rect),
                "{:?} covers {:?} in {whereabouts}",
                button.label,
                other.label
            );
        }
    }
}

fn check_every_shape(run: &mut Run) {
    for language in [Language::Chinese, Language::English] {
        run.app.cx.settings.language = Some(language);
        for size in SIZES {
            run.size = size;
            check_fit(run.send([]));
        }
    }
}

/// Tab reaches every button, and brings it into view.
fn check_tab(run: &mut Run) {
    run.size = SIZES[0];
    let controls = &run.send([]).app.scene.controls;
    let buttons: Vec<_> =
        (0..controls.len()).filter(|&index| controls[index].message().is_some()).collect();
    assert!(!buttons.is_empty());
    for &index in &buttons {
        let scene = &run.keys([Key::Tab]).app.scene;
        assert_eq!(
            scene.control_at(scene.controls[index].rect.center()),
            Some(index),
            "{} in {}",
            scene.controls[index].label,
            scene.layer
        );
        assert_eq!(run.app.input.focus, Some(index));
    }
    run.size = DESKTOP;
    run.app.input = Input::default();
    run.send([]);
}

/// No key has two meanings.
fn check_keys(run: &Run) {
    let bindings = &run.app.scene.bindings;
    for (index, (chord, _)) in bindings.iter().enumerate() {
        assert!(
            bindings[..index].iter().all(|(other, _)| other != chord),
            "{chord} in {}",
            run.app.scene.layer
        );
    }
}

#[test]
fn the_question_mark_lists_the_keys_and_a_dialog_takes_all_input() {
    let mut run = run("2048");
    run.send([Event::Char('?')])
        .expect("Slide the tiles")
        .keys([Key::Left, Key::Up, Key::R])
        .expect("Moves 0");
    run.keys([Key::Escape]).expect_no("Slide the tiles");
}

#[test]
fn an_idle_screen_asks_for_no_more_frames() {
    for game in ["", "2048", "gomoku"] {
        let mut run = run(game);
        run.settle().wait(1000);
        assert!(!run.app.frame(DESKTOP, Vec::new(), Duration::ZERO));
    }
}
