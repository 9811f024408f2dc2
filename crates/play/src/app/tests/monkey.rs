//! Presses buttons and keys at random.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn whatever_is_pressed_nothing_panics_and_every_save_loads() {
    for seed in 0..4 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut run = match seed {
            0 => run("2048 --size 3"),
            1 => two_players(puzzles::SQUANDERED),
            2 => run("?trainer"),
            _ => study::opened(study::WON),
        };
        for _ in 0..150 {
            let scene = &run.app.scene;
            if random.random() {
                let key = scene.bindings.choose(&mut random).unwrap().0;
                run.keys([key]);
            } else {
                let rect = scene.controls.choose(&mut random).unwrap().rect;
                run.click_at(rect.point() + rect.size() * vec2(random.random(), random.random()));
            }
            run.wait(100);
        }
        assert!(run.app.may_close());
        for (name, bytes) in &run.host.world.borrow().saves {
            let kind = audit::SAVES.iter().position(|save| save.0 == name).unwrap();
            assert!(crate::audit_save(&[&[kind as u8], &bytes[..]].concat()).is_some(), "{name}");
        }
    }
}
