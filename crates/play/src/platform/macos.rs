//! Sound on macOS.

use std::collections::HashMap;

use objc2::AnyThread;
use objc2::rc::Retained;
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;

use super::sound::Sound;

/// Keeps each sound once it has been loaded.
#[derive(Default)]
pub struct Speaker(HashMap<Sound, Option<Retained<NSSound>>>);

impl Speaker {
    /// With no device there is silence, and nothing else.
    pub fn play(&mut self, sound: Sound) {
        let load = || NSSound::initWithData(NSSound::alloc(), &NSData::with_bytes(&sound.wave()));
        if let Some(loaded) = self.0.entry(sound).or_insert_with(load) {
            // A sound that is still playing would refuse to start.
            loaded.stop();
            loaded.play();
        }
    }
}
