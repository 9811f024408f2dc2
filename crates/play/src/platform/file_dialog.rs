//! The system's own file chooser.

use std::path::Path;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::{Chosen, Event};

/// A system with no chooser answers as if it had been cancelled, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

/// Opens it on a thread, so that the window goes on drawing. Returns whether that was possible.
pub fn open(title: &str, folder: &Path, name: Option<&str>, answers: Sender<Event>) -> bool {
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
    let name = name.map(str::to_owned);
    let wait = move || {
        let opened = Instant::now();
        let path = match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        // Nobody listens if the window has closed meanwhile.
        let _ = answers.send(Event::Chosen(match path {
            Some(path) => Chosen::Path(path),
            None if opened.elapsed() < QUICKEST_CANCEL => Chosen::Unavailable,
            None => Chosen::Cancelled,
        }));
    };
    std::thread::Builder::new().spawn(wait).is_ok()
}
