//! Drives the whole program without a window, by the labels and keys that a user sees.

mod clocks;
mod database;
mod duel;
mod engines;
mod files;
mod input;
mod layout;
mod links;
mod monkey;
mod openings;
mod puzzles;
mod saves;
mod study;
mod tiles;
mod trainer;
mod windows;

use std::time::Duration;

use clap::Parser;
use macroquad::math::{Rect, Vec2, vec2};

use super::options::Options;
use super::*;
use crate::boards::Goban;
use crate::common::{Pace, Route, Transition};
use crate::platform::memory::Memory;
use crate::platform::{Chord, Event, Key};
use crate::ui::Input;

const DESKTOP: Vec2 = vec2(1280.0, 800.0);
const PHONE: Vec2 = vec2(360.0, 640.0);

struct Run {
    app: App,
    host: Memory,
    size: Vec2,
}

/// A first run, with these arguments.
fn run(arguments: &str) -> Run {
    Run::on(Memory::default(), arguments)
}

/// A host that has one save.
fn host_with(name: &str, text: &str) -> Memory {
    let host = Memory::default();
    host.world.borrow_mut().saves.insert(name.to_owned(), text.into());
    host
}

/// A renju game between two people, after these actions.
fn two_players(actions: &str) -> Run {
    let actions: Vec<_> = actions.split_whitespace().collect();
    let mut game = serde_json::json!(gomoku_core::Game::new(gomoku_core::Rules::renju()));
    game["actions"] = actions.into();
    let round = serde_json::json!({ "computer": "neither", "level": 1, "seed": 1, "game": game });
    Run::on(host_with("gomoku.json", &shelf_of(round)), "gomoku")
}

fn shelf_of(round: serde_json::Value) -> String {
    serde_json::json!({ "version": 1, "current": round, "earlier": [] }).to_string()
}

/// A 2048 game from this board.
fn tiles_at(board: &str) -> Run {
    let board: board2048::Board = board.parse().unwrap();
    let rules = board2048::Rules::new(board2048::Preset::Original, board.size());
    let game = board2048::Game::from_board(rules, board, 1).unwrap();
    let round = serde_json::json!({ "game": game, "helped": false, "kept_going": false });
    Run::on(host_with("2048.json", &shelf_of(round)), "2048")
}

impl Run {
    fn on(host: Memory, arguments: &str) -> Self {
        let options = Options::parse_from(["play"].into_iter().chain(arguments.split_whitespace()));
        let mut run =
            Self { app: App::new(Box::new(host.clone()), &options).unwrap(), host, size: DESKTOP };
        run.send([]);
        run
    }

    /// Ends the program as a kill would, a second from now, and starts it again.
    fn relaunch(mut self, arguments: &str) -> Self {
        self.wait(1000);
        Self::on(self.host, arguments)
    }

    /// One frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.app.frame(self.size, events.into_iter().collect(), Duration::from_millis(5));
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.host.clock.set(self.host.clock.get() + Duration::from_millis(milliseconds));
        self.send([])
    }

    /// Runs frames until nothing moves or thinks.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..20_000 {
            let pause = if self.app.is_searching() { 0 } else { 200 };
            if self.wait(pause).app.pace == Pace::Idle {
                return self;
            }
        }
        panic!("it never settles: {}", self.text());
    }

    /// Presses all these keys within one frame.
    fn keys<C: Into<Chord>>(&mut self, keys: impl IntoIterator<Item = C>) -> &mut Self {
        self.send(keys.into_iter().map(|key| Event::Key(key.into())))
    }

    fn place(&self, label: &str) -> Rect {
        let control = self.app.scene.controls.iter().find(|control| control.label == label);
        control.unwrap_or_else(|| panic!("no control {label:?} among: {}", self.text())).rect
    }

    /// A click that is meant, and is no part of a double click.
    fn click_at(&mut self, at: Vec2) -> &mut Self {
        self.app.input.last_click = None;
        self.send([Event::Press { at, touch: false }, Event::Release(at)])
    }

    /// Whether a control is on the screen, and not scrolled out of view.
    fn shows(&self, label: &str) -> bool {
        let scene = &self.app.scene;
        scene
            .control_at(self.place(label).center())
            .is_some_and(|index| scene.controls[index].label == label)
    }

    /// Scrolls a control into view if need be, and clicks it.
    fn click(&mut self, label: &str) -> &mut Self {
        if !self.shows(label) {
            let panel = self.app.scene.regions.last().unwrap().rect.center();
            self.send([Event::Move(panel), Event::Wheel(panel.y - self.place(label).center().y)]);
        }
        self.click_at(self.place(label).center())
    }

    /// Clicks points of a 15×15 board.
    fn points(&mut self, points: &str) -> &mut Self {
        for point in points.split(' ') {
            self.click_at(Goban::new(self.place("Board"), 15).centre(point.parse().unwrap()));
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.host.world.borrow_mut().clipboard = Some(text.to_owned());
        self.keys([Chord::ctrl(Key::V)])
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(Event::Char))
    }

    /// Replaces the text of the open prompt, and accepts it.
    fn enter(&mut self, text: &str) -> &mut Self {
        self.keys([Chord::ctrl(Key::Backspace)]).type_text(text).keys([Chord::ctrl(Key::Enter)])
    }

    fn add_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.host
            .world
            .borrow_mut()
            .files
            .insert(std::path::Path::new("/records").join(name), bytes.into());
        self
    }

    fn saved(&self, name: &str) -> String {
        String::from_utf8(self.host.world.borrow().saves[name].clone()).unwrap()
    }

    fn clipboard(&self) -> String {
        self.host.world.borrow().clipboard.clone().unwrap()
    }

    fn text(&self) -> String {
        self.app.scene.texts().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in: {}", self.text());
        self
    }

    #[track_caller]
    fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in: {}", self.text());
        self
    }

    fn tiles(&self) -> &board2048::Game {
        self.app.router.tiles.as_ref().unwrap().game()
    }

    fn duel(&self) -> &gomoku_core::Game {
        self.app.router.duel.as_ref().unwrap().game()
    }
}
