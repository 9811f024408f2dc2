//! The engine's half of the protocol, with no input, output, clock or thread of its own.

use std::collections::BTreeSet;
use std::error::Error;
use std::time::Duration;

use gomoku_core::{Choice, Engine, Game, Helper, Limits, OpeningRule, Point, Rules};

use crate::parser::Parsed;
use crate::position::Position;
use crate::protocol::{Command, Coordinate, Owner};
use crate::settings::Settings;
use crate::thought::{Request, Thought};

const ABOUT: &str = concat!(
    r#"name="pbrain-gomoku", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the gomoku-core authors", country="""#
);
const NOT_STARTED: &str = "there is no board: send START first";

/// Why a command is refused. The game stands.
type Refusal = Box<dyn Error>;

/// One conversation with a manager.
///
/// Give it each command with [`Session::handle`]. While [`Session::is_thinking`], call [`Session::step`]
/// instead, and hold later commands back. Print every line that either returns.
pub struct Session {
    cores: usize,
    settings: Settings,
    position: Option<Position>,
    blocked: BTreeSet<Coordinate>,
    /// Made when first needed, since the size of its table is only known then.
    engine: Option<(Engine, usize)>,
    /// Whether the table holds searches from an earlier game.
    stale: bool,
    thought: Option<Thought>,
}

impl Session {
    /// A session that searches on at most `cores` threads. `seed` varies levels and Swap2 openings, until
    /// the manager gives its own.
    pub fn new(cores: usize, seed: u64) -> Self {
        let settings = Settings::new(seed);
        Self {
            cores,
            settings,
            position: None,
            blocked: BTreeSet::new(),
            engine: None,
            stale: false,
            thought: None,
        }
    }

    /// The immediate answer, if there is one. A request for a move starts the thinking instead.
    pub fn handle(&mut self, parsed: Parsed) -> Option<String> {
        match parsed {
            Ok(command) => {
                self.obey(command).unwrap_or_else(|refusal| Some(format!("ERROR {refusal}")))
            }
            Err(error) => Some(error.to_string()),
        }
    }

    /// Whether a move is owed.
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    /// Whether searches end at a number of nodes, so that cutting one short would spoil a repeatable game.
    pub fn has_node_limit(&self) -> bool {
        self.settings.has_node_limit()
    }

    /// Work for other threads, each given once. It ends by itself with the search.
    pub fn helpers(&mut self) -> Vec<Helper> {
        self.thought.as_mut().map_or_else(Vec::new, Thought::helpers)
    }

    /// Makes the owed move come as soon as it can.
    pub fn stop(&mut self) {
        if let Some(thought) = &mut self.thought {
            thought.stop();
        }
    }

    /// Thinks for a moment. `elapsed` runs from the request.
    pub fn step(&mut self, elapsed: Duration) -> Vec<String> {
        let mut lines = Vec::new();
        if let (Some(thought), Some((engine, _))) = (&mut self.thought, &mut self.engine)
            && let Some(position) = thought.step(engine, &self.settings, elapsed, &mut lines)
        {
            self.position = Some(position);
            self.thought = None;
            self.settings.spend(elapsed);
        }
        lines
    }

