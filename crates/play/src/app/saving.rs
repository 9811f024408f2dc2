//! When the shell saves, and what it tells the user if it cannot.

use std::time::Duration;

use super::shell::App;
use crate::common::Route;
use crate::common::store::Trouble;
use crate::platform::Services;

/// The least time between two saves. A slow save makes it longer.
const SAVE_INTERVAL: Duration = Duration::from_millis(250);

impl App {
    /// Saves, and says whether the window may close. Edits that could not be kept stop it once.
    pub fn may_close(&mut self) -> bool {
        if self.save() || std::mem::replace(&mut self.warned, true) {
            return true;
        }
        self.router.go(Route::Study, &mut self.cx);
        self.cx.notify(self.cx.say().unsaved_title(), self.cx.say().edits_in_danger());
        self.describe();
        false
    }

    /// Writes whatever has changed. Returns false if edits to a record could not be kept.
    pub(super) fn save(&mut self) -> bool {
        let (began, cx) = (self.now(), &mut self.cx);
        cx.store.save(&mut *cx.host, &mut cx.settings);
        cx.store.save(&mut *cx.host, &mut cx.engines);
        let safe = self.router.save(cx);
        if let Services::Browser(browser) = cx.host.services() {
            browser.ask_before_leaving(!safe);
        }
        self.warned &= !safe;
        self.unsaved = false;
        self.next_save = began + SAVE_INTERVAL.max(10 * self.now().saturating_sub(began));
        safe
    }

    /// Tells the user what went wrong with the saves. Returns whether anything did.
    pub(super) fn report_troubles(&mut self) -> bool {
        let say = self.cx.say();
        let troubles = std::mem::take(&mut self.cx.store.troubles);
        let any = !troubles.is_empty();
        for (name, trouble) in troubles {
            let text = match trouble {
                Trouble::SetAside { cause, kept } => say.set_aside(name, cause, kept),
                Trouble::Locked { cause } => say.locked(name, cause),
                Trouble::Unwritten { cause } => say.unwritten(name, cause),
                Trouble::Full => say.storage_full(name),
                Trouble::Taken => say.other_windows_edits().into(),
            };
            self.cx.notify(say.save_trouble(), text);
        }
        any
    }
}
