//! Formation tables: best play on crowded boards, for as long as the large tiles stay where they are.
//!
//! `census` finds the formations that games depend on, `table` solves one, and `entries` weighs its
//! boards for the endgame book.

mod census;
mod entries;
mod table;
#[cfg(test)]
mod tests;

pub use census::Formation;
pub use table::Table;
