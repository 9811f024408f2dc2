//! How the steps of a game become commands and replies. Each mapping is written once, for both ends.

mod form;
mod replay;
mod soosyrv;
mod swap2;

pub(crate) use form::{Exchange, opening_question};
