//! Both ends of `gomocup` together: its manager, and our engine's program.

use std::process::Command;
use std::time::Duration;

use gomocup::{Event, FailureKind, Manager};
use gomoku_core::{Action, Game, OpeningRule, Rules};

const PATIENCE: Duration = Duration::from_secs(60);

fn launch() -> Manager {
    let program = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut manager = Manager::launch(program, PATIENCE).unwrap();
    manager.set("max_node", 300);
    manager
}

fn answer(manager: &mut Manager) -> Result<Vec<Action>, FailureKind> {
    loop {
        match manager.wait().unwrap() {
            Event::Answer { actions, .. } => return Ok(actions),
            Event::Failed(failure) => return Err(failure.kind()),
            _ => {}
        }
    }
}

#[test]
fn two_engines_play_through_every_opening_rule() {
    let mut managers = [launch(), launch()];
    for &rule in OpeningRule::ALL {
        let mut game = Game::with_opening(Rules::renju(), rule).unwrap();
        while game.moves().len() < 8 {
            let manager = &mut managers[game.player() as usize];
            manager.ask(&game, PATIENCE);
            let actions = answer(manager).unwrap_or_else(|kind| panic!("{rule}: {kind:?}"));
            actions.into_iter().for_each(|action| game.act(action).unwrap());
        }
        assert_eq!(game.opening_step(), None, "{rule}");
    }
}

#[test]
fn a_long_search_can_be_polled_hurried_and_replaced() {
    let mut manager = launch();
    manager.set("max_node", 0);
    manager.set("timeout_turn", 100_000_000);
    let mut game = Game::new(Rules::freestyle());
    for point in ["c12", "g10", "f10", "e12"] {
        game.play(point.parse().unwrap()).unwrap();
    }
    for is_replaced in [false, true] {
        manager.ask(&game, PATIENCE);
        while !matches!(manager.poll(), Some(Event::Message(_))) {
            std::thread::sleep(Duration::from_millis(5));
        }
        if is_replaced {
            game.undo();
            manager.ask(&game, PATIENCE);
        }
        manager.hurry();
        game.act(answer(&mut manager).unwrap()[0]).unwrap();
        assert_eq!(manager.wait(), None);
    }
}
