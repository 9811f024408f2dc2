//! Matches, self-play and training.

fn main() {}
