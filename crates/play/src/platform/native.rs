//! The desktop: saves in the user's data folder.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use clap::Parser;
use etcetera::BaseStrategy;
use macroquad::miniquad::window;

#[cfg(all(unix, not(target_os = "macos")))]
use super::alsa::Speaker;
#[cfg(target_os = "macos")]
use super::macos::Speaker;
use super::managed::Managed;
#[cfg(windows)]
use super::windows::Speaker;
use super::{
    Chosen, Desktop, Entry, Event, FILE_LIMIT, Host, Program, Services, Sound, background,
    check_size, file_dialog,
};

/// How long to wait for another window to finish saving.
const LOCK_WAIT: Duration = Duration::from_secs(2);

/// The copy of the database's file, among the saves.
const DATABASE: &str = "database";

static WINDOW_OPENED: AtomicBool = AtomicBool::new(false);

pub struct Native {
    started: Instant,
    saves: Option<PathBuf>,
    speaker: Speaker,
    /// Where answers wait for the next frame.
    answers: (Sender<Event>, Receiver<Event>),
    lacks_file_chooser: bool,
}

impl Native {
    /// Reads the command line.
    pub fn options<O: Parser>() -> O {
        #[cfg(windows)]
        super::windows::join_console();
        O::parse()
    }

    /// Makes the host, and arranges that a missing display is one line and not a panic.
    pub fn start(saves: Option<PathBuf>) -> Self {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let opening = panic.location().is_some_and(|place| place.file().contains("miniquad"));
            if opening && !WINDOW_OPENED.load(Ordering::Relaxed) {
                Self::fail(
                    "cannot open a window (no display, or no OpenGL); to play in a terminal, try \
                     `cargo run --example terminal_2048` or `cargo run --example terminal_gomoku`",
                );
                std::process::exit(1);
            }
            usual(panic);
        }));
        Self::new(saves)
    }

    /// Says why the program cannot start.
    pub fn fail(reason: &str) -> ExitCode {
        let _ = writeln!(io::stderr(), "play: {reason}");
        #[cfg(windows)]
        super::windows::show_if_unheard(reason);
        ExitCode::FAILURE
    }

    /// Keeps saves in `folder`, or else in the user's data folder.
    fn new(folder: Option<PathBuf>) -> Self {
        let usual =
            || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("tiles-and-stones"));
        Self {
            started: Instant::now(),
            saves: folder.or_else(usual),
            speaker: Speaker::default(),
            answers: mpsc::channel(),
            lacks_file_chooser: false,
        }
    }

    /// Waits until files are written and other programs have ended.
    pub fn finish() {
        background::finish();
    }

    /// Prints a line for whoever drives the window, if they are still listening.
    pub fn trace(line: &str) {
        let _ = writeln!(io::stdout(), "{line}");
    }

    /// Does something in the folder of saves, which is made if need be and named in any error.
    fn in_folder<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let folder = self.saves.as_deref();
        let folder = folder.ok_or_else(|| io::Error::other("no home folder; pass --saves"))?;
        fs::create_dir_all(folder)
            .and_then(|()| work(folder))
            .map_err(|error| io::Error::other(format!("{error}, in {}", folder.display())))
    }
}

/// Refuses a folder, and a pipe or a device, which could be waited on for ever or replaced.
fn check_ordinary(metadata: &fs::Metadata) -> io::Result<()> {
    if metadata.is_file() { Ok(()) } else { Err(io::Error::other("not an ordinary file")) }
}

