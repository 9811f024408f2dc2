//! What the shell shows over any screen: the shared dialogs, a prompt, notices and the toast.

use std::time::Duration;

use macroquad::math::Rect;

use super::engine_list;
use crate::boards::primer;
use crate::common::{
    Context, Notice, Prompt, ScreenCommand, ScreenUi, Settings, Transition, choices,
};
use crate::platform::{Chord, Event, Key, Services};
use crate::strings::Language;
use crate::ui::theme::{Shade, fade};
use crate::ui::{Align, Button, Column, Edit, Editor, Style, TEXT_LIMIT, inset};

/// How long a toast shows, in milliseconds.
pub const TOAST: u16 = 2600;

/// What is done in a prompt, or in the list of engines.
#[derive(Clone, Debug)]
pub enum Command {
    Type(Edit),
    Accept,
    Engines(engine_list::Request),
}

impl ScreenCommand for Command {}

type Ui<'a> = ScreenUi<'a, Command>;

/// The dialogs that any screen can open.
#[derive(Clone, Copy)]
pub enum Dialog {
    Settings,
    Keys,
    Rules,
    Engines,
}

/// Who is given a prompt's answer.
#[derive(Clone, Copy)]
pub enum Asker {
    Screen,
    /// The shell, which asks a browser's user to paste into the box.
    Clipboard,
    EngineList,
}

pub struct OpenPrompt {
    title: String,
    rows: usize,
    pub editor: Editor,
    pub asker: Asker,
    /// Whether the browser shows it, in a box of its own.
    is_native: bool,
}

impl OpenPrompt {
    pub fn new(Prompt { title, text, rows }: Prompt, asker: Asker, cx: &mut Context) -> Self {
        let say = cx.say();
        if let Services::Browser(browser) = cx.host.services() {
            browser.ask_text(&title, &text, rows, [say.ok(), say.cancel()]);
        }
        Self { title, rows, editor: Editor::new(&text), asker, is_native: cx.in_browser() }
    }

    /// The same question again, with `text` to be shortened.
    pub fn too_long(self, text: String, cx: &mut Context) -> Self {
        let title = cx.say().text_too_long(TEXT_LIMIT >> 10);
        Self::new(Prompt { title, text, rows: self.rows }, self.asker, cx)
    }

    pub fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let edit = match edit {
            Edit::Insert(text) if self.rows == 1 => Edit::Insert(text.replace('\n', "")),
            edit => edit,
        };
        if !self.editor.apply(edit) {
            cx.toast(cx.say().text_too_long(TEXT_LIMIT >> 10));
        }
    }
}

#[derive(Default)]
pub struct Overlays {
    pub dialog: Option<Dialog>,
    pub prompt: Option<OpenPrompt>,
    /// Whether the system's file chooser is open, to find an engine.
    pub awaits_engine: bool,
    /// A file that came while a prompt was open, and must not change what the answer is for.
    pub held_file: Option<Event>,
}

impl Overlays {
    fn drawn_prompt(&self) -> Option<&OpenPrompt> {
        self.prompt.as_ref().filter(|prompt| !prompt.is_native)
    }

    /// Whether one of them is in front, and so takes the input.
    pub fn cover_screen(&self, cx: &Context) -> bool {
        self.dialog.is_some() || self.drawn_prompt().is_some() || !cx.notices.is_empty()
    }

    pub fn view(&self, ui: &mut Ui, cx: &Context) {
        match self.dialog {
            Some(Dialog::Settings) => settings(ui, cx.settings),
            Some(Dialog::Keys) => keys(ui),
            Some(Dialog::Rules) => ui.dialog("rules", ui.say.rules_page(), primer::view, |_, _| {}),
            Some(Dialog::Engines) => {
                engine_list::view(ui, &cx.engines, |request| Command::Engines(request).into())
            }
            None => {}
        }
        if let Some(prompt) = self.drawn_prompt() {
            ask(ui, prompt);
        }
        if let Some(first) = cx.notices.first() {
            notice(ui, first);
        }
        if let Some((text, made)) = &cx.toast {
            toast(ui, text, *made);
        }
    }
}

fn notice(ui: &mut Ui, Notice { title, text }: &Notice) {
    let footer = |ui: &mut Ui, column: &mut Column| {
        ui.buttons(column, [Button::new(ui.say.ok(), Transition::Close).primary()])
    };
    ui.dialog("notice", title, |ui, column| ui.body(column, text), footer);
    ui.bind(Key::Enter, Transition::Close);
}

fn toast(ui: &mut Ui, text: &str, made: Duration) {
    let alpha = ui.progress(made, 0, 120) * (1.0 - ui.progress(made, TOAST - 300, 300));
    let width = (Style::BODY.width(text) + 33.0).min(ui.size.x - 20.0);
    let height = ui.measure(width - 32.0, |ui, column| ui.body(column, text)) + 18.0;
    let rect = Rect::new((ui.size.x - width) / 2.0, 7.0, width, height);
    ui.fill(rect, 19.0, fade(ui.theme.text, 0.95 * alpha));
    let mut column = Column { y: rect.y + 9.0, ..Column::new(inset(rect, 16.0)) };
    ui.paragraph(&mut column, text, Style::BODY, fade(ui.theme.page, alpha));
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
            Transition::Configure(Settings { language, ..now })
        });
        let themes = [
            (None, say.system()),
            (Some(Shade::Light), say.light()),
            (Some(Shade::Dark), say.dark()),
        ];
        ui.choice(column, (say.theme(), 3), themes, now.theme, |theme| {
            Transition::Configure(Settings { theme, ..now })
        });
        ui.switch(
            column,
            say.sound(),
            !now.muted,
            Transition::Configure(Settings { muted: !now.muted, ..now }),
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

fn ask(ui: &mut Ui, prompt: &OpenPrompt) {
    let say = ui.say;
    let footer = |ui: &mut Ui, column: &mut Column| {
        let buttons = [
            Button::new(say.paste(), Transition::Paste),
            Button::new(say.cancel(), Transition::Close),
            Button::new(say.ok(), Command::Accept).primary(),
        ];
        ui.buttons(column, buttons);
    };
    ui.dialog(
        "prompt",
        &prompt.title,
        |ui, column| {
            ui.text_box(column, &prompt.editor, prompt.rows, |edit| Command::Type(edit).into())
        },
        footer,
    );
    ui.bind(
        Key::Enter,
        if prompt.rows == 1 { Command::Accept } else { Command::Type(Edit::Insert("\n".into())) },
    );
    ui.bind(Chord::ctrl(Key::Enter), Command::Accept);
}
