//! A 2048 game played back, with the AI's review of it.

use std::time::Duration;

use board2048::{Game, Review, ReviewedMove, Turn};
use macroquad::math::Rect;

use super::helper::Brain;
use super::{Tray, advice};
use crate::action::{Action, Page};
use crate::context::{Context, Pace, Screen};
use crate::fonts::Style;
use crate::platform::Key;
use crate::settings::Settings;
use crate::strings::{Language, grouped};
use crate::ui::{Align, Button, Column, GAP, Icon, Stage, Ui};

/// Milliseconds between moves while it plays.
const BEAT: u64 = 280;
const COSTLIEST: usize = 5;
/// The summary of a review in progress is renewed after this many milliseconds.
const STEADY: u64 = 250;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Seek(usize),
    Play,
    Review,
}

/// What takes a pass over every verdict to work out.
#[derive(Default)]
struct Summary {
    costliest: Vec<ReviewedMove>,
    luck: f32,
    luck_share: f32,
    values: Vec<f32>,
    made: Duration,
}

pub struct Replay {
    game: Game,
    length: usize,
    turn: Option<Turn>,
    changed: Duration,
    playing: bool,
    reviewing: bool,
    review: Option<Review>,
    summary: Summary,
}

impl Replay {
    /// At the end of the moves that stand in `game`.
    pub fn new(game: Game, now: Duration) -> Self {
        let length = game.moves().len();
        Self {
            game,
            length,
            turn: None,
            changed: now,
            playing: false,
            reviewing: false,
            review: None,
            summary: Summary::default(),
        }
    }

    fn at(&self) -> usize {
        self.game.moves().len()
    }

    fn seek(&mut self, moves: usize, now: Duration) {
        let moves = moves.min(self.length);
        if moves != self.at() {
            self.turn = self.game.turn(self.at()).filter(|_| moves == self.at() + 1);
            self.game.seek(moves);
            self.changed = now;
        }
    }

    pub fn update(&mut self, command: Command, cx: &Context) {
        match command {
            Command::Seek(moves) => {
                self.playing = false;
                self.seek(moves, cx.now);
            }
            Command::Play => {
                self.playing = !self.playing;
                if self.at() == self.length {
                    self.seek(0, cx.now);
                }
            }
            Command::Review => self.reviewing = !self.reviewing,
        }
    }

    /// Starts the review once it is wanted and the AI is there.
    pub fn supply(&mut self, brain: &mut Brain, cx: &mut Context) {
        if self.reviewing && self.review.is_none() {
            let mut whole = self.game.clone();
            whole.seek(self.length);
            self.review = brain.get(cx).map(|ai| ai.review(&whole));
        }
    }

    fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.reviewing)
    }

    /// The verdict on the move that comes next.
    fn verdict(&self) -> Option<&ReviewedMove> {
        self.review()?.moves().get(self.at())
    }

    fn panel(&self, ui: &mut Ui, column: &mut Column) {
        let (say, seek) = (ui.say, |moves| Command::Seek(moves).into());
        let counter = format!("{} / {}", grouped(self.at() as u64), grouped(self.length as u64));
        ui.stepper(column, &counter, (0, self.at(), self.length), seek);
        ui.slider(column.row(24.0), say.moves(), self.at(), self.length, seek);
        let (icon, label) =
            if self.playing { (Icon::Pause, say.pause()) } else { (Icon::Play, say.play()) };
        let review =
            Button::new(say.review(), Command::Review).icon(Icon::Chart).selected(self.reviewing);
        ui.buttons(column, [Button::new(label, Command::Play).icon(icon), review]);
        if self.reviewing {
            ui.card(column, |ui, column| self.findings(ui, column));
        }
        ui.card(column, |ui, column| {
            ui.fact(column, say.score(), &grouped(self.game.score()));
            if let Some(turn) = self.game.turn(self.at()).filter(|_| self.at() < self.length) {
                ui.fact(column, say.played_next(), advice::arrow(turn.slide().direction()));
            }
            ui.fact(column, say.seed(), &self.game.seed().to_string());
        });
    }

    fn findings(&self, ui: &mut Ui, column: &mut Column) {
        let (say, summary) = (ui.say, &self.summary);
        let Some(review) = self.review() else { return ui.note(column, say.fetching()) };
        if review.progress() < 1.0 {
            ui.caption(column, say.reviewing());
            ui.meter(column.row(6.0), review.progress(), ui.theme.accent);
        } else {
            let luck = (100.0 * summary.luck_share).round();
            ui.fact(
                column,
                if summary.luck >= 0.0 { say.good_luck() } else { say.bad_luck() },
                &format!("{luck}%"),
            );
            ui.meter(column.row(6.0), summary.luck_share, ui.theme.accent);
            ui.fact(column, say.own_moves(), &format!("{}%", 100.0 - luck));
        }
        ui.caption(
            column,
            if summary.costliest.is_empty() { say.no_mistakes() } else { say.costliest() },
        );
        for verdict in &summary.costliest {
            let row = column.row(30.0);
            column.y -= GAP - 2.0;
            let name = say.move_number(grouped(verdict.index() as u64 + 1));
            let ground = if verdict.index() == self.at() { ui.theme.button } else { ui.theme.card };
            ui.pressable(row, &name, Some(Command::Seek(verdict.index()).into()), ground);
            let words = Rect { x: row.x + 6.0, w: row.w - 12.0, ..row };
            let better = say.better_than(
                verdict.better().map_or("", advice::arrow),
                advice::arrow(verdict.played()),
            );
            ui.text(words, Align::Left, &name, Style::bold(13.5), ui.theme.text);
            ui.text(
                Rect { x: words.x + 98.0, ..words },
                Align::Left,
                &better,
                Style::regular(13.5),
                ui.theme.text,
            );
            ui.text(
                words,
                Align::Right,
                &format!("−{:.1}%", 100.0 * verdict.cost()),
                Style::bold(13.5),
                ui.theme.danger,
            );
        }
        column.y += 4.0;
        ui.caption(column, say.safety());
        let marks: Vec<_> = summary.costliest.iter().map(ReviewedMove::index).collect();
        ui.graph(column.row(64.0), &summary.values, (self.at(), self.length), &marks, |moves| {
            Command::Seek(moves).into()
        });
    }
}

impl Screen for Replay {
    fn title(&self, say: Language) -> String {
        say.replay().into()
    }

    fn view(&self, ui: &mut Ui, _: Settings) {
        let stage = Stage::new(ui.size, 600.0, 250.0);
        let tray = Tray::new(stage.board, self.game.rules().size());
        match &self.turn {
            Some(turn) => tray.moving(ui, turn, self.changed),
            None => tray.still(ui, self.game.board()),
        }
        if let Some(verdict) = self.verdict() {
            advice::on_board(ui, tray, verdict.advice(), Some(verdict.played()));
        }
        ui.scroll("replay", stage.panel, |ui, column| self.panel(ui, column));
        ui.stepper_keys(self.at(), |moves| Command::Seek(moves).into());
        let leap = (self.length / 20).max(5);
        ui.keys(
            [(Key::Up, self.at().saturating_sub(leap)), (Key::Down, self.at() + leap)]
                .map(|(key, moves)| (key, Command::Seek(moves))),
            ui.say.leap(),
        );
        ui.key(Key::Space, Command::Play, ui.say.play());
        ui.key(Key::V, Command::Review, ui.say.review());
    }

    fn tick(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        if self.playing && !cx.within(self.changed, BEAT) {
            self.seek(self.at() + 1, cx.now);
            self.playing = self.at() < self.length;
        }
        if let Some(review) =
            self.review.as_mut().filter(|review| self.reviewing && review.progress() < 1.0)
        {
            if cx.work(deadline, |_| review.step())
                || review.progress() == 1.0
                || !cx.within(self.summary.made, STEADY)
            {
                let values = review.moves().iter().map(ReviewedMove::value).collect();
                self.summary = Summary {
                    costliest: review.costliest(COSTLIEST),
                    luck: review.luck(),
                    luck_share: review.luck_share(),
                    values,
                    made: cx.now,
                };
            }
            return Pace::Searching;
        }
        Pace::animating(self.playing || cx.within(self.changed, BEAT))
    }

    fn back(&self) -> Action {
        Action::Go(Page::Tiles)
    }
}
