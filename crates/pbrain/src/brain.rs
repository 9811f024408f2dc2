//! Runs the engine's searches for a manager.

use std::thread;

use gomocup::{Brain, Command, Turn};
use gomoku_core::{Action, Engine, Game, Limits, Point, Report, Rules, Search};

use crate::commentary::Commentary;
use crate::purpose::Purpose;
use crate::settings::{MAX_TABLE, Settings};

const ABOUT: &str = concat!(
    r#"name="pbrain-gomoku", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the gomoku-core authors", country="""#
);

/// Our engine, with the settings that a manager has given it.
pub struct EngineBrain {
    cores: usize,
    settings: Settings,
    /// The engine and the bytes of its table. It is made when first needed, since the size is only
    /// known then.
    engine: Option<(Engine, usize)>,
    /// Whether the table holds searches from an earlier game.
    is_stale: bool,
    /// Whether the manager has greeted us as Yixin-Board does.
    speaks_yixin: bool,
}

impl EngineBrain {
    /// A brain that searches on at most `cores` threads. `seed` varies levels and openings, until
    /// the manager gives its own.
    pub fn new(cores: usize, seed: u64) -> Self {
        let settings = Settings::new(seed);
        Self { cores, settings, engine: None, is_stale: false, speaks_yixin: false }
    }

    fn clear_table(&mut self) {
        if let Some((engine, _)) = &mut self.engine {
            engine.clear();
        }
    }

    /// The engine, with a table of the size that the settings now ask for.
    fn engine(&mut self) -> &mut Engine {
        let bytes = self.settings.table_bytes(self.cores);
        // The old table goes first, so that the two never count against `max_memory` together.
        self.engine.take_if(|(_, old_bytes)| *old_bytes != bytes);

        // Old entries are still true, and a fresh table's page faults can halve a short search, so
        // a new game clears it only if it is meant to be repeatable. Yixin-Board starts a new game
        // before every move and always sets a depth, and it asks when it wants the table cleared.
        let is_repeatable = self.settings.is_repeatable() && !self.speaks_yixin;
        if std::mem::take(&mut self.is_stale) && is_repeatable {
            self.clear_table();
        }
        &mut self.engine.get_or_insert_with(|| (Engine::with_memory(bytes), bytes)).0
    }

    fn run(&self, mut search: Search, turn: &Turn, commentary: &mut Commentary) -> Report {
        thread::scope(|scope| {
            for _ in 0..self.settings.helpers(self.cores) {
                let helper = search.helper();
                // A thread that cannot be had only costs strength.
                let _ = thread::Builder::new().spawn_scoped(scope, move || helper.run());
            }
            loop {
                let elapsed = turn.elapsed();
                if search.step(elapsed) || turn.is_stopped() {
                    break;
                }
                commentary.follow(&search, elapsed);
            }
            search.stop();
            search.report()
        })
    }
}

impl Brain for EngineBrain {
    fn choose(&mut self, game: &Game, turn: &Turn) -> Point {
        let purpose = Purpose::of(turn.command());
        let limits = self.settings.limits(turn).with_lines(purpose.lines());
        let limits = limits.excluding(turn.blocked().iter().copied());
        // The server asks only while some point is allowed, and replaces one that is not.
        let Ok(search) = self.engine().start(game, limits) else { return game.board().centre() };
        let mut commentary = Commentary::new(turn, self.speaks_yixin);
        let report = self.run(search, turn, &mut commentary);
        let choice = purpose.choose(&report);
        commentary.finish(&report, choice);
        choice.moves()[0]
    }

    fn decide(&mut self, game: &Game, turn: &Turn) -> Option<Action> {
        let limits = self.settings.limits(turn);
        let seed = self.settings.seed();
        let mut decision = self.engine().start_decision(game, limits, seed).ok()?;
        while !decision.step(turn.elapsed()) && !turn.is_stopped() {}
        Some(decision.action())
    }

    fn about(&self) -> String {
        ABOUT.into()
    }

    fn start(&mut self, rules: Rules) {
        self.settings.new_game();
        self.is_stale = true;
        // This builds the rule's tables now, while the clock may not be running yet.
        drop(Engine::with_memory(0).start(&Game::new(rules), Limits::none()));
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.settings.set(key, value)
    }

    fn hear(&mut self, command: &Command) -> Vec<String> {
        match command {
            Command::ClearHash => self.clear_table(),
            Command::ShowInfo => {
                self.speaks_yixin = true;
                // The table's limit is given as a power of two, in kilobytes.
                return vec![
                    format!("INFO MAX_THREAD_NUM {}", self.cores),
                    format!("INFO MAX_HASH_SIZE {}", (MAX_TABLE / 1024).ilog2()),
                ];
            }
            _ => {}
        }
        Vec::new()
    }
}
