//! The database's card, its marks on the board, and its dialogs.

use gomoku_core::{Continuation, GameId, GameInfo, Move, Rule};
use macroquad::math::{Rect, vec2};

use super::findings::{Findings, PAGE};
use super::loader::Collection;
use super::state::{Content, Explorer};
use crate::boards::Goban;
use crate::common::Signal;
use crate::screens::study::command::{
    Amend, Command, Explore, FileCommand, Menu, Purpose, Question, Term, Ui,
};
use crate::screens::study::wording::{occasion, pairing, results, score};
use crate::strings::grouped;
use crate::ui::theme::board::{BEST, OTHER};
use crate::ui::theme::{BLACK, WHITE, rgb};
use crate::ui::{Align, Button, Column, GAP, Icon, Style, square};

/// The moves that are listed. The board marks more.
const LISTED_MOVES: usize = 6;
const MARKED_MOVES: usize = 12;
const MOVE_ROW: f32 = 26.0;

fn open_button(ui: &Ui) -> Button<Signal<Command>> {
    Button::new(ui.say.open_database(), Command::File(FileCommand::Choose(Purpose::Database)))
        .icon(Icon::Folder)
}

/// A row that plays a move, with the move's name. Returns the room beside that.
fn move_row(ui: &mut Ui, column: &mut Column, played: Move) -> Rect {
    let row = column.row(MOVE_ROW);
    column.y -= GAP;
    let name = played.point().map_or(ui.say.pass().to_owned(), |point| point.to_string());
    ui.pressable(row, &name, Some(Command::Amend(Amend::Play(played)).into()), ui.theme.card);
    let style = Style::LABEL.shrunk_to(&name, 40.0);
    ui.text(Rect { x: row.x + 6.0, w: 42.0, ..row }, Align::Left, &name, style, ui.theme.text);
    Rect { x: row.x + 50.0, w: row.w - 54.0, ..row }
}

/// The shares of Black's wins, the draws and White's wins, side by side.
fn result_bar(ui: &mut Ui, rect: Rect, found: &Continuation) {
    let parts = [
        (found.black_wins, rgb(0x26262a), WHITE),
        (found.draws, rgb(0xb4b0a8), BLACK),
        (found.white_wins, WHITE, BLACK),
    ];
    let known = parts.iter().map(|part| part.0).sum::<usize>().max(1);
    let mut x = rect.x;
    for (count, ground, ink) in parts {
        let share = count as f32 / known as f32;
        let part = Rect { x, w: share * rect.w, ..rect };
        ui.fill(part, 0.0, ground);
        let (text, style) = (format!("{:.0}%", 100.0 * share), Style::regular(11.0));
        if style.width(&text) + 4.0 < part.w {
            ui.text_at(part.center(), &text, style, 1.0, ink);
        }
        x += part.w;
    }
    ui.outline(rect, 1.0, 1.0, ui.theme.muted);
}

fn game_row(ui: &mut Ui, column: &mut Column, id: GameId, info: &GameInfo) {
    let row = column.row(38.0);
    column.y -= GAP;
    let title =
        pairing(ui.say, info).unwrap_or_else(|| ui.say.nth_game(grouped(id.index() as u64 + 1)));
    ui.pressable(row, &title, Some(Command::Show(Menu::Game(id)).into()), ui.theme.card);
    let words = Rect::new(row.x + 6.0, row.y + 2.0, row.w - 12.0, 18.0);
    ui.text(
        Rect { w: words.w - 36.0, ..words },
        Align::Left,
        &title,
        Style::regular(13.5),
        ui.theme.text,
    );
    ui.text(words, Align::Right, score(info), Style::bold(13.5), ui.theme.text);
    ui.text(
        words.offset(vec2(0.0, 16.0)),
        Align::Left,
        &occasion(info),
        Style::regular(11.5),
        ui.theme.muted,
    );
}

impl Explorer {
    fn findings(&self) -> Option<&Findings> {
        self.answer.as_ref().map(|(_, findings)| findings)
    }

    pub fn card(&self, ui: &mut Ui, column: &mut Column) {
        let say = ui.say;
        match (&self.content, self.findings()) {
            (Content::Absent, _) if self.name.is_none() => {
                ui.note(column, say.database_about());
                ui.buttons(column, [open_button(ui)]);
            }
            (Content::Absent | Content::Fetching, _) => ui.note(column, &say.reading_games(0)),
            (Content::Loading(incoming), _) => {
                let (share, games) = incoming.loader.progress();
                ui.headline(column, &incoming.name);
                ui.note(column, &say.reading_games(grouped(games as u64)));
                ui.meter(column.row(6.0), share, ui.theme.accent);
                ui.buttons(column, [Button::new(say.cancel(), Command::Explore(Explore::Close))]);
            }
            (Content::Ready(collection), findings) => {
                self.title(ui, column);
                match (collection, findings) {
                    (_, None) => ui.note(column, say.not_legal()),
                    (Collection::Book(_), Some(findings)) => book_moves(findings, ui, column),
                    (Collection::Games(_), Some(findings)) => {
                        continuations(findings, ui, column);
                        self.games(findings, ui, column);
                    }
                }
            }
        }
    }

