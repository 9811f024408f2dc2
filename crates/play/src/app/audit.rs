//! What must hold for any bytes that are found as a save, or pasted. The fuzzer and seeded tests ask.

use std::time::Duration;

use macroquad::math::{Vec2, vec2};

use super::App;
use crate::app::options::Options;
use crate::common::store::Store;
use crate::common::{Route, Transition};
use crate::platform::memory::Memory;

/// Each save, and the screen that loads it.
pub(super) const SAVES: [(&str, Route); 8] = [
    ("settings.json", Route::Home),
    ("2048.json", Route::Tiles),
    ("scores.json", Route::Tiles),
    ("gomoku.json", Route::Duel),
    ("study.json", Route::Study),
    ("puzzles.json", Route::Puzzles),
    ("engines.json", Route::Home),
    ("trainer.json", Route::Trainer),
];
const SIZE: Vec2 = vec2(1120.0, 760.0);
/// A much longer file could hold a record too large to be saved again.
const LONGEST: usize = 64 << 10;

/// Opens a save in the program, with no window and in memory. If it loads, returns it as saved again.
///
/// The first byte, modulo 8, picks `settings.json`, `2048.json`, `scores.json`, `gomoku.json`,
/// `study.json`, `puzzles.json`, `engines.json` or `trainer.json`. The rest is the file.
///
/// # Panics
///
/// If a save that does not load is not reported and kept, or one that does is not the same after
/// being saved and loaded again.
pub fn audit_save(input: &[u8]) -> Option<Vec<u8>> {
    let (&kind, bytes) = input.split_first().filter(|_| input.len() <= LONGEST)?;
    let (name, route) = SAVES[usize::from(kind) % SAVES.len()];
    let (mut app, host) = open(name, route, bytes);
    let aside = host.world.borrow().saves.get(&format!("{name}.aside")).cloned();
    assert_eq!(app.cx.store.troubles.len(), usize::from(aside.is_some()));
    if let Some(aside) = aside {
        assert_eq!(aside, bytes);
        return None;
    }
    let written = write_afresh(&mut app, &host, name);
    let (mut again, other_host) = open(name, route, &written);
    assert_eq!(again.cx.store.troubles, []);
    assert_eq!(again.scene.shapes, app.scene.shapes);
    assert_eq!(write_afresh(&mut again, &other_host, name), written);
    // This starts whatever search the save calls for.
    app.frame(SIZE, Vec::new(), Duration::ZERO);
    Some(written)
}

/// Pastes `text` into the program, on the screen that the number `screen` picks. True if it is taken.
///
/// # Panics
///
/// If the program then writes a save that it cannot load.
pub fn audit_paste(screen: u8, text: &str) -> bool {
    let host = Memory::default();
    let mut app = launch(&host, Route::ALL[usize::from(screen) % Route::ALL.len()]);
    let is_taken = app.router.paste(text, &mut app.cx).is_ok();
    app.describe();
    app.save();
    for (name, route) in SAVES {
        if let Some(bytes) = host.world.borrow().saves.get(name) {
            assert_eq!(open(name, route, bytes).0.cx.store.troubles, [], "{name}");
        }
    }
    is_taken
}

/// The program at `route`, with `bytes` as its one save.
fn open(name: &str, route: Route, bytes: &[u8]) -> (App, Memory) {
    let host = Memory::default();
    host.world.borrow_mut().saves.insert(name.to_owned(), bytes.to_vec());
    (launch(&host, route), host)
}

/// The program at `route`, described but with no time passed.
fn launch(host: &Memory, route: Route) -> App {
    let mut app = App::new(Box::new(host.clone()), &Options::default()).expect("the menu opens");
    app.size = SIZE;
    app.follow(Transition::Go(route));
    app.describe();
    app
}

/// What the program writes as `name` where there is no such save.
fn write_afresh(app: &mut App, host: &Memory, name: &str) -> Vec<u8> {
    host.world.borrow_mut().saves.clear();
    app.cx.store = Store::default();
    app.router.study(&mut app.cx).touch();
    app.save();
    host.world.borrow().saves[name].clone()
}
