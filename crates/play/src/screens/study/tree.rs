//! The part of the variation tree around the current move, so that a record of any size is cheap.

use gomoku_core::{Action, Colour, Move, NodeId, Record};
use macroquad::math::{Rect, Vec2, vec2};

use super::command::Ui;
use super::command::{Command, Walk};
use super::sheet::Sheet;
use crate::boards::stone;
use crate::ui::Style;
use crate::ui::theme::{BLACK, WHITE, fade};
use crate::ui::{Column, Gesture};

const CELL: Vec2 = vec2(35.0, 33.0);
const RADIUS: f32 = 13.5;
const ROWS: usize = 4;

/// Each column is a move of the current line, among its alternatives.
pub fn view(sheet: &Sheet, first: usize, ui: &mut Ui, column: &mut Column) {
    let (record, line) = (sheet.record(), sheet.cursor.line());
    let count = (column.w / CELL.x) as usize;
    let start = sheet
        .cursor
        .index()
        .saturating_sub(count / 2)
        .min(line.len().saturating_sub(count))
        .max(first);
    let columns: Vec<_> =
        line.iter().skip(start).take(count).map(|&node| (node, sheet.siblings(node))).collect();
    // The height is the same all along the line, so that nothing below jumps.
    let branches = |&node: &NodeId| record.children(node).take(ROWS).count();
    let rows = line.iter().skip(first).map(branches).max().unwrap_or(1).max(1);
    let area = column.row(rows as f32 * CELL.y);
    let origin = vec2(area.x + (area.w - count as f32 * CELL.x) / 2.0, area.y) + CELL / 2.0;

    let mut placed = Vec::new();
    let mut parent = (start > first).then(|| origin - vec2(CELL.x / 2.0, 0.0));
    for (index, (followed, siblings)) in columns.iter().enumerate() {
        let rank = siblings.iter().position(|node| node == followed).unwrap_or(0);
        let top = rank.saturating_sub(rows / 2).min(siblings.len().saturating_sub(rows));
        let from = parent;
        for (row, &node) in siblings.iter().skip(top).take(rows).enumerate() {
            let at = origin + vec2(index as f32, row as f32) * CELL;
            let (width, colour) =
                if node == *followed { (2.0, ui.theme.accent) } else { (1.0, ui.theme.muted) };
            from.into_iter().for_each(|from| ui.line(from, at, width, colour));
            if node == *followed {
                parent = Some(at);
            }
            placed.push((at, node, node == *followed));
        }
        // Ticks stand for the alternatives that are out of view.
        let middle = origin.x + index as f32 * CELL.x;
        for (hidden, y) in
            [(top > 0, area.y - 4.0), (top + rows < siblings.len(), area.bottom() + 2.0)]
        {
            if hidden {
                ui.fill(Rect::new(middle - 6.0, y, 12.0, 2.5), 1.25, ui.theme.muted);
            }
        }
    }
    for &(at, node, followed) in &placed {
        knot(ui, record, node, at, followed);
        if node == sheet.node() {
            ui.ring(at, RADIUS + 3.0, 2.5, ui.theme.accent);
        }
    }
    ui.surface(area, ui.say.variations(), move |gesture| {
        let Gesture::Stroke { to, .. } = gesture else { return None };
        let hit = placed.iter().find(|(at, ..)| (to - *at).abs().cmple(CELL / 2.0).all());
        hit.map(|&(_, node, _)| Command::Walk(Walk::To(node)).into())
    });
}

fn knot(ui: &mut Ui, record: &Record, node: NodeId, at: Vec2, followed: bool) {
    let (Some(Action::Move(played)), Some(colour)) = (record.action(node), record.colour(node))
    else {
        ui.disc(at, RADIUS - 1.0, ui.theme.card);
        return ui.disc(at, 6.0, ui.theme.muted);
    };
    ui.disc(at, RADIUS + 0.8, ui.theme.rim());
    stone::flat(ui, colour, at, RADIUS, if followed { 1.0 } else { 0.8 });
    let name = if played == Move::Pass { "–".into() } else { played.to_string() };
    let ink = if colour == Colour::Black { WHITE } else { fade(BLACK, 0.85) };
    ui.text_at(at, &name, Style::bold(11.0).shrunk_to(&name, 23.0), 1.0, ink);
    if !record.comment(node).is_empty() {
        ui.disc(at + vec2(10.5, -10.5), 3.5, ui.theme.danger);
    }
}
