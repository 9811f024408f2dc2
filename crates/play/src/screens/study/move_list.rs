//! The moves of the current line, with each alternative on a row of its own below them.
//!
//! Only the rows around the current move are worked out, so a record of any size is cheap.

use gomoku_core::{Action, Move, NodeId, Record};
use macroquad::math::{Rect, vec2};

use super::command::{Command, Ui, Walk};
use super::sheet::Sheet;
use crate::boards::stone;
use crate::strings::Language;
use crate::ui::{Align, Column, Gesture, Style};

const ROW_HEIGHT: f32 = 26.0;
/// The least width of a move.
const CELL_WIDTH: f32 = 64.0;
/// How far an alternative is set in.
const INDENT: f32 = 26.0;
/// The alternatives to one move that are listed. The board marks them all.
const ALTERNATIVES: usize = 2;

enum Row {
    Line(Vec<NodeId>),
    /// The start of another line.
    Alternative(Vec<NodeId>),
    /// How many more alternatives there are.
    More(usize),
}

/// A row of the line, and the alternatives to its moves.
fn rows_of(sheet: &Sheet, nodes: &[NodeId], per_row: usize) -> Vec<Row> {
    let record = sheet.record();
    let mut rows = vec![Row::Line(nodes.to_vec())];
    for &node in nodes {
        let mut others = sheet.siblings(node);
        let rank = others.iter().position(|&other| other == node).unwrap_or(0);
        others.retain(|&other| other != node);
        let nearest = rank.saturating_sub(1).min(others.len().saturating_sub(ALTERNATIVES));
        for &first in others.iter().skip(nearest).take(ALTERNATIVES) {
            let line = std::iter::successors(Some(first), |&node| record.children(node).next());
            rows.push(Row::Alternative(line.take(per_row - 1).collect()));
        }
        rows.extend((others.len() > ALTERNATIVES).then(|| Row::More(others.len() - ALTERNATIVES)));
    }
    rows
}

/// `height` rows that have the current move, with the line cut at the index `first`.
fn visible_rows(sheet: &Sheet, first: usize, per_row: usize, height: usize) -> Vec<Row> {
    let chunks = sheet.cursor.line()[first + 1..].chunks(per_row);
    let current = sheet.cursor.index().saturating_sub(first + 1) / per_row;
    let near = chunks.skip(current.saturating_sub(height)).take(2 * height + 1);
    let rows: Vec<_> = near.flat_map(|nodes| rows_of(sheet, nodes, per_row)).collect();
    let is_current = |row: &Row| matches!(row, Row::Line(nodes) if nodes.contains(&sheet.node()));
    let at = rows.iter().position(is_current).unwrap_or(0);
    let top = at.saturating_sub(height / 3).min(rows.len().saturating_sub(height));
    rows.into_iter().skip(top).take(height).collect()
}

pub fn view(sheet: &Sheet, first: usize, height: usize, ui: &mut Ui, column: &mut Column) {
    let area = column.row(height as f32 * ROW_HEIGHT);
    let per_row = ((area.w / CELL_WIDTH) as usize).max(2);
    let width = area.w / per_row as f32;
    let mut placed = Vec::new();
    for (index, row) in visible_rows(sheet, first, per_row, height).into_iter().enumerate() {
        let rect = Rect { y: area.y + index as f32 * ROW_HEIGHT, h: ROW_HEIGHT, ..area };
        let inset = Rect { x: rect.x + INDENT, w: rect.w - INDENT, ..rect };
        let (nodes, left, is_followed) = match row {
            Row::Line(nodes) => (nodes, rect.x, true),
            Row::Alternative(nodes) => {
                ui.fill(Rect { y: rect.y + 1.0, h: rect.h - 2.0, ..rect }, 6.0, ui.theme.page);
                let word = Rect { w: INDENT, ..rect };
                ui.text(
                    word,
                    Align::Centre,
                    ui.say.alternative(),
                    Style::regular(11.5),
                    ui.theme.muted,
                );
                (nodes, inset.x, false)
            }
            Row::More(count) => {
                ui.text(
                    inset,
                    Align::Left,
                    &ui.say.more_variations(count),
                    Style::SMALL,
                    ui.theme.muted,
                );
                continue;
            }
        };
        for (place, node) in nodes.into_iter().enumerate() {
            let cell = Rect { x: left + place as f32 * width, w: width, ..rect };
            entry(ui, sheet, node, cell, is_followed);
            placed.push((cell, node));
        }
    }
    if placed.is_empty() {
        ui.note(&mut Column::new(area), ui.say.study_about());
    }
    ui.surface(area, ui.say.move_list(), move |gesture| {
        let Gesture::Stroke { to, .. } = gesture else { return None };
        let hit = placed.iter().find(|(cell, _)| cell.contains(to));
        hit.map(|&(_, node)| Command::Walk(Walk::To(node)).into())
    });
}

fn name(say: Language, record: &Record, node: NodeId) -> String {
    match record.action(node) {
        Some(Action::Move(Move::Place(point))) => point.to_string(),
        Some(Action::Move(Move::Pass)) => "–".into(),
        Some(action) => say.decision(action),
        None if record.setup(node).is_empty() => "·".into(),
        None => say.set_up().into(),
    }
}

/// A move as its numbered stone and its point. A dot shows that it has a comment.
fn entry(ui: &mut Ui, sheet: &Sheet, node: NodeId, cell: Rect, is_followed: bool) {
    let record = sheet.record();
    let is_current = node == sheet.node();
    if is_current {
        ui.fill(cell, 7.0, ui.theme.accent);
    }
    let mut words = Rect { x: cell.x + 4.0, w: cell.w - 6.0, ..cell };
    if let Some(colour) = record.colour(node) {
        let centre = vec2(cell.x + 14.0, cell.center().y);
        ui.disc(centre, 10.8, ui.theme.rim());
        stone::flat(ui, colour, centre, 10.0, 1.0);
        let number = record.move_number(node).to_string();
        ui.text_at(
            centre,
            &number,
            Style::bold(10.5).shrunk_to(&number, 17.0),
            1.0,
            stone::ink_on(colour),
        );
        words = Rect { x: cell.x + 29.0, w: cell.w - 31.0, ..cell };
    }
    let ink = match () {
        () if is_current => ui.theme.on_accent,
        () if is_followed => ui.theme.text,
        () => ui.theme.muted,
    };
    let name = name(ui.say, record, node);
    let style = if is_followed { Style::bold(13.5) } else { Style::regular(13.5) };
    ui.text(words, Align::Left, &name, style.shrunk_to(&name, words.w), ink);
    if !record.comment(node).is_empty() {
        ui.disc(
            vec2(cell.right() - 6.0, cell.y + 6.0),
            2.5,
            if is_current { ink } else { ui.theme.danger },
        );
    }
}
