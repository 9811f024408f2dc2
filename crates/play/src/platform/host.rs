//! What the program asks of the system that it runs on.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{Event, Program, Sound};

/// The largest file or pasted text that is read, in bytes.
pub const FILE_LIMIT: u64 = 64 << 20;

/// Refuses a length in bytes that is past `limit`.
pub fn check_size(length: u64, limit: u64) -> io::Result<()> {
    if length > limit {
        return Err(io::Error::other(format!("larger than {} MB", limit >> 20)));
    }
    Ok(())
}

/// What the program needs from a desktop or a browser.
pub trait Host {
    /// The time since an arbitrary start.
    fn now(&self) -> Duration;
    /// A fresh seed, short enough to read out.
    fn seed(&mut self) -> u64;
    /// The user's language tag, such as `zh-CN`.
    fn locale(&self) -> String;
    /// Whether the system uses a dark theme.
    fn prefers_dark(&self) -> bool;
    /// The save called `name`, if there is one.
    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Keeps other windows from saving until the file is dropped, if the host has a way to.
    fn lock(&mut self) -> io::Result<Option<File>> {
        Ok(None)
    }
    /// Replaces a save, wholly or not at all.
    fn store(&mut self, name: &str, text: &str) -> io::Result<()>;
    /// Moves a save to an unused name, and returns that name.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;
    /// Keeps a copy of the database's file for the next run, in the background.
    fn keep_database(&mut self, bytes: Arc<[u8]>);
    /// Asks for that copy. Answers with [`Event::Database`].
    fn fetch_database(&mut self);
    /// Puts text on the clipboard.
    fn copy(&mut self, text: &str);
    /// Plays a sound, if there is a device.
    fn play(&mut self, sound: Sound);
    /// What has arrived from outside the window since the last call.
    fn events(&mut self) -> Vec<Event>;
    /// The services that only one kind of host has.
    fn services(&mut self) -> Services<'_>;
}

/// A desktop has a file system; a browser has dialogs of its own.
pub enum Services<'a> {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Desktop(&'a mut dyn Desktop),
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Browser(&'a mut dyn Browser),
}

/// A name in a folder.
pub struct Entry {
    pub is_file: bool,
    pub name: String,
    pub path: PathBuf,
}

/// Files and the clipboard, read directly.
pub trait Desktop {
    /// The text on the clipboard.
    fn clipboard(&mut self) -> Option<String>;
    /// Opens the system's file chooser in `folder`, to save if there is a `name`. Answers with
    /// [`Event::Chosen`]. Returns false if the system is known to have none.
    fn choose_file(&mut self, title: &str, folder: &Path, name: Option<&str>) -> bool;
    /// Runs somebody else's engine.
    fn launch(&mut self, path: &Path) -> io::Result<Box<dyn Program>>;
    /// How many threads the machine runs at once.
    fn cores(&self) -> usize;
    /// Does some work on another thread, or not at all if there can be no more.
    fn spawn(&mut self, work: Box<dyn FnOnce() + Send>);
    /// Where the file chooser starts.
    fn working_folder(&self) -> PathBuf;
    /// What a folder holds, hidden names left out.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;
    /// Whether anything has this path.
    fn exists(&self, path: &Path) -> bool;
    /// Whether a folder has this path.
    fn is_folder(&self, path: &Path) -> bool;
    /// A whole file of at most [`FILE_LIMIT`] bytes.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Replaces a file, wholly or not at all.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;
}

/// Requests whose answers come later, as [`Event`]s.
pub trait Browser {
    /// Shows a text box that takes pasting, input methods and a phone's keyboard. Answers with
    /// [`Event::Entered`].
    fn ask_text(&mut self, title: &str, text: &str, rows: usize, buttons: [&str; 2]);
    /// Shows the browser's file chooser. Answers with [`Event::File`], or if it is cancelled with
    /// [`Event::Chosen`].
    fn pick_file(&mut self);
    /// Offers a file for download.
    fn download(&mut self, name: &str, bytes: &[u8]);
    /// Fetches the 2048 AI's weights. Answers with [`Event::Weights`].
    fn fetch_weights(&mut self);
    /// Sets whether closing the page needs confirming.
    fn ask_before_leaving(&mut self, wanted: bool);
    /// Shows a query in the address bar. Unless it `replaces` the last, Back returns to that one.
    fn show_query(&mut self, query: &str, replaces: bool);
    /// Sets the title of the tab, and the page's language by its tag.
    fn describe_page(&mut self, title: &str, language: &str);
    /// The page's address, without a query.
    fn address(&self) -> String;
}
