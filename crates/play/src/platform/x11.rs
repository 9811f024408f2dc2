//! Sleeps until the X server has an event, so that an idle window costs nothing and still answers
//! at once. miniquad's own blocking loop leaves events unhandled.

#![expect(unsafe_code, reason = "calls C libraries")]

use std::ffi::{c_int, c_void};

use libloading::Library;

type Query = unsafe extern "C" fn(*mut c_void) -> c_int;

/// The window's own connection to the server.
pub struct Connection {
    display: *mut c_void,
    socket: c_int,
    pending: Query,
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
            Some(Self { display, socket, pending, _xlib: xlib })
        }
    }

    /// Returns when there is an event.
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
