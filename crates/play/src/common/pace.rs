//! How soon the next frame is needed.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    Idle,
    Animating,
    Searching,
}

impl Pace {
    pub fn animating(moving: bool) -> Self {
        if moving { Self::Animating } else { Self::Idle }
    }
}
