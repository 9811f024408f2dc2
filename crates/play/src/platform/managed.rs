//! An engine that speaks the Gomocup protocol.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gomocup::{Event, Manager};
use gomoku_core::Game;

use super::{Allowance, News, Program};

/// How long an engine may take to start, and how far past its time before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(10);
/// What managers tell an engine is left of a game that has no clock.
const ENDLESS_MILLISECONDS: u128 = i32::MAX as u128;

/// The manager is there until this is dropped.
pub struct Managed(Option<Manager>);

impl Managed {
    pub fn launch(path: &Path) -> io::Result<Self> {
        let mut command = Command::new(path);
        // Engines look for their settings and weights beside themselves.
        if let Some(folder) = path.parent().filter(|_| path.is_absolute()) {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        {
            // Without this, each engine would open a console beside the window.
            use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        Manager::launch(command, PATIENCE).map(|manager| Self(Some(manager)))
    }
}

impl Program for Managed {
    fn ask(&mut self, game: &Game, time: Allowance) {
        let Some(manager) = &mut self.0 else { return };
        manager.set("timeout_turn", time.turn.as_millis());
        manager.set("time_left", time.game.map_or(ENDLESS_MILLISECONDS, |left| left.as_millis()));
        manager.ask(game, time.turn + PATIENCE);
    }

    fn cancel(&mut self) {
        self.0.iter_mut().for_each(Manager::cancel);
    }

    fn poll(&mut self) -> Option<News> {
        std::iter::from_fn(|| self.0.as_mut()?.poll()).find_map(|event| match event {
            Event::Message(text) | Event::Complaint(text) => Some(News::Remark(text)),
            Event::Answer { actions, .. } => Some(News::Answer(actions)),
            Event::Failed(failure) => Some(News::Failed(failure.to_string())),
            _ => None,
        })
    }
}

impl Drop for Managed {
    /// Ending a hung engine takes half a second, which no frame can wait for.
    fn drop(&mut self) {
        let manager = self.0.take();
        super::background::spawn(move || drop(manager));
    }
}
