//! The bar above every screen.

use macroquad::math::{Rect, vec2};

use crate::common::{Route, Screen, ScreenUi, Settings, Signal, Transition};
use crate::platform::Key;
use crate::ui::{Align, BAR, Button, Icon, Style, square};

pub fn view<S: Screen>(ui: &mut ScreenUi<S::Command>, screen: &S, settings: Settings) {
    let say = ui.say;
    let slot = |x: f32| square(vec2(x, BAR / 2.0), 40.0);
    if let Some(back) = screen.back() {
        let leads_home = matches!(back, Signal::Transition(Transition::Go(Route::Home)));
        let label = if leads_home { say.menu() } else { say.back() };
        ui.button(slot(28.0), Button::new(label, back.clone()).glyph(Icon::Back).quiet());
        ui.key(Key::Escape, back, label);
    }
    let title = Rect::new(54.0, 0.0, ui.size.x - 190.0, BAR);
    ui.text(title, Align::Left, &screen.title(say), Style::HEADING, ui.theme.text);
    let toggled = Transition::Configure(Settings { muted: !settings.muted, ..settings });
    let (icon, label) =
        if settings.muted { (Icon::Muted, say.unmute()) } else { (Icon::Sound, say.mute()) };
    let tools = [
        (icon, label, Key::M, toggled),
        (Icon::Help, say.keys(), Key::F1, Transition::ShowKeys),
        (Icon::Settings, say.settings(), Key::F2, Transition::ShowSettings),
    ];
    for ((icon, label, key, transition), x) in tools.into_iter().zip([112.0, 70.0, 28.0]) {
        ui.key(key, transition.clone(), label);
        ui.button(slot(ui.size.x - x), Button::new(label, transition).glyph(icon).quiet());
    }
}
