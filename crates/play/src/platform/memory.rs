//! A host for tests and the fuzzer: everything is in memory, and time passes as it is read.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::{Desktop, Entry, Event, Host, Services, Sound};

/// What outlives a run of the program.
#[derive(Default)]
pub struct World {
    pub saves: BTreeMap<String, Vec<u8>>,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    pub clipboard: Option<String>,
    pub sounds: Vec<Sound>,
    pub locale: String,
    pub read_only: bool,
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
        false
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

    fn copy(&mut self, text: &str) {
        self.world.borrow_mut().clipboard = Some(text.to_owned());
    }

    fn play(&mut self, sound: Sound) {
        self.world.borrow_mut().sounds.push(sound);
    }

    fn events(&mut self) -> Vec<Event> {
        Vec::new()
    }

    fn services(&mut self) -> Services<'_> {
        Services::Desktop(self)
    }
}

impl Desktop for Memory {
    fn clipboard(&mut self) -> Option<String> {
        self.world.borrow().clipboard.clone()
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
