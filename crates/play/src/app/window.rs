//! The window: its event queue, its scale and the pace of its frames.

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, CursorIcon, EventHandler, KeyMods, MouseButton, TouchPhase};
use macroquad::prelude::{Vec2, vec2};

use crate::app::App;
use crate::platform::{Chord, Event, Key};
use crate::ui::render::{self, Renderer};

const START_SIZE: Vec2 = vec2(1120.0, 760.0);
#[cfg(windows)]
const MOST_OF_A_SCREEN: f32 = 0.9;
const WEB: bool = cfg!(target_arch = "wasm32");

/// Opens the window and runs `app` in it until it is closed.
pub fn run(app: App, trace: bool) {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: app.name().to_owned(),
        window_width: START_SIZE.x as i32,
        window_height: START_SIZE.y as i32,
        high_dpi: true,
        icon: Some(render::window_icon()),
        // A page can draw on demand. X11's blocking loop loses events, so a desktop rests instead.
        platform: miniquad::conf::Platform { blocking_event_loop: WEB, ..Default::default() },
        ..Default::default()
    };
    let update_on = Some(macroquad::conf::UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    let conf = macroquad::conf::Conf { miniquad_conf, update_on, ..Default::default() };
    macroquad::Window::from_config(conf, frames(app, trace));
}

/// Pixels to a layout unit: the display's density, enlarged in a very large window and reduced in
/// one that is smaller than a phone.
fn scale(pixels: Vec2, density: f32) -> f32 {
    let (long, short) = (pixels.max_element() / density, pixels.min_element() / density);
    let large = ((long / 1280.0).min(short / 840.0) * 4.0).floor() / 4.0;
    let small = (long / 600.0).min(short / 340.0);
    density * if small < 1.0 { small.max(0.1) } else { large.max(1.0) }
}

async fn frames(mut app: App, trace: bool) {
    let subscriber = register_input_subscriber();
    macroquad::input::simulate_mouse_with_touch(false);
    macroquad::input::prevent_quit();
    let density = miniquad::window::dpi_scale();
    if cfg!(any(target_os = "linux", windows)) && density > 1.0 {
        // Neither X11 nor Windows enlarges a window for a dense display.
        let size = START_SIZE * density;
        #[cfg(windows)]
        let size = size.min(MOST_OF_A_SCREEN * crate::platform::windows::screen_size());
        miniquad::window::set_window_size(size.x as u32, size.y as u32);
    }
    let mut renderer = Renderer::new();
    let mut queue = Queue::default();
    let (mut traced, mut pointing) = (String::new(), false);
    let (mut worked, mut active) = (app.now(), app.now());
    loop {
        // Where painting is slow, searching gets as long as painting took, so that it still ends.
        // A page's painting cannot be told from its waiting, so there the share is fixed.
        let painting = if WEB { Duration::ZERO } else { app.now().saturating_sub(worked) };
        let budget = painting.clamp(Duration::from_millis(10), Duration::from_millis(30));
        let pixels = Vec2::from(miniquad::window::screen_size());
        queue.scale = scale(pixels, miniquad::window::dpi_scale());
        repeat_all_miniquad_input(&mut queue, subscriber);
        let events = std::mem::take(&mut queue.events);
        if app.frame(pixels / queue.scale, events, budget) {
            active = app.now();
            if WEB {
                miniquad::window::schedule_update();
            }
        }
        if macroquad::input::is_quit_requested() && app.may_close() {
            drop(app);
            return crate::platform::System::finish();
        }
        worked = app.now();
        renderer.paint(app.theme().page, &app.scene().shapes, queue.scale);
        if app.points_at_button() != pointing {
            pointing = !pointing;
            miniquad::window::set_mouse_cursor(if pointing {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        if trace {
            let description = app.scene().describe(queue.scale);
            if description != traced {
                crate::platform::System::trace(&description);
                traced = description;
            }
        }
        macroquad::window::next_frame().await;
        if !WEB && !app.is_searching() {
            // Events were read just before this point, and must not be slept on.
            repeat_all_miniquad_input(&mut queue, subscriber);
            let resized = pixels != Vec2::from(miniquad::window::screen_size());
            let painted = app.now();
            if resized || !queue.events.is_empty() || macroquad::input::is_quit_requested() {
                active = painted;
            }
            rest(painted.saturating_sub(worked), painted.saturating_sub(active));
            worked += app.now().saturating_sub(painted);
        }
    }
}

/// Waits for as long as the next frame can wait. A page is paced by its browser.
fn rest(spent: Duration, idle: Duration) {
    if idle < Duration::from_millis(400) {
        return std::thread::sleep(Duration::from_millis(14).saturating_sub(spent));
    }
    std::thread::sleep(Duration::from_millis(30));
    #[cfg(target_os = "linux")]
    if let Some(connection) = crate::platform::x11::Connection::current() {
        return connection.wait();
    }
    if idle > Duration::from_secs(5) {
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Where a key is, by its name on a US keyboard. A page reports its moved keys itself.
fn place_of(key: Key) -> Key {
    #[cfg(target_os = "linux")]
    if let Some(connection) = crate::platform::x11::Connection::current() {
        return connection.place_of(key);
    }
    key
}

/// Collects events in order. macroquad's own polling keeps neither order nor repeats.
#[derive(Default)]
struct Queue {
    events: Vec<Event>,
    scale: f32,
    /// The one finger that is followed.
    finger: Option<u64>,
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.pop_if(|last| matches!(last, Event::Move(_)));
        self.events.push(Event::Move(vec2(x, y) / self.scale));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // X11 counts notches; the others count something near pixels.
        self.events.push(Event::Wheel(if cfg!(target_os = "linux") { y * 56.0 } else { y * 0.6 }));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Press { at: vec2(x, y) / self.scale, touch: false });
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Release(vec2(x, y) / self.scale));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = vec2(x, y) / self.scale;
        match phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(id);
                self.events.push(Event::Press { at, touch: true });
            }
            _ if self.finger != Some(id) => {}
            TouchPhase::Started | TouchPhase::Moved => self.mouse_motion_event(x, y),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                self.events.push(Event::Release(at));
            }
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        // Windows reports AltGr as Ctrl with Alt; macOS reports arrows as private characters.
        let command = (held.ctrl && !held.alt) || held.logo;
        if !command && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.events.push(Event::Char(character));
        }
    }

    fn key_down_event(&mut self, key: Key, held: KeyMods, _: bool) {
        let key = match key {
            Key::KpEnter => Key::Enter,
            Key::KpAdd => Key::Equal,
            Key::KpSubtract => Key::Minus,
            key => key,
        };
        if !held.alt {
            let shift = held.shift && key != Key::Equal;
            let chord = Chord { ctrl: held.ctrl || held.logo, shift, ..key.into() };
            self.events.push(match place_of(key) {
                place if place == key => Event::Key(chord),
                place => Event::MovedKey { chord, place },
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_follows_density_and_extreme_sizes() {
        assert_eq!(scale(vec2(360.0, 640.0), 1.0), 1.0);
        assert_eq!(scale(vec2(1280.0, 800.0), 1.0), 1.0);
        assert_eq!(scale(vec2(2560.0, 1600.0), 2.0), 2.0);
        assert_eq!(scale(vec2(3840.0, 2160.0), 1.0), 2.5);
        assert_eq!(scale(vec2(300.0, 300.0), 1.0), 0.5);
    }
}
