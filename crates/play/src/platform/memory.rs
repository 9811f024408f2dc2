//! A host for tests and the fuzzer: everything is in memory, and time passes as it is read.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use gomoku_core::Game;

use super::{Allowance, Desktop, Entry, Event, Host, News, Program, Services, Sound};

/// What outlives a run of the program.
#[derive(Default)]
pub struct World {
    pub saves: BTreeMap<String, Vec<u8>>,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    pub clipboard: Option<String>,
    pub sounds: Vec<Sound>,
    pub locale: String,
    pub read_only: bool,
    pub is_dark: bool,
    pub has_file_chooser: bool,
    /// How much work has been given to other threads. None of it is done.
    pub spawned: usize,
    database: Vec<u8>,
    answers: Vec<Event>,
    seeds: u64,
}

#[derive(Clone, Default)]
pub struct Memory {
    pub world: Rc<RefCell<World>>,
    pub clock: Rc<Cell<Duration>>,
}

impl Memory {
    fn writable(&self) -> io::Result<()> {
        if self.world.borrow().read_only {
            Err(io::ErrorKind::ReadOnlyFilesystem.into())
        } else {
            Ok(())
        }
    }
}

impl Host for Memory {
    fn now(&self) -> Duration {
        self.clock.replace(self.clock.get() + Duration::from_micros(500))
    }

    fn seed(&mut self) -> u64 {
        self.world.borrow_mut().seeds += 1;
        self.world.borrow().seeds
    }

    fn locale(&self) -> String {
        self.world.borrow().locale.clone()
    }

    fn prefers_dark(&self) -> bool {
        self.world.borrow().is_dark
    }

    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.world.borrow().saves.get(name).cloned())
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.writable()?;
        self.world.borrow_mut().saves.insert(name.to_owned(), text.into());
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.writable()?;
        let saves = &mut self.world.borrow_mut().saves;
        let text = saves.remove(name).ok_or(io::ErrorKind::NotFound)?;
        saves.insert(format!("{name}.aside"), text);
        Ok(format!("{name}.aside"))
    }

    fn keep_database(&mut self, bytes: Arc<[u8]>) {
        self.world.borrow_mut().database = bytes.to_vec();
    }

    fn fetch_database(&mut self) {
        let world = &mut *self.world.borrow_mut();
        world.answers.push(Event::Database(world.database.clone()));
    }

    fn copy(&mut self, text: &str) {
        self.world.borrow_mut().clipboard = Some(text.to_owned());
    }

    fn play(&mut self, sound: Sound) {
        self.world.borrow_mut().sounds.push(sound);
    }

    fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.world.borrow_mut().answers)
    }

    fn services(&mut self) -> Services<'_> {
        Services::Desktop(self)
    }
}

impl Desktop for Memory {
    fn clipboard(&mut self) -> Option<String> {
        self.world.borrow().clipboard.clone()
    }

    fn choose_file(&mut self, _: &str, _: &Path, _: Option<&str>) -> bool {
        self.world.borrow().has_file_chooser
    }

    fn launch(&mut self, path: &Path) -> io::Result<Box<dyn Program>> {
        Ok(Box::new(Pretender { crashes: self.read(path)? == b"crash", news: Vec::new() }))
    }

    fn cores(&self) -> usize {
        4
    }

    fn spawn(&mut self, _: Box<dyn FnOnce() + Send>) {
        self.world.borrow_mut().spawned += 1;
    }

    fn working_folder(&self) -> PathBuf {
        PathBuf::from("/records")
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let world = self.world.borrow();
        let paths = world.files.keys().filter(|path| path.parent() == Some(folder));
        let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
        Ok(paths
            .map(|path| Entry { is_file: true, name: name(path), path: path.clone() })
            .collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.world.borrow().files.contains_key(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.working_folder().starts_with(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.world.borrow().files.get(path).ok_or(io::ErrorKind::NotFound)?.clone())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.writable()?;
        self.world.borrow_mut().files.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }
}

/// An engine that takes the first legal action, unless its file says "crash".
struct Pretender {
    crashes: bool,
    news: Vec<News>,
}

impl Program for Pretender {
    fn ask(&mut self, game: &Game, _: Allowance) {
        let end = match game.legal_actions().first().filter(|_| !self.crashes) {
            Some(&action) => News::Answer(vec![action]),
            None => News::Failed("ended with signal 11".into()),
        };
        self.news = vec![end, News::Remark("depth 1".into())];
    }

    fn cancel(&mut self) {
        self.news.clear();
    }

    fn poll(&mut self) -> Option<News> {
        self.news.pop()
    }
}
