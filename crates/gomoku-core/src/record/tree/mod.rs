//! A game with its variations and annotations, and a cursor to study and edit it with.

mod branches;
mod cursor;
mod edit;
mod images;
#[cfg(feature = "formats")]
mod import;
mod info;
mod lookup;
mod merge;
mod node;
mod notes;
mod record;
mod replay;

pub use branches::EditError;
pub use cursor::Cursor;
pub use edit::Edit;
pub use info::{GameInfo, GameResult};
pub use merge::MergeError;
pub use node::NodeId;
pub use record::Record;
#[cfg(feature = "formats")]
pub(crate) use record::Visit;
pub use replay::{Violation, ViolationKind};
