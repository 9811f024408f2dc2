//! The shell: it owns the screens, routes actions to them, and saves.

#[cfg(not(target_arch = "wasm32"))]
pub mod audit;
mod chrome;
mod home;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Context as _;
use gomoku_core::ReadOptions;
use macroquad::math::Vec2;

use crate::action::{Action, Page};
use crate::context::{Context, Pace, Screen};
use crate::gomoku::duel::Duel;
use crate::gomoku::puzzles::{self, Pile, Puzzles};
use crate::gomoku::study::Study;
use crate::options::{Options, Start};
use crate::platform::{Chord, Event, FILE_LIMIT, Host, Key, Services, check_size};
use crate::store::Trouble;
use crate::theme::Theme;
use crate::tiles::Tiles;
use crate::tiles::replay::Replay;
use crate::ui::{Edit, Input, Scene, TEXT_LIMIT, Ui};
use home::Home;

/// The least time between two saves. A slow save makes it longer.
const SAVE_INTERVAL: Duration = Duration::from_millis(250);

/// The dialogs that any screen can open.
#[derive(Clone, Copy)]
enum Overlay {
    Settings,
    Keys,
    Rules,
}

/// Each screen is loaded when it is first visited.
#[derive(Default)]
struct Screens {
    home: Home,
    tiles: Option<Tiles>,
    replay: Option<Replay>,
    duel: Option<Duel>,
    study: Option<Study>,
    puzzles: Option<Puzzles>,
}

impl Screens {
    fn tiles(&mut self, cx: &mut Context) -> &mut Tiles {
        self.tiles.get_or_insert_with(|| Tiles::load(cx))
    }

    fn duel(&mut self, cx: &mut Context) -> &mut Duel {
        self.duel.get_or_insert_with(|| Duel::load(cx))
    }

    /// The analysis board, whose back button leads to the game or puzzle that it is reached from.
    fn study(&mut self, cx: &mut Context) -> &mut Study {
        let study = self.study.get_or_insert_with(|| Study::load(cx));
        if cx.page != Page::Study {
            study.parent =
                if matches!(cx.page, Page::Duel | Page::Puzzles) { cx.page } else { Page::Home };
        }
        study
    }

    fn puzzles(&mut self, cx: &mut Context) -> &mut Puzzles {
        self.puzzles.get_or_insert_with(|| Puzzles::load(cx))
    }

    /// Hands a review's missed wins to the puzzles, and poses them if that is where we now are.
    fn deliver_missed_wins(&mut self, cx: &mut Context) {
        if !cx.missed_wins.is_empty() {
            let puzzles = self.puzzles(cx);
            puzzles.collect(std::mem::take(&mut cx.missed_wins));
            if cx.page == Page::Puzzles {
                puzzles.update(puzzles::Command::Pile(Pile::Missed), cx);
            }
        }
    }

    fn replay(&mut self, cx: &mut Context) -> &mut Replay {
        let tiles = self.tiles.get_or_insert_with(|| Tiles::load(cx));
        let replay = self.replay.get_or_insert_with(|| Replay::new(tiles.game().clone(), cx.now));
        replay.supply(tiles.brain(), cx);
        replay
    }

    fn current(&mut self, cx: &mut Context) -> &mut dyn Screen {
        match cx.page {
            Page::Home => &mut self.home,
            Page::Tiles => self.tiles(cx),
            Page::Replay => self.replay(cx),
            Page::Duel => self.duel(cx),
            Page::Study => self.study(cx),
            Page::Puzzles => self.puzzles(cx),
        }
    }
}

pub struct App {
    cx: Context,
    screens: Screens,
    overlay: Option<Overlay>,
    input: Input,
    scene: Scene,
    size: Vec2,
    pace: Pace,
    unsaved: bool,
    next_save: Duration,
    /// Whether closing has been refused once.
    warned: bool,
}

impl App {
    pub fn new(host: Box<dyn Host>, options: &Options) -> anyhow::Result<Self> {
        let start = options.start()?;
        let (mut cx, mut screens) = (Context::new(host), Screens::default());
        cx.page = match start {
            Start::Home => Page::Home,
            Start::Tiles { size } => {
                screens.tiles(&mut cx).request(size, options.preset, options.seed, &mut cx);
                Page::Tiles
            }
            Start::Gomoku { size } => {
                screens.duel(&mut cx).request(size, options, &mut cx)?;
                Page::Duel
            }
            Start::File(path) => {
                let opened = screens.study(&mut cx).open_path(&path, options.rule, &mut cx);
                let advice = if path.extension().is_none() {
                    " (the games are 2048 and gomoku)"
                } else {
                    ""
                };
                opened.with_context(|| format!("cannot open {}{advice}", path.display()))?;
                Page::Study
            }
        };
        Ok(Self {
            cx,
            screens,
            overlay: None,
            input: Input::default(),
            scene: Scene::default(),
            size: Vec2::ZERO,
            pace: Pace::Animating,
            unsaved: true,
            next_save: Duration::ZERO,
            warned: false,
        })
    }

