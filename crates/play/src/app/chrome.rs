//! What surrounds every screen: the top bar, the shared dialogs and the toast.

use macroquad::math::{Rect, vec2};

use super::Overlay;
use crate::action::{Action, Page};
use crate::context::{Context, Prompt, Screen};
use crate::fonts::Style;
use crate::gomoku::{choices, primer};
use crate::platform::{Chord, Key};
use crate::settings::{Settings, Shade};
use crate::strings::Language;
use crate::theme::fade;
use crate::ui::{Align, BAR, Button, Column, Edit, Icon, Ui, inset, square};

/// How long a toast shows, in milliseconds.
pub const TOAST: u16 = 2600;

pub fn screen(ui: &mut Ui, screen: &dyn Screen, cx: &Context) {
    let say = ui.say;
    ui.layer(cx.page.name());
    let slot = |x: f32| square(vec2(x, BAR / 2.0), 40.0);
    if cx.page != Page::Home {
        let label =
            if matches!(screen.back(), Action::Go(Page::Home)) { say.menu() } else { say.back() };
        ui.button(slot(28.0), Button::new(label, screen.back()).glyph(Icon::Back).quiet());
        ui.key(Key::Escape, screen.back(), label);
    }
    let title = Rect::new(54.0, 0.0, ui.size.x - 190.0, BAR);
    ui.text(title, Align::Left, &screen.title(say), Style::HEADING, ui.theme.text);
    let toggled = Action::Configure(Settings { muted: !cx.settings.muted, ..cx.settings });
    let (icon, label) =
        if cx.settings.muted { (Icon::Muted, say.unmute()) } else { (Icon::Sound, say.mute()) };
    let tools = [
        (icon, label, Key::M, toggled),
        (Icon::Help, say.keys(), Key::F1, Action::ShowKeys),
        (Icon::Settings, say.settings(), Key::F2, Action::ShowSettings),
    ];
    for ((icon, label, key, action), x) in tools.into_iter().zip([112.0, 70.0, 28.0]) {
        ui.key(key, action.clone(), label);
        ui.button(slot(ui.size.x - x), Button::new(label, action).glyph(icon).quiet());
    }
    screen.view(ui, cx.settings);
}

pub fn overlays(ui: &mut Ui, overlay: Option<Overlay>, prompt: Option<&Prompt>, cx: &Context) {
    match overlay {
        Some(Overlay::Settings) => settings(ui, cx.settings),
        Some(Overlay::Keys) => keys(ui),
        Some(Overlay::Rules) => ui.dialog("rules", ui.say.rules_page(), primer::view, |_, _| {}),
        None => {}
    }
    if let Some(prompt) = prompt {
        ask(ui, prompt);
    }
    if let Some((title, text)) = cx.notices.first() {
        let footer = |ui: &mut Ui, column: &mut Column| {
            ui.buttons(column, [Button::new(ui.say.ok(), Action::Close).primary()])
        };
        ui.dialog("notice", title, |ui, column| ui.body(column, text), footer);
        ui.bind(Key::Enter, Action::Close);
    }
    if let Some((text, made)) = &cx.toast {
        let alpha = ui.progress(*made, 0, 120) * (1.0 - ui.progress(*made, TOAST - 300, 300));
        let width = (Style::BODY.width(text) + 33.0).min(ui.size.x - 20.0);
        let height = ui.measure(width - 32.0, |ui, column| ui.body(column, text)) + 18.0;
        let rect = Rect::new((ui.size.x - width) / 2.0, 7.0, width, height);
        ui.fill(rect, 19.0, fade(ui.theme.text, 0.95 * alpha));
        let mut column = Column { y: rect.y + 9.0, ..Column::new(inset(rect, 16.0)) };
        ui.paragraph(&mut column, text, Style::BODY, fade(ui.theme.page, alpha));
    }
}

fn settings(ui: &mut Ui, now: Settings) {
    let say = ui.say;
    let body = |ui: &mut Ui, column: &mut Column| {
        let languages = [
            (None, say.system()),
            (Some(Language::English), say.english()),
            (Some(Language::Chinese), say.chinese()),
        ];
        ui.choice(column, (say.language(), 3), languages, now.language, |language| {
            Action::Configure(Settings { language, ..now })
        });
        let themes = [
            (None, say.system()),
            (Some(Shade::Light), say.light()),
            (Some(Shade::Dark), say.dark()),
        ];
        ui.choice(column, (say.theme(), 3), themes, now.theme, |theme| {
            Action::Configure(Settings { theme, ..now })
        });
        ui.switch(
            column,
            say.sound(),
            !now.muted,
            Action::Configure(Settings { muted: !now.muted, ..now }),
        );
        choices::numbers(ui, column, now);
    };
    ui.dialog("settings", say.settings(), body, |_, _| {});
}

fn keys(ui: &mut Ui) {
    let say = ui.say;
    let mut help = ui.help();
    // The top bar's keys were listed first, but the screen's own matter more.
    let shared =
        help.iter().position(|(_, meaning)| *meaning == say.settings()).map_or(0, |last| last + 1);
    help.rotate_left(shared);
    let always = [
        ("Tab", say.next_control()),
        ("Enter Space", say.press_control()),
        ("PageUp PageDown", say.scroll()),
    ];
    help.extend(always.map(|(keys, meaning)| (keys.to_owned(), meaning)));
    let body = |ui: &mut Ui, column: &mut Column| {
        for (keys, meaning) in &help {
            let row = column.row(22.0);
            let style = Style::bold(12.0);
            let mut right = row.right();
            for key in keys.split(' ').rev() {
                let width = (style.width(key) + 12.0).max(22.0);
                let cap = Rect::new(right - width, row.y, width, row.h);
                ui.fill(cap, 5.0, ui.theme.button);
                ui.text_at(cap.center(), key, style, 1.0, ui.theme.text);
                right = cap.x - 3.0;
            }
            let room = Rect { w: right - row.x, ..row };
            ui.text(
                room,
                Align::Left,
                meaning,
                Style::BODY.shrunk_to(meaning, room.w),
                ui.theme.text,
            );
        }
    };
    ui.dialog("keys", say.keys(), body, |_, _| {});
}

fn ask(ui: &mut Ui, prompt: &Prompt) {
    let say = ui.say;
    let accept = || Action::Entered(prompt.editor.text().to_owned());
    let footer = |ui: &mut Ui, column: &mut Column| {
        let buttons = [
            Button::new(say.paste(), Action::Paste),
            Button::new(say.cancel(), Action::Close),
            Button::new(say.ok(), accept()).primary(),
        ];
        ui.buttons(column, buttons);
    };
    ui.dialog(
        "prompt",
        prompt.title,
        |ui, column| ui.text_box(column, &prompt.editor, prompt.rows, Action::Type),
        footer,
    );
    ui.bind(
        Key::Enter,
        if prompt.rows == 1 { accept() } else { Action::Type(Edit::Insert("\n".into())) },
    );
    ui.bind(Chord::ctrl(Key::Enter), accept());
}
