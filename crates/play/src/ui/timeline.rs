//! Widgets for walking through a game: a stepper, a slider and a graph.

use macroquad::math::{Rect, vec2};

use super::Style;
use super::theme::fade;
use super::{Align, Button, Column, Gesture, Icon, Message, Shape, Ui, inset};
use crate::platform::Key;

impl<M: Message> Ui<'_, M> {
    /// Buttons that go from `at` to the first, previous, next and last position, around a counter.
    pub fn stepper(
        &mut self,
        column: &mut Column,
        counter: &str,
        (first, at, last): (usize, usize, usize),
        seek: fn(usize) -> M,
    ) {
        const WIDTH: f32 = 44.0;
        let (say, row) = (self.say, column.row(40.0));
        let steps = [
            (row.x, Icon::First, say.first(), first),
            (row.x + WIDTH + 4.0, Icon::Left, say.previous(), at.saturating_sub(1).max(first)),
            (row.right() - 2.0 * WIDTH - 4.0, Icon::Right, say.next(), (at + 1).min(last)),
            (row.right() - WIDTH, Icon::Last, say.last(), last),
        ];
        for (x, icon, label, target) in steps {
            self.button(
                Rect { x, w: WIDTH, ..row },
                Button::new(label, seek(target)).glyph(icon).enabled(target != at),
            );
        }
        self.text(
            row,
            Align::Centre,
            counter,
            Style::LABEL.shrunk_to(counter, row.w - 4.0 * WIDTH - 16.0),
            self.theme.text,
        );
    }

    /// The keys that do what a stepper does. `seek` must accept a position beyond either end.
    pub fn stepper_keys(&mut self, at: usize, seek: fn(usize) -> M) {
        self.keys(
            [(Key::Left, seek(at.saturating_sub(1))), (Key::Right, seek(at + 1))],
            self.say.step_through(),
        );
        self.keys([(Key::Home, seek(0)), (Key::End, seek(usize::MAX))], self.say.either_end());
    }

    /// A slider over `0..=last`.
    pub fn slider(
        &mut self,
        rect: Rect,
        label: &str,
        value: usize,
        last: usize,
        set: fn(usize) -> M,
    ) {
        let track = Rect::new(rect.x + 10.0, rect.center().y - 3.0, rect.w - 20.0, 6.0);
        self.scrub(rect, track, label, last, set);
        let share = value as f32 / last.max(1) as f32;
        self.meter(track, share, self.theme.accent);
        self.disc(vec2(track.x + track.w * share, track.center().y), 9.0, self.theme.accent);
    }

    /// Makes a drag in `rect` choose among `0..=last`, spread along `track`.
    fn scrub(
        &mut self,
        rect: Rect,
        track: Rect,
        label: &str,
        last: usize,
        set: impl Fn(usize) -> M + 'static,
    ) {
        self.surface(rect, label, move |gesture| {
            let (Gesture::Drag(at) | Gesture::Stroke { to: at, .. }) = gesture;
            let share = ((at.x - track.x) / track.w).clamp(0.0, 1.0);
            Some(set((share * last as f32).round() as usize))
        });
    }

    /// Values from 0 to 1 at the positions `0..=last`, as far as they are known, with `marks` dotted.
    pub fn graph(
        &mut self,
        rect: Rect,
        values: &[f32],
        (at, last): (usize, usize),
        marks: &[usize],
        seek: impl Fn(usize) -> M + 'static,
    ) {
        let (theme, plot) = (self.theme, inset(rect, 6.0));
        let place = |index: usize, value: f32| {
            plot.point() + plot.size() * vec2(index as f32 / last.max(1) as f32, 1.0 - value)
        };
        self.fill(rect, 8.0, theme.page);
        self.fill(Rect { y: plot.center().y, h: 1.0, ..plot }, 0.0, theme.line);
        // A long game shows the lowest value of each stretch.
        let stretch = (last / 120).max(1);
        let lowest = |chunk: &[f32]| chunk.iter().copied().fold(1.0, f32::min);
        let curve: Vec<_> = values
            .chunks(stretch)
            .enumerate()
            .map(|(index, chunk)| place(index * stretch, lowest(chunk)))
            .collect();
        for pair in curve.windows(2) {
            let corners =
                [pair[0], pair[1], vec2(pair[1].x, plot.bottom()), vec2(pair[0].x, plot.bottom())];
            self.push(Shape::Quad { corners, colour: fade(theme.accent, 0.2) });
        }
        curve.windows(2).for_each(|pair| self.line(pair[0], pair[1], 1.8, theme.accent));
        if at <= last {
            self.fill(Rect { x: place(at, 0.0).x, w: 1.0, ..rect }, 0.0, theme.text);
        }
        for (index, &value) in marks.iter().filter_map(|&index| Some((index, values.get(index)?))) {
            self.disc(place(index, value), 3.5, theme.danger);
        }
        self.scrub(rect, plot, self.say.graph(), last, seek);
    }
}