    pub fn now(&self) -> Duration {
        self.cx.host.now()
    }

    pub fn theme(&self) -> &'static Theme {
        self.cx.theme()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn is_searching(&self) -> bool {
        self.pace == Pace::Searching
    }

    pub fn points_at_button(&self) -> bool {
        let control = self.input.pointer.and_then(|at| self.scene.control_at(at));
        control.is_some_and(|index| self.scene.controls[index].action().is_some())
    }

    /// Handles `events`, searches for up to `budget`, and describes the frame. Returns whether
    /// another frame is wanted soon.
    pub fn frame(&mut self, size: Vec2, mut events: Vec<Event>, budget: Duration) -> bool {
        self.cx.now = self.now();
        events.extend(self.cx.host.events());
        let stirred = std::mem::replace(&mut self.size, size) != size || !events.is_empty();
        if stirred {
            self.describe();
        }
        // Each event sees the scene that the one before it left.
        for event in events {
            let event = if event == Event::Key(Chord::ctrl(Key::V)) {
                self.clipboard()
            } else {
                Some(event)
            };
            if let Some(action) = event.and_then(|event| self.input.handle(event, &self.scene)) {
                self.act(action);
            }
            self.describe();
        }
        self.screens.deliver_missed_wins(&mut self.cx);
        let deadline = self.now() + budget;
        let pace = self.screens.current(&mut self.cx).tick(&mut self.cx, deadline);
        let changed = std::mem::replace(&mut self.pace, pace).max(pace) != Pace::Idle;
        self.unsaved |= changed;
        // Saving can bring in another window's changes.
        let saving = self.unsaved && self.cx.now >= self.next_save;
        if saving {
            self.save();
        }
        let toasting = self.cx.toast.is_some();
        if self
            .cx
            .toast
            .as_ref()
            .is_some_and(|(_, made)| !self.cx.within(*made, chrome::TOAST.into()))
        {
            self.cx.toast = None;
        }
        let troubled = self.report_troubles();
        if changed || saving || toasting || troubled {
            self.describe();
        }
        stirred || changed || toasting || troubled || self.unsaved
    }

    /// Saves, and says whether the window may close. Edits that could not be kept stop it once.
    pub fn may_close(&mut self) -> bool {
        if self.save() || std::mem::replace(&mut self.warned, true) {
            return true;
        }
        self.cx.page = Page::Study;
        self.cx
            .notices
            .push((self.cx.say().unsaved_title(), self.cx.say().edits_in_danger().into()));
        self.describe();
        false
    }

    /// Writes whatever has changed. Returns false if edits to a record could not be kept.
    fn save(&mut self) -> bool {
        let (began, cx) = (self.now(), &mut self.cx);
        cx.store.save(&mut *cx.host, &mut cx.settings);
        if let Some(tiles) = &mut self.screens.tiles {
            tiles.save(cx);
        }
        if let Some(duel) = &mut self.screens.duel {
            duel.save(cx);
        }
        if let Some(puzzles) = &mut self.screens.puzzles {
            puzzles.save(cx);
        }
        let safe = self.screens.study.as_mut().is_none_or(|study| study.save(cx));
        if let Services::Browser(browser) = cx.host.services() {
            browser.ask_before_leaving(!safe);
        }
        self.warned &= !safe;
        self.unsaved = false;
        self.next_save = began + SAVE_INTERVAL.max(10 * self.now().saturating_sub(began));
        safe
    }

    fn report_troubles(&mut self) -> bool {
        let say = self.cx.say();
        let troubles = std::mem::take(&mut self.cx.store.troubles);
        let any = !troubles.is_empty();
        self.cx.notices.extend(troubles.into_iter().map(|(name, trouble)| {
            let text = match trouble {
                Trouble::SetAside { cause, kept } => say.set_aside(name, cause, kept),
                Trouble::Locked { cause } => say.locked(name, cause),
                Trouble::Unwritten { cause } => say.unwritten(name, cause),
                Trouble::Taken => say.other_windows_edits().into(),
            };
            (say.save_trouble(), text)
        }));
        any
    }

