//! Sound through ALSA, opened at run time so that neither building nor starting needs it.

#![expect(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use libloading::Library;

use super::sound::{RATE, Sound};

const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;

type Pcm = *mut c_void;
type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

/// Hands sounds to a thread, which starts with the first of them.
#[derive(Default)]
pub struct Speaker(Option<SyncSender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, receiver) = sync_channel(1);
            // Without a thread, a library or a device there is silence, and nothing else.
            let _ = std::thread::Builder::new().spawn(move || serve(&receiver));
            sender
        });
        // A sound that would have to queue would come too late.
        let _ = sender.try_send(sound);
    }
}

extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

fn serve(sounds: &Receiver<Sound>) -> Option<()> {
    // SAFETY: the signatures are those of ALSA's headers (the error handler ignores its variadic
    // tail). The library is never unloaded. The device is used only after it opened and not after
    // it is closed, and each write passes a buffer of as many mono frames as it claims.
    unsafe {
        let alsa: &Library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        let set_handler =
            alsa.get::<unsafe extern "C" fn(Handler) -> c_int>("snd_lib_error_set_handler").ok()?;
        let open = alsa
            .get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>(
                "snd_pcm_open",
            )
            .ok()?;
        let configure = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
                "snd_pcm_set_params",
            )
            .ok()?;
        let write = alsa
            .get::<unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long>("snd_pcm_writei")
            .ok()?;
        let simple = |name: &str| alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>(name).ok();
        let (prepare, drain, close) =
            (simple("snd_pcm_prepare")?, simple("snd_pcm_drain")?, simple("snd_pcm_close")?);

        set_handler(say_nothing);
        let mut pcm = std::ptr::null_mut();
        if open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return None;
        }
        if configure(pcm, SIGNED_16_BITS, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS) >= 0 {
            for sound in sounds {
                let samples = sound.samples();
                prepare(pcm);
                write(pcm, samples.as_ptr(), samples.len() as c_ulong);
                drain(pcm);
            }
        }
        close(pcm);
    }
    Some(())
}
