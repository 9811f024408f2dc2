//! All the screens, and which of them is in front.

use std::path::Path;

use anyhow::Context as _;
use board2048::{Game, ImportError};
use gomoku_core::Rule;

use super::link::Link;
use super::mounted::Mounted;
use super::options::{Options, Start};
use crate::common::{Context, Route};
use crate::platform::{FILE_LIMIT, check_size};
use crate::screens::duel::{Duel, Wishes};
use crate::screens::home::Home;
use crate::screens::puzzles::Puzzles;
use crate::screens::replay::Replay;
use crate::screens::study::Study;
use crate::screens::tiles::Tiles;
use crate::screens::trainer::Trainer;

/// Each screen is loaded when it is first visited.
pub struct Router {
    route: Route,
    home: Home,
    pub(super) tiles: Option<Tiles>,
    replay: Option<Replay>,
    trainer: Option<Trainer>,
    pub(super) duel: Option<Duel>,
    study: Option<Study>,
    puzzles: Option<Puzzles>,
}

/// The game of 2048 in a file. `None` if it may be a gomoku record, which can start like a board.
fn tiles_in(bytes: &[u8], cx: &mut Context) -> Result<Option<Game>, ImportError> {
    let Ok(text) = str::from_utf8(bytes) else { return Ok(None) };
    match Game::import(text, cx.host.seed()) {
        Err(
            ImportError::Unknown
            | ImportError::Board(_)
            | ImportError::Setup(_)
            | ImportError::TooLong(_),
        ) => Ok(None),
        game => game.map(Some),
    }
}

impl Router {
    /// At the screen that the command line asks for.
    pub fn new(options: &Options, cx: &mut Context) -> anyhow::Result<Self> {
        let mut router = Self {
            route: Route::Home,
            home: Home,
            tiles: None,
            replay: None,
            trainer: None,
            duel: None,
            study: None,
            puzzles: None,
        };
        let target = options.target.as_deref().and_then(Path::to_str);
        match target.and_then(Link::find) {
            // A page has no command line to be corrected on, so it opens in any case.
            Some(link) if cx.in_browser() => {
                if let Err(error) = router.follow(&link, cx) {
                    cx.refuse(&error);
                }
            }
            Some(link) => {
                options.allow_only(&[], "a link; put it in the link")?;
                router.follow(&link, cx)?;
            }
            None if cx.in_browser() => {}
            None => router.start(options, cx)?,
        }
        Ok(router)
    }

    pub fn route(&self) -> Route {
        self.route
    }

    /// Goes to a link's screen, and opens there whatever it holds.
    fn follow(&mut self, link: &Link, cx: &mut Context) -> anyhow::Result<()> {
        self.go(link.route, cx);
        self.open(link, cx).context(cx.say().damaged_link())
    }

    fn open(&mut self, link: &Link, cx: &mut Context) -> anyhow::Result<()> {
        link.check_length()?;
        match link.route {
            Route::Tiles | Route::Duel => self.start(&link.options()?, cx)?,
            Route::Study if let Some((game, at)) = link.game()? => {
                self.study(cx).open_game(&game, at, cx)
            }
            Route::Puzzles if let Some((game, _)) = link.game()? => {
                self.puzzles(cx).take_up(game, cx)
            }
            Route::Home | Route::Replay { .. } | Route::Trainer | Route::Study | Route::Puzzles => {
            }
        }
        Ok(())
    }

    fn start(&mut self, options: &Options, cx: &mut Context) -> anyhow::Result<()> {
        let &Options { rule, opening, level, preset, seed, .. } = options;
        self.route = match options.start()? {
            Start::Home => Route::Home,
            Start::Tiles { size } => {
                self.tiles(cx).request(size, preset, seed, cx);
                Route::Tiles
            }
            Start::Gomoku { size } => {
                self.duel(cx).request(Wishes { size, rule, opening, level, seed }, cx)?;
                Route::Duel
            }
            Start::File(path) => {
                let advice = match path.extension() {
                    None => " (the games are 2048 and gomoku)",
                    Some(_) => "",
                };
                self.open_path(&path, rule, cx)
                    .with_context(|| format!("cannot open {}{advice}", path.display()))?
            }
        };
        Ok(())
    }

    /// Opens a file of either game, and gives the screen that has it.
    fn open_path(
        &mut self,
        path: &Path,
        rule: Option<Rule>,
        cx: &mut Context,
    ) -> anyhow::Result<Route> {
        let bytes = cx.desktop().context("a browser has no files")?.read(path)?;
        if let Some(game) = tiles_in(&bytes, cx)? {
            self.tiles(cx).take_up(game, cx);
            return Ok(Route::Tiles);
        }
        self.study(cx).open_from(path, bytes.into(), rule, cx)?;
        Ok(Route::Study)
    }