/// Takes the lock at `path`. A file system with no locks is used without.
fn lock(path: &Path, wait: Duration) -> io::Result<File> {
    fs::metadata(path).iter().try_for_each(check_ordinary)?;
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    let began = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() >= wait {
            return Err(io::Error::other("another window is still saving"));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(file)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a link, not over it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // A rename would replace these without complaint.
    if let Ok(metadata) = fs::metadata(&path) {
        check_ordinary(&metadata)?;
        if metadata.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

impl Host for Native {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn seed(&mut self) -> u64 {
        RandomState::new().hash_one(self.now()) % 1_000_000_000
    }

    fn locale(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    fn prefers_dark(&self) -> bool {
        std::env::var("GTK_THEME").is_ok_and(|theme| theme.to_lowercase().contains("dark"))
    }

    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(folder) = self.saves.as_ref().filter(|folder| folder.is_dir()) else {
            return Ok(None);
        };
        match self.read(&folder.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    fn lock(&mut self) -> io::Result<Option<File>> {
        self.in_folder(|folder| lock(&folder.join(".lock"), LOCK_WAIT).map(Some))
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.in_folder(|folder| replace(&folder.join(name), text.as_bytes()))
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        self.in_folder(|folder| {
            let mut names =
                (1..=10_000).map(|number| folder.join(format!("{name}.set-aside-{number}")));
            let free = names.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
            fs::rename(folder.join(name), &free)?;
            Ok(free.display().to_string())
        })
    }

    fn keep_database(&mut self, bytes: Arc<[u8]>) {
        if let Ok(path) = self.in_folder(|folder| Ok(folder.join(DATABASE))) {
            // An earlier copy must not pass for this one. The next run says so if there is none.
            let _ = fs::remove_file(&path);
            background::spawn(move || drop(replace(&path, &bytes)));
        }
    }

    fn fetch_database(&mut self) {
        let bytes = self.load(DATABASE).ok().flatten().unwrap_or_default();
        let _ = self.answers.0.send(Event::Database(bytes));
    }

    fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn events(&mut self) -> Vec<Event> {
        // Only a frame asks for events.
        WINDOW_OPENED.store(true, Ordering::Relaxed);
        let events: Vec<_> = self.answers.1.try_iter().collect();
        self.lacks_file_chooser |= events.contains(&Event::Chosen(Chosen::Unavailable));
        events
    }

    fn services(&mut self) -> Services<'_> {
        Services::Desktop(self)
    }
}

impl Desktop for Native {
    fn clipboard(&mut self) -> Option<String> {
        window::clipboard_get()
    }

    fn choose_file(&mut self, title: &str, folder: &Path, name: Option<&str>) -> bool {
        !self.lacks_file_chooser && file_dialog::open(title, folder, name, self.answers.0.clone())
    }

    fn launch(&mut self, path: &Path) -> io::Result<Box<dyn Program>> {
        Ok(Box::new(Managed::launch(path)?))
    }

    fn cores(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    fn spawn(&mut self, work: Box<dyn FnOnce() + Send>) {
        background::spawn(work);
    }

    fn working_folder(&self) -> PathBuf {
        std::env::current_dir().unwrap_or_else(|_| PathBuf::from("."))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let entries = fs::read_dir(folder)?.flatten().map(|entry| Entry {
            is_file: !entry.path().is_dir(),
            name: entry.file_name().to_string_lossy().into_owned(),
            path: entry.path(),
        });
        Ok(entries.filter(|entry| !entry.name.starts_with('.')).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(path)?;
        check_ordinary(&metadata)?;
        check_size(metadata.len(), FILE_LIMIT)?;
        // It may be growing, or be a file that does not know its length.
        let mut bytes = Vec::new();
        File::open(path)?.take(FILE_LIMIT + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len() as u64, FILE_LIMIT)?;
        Ok(bytes)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace(path, bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saves_that_are_set_aside_do_not_replace_each_other() {
        let folder = tempfile::tempdir().unwrap();
        let mut host = Native::new(Some(folder.path().join("not yet made")));
        assert_eq!(host.load("a.json").unwrap(), None);
        let kept = ["first", "second"].map(|text| {
            host.store("a.json", text).unwrap();
            host.set_aside("a.json").unwrap()
        });
        assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), ["first", "second"]);
        assert_eq!(host.load("a.json").unwrap(), None);
    }

    #[test]
    fn one_window_saves_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let held = Native::new(Some(folder.path().to_owned())).lock().unwrap();
        let second = || lock(&folder.path().join(".lock"), Duration::ZERO);
        assert_eq!(second().unwrap_err().to_string(), "another window is still saving");
        drop(held);
        assert!(second().is_ok());
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut permissions = file.as_file().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        file.as_file().set_permissions(permissions).unwrap();
        assert_eq!(replace(file.path(), b"new").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(fs::read(file.path()).unwrap(), b"");
    }

    #[test]
    #[cfg(unix)]
    fn only_an_ordinary_file_is_read_or_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("game.sgf");
        let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
        for path in [&socket, folder.path()] {
            let errors =
                [Native::new(None).read(path).unwrap_err(), replace(path, b"").unwrap_err()];
            assert_eq!(errors.map(|error| error.to_string()), ["not an ordinary file"; 2]);
        }
    }

    #[test]
    fn an_oversized_file_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(FILE_LIMIT + 1).unwrap();
        let error = Native::new(None).read(file.path()).unwrap_err();
        assert_eq!(error.to_string(), "larger than 64 MB");
    }
}