    fn obey(&mut self, command: Command) -> Result<Option<String>, Refusal> {
        let rule = self.settings.rule;
        match command {
            Command::Start { width, height } if width != height => {
                return Err("the board must be square".into());
            }
            Command::Start { width, .. } => return Ok(Some(self.start(Rules::new(rule, width)?))),
            Command::Restart => return Ok(Some(self.start(self.position()?.rules(rule)))),
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                if self.settings.rule != rule {
                    self.warm_up();
                }
            }
            Command::Begin if !self.position()?.is_empty() => {
                return Err("BEGIN needs an empty board".into());
            }
            Command::Begin => self.think(self.position()?.game(rule)?, 1)?,
            Command::Turn(at) => {
                self.think(self.position()?.after_turn(self.point(at)?)?.game(rule)?, 1)?
            }
            Command::Board(stones) => {
                let position =
                    Position::to_answer(self.position()?.rules(rule), &self.stones(&stones)?);
                self.think(position.game(rule)?, 1)?;
            }
            Command::SetBoard(stones) => {
                let position =
                    Position::to_show(self.position()?.rules(rule), &self.stones(&stones)?);
                position.game(rule)?;
                self.position = Some(position);
            }
            Command::Swap2Board(stones) => self.think(self.swap2(&stones)?, 1)?,
            Command::Best(lines) => self.think(self.position()?.game(rule)?, lines)?,
            Command::TakeBack(at) => {
                let point = self.point(at)?;
                let removed = self.position.as_mut().ok_or(NOT_STARTED)?.take_back(point);
                return if removed {
                    Ok(Some("OK".into()))
                } else {
                    Err(format!("{at} has no stone").into())
                };
            }
            Command::Play(at) => {
                let point = self.point(at)?;
                self.position.as_mut().ok_or(NOT_STARTED)?.play(point)?;
                return Ok(Some(at.to_string()));
            }
            Command::ShowForbidden => return self.forbidden().map(Some),
            Command::ClearHash => self.clear_hash(),
            Command::Block(points) => {
                points.iter().try_for_each(|&at| self.point(at).map(drop))?;
                self.blocked.extend(points);
            }
            Command::Unblock(points) => self.blocked.retain(|at| !points.contains(at)),
            Command::UnblockAll => self.blocked.clear(),
            Command::About => return Ok(Some(ABOUT.into())),
            Command::Stop | Command::End => self.stop(),
            Command::ShowInfo => {}
        }
        Ok(None)
    }

    fn position(&self) -> Result<&Position, Refusal> {
        Ok(self.position.as_ref().ok_or(NOT_STARTED)?)
    }

    fn point(&self, at: Coordinate) -> Result<Point, Refusal> {
        Ok(at.point(self.position()?.size())?)
    }

    fn stones(&self, stones: &[(Coordinate, Owner)]) -> Result<Vec<(Point, Owner)>, Refusal> {
        stones.iter().map(|&(at, owner)| Ok((self.point(at)?, owner))).collect()
    }

    fn start(&mut self, rules: Rules) -> String {
        self.position = Some(Position::empty(rules));
        self.settings.new_game();
        self.stale = true;
        self.warm_up();
        "OK".into()
    }

    /// Builds the rule's tables now, while the clock may not be running yet.
    fn warm_up(&self) {
        let game = Game::new(Rules::freestyle().with_rule(self.settings.rule));
        drop(Engine::with_memory(0).start(&game, Limits::none()));
    }

    fn clear_hash(&mut self) {
        if let Some((engine, _)) = &mut self.engine {
            engine.clear();
        }
    }

    fn forbidden(&self) -> Result<String, Refusal> {
        let game = self.position()?.game(self.settings.rule)?;
        let fouls =
            if game.rules().rule().has_fouls(game.to_move()) { game.fouls() } else { Vec::new() };
        let points: BTreeSet<_> =
            fouls.iter().map(|foul| Coordinate::of(foul.0, game.rules().size())).collect();
        Ok(format!("FORBID {}.", points.into_iter().map(Coordinate::digits).collect::<String>()))
    }

    fn swap2(&self, stones: &[Coordinate]) -> Result<Game, Refusal> {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", stones.len()).into());
        }
        let mut game =
            Game::with_opening(self.position()?.rules(self.settings.rule), OpeningRule::Swap2)?;
        for (placed, &at) in stones.iter().enumerate() {
            if placed == 3 {
                game.act(Choice::PlaceTwo)?;
            }
            game.play(self.point(at)?)?;
        }
        Ok(game)
    }

    fn think(&mut self, game: Game, lines: usize) -> Result<(), Refusal> {
        if let Some(complaint) = self.settings.complaint() {
            return Err(complaint.into());
        }
        if game.board().is_full() {
            return Err("the board is full".into());
        }
        let bytes = self.settings.table_bytes(self.cores);
        // The old table goes first, so that the two never count against `max_memory` together.
        self.engine.take_if(|engine| engine.1 != bytes);
        // Old entries are still true, and a fresh table's page faults can halve a short search. So a new game
        // clears it only if it is meant to be repeatable.
        if std::mem::take(&mut self.stale) && self.settings.is_repeatable() {
            self.clear_hash();
        }
        self.engine.get_or_insert_with(|| (Engine::with_memory(bytes), bytes));

        let blocked =
            self.blocked.iter().filter_map(|at| at.point(game.rules().size()).ok()).collect();
        let helpers = self.settings.helpers(self.cores);
        self.thought = Some(Thought::new(
            Request { game, lines, blocked, helpers },
            self.settings.allowance(),
        ));
        Ok(())
    }
}
