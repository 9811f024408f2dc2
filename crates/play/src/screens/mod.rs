//! The screens. None imports another: each says where to go next with a `Transition`.

pub mod duel;
pub mod home;
pub mod puzzles;
pub mod replay;
pub mod study;
pub mod tiles;
pub mod trainer;
