//! Which collection is open, and what is being asked of it.

use std::sync::Arc;
use std::time::Duration;

use gomoku_core::{Game, GameId, ParseDateError, Record};

use super::findings::{Findings, Question};
use super::loader::{Collection, Loader};
use super::query::Query;
use crate::common::{Context, Pace};
use crate::screens::study::command::{Explore, Term};
use crate::screens::study::source::report;

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Absent,
    /// The copy from an earlier run has been asked for.
    Fetching,
    Loading(Box<Incoming>),
    Ready(Collection),
}

pub(super) struct Incoming {
    pub(super) loader: Loader,
    pub(super) name: String,
    /// The file, if it is new and so must be kept for the next run.
    unkept: Option<Arc<[u8]>>,
}

#[derive(Default)]
pub struct Explorer {
    /// The name of the file that is open, or that will be when it is first needed.
    pub name: Option<String>,
    pub(super) content: Content,
    pub(super) query: Query,
    /// Whether the list has every game, and not only those that reach the position.
    pub(super) lists_all: bool,
    pub(super) answer: Option<(Question, Findings)>,
    page: usize,
}

impl Explorer {
    pub fn remembering(name: Option<String>) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn open(&mut self, name: String, bytes: Arc<[u8]>) -> anyhow::Result<()> {
        let loader = Loader::new(bytes.clone())?;
        self.content = Content::Loading(Box::new(Incoming { loader, name, unkept: Some(bytes) }));
        Ok(())
    }

    /// Takes the copy from an earlier run.
    pub fn restore(&mut self, bytes: Arc<[u8]>, cx: &mut Context) {
        let (Content::Fetching, Some(name)) = (&self.content, self.name.clone()) else { return };
        match Loader::new(bytes.clone()).ok().filter(|_| !bytes.is_empty()) {
            Some(loader) => {
                self.content = Content::Loading(Box::new(Incoming { loader, name, unkept: None }))
            }
            None => {
                *self = Self::default();
                cx.notify(cx.say().cannot_open(), cx.say().database_gone(name));
            }
        }
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.content, Content::Loading(_))
    }

    /// Reads on until `deadline`.
    pub fn load(&mut self, cx: &mut Context, deadline: Duration) {
        let Content::Loading(incoming) = &mut self.content else { return };
        match cx.work_for(deadline, || incoming.loader.step().transpose()) {
            None => {}
            Some(Ok(collection)) => {
                if let Some(bytes) = incoming.unkept.take() {
                    incoming.loader.warnings().iter().for_each(|&warning| report(warning, cx));
                    cx.host.keep_database(bytes);
                }
                let name = std::mem::take(&mut incoming.name);
                *self =
                    Self { content: Content::Ready(collection), ..Self::remembering(Some(name)) };
            }
            Some(Err(error)) => {
                cx.refuse(&error.context(incoming.name.clone()));
                // The database before it, if that was another, comes back from its copy.
                *self = Self::remembering(self.name.take().filter(|_| incoming.unkept.is_some()));
            }
        }
    }

    /// Brings the findings up to date with the position on the board.
    pub fn look_up(&mut self, position: Option<&Game>, cx: &mut Context) -> Pace {
        if self.name.is_some() && matches!(self.content, Content::Absent) {
            self.content = Content::Fetching;
            cx.host.fetch_database();
        }
        let (Content::Ready(collection), Some(position)) = (&self.content, position) else {
            self.answer = None;
            return Pace::animating(matches!(self.content, Content::Fetching));
        };
        let mut question = Question {
            position: position.clone(),
            query: self.query.clone(),
            at_position: !self.lists_all,
            page: self.page,
        };
        match &self.answer {
            Some((asked, _)) if *asked == question => return Pace::Idle,
            Some((asked, _)) if asked.page != question.page => {}
            _ => question.page = 0,
        }
        let findings = match collection {
            Collection::Games(database) => Findings::in_games(database, &question),
            Collection::Book(book) => Findings::in_book(book, position),
        };
        self.page = question.page;
        self.answer = Some((question, findings));
        Pace::Animating
    }

    pub fn term(&self, term: Term) -> &str {
        self.query.text(term)
    }

    pub fn set_term(&mut self, term: Term, text: &str) -> Result<(), ParseDateError> {
        self.query.set(term, text)
    }

    pub fn record(&self, id: GameId) -> Option<Record> {
        let Content::Ready(Collection::Games(database)) = &self.content else { return None };
        database.record(id)
    }

    /// Carries out a command that concerns only the database.
    pub fn update(&mut self, command: Explore, cx: &mut Context) {
        match command {
            Explore::Page(page) => self.page = page,
            Explore::AtPosition(only) => self.lists_all = !only,
            Explore::Winner(winner) => self.query.winner = winner,
            Explore::Rule(rule) => self.query.rule = rule,
            Explore::ClearFilters => self.query = Query::default(),
            Explore::Close if self.is_loading() => {
                *self = Self::remembering(self.name.take().filter(|_| self.is_replacing()))
            }
            Explore::Close => {
                *self = Self::default();
                cx.host.keep_database(Arc::default());
            }
            Explore::Open(_) | Explore::Merge(_) => {}
        }
    }

    /// Whether the file being read is a new one, and the copy that is kept another.
    fn is_replacing(&self) -> bool {
        matches!(&self.content, Content::Loading(incoming) if incoming.unkept.is_some())
    }
}
