//! The gomoku engine behind the Gomocup protocol.

fn main() {}
