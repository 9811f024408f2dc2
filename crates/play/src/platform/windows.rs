//! What only Windows needs: a console when there is one, the size of the screen, and sound.

#![expect(unsafe_code, reason = "calls the system")]

use std::collections::HashMap;
use std::ptr;

use macroquad::prelude::{Vec2, ivec2};
use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_ASYNC, SND_MEMORY, SND_NODEFAULT};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXFULLSCREEN, SM_CYFULLSCREEN,
};

use super::sound::Sound;

/// The program has no console of its own. If it was started from one, this makes it print there.
pub fn join_console() {
    // SAFETY: the call takes a number, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows an error in a box, if it could not be printed: after a double click, there is nowhere to.
pub fn show_if_unheard(reason: &str) {
    // SAFETY: the handle is only compared.
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Tiles and Stones").set_description(reason).show();
    }
}

/// The pixels inside a window that fills the main screen.
pub fn screen_size() -> Vec2 {
    // SAFETY: the calls take a number and return one.
    unsafe { ivec2(GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN)) }.as_vec2()
}

/// Keeps each sound for good, since the system reads it while it plays.
#[derive(Default)]
pub struct Speaker(HashMap<Sound, &'static [u8]>);

impl Speaker {
    /// With no device there is silence, and nothing else.
    pub fn play(&mut self, sound: Sound) {
        let wave = self.0.entry(sound).or_insert_with(|| sound.wave().leak());
        // SAFETY: the pointer is to a whole WAVE file, which is never freed.
        unsafe {
            PlaySoundW(
                wave.as_ptr().cast(),
                ptr::null_mut(),
                SND_MEMORY | SND_ASYNC | SND_NODEFAULT,
            )
        };
    }
}
