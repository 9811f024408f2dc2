//! What the window needs of the X server that miniquad does not give.

#![expect(unsafe_code, reason = "calls C libraries")]

use std::ffi::{c_int, c_ulong, c_void};

use libloading::Library;

use super::{Key, WASD};

type Query = unsafe extern "C" fn(*mut c_void) -> c_int;

type Keysym = unsafe extern "C" fn(*mut c_void, u8, c_int, c_int) -> c_ulong;

/// The codes of the keys that are W, A, S and D on a US keyboard.
const WASD_CODES: [u8; 4] = [25, 38, 39, 40];

/// The window's own connection to the server.
pub struct Connection {
    display: *mut c_void,
    socket: c_int,
    pending: Query,
    keysym: Keysym,
    _xlib: Library,
}

impl Connection {
    /// `None` unless this thread draws through GLX.
    pub fn current() -> Option<Self> {
        // SAFETY: the window has loaded both libraries already, and the signatures are those of
        // their headers. The display is checked, and stays open for as long as frames are drawn.
        unsafe {
            let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let display =
                gl.get::<unsafe extern "C" fn() -> *mut c_void>("glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            let socket = xlib.get::<Query>("XConnectionNumber").ok()?(display);
            let pending = *xlib.get::<Query>("XPending").ok()?;
            let keysym = *xlib.get::<Keysym>("XkbKeycodeToKeysym").ok()?;
            Some(Self { display, socket, pending, keysym, _xlib: xlib })
        }
    }

    /// Where a key is, as far as that matters. miniquad names keys by their characters here.
    pub fn place_of(&self, key: Key) -> Key {
        // A key's number is its capital letter's, and a keysym is the small letter's.
        let has_its_letter = |code: u8| {
            // SAFETY: the display is open, and any code, group and level may be asked for.
            let keysym = unsafe { (self.keysym)(self.display, code, 0, 0) };
            u8::try_from(keysym)
                .is_ok_and(|letter| u16::from(letter.to_ascii_uppercase()) == key as u16)
        };
        let elsewhere = if WASD.contains(&key) { Key::Unknown } else { key };
        WASD_CODES
            .into_iter()
            .zip(WASD)
            .find(|&(code, _)| has_its_letter(code))
            .map_or(elsewhere, |(_, place)| place)
    }

    /// Sleeps until there is an event, so that an idle window costs nothing and still answers at
    /// once. miniquad's own blocking loop leaves events unhandled.
    pub fn wait(&self) {
        let mut watched = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: the raw pointer keeps this on the window's thread, and `poll` gets one entry.
        unsafe {
            if (self.pending)(self.display) == 0 {
                libc::poll(&mut watched, 1, -1);
            }
        }
    }
}
