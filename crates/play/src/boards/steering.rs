//! Choosing a 2048 move with keys or a swipe.

use board2048::Direction;
use macroquad::math::Vec2;

use crate::platform::{Chord, Key, WASD};
use crate::ui::{Message, SLOP, Ui};

/// The direction of a swipe. A tie is vertical.
pub fn swipe(stroke: Vec2) -> Option<Direction> {
    (stroke.abs().max_element() > SLOP).then_some(match () {
        () if stroke.x > stroke.y.abs() => Direction::Right,
        () if -stroke.x > stroke.y.abs() => Direction::Left,
        () if stroke.y > 0.0 => Direction::Down,
        () => Direction::Up,
    })
}

/// Binds the arrows, and W, A, S and D.
pub fn keys<M: Message>(ui: &mut Ui<M>, slide: fn(Direction) -> M) {
    let slides = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(slide);
    for keys in [[Key::Up, Key::Left, Key::Down, Key::Right].map(Chord::from), WASD.map(Chord::at)]
    {
        ui.keys(keys.into_iter().zip(slides.clone()), ui.say.slide());
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn a_swipe_needs_more_than_ten_units_and_a_tie_is_vertical() {
        assert_eq!(swipe(vec2(10.0, -10.0)), None);
        assert_eq!(swipe(vec2(-11.0, 3.0)), Some(Direction::Left));
        assert_eq!(swipe(vec2(40.0, -39.0)), Some(Direction::Right));
        assert_eq!(swipe(vec2(20.0, 20.0)), Some(Direction::Down));
        assert_eq!(swipe(vec2(-20.0, -20.0)), Some(Direction::Up));
    }
}