    /// The desktop's clipboard as an event. A browser sends that event by itself.
    fn clipboard(&mut self) -> Option<Event> {
        let Services::Desktop(desktop) = self.cx.host.services() else { return None };
        let text = desktop.clipboard().filter(|text| !text.is_empty());
        if text.is_none() {
            self.cx.toast(self.cx.say().clipboard_empty());
        }
        text.map(Event::Paste)
    }

    /// Gives pasted text to 2048 if that is in front, and otherwise to the analysis board.
    fn paste(&mut self, text: &str) -> anyhow::Result<()> {
        check_size(text.len() as u64, FILE_LIMIT)?;
        let cx = &mut self.cx;
        if matches!(cx.page, Page::Tiles | Page::Replay) {
            cx.page = Page::Tiles;
            self.screens.tiles(cx).paste(text, cx)
        } else {
            self.screens.study(cx).paste(text, cx)
        }
    }

    fn act(&mut self, action: Action) {
        self.unsaved = true;
        let cx = &mut self.cx;
        let say = cx.say();
        match action {
            Action::Go(page) => {
                self.screens.current(cx).close();
                if page == Page::Study {
                    self.screens.study(cx);
                }
                (cx.page, cx.toast) = (page, None);
            }
            Action::Close if !cx.notices.is_empty() => drop(cx.notices.remove(0)),
            Action::Close => {
                if cx.prompt.take().is_none() && self.overlay.take().is_none() {
                    self.screens.current(cx).close();
                }
            }
            Action::ShowSettings => self.overlay = Some(Overlay::Settings),
            Action::ShowKeys => self.overlay = Some(Overlay::Keys),
            Action::ShowRules => self.overlay = Some(Overlay::Rules),
            Action::Configure(settings) => cx.settings = settings,
            Action::Copy(text) => cx.copy(&text),
            Action::Paste => {
                if cx.in_browser() {
                    cx.ask(say.paste_here(), "", 1, Action::Pasted);
                } else if let Some(action) =
                    self.clipboard().and_then(|event| self.input.handle(event, &self.scene))
                {
                    self.act(action);
                }
            }
            Action::Pasted(_) if self.overlay.is_some() => {}
            Action::Pasted(text) => {
                if let Err(error) = self.paste(&text) {
                    self.cx.refuse(&error);
                }
            }
            Action::Received { name, bytes } => {
                if let Err(error) =
                    self.screens.study(cx).open(name.clone(), &bytes, ReadOptions::default(), cx)
                {
                    cx.refuse(&error.context(name));
                }
            }
            Action::Weights(bytes) => self.screens.tiles(cx).brain().receive(&bytes, cx),
            Action::Cancelled => cx.prompt = None,
            Action::SaveNow => self.next_save = Duration::ZERO,
            Action::Watch { review } => {
                (self.screens.replay, cx.page) = (None, Page::Replay);
                self.screens.tiles(cx).close();
                if review {
                    self.screens.replay(cx).update(crate::tiles::replay::Command::Review, cx);
                }
            }
            Action::Examine { game, review } => self.screens.study(cx).examine(&game, review, cx),
            Action::Puzzles(command) => self.screens.puzzles(cx).update(command, cx),
            Action::PlayFrom(game) => {
                self.screens.study(cx).close();
                self.screens.duel(cx).play_from(*game, cx);
                cx.page = Page::Duel;
            }
            Action::Replay(command) => self.screens.replay(cx).update(command, cx),
            Action::Study(command) => self.screens.study(cx).update(command, cx),
            Action::Type(edit) => {
                let Some(prompt) = &mut cx.prompt else { return };
                let edit = match edit {
                    Edit::Insert(text) if prompt.rows == 1 => Edit::Insert(text.replace('\n', "")),
                    edit => edit,
                };
                if !prompt.editor.apply(edit) {
                    cx.toast(say.text_too_long(TEXT_LIMIT >> 10));
                }
            }
            Action::Entered(text) => {
                if let Some(prompt) = cx.prompt.take() {
                    self.act((prompt.then)(text));
                }
            }
            Action::Tiles(command) => self.screens.tiles(cx).update(command, cx),
            Action::Duel(command) => self.screens.duel(cx).update(command, cx),
        }
    }

    fn describe(&mut self) {
        loop {
            let own_prompt = !self.cx.in_browser();
            let screen = self.screens.current(&mut self.cx);
            let cx = &self.cx;
            let mut ui = Ui::new(cx.theme(), cx.say(), self.size, cx.now, &self.input);
            chrome::screen(&mut ui, screen, cx);
            chrome::overlays(&mut ui, self.overlay, cx.prompt.as_ref().filter(|_| own_prompt), cx);
            self.scene = ui.finish();
            if !self.input.follow(&self.scene) {
                return;
            }
        }
    }
}