    fn title(&self, ui: &mut Ui, column: &mut Column) {
        let row = column.row(28.0);
        column.y -= GAP / 2.0;
        let name = self.name.as_deref().unwrap_or_default();
        ui.text(
            Rect { w: row.w - 64.0, ..row },
            Align::Left,
            name,
            Style::bold(12.5),
            ui.theme.muted,
        );
        let slot = |from_right: f32| square(vec2(row.right() - from_right, row.center().y), row.h);
        ui.button(slot(46.0), open_button(ui).glyph(Icon::Folder).quiet());
        let close = Button::new(ui.say.close_database(), Command::Explore(Explore::Close));
        ui.button(slot(14.0), close.glyph(Icon::Close).quiet());
    }

    fn games(&self, findings: &Findings, ui: &mut Ui, column: &mut Column) {
        let say = ui.say;
        let filters = Button::new(say.filters(self.query.count()), Command::Show(Menu::Filters));
        let search = Button::new(say.search(), Command::Ask(Question::Filter(Term::Player)));
        ui.buttons(column, [search.icon(Icon::Search), filters.selected(self.query.count() > 0)]);
        ui.switch(
            column,
            say.only_this_position(),
            !self.lists_all,
            Command::Explore(Explore::AtPosition(self.lists_all)),
        );
        let page = self.answer.as_ref().map_or(0, |(question, _)| question.page);
        let last = findings.count.saturating_sub(1) / PAGE;
        ui.caption(column, &say.games_found(grouped(findings.count as u64)));
        findings.games.iter().for_each(|(id, info)| game_row(ui, column, *id, info));
        column.y += GAP;
        if last > 0 {
            let counter = format!("{} / {}", grouped(page as u64 + 1), grouped(last as u64 + 1));
            let turn = |icon, label, to: usize| {
                Button::new(label, Command::Explore(Explore::Page(to)))
                    .glyph(icon)
                    .enabled(to != page)
            };
            let row = column.row(36.0);
            ui.button(
                Rect { w: 44.0, ..row },
                turn(Icon::Left, say.previous_page(), page.saturating_sub(1)),
            );
            ui.button(
                Rect { x: row.right() - 44.0, w: 44.0, ..row },
                turn(Icon::Right, say.next_page(), last.min(page + 1)),
            );
            ui.text(row, Align::Centre, &counter, Style::LABEL, ui.theme.text);
        }
    }

    /// Marks the moves that were played, with their shares of the games, or a book's with its labels.
    pub fn badges(&self, ui: &mut Ui, goban: Goban) {
        let Some(findings) = self.findings() else { return };
        let games: usize = findings.continuations.iter().map(|found| found.games).sum();
        let shares = findings.continuations.iter().take(MARKED_MOVES).map(|found| {
            (found.played, format!("{:.0}", 100.0 * found.games as f32 / games as f32))
        });
        let labels = findings.book_moves.iter().map(|(played, words)| {
            (
                *played,
                if (1..=4).contains(&words.chars().count()) { words.clone() } else { "·".into() },
            )
        });
        for (rank, (played, text)) in shares.chain(labels).enumerate() {
            if let Some(point) = played.point() {
                goban.badge(ui, point, &text, if rank == 0 { BEST } else { OTHER });
            }
        }
    }

    pub fn filters(&self, ui: &mut Ui, column: &mut Column) {
        let say = ui.say;
        for term in [Term::Player, Term::Black, Term::White, Term::Event, Term::Since, Term::Until]
        {
            ui.field(
                column,
                term.title(say),
                self.term(term),
                Command::Ask(Question::Filter(term)),
            );
        }
        ui.choice(
            column,
            (say.result_title(), 4),
            results(say, say.any()),
            self.query.winner,
            |winner| Command::Explore(Explore::Winner(winner)),
        );
        let rules = Rule::ALL.iter().map(|&rule| (Some(rule), say.rule_named(rule).0));
        let rules = [(None, say.any())].into_iter().chain(rules);
        ui.choice(column, (say.rule(), 3), rules, self.query.rule, |rule| {
            Command::Explore(Explore::Rule(rule))
        });
        let count = self.findings().map_or(0, |findings| findings.count);
        ui.note(column, &say.games_found(grouped(count as u64)));
    }
}

/// The list keeps its height, so that what is below it stays under the mouse.
fn continuations(findings: &Findings, ui: &mut Ui, column: &mut Column) {
    let end = column.y + LISTED_MOVES as f32 * MOVE_ROW + GAP;
    for found in findings.continuations.iter().take(LISTED_MOVES) {
        let room = move_row(ui, column, found.played);
        let count = grouped(found.games as u64);
        ui.text(Rect { w: 56.0, ..room }, Align::Right, &count, Style::SMALL, ui.theme.muted);
        result_bar(ui, Rect::new(room.x + 64.0, room.y + 4.0, room.w - 64.0, room.h - 8.0), found);
    }
    if findings.continuations.is_empty() {
        ui.note(column, ui.say.nothing_played());
    }
    column.y = end;
}

fn book_moves(findings: &Findings, ui: &mut Ui, column: &mut Column) {
    for (played, words) in &findings.book_moves {
        let room = move_row(ui, column, *played);
        ui.text(room, Align::Left, words, Style::SMALL, ui.theme.muted);
    }
    column.y += GAP;
    if findings.book_moves.is_empty() {
        ui.note(column, ui.say.out_of_book());
    }
    if !findings.comment.is_empty() {
        ui.note(column, &findings.comment);
    }
}