    pub fn tiles(&mut self, cx: &mut Context) -> &mut Tiles {
        self.tiles.get_or_insert_with(|| Tiles::load(cx))
    }

    pub fn trainer(&mut self, cx: &mut Context) -> &mut Trainer {
        self.trainer.get_or_insert_with(|| Trainer::load(cx))
    }

    pub fn duel(&mut self, cx: &mut Context) -> &mut Duel {
        self.duel.get_or_insert_with(|| Duel::load(cx))
    }

    pub fn study(&mut self, cx: &mut Context) -> &mut Study {
        self.study.get_or_insert_with(|| Study::load(cx))
    }

    pub fn puzzles(&mut self, cx: &mut Context) -> &mut Puzzles {
        self.puzzles.get_or_insert_with(|| Puzzles::load(cx))
    }

    fn replay(&mut self, review: bool, cx: &mut Context) -> &mut Replay {
        let tiles = self.tiles.get_or_insert_with(|| Tiles::load(cx));
        self.replay.get_or_insert_with(|| Replay::new(tiles.game().clone(), review, cx.now))
    }

    pub fn current(&mut self, cx: &mut Context) -> &mut dyn Mounted {
        match self.route {
            Route::Home => &mut self.home,
            Route::Tiles => self.tiles(cx),
            Route::Replay { review } => self.replay(review, cx),
            Route::Trainer => self.trainer(cx),
            Route::Duel => self.duel(cx),
            Route::Study => self.study(cx),
            Route::Puzzles => self.puzzles(cx),
        }
    }

    /// Brings a screen to the front, and closes the dialog of the one that it leaves.
    pub fn go(&mut self, route: Route, cx: &mut Context) {
        if route == self.route {
            return;
        }
        self.current(cx).close();
        self.current(cx).leave();
        self.replay = None;
        if route == Route::Study {
            // Its back button leads to the game or puzzle that it is reached from.
            let from_gomoku = matches!(self.route, Route::Duel | Route::Puzzles);
            self.study(cx).parent = if from_gomoku { self.route } else { Route::Home };
        }
        self.route = route;
    }

    /// Follows a pasted link. Other text goes to 2048 if that is in front, or else to the analysis board.
    pub fn paste(&mut self, text: &str, cx: &mut Context) -> anyhow::Result<()> {
        check_size(text.len() as u64, FILE_LIMIT)?;
        if let Some(link) = Link::find(text) {
            return self.follow(&link, cx);
        }
        if self.route == Route::Trainer {
            let game = Game::import(text, cx.host.seed())?;
            self.trainer(cx).examine(&game);
            return Ok(());
        }
        if self.route.shows_tiles() {
            self.go(Route::Tiles, cx);
            return self.tiles(cx).paste(text, cx);
        }
        self.study(cx).paste(text, cx)?;
        self.go(Route::Study, cx);
        Ok(())
    }

    /// Opens a file that was dropped or chosen: a game of 2048 if it holds one, and else a record.
    pub fn open_file(
        &mut self,
        name: &str,
        bytes: Vec<u8>,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        // The analysis board may be waiting for this file, and moves such as `8,8` also spell tiles.
        let game = if self.route == Route::Study { None } else { tiles_in(&bytes, cx)? };
        match game {
            Some(game) if self.route == Route::Trainer => self.trainer(cx).examine(&game),
            Some(game) => self.play_tiles(game, cx),
            None => {
                self.study(cx).open(name.to_owned(), bytes.into(), cx)?;
                self.go(Route::Study, cx);
            }
        }
        Ok(())
    }

    pub fn play_tiles(&mut self, game: Game, cx: &mut Context) {
        self.go(Route::Tiles, cx);
        self.tiles(cx).take_up(game, cx);
    }

    /// Writes whatever has changed. Returns false if edits to a record could not be kept.
    pub fn save(&mut self, cx: &mut Context) -> bool {
        if let Some(tiles) = &mut self.tiles {
            tiles.save(cx);
        }
        if let Some(trainer) = &mut self.trainer {
            trainer.save(cx);
        }
        if let Some(duel) = &mut self.duel {
            duel.save(cx);
        }
        if let Some(puzzles) = &mut self.puzzles {
            puzzles.save(cx);
        }
        self.study.as_mut().is_none_or(|study| study.save(cx))
    }
}
