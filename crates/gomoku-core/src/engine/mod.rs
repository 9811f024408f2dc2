//! The engine as callers see it.

mod beginner;
mod decision;
mod error;
mod evaluator;
mod level;
mod limits;
mod report;
mod stepping;
mod thinker;

pub use decision::Decision;
pub use error::ThinkError;
pub use evaluator::{Evaluation, Evaluator};
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use report::{Line, Report, Score};
pub use stepping::{Helper, Search};
pub use thinker::Engine;
