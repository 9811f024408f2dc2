//! Taking in games from files, links, the clipboard, the database and other screens.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context as _;
use gomoku_core::{Colour, Game, GameId, ReadOptions, Record, Rule, Symmetry};

use super::command::{Explore, FileCommand, Purpose, Tab};
use super::controller::Study;
use super::departure::file_name;
use super::document::Delivery;
use super::folio::{Folio, MAX_GAMES};
use super::setup::Setup;
use super::sheet::Sheet;
use super::source::{Arrival, Contents, report};
use crate::common::Context;
use crate::platform::Chosen;

impl Study {
    /// Takes a game from another screen. `review` asks for one, and names the user's own colours.
    pub fn examine(&mut self, record: Record, review: Option<Vec<Colour>>, cx: &mut Context) {
        self.offer(Arrival { review, ..Arrival::new(Folio::of(Sheet::new(record))) }, cx);
    }

    /// Shows the game of a link after `at` actions.
    pub fn open_game(&mut self, game: &Game, at: usize, cx: &mut Context) {
        let mut sheet = Sheet::new(Record::from_game(game));
        sheet.cursor.seek(at);
        self.offer(Arrival::new(Folio::of(sheet)), cx);
    }

    /// Opens the `bytes` of the file at `path`.
    pub fn open_from(
        &mut self,
        path: &Path,
        bytes: Arc<[u8]>,
        rule: Option<Rule>,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        self.document.note_folder_of(path, cx);
        self.open_games(file_name(path), bytes, ReadOptions::default().with_rule(rule), cx)
    }

    /// Takes a file that a browser has handed over.
    pub fn open(&mut self, name: String, bytes: Arc<[u8]>, cx: &mut Context) -> anyhow::Result<()> {
        let purpose = self.document.awaited.take().unwrap_or(Purpose::Open);
        self.take_file(purpose, name, bytes, cx)
    }

    pub fn take_chosen(&mut self, chosen: Chosen, cx: &mut Context) {
        let delivery = self.document.take_chosen(chosen, cx);
        self.deliver(delivery, cx);
    }

    pub fn restore_database(&mut self, bytes: Arc<[u8]>, cx: &mut Context) {
        self.explorer.restore(bytes, cx);
    }

    /// Opens pasted text. A move list takes the rule on the board, and its size if it fits.
    pub fn paste(&mut self, text: &str, cx: &mut Context) -> anyhow::Result<()> {
        let bytes: Arc<[u8]> = text.as_bytes().into();
        let plain = ReadOptions::default();
        let Some(contents) = Contents::read(&bytes, plain)? else {
            return self.open_games(cx.say().untitled().into(), bytes, plain, cx);
        };
        let rules = self.sheet().record().rules();
        let options = plain.with_rule(rules.rule());
        let mut read = |options| Arrival::read("", &bytes, options, cx);
        if let Some(mut arrival) =
            read(options.with_size(rules.size())).or_else(|_| read(options))?
        {
            arrival.source.assumed_rule = contents.assumes_rules();
            if arrival.source.assumed_rule
                && cx.toast.as_ref().is_none_or(|toast| toast.1 != cx.now)
            {
                cx.toast(
                    cx.say().pasted_as(cx.say().rules(arrival.folio.sheet().record().rules())),
                );
            }
            self.offer(arrival, cx);
        }
        Ok(())
    }

    pub(super) fn handle_file(&mut self, command: FileCommand, cx: &mut Context) {
        let delivery = self.document.update(command, cx);
        self.deliver(delivery, cx);
    }

    pub(super) fn deliver(&mut self, delivery: Option<Delivery>, cx: &mut Context) {
        match delivery {
            Some(Delivery::Games(arrival)) => self.adopt(*arrival, cx),
            Some(Delivery::File { purpose, name, bytes }) => {
                if let Err(error) = self.take_file(purpose, name.clone(), bytes, cx) {
                    cx.refuse(&error.context(name));
                }
            }
            None => {}
        }
    }

    fn take_file(
        &mut self,
        purpose: Purpose,
        name: String,
        bytes: Arc<[u8]>,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        match purpose {
            Purpose::Open | Purpose::Save => {
                self.open_games(name, bytes, ReadOptions::default(), cx)
            }
            Purpose::Database => self.open_database(name, bytes),
            Purpose::Merge => {
                let rules = self.sheet().record().rules();
                let options =
                    ReadOptions::default().with_rule(rules.rule()).with_size(rules.size());
                let contents = Contents::read(&bytes, options)?
                    .context(cx.say().too_many_to_merge(MAX_GAMES))?;
                self.merge(&contents.records, cx);
                contents.warnings.into_iter().for_each(|warning| report(warning, cx));
                Ok(())
            }
        }
    }

    fn open_games(
        &mut self,
        name: String,
        bytes: Arc<[u8]>,
        options: ReadOptions,
        cx: &mut Context,
    ) -> anyhow::Result<()> {
        match Arrival::read(&name, &bytes, options, cx)? {
            Some(arrival) => self.offer(arrival, cx),
            None => {
                self.open_database(name, bytes)?;
                cx.toast(cx.say().opened_as_database(MAX_GAMES));
            }
        }
        Ok(())
    }

    fn open_database(&mut self, name: String, bytes: Arc<[u8]>) -> anyhow::Result<()> {
        self.explorer.open(name, bytes)?;
        self.menu = None;
        self.open_tab(Some(Tab::Database));
        Ok(())
    }

    /// Puts games on the board, once any work in hand has been dealt with.
    fn offer(&mut self, arrival: Arrival, cx: &mut Context) {
        self.menu = None;
        if self.mode.setup().is_some_and(Setup::is_changed) {
            return cx.notify(cx.say().cannot_open(), cx.say().setup_in_hand());
        }
        let delivery = self.document.admit(arrival);
        self.deliver(delivery, cx);
    }

    fn adopt(
        &mut self,
        Arrival { folio, source, review, can_be_undone }: Arrival,
        cx: &mut Context,
    ) {
        self.document.replace(folio, source, can_be_undone);
        self.changed_records();
        if let Some(own) = review {
            self.start_review(own, cx);
        }
    }

    pub(super) fn explore(&mut self, command: Explore, cx: &mut Context) {
        match command {
            Explore::Open(id) => {
                if let Some(sheet) = self.database_game(id) {
                    self.offer(Arrival::new(Folio::of(sheet)), cx);
                }
            }
            Explore::Merge(id) => self.merge(self.explorer.record(id).as_slice(), cx),
            _ => self.explorer.update(command, cx),
        }
        self.document.unkept |= matches!(command, Explore::Close);
    }

    /// A game of the database. If it reaches the position on the board, it is turned to match, and
    /// shown there.
    fn database_game(&self, id: GameId) -> Option<Sheet> {
        let record = self.explorer.record(id)?;
        let position =
            self.sheet().cursor.game().ok().filter(|game| game.board().stone_count() > 0);
        let found = position.and_then(|game| record.nodes_at(game).first().copied());
        let mut sheet =
            Sheet::new(record.transformed(found.map_or(Symmetry::Identity, |found| found.1)));
        found.inspect(|&(node, _)| _ = sheet.cursor.go(node));
        Some(sheet)
    }
}
