//! What the analysis board is doing.

use gomoku_core::Solver;

use super::command::Pick;
use super::proof::ShownProof;
use super::setup::Setup;

pub enum Mode {
    /// Walking and editing the record.
    Browsing,
    /// The same, while the solver looks for a forced win at the current node.
    Solving(Solver),
    /// The same, after it has found none. `exhausted` says that it tried every threat.
    Unsolved {
        exhausted: bool,
    },
    ShowingProof(Box<ShownProof>),
    SettingUp(Setup),
    /// Browsing, while a click chooses a point and plays no stone.
    Picking(Pick),
}

impl Mode {
    /// Whether the board shows the record itself.
    pub fn shows_record(&self) -> bool {
        !matches!(self, Self::ShowingProof(_) | Self::SettingUp(_))
    }

    pub fn setup(&self) -> Option<&Setup> {
        if let Self::SettingUp(setup) = self { Some(setup) } else { None }
    }

    pub fn proof(&self) -> Option<&ShownProof> {
        if let Self::ShowingProof(shown) = self { Some(shown) } else { None }
    }
}
