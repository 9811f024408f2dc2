//! A short illustrated page on the rules and the fouls. The library judges each picture.

use gomoku_core::{Colour, Explanation, Game, Point, Rule, Rules};
use macroquad::math::Rect;

use super::goban::Goban;
use crate::strings::Language;
use crate::ui::Message;
use crate::ui::Style;
use crate::ui::theme::board::BEST;
use crate::ui::{Column, Ui};

const SIZE: u8 = 7;

/// Black is about to play `point`.
struct Lesson {
    title: &'static str,
    text: &'static str,
    black: &'static str,
    white: &'static str,
    point: &'static str,
}

fn lessons(say: Language) -> [Lesson; 6] {
    let lesson = |title, text, black, white, point| Lesson { title, text, black, white, point };
    [
        lesson(say.goal_title(), say.goal_text(), "b2 c3 d4 e5", "c4 d3 e3 d5", "f6"),
        lesson(say.threats_title(), say.threats_text(), "b4 c4 d4 e3 e5", "a4 c5 d3", "e4"),
        lesson(say.double_three_title(), say.double_three_text(), "c4 e4 d3 d5", "", "d4"),
        lesson(say.double_four_title(), say.double_four_text(), "a4 c4 e4 g4", "", "d4"),
        lesson(say.overline_title(), say.overline_text(), "a4 b4 c4 e4 f4", "", "d4"),
        lesson(say.false_three_title(), say.false_three_text(), "c4 e4 d3 d5", "a4 g4", "d4"),
    ]
}

impl Lesson {
    fn verdict(&self) -> Option<Explanation> {
        let stones = |points: &'static str, colour| {
            points
                .split_whitespace()
                .flat_map(str::parse::<Point>)
                .map(move |point| (point, colour))
        };
        let stones = stones(self.black, Colour::Black).chain(stones(self.white, Colour::White));
        let game =
            Game::from_setup(Rules::new(Rule::Renju, SIZE).ok()?, stones, Colour::Black).ok()?;
        game.explain(self.point.parse().ok()?, Colour::Black)
    }
}

pub fn view(ui: &mut Ui<impl Message>, column: &mut Column) {
    let say = ui.say;
    for lesson in lessons(say) {
        let side = if column.w > 360.0 { 132.0 } else { 110.0 };
        let goban = Goban::plain(Rect::new(column.x, column.y, side, side), SIZE);
        goban.surface(ui);
        goban.diagram(ui, Colour::Black, lesson.black);
        goban.diagram(ui, Colour::White, lesson.white);
        match lesson.verdict() {
            Some(why) if why.foul().is_some() => goban.cross(ui, why.point()),
            Some(why) => {
                goban.stone(ui, why.point(), Colour::Black);
                goban.halo(ui, why.point(), BEST);
            }
            None => {}
        }
        let mut words =
            Column { x: column.x + side + 14.0, y: column.y, w: column.w - side - 14.0 };
        ui.paragraph(&mut words, lesson.title, Style::LABEL, ui.theme.text);
        words.y -= 4.0;
        ui.paragraph(&mut words, lesson.text, Style::regular(13.5), ui.theme.muted);
        column.y = words.y.max(goban.rect.bottom() + 8.0) + 6.0;
    }
    for (name, about) in Rule::ALL.iter().map(|&rule| say.rule_named(rule)) {
        ui.paragraph(column, name, Style::LABEL, ui.theme.text);
        column.y -= 8.0;
        ui.paragraph(column, about, Style::regular(13.5), ui.theme.muted);
    }
}

#[cfg(test)]
mod tests {
    use gomoku_core::Foul::*;

    use super::*;

    #[test]
    fn each_picture_shows_what_its_text_says() {
        let verdicts = lessons(Language::English).map(|lesson| lesson.verdict().unwrap());
        assert_eq!(
            verdicts.each_ref().map(Explanation::foul),
            [None, None, Some(DoubleThree), Some(DoubleFour), Some(Overline), None]
        );
        assert!(verdicts[0].wins());
        assert_eq!(verdicts[1].shapes().len(), 2);
        assert_eq!(verdicts[5].false_threes().len(), 1);
    }
}
