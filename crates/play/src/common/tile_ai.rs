//! The 2048 AI that the game and its replay share.

use board2048::{Ai, Network, Size};

use super::Transition;
use crate::platform::{Host, Services};
use crate::ui::{Button, Column, Message, Ui};

/// The AI, whose weights a browser fetches when they are first needed.
#[derive(Default)]
pub enum TileAi {
    #[default]
    Unasked,
    Absent(Absence),
    Ready(Ai),
}

/// Why the AI is not there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    Fetching,
    Failed,
}

impl TileAi {
    /// The AI for boards of this size. Only 4×4 needs the weights.
    pub fn get(&mut self, size: Size, host: &mut dyn Host) -> Result<Ai, Absence> {
        match (&*self, host.services()) {
            _ if size != Size::STANDARD => Ok(Ai::without_network()),
            (Self::Ready(ai), _) => Ok(ai.clone()),
            (&Self::Absent(absence), _) => Err(absence),
            (Self::Unasked, Services::Browser(browser)) => {
                browser.fetch_weights();
                *self = Self::Absent(Absence::Fetching);
                Err(Absence::Fetching)
            }
            // Not naming the built-in weights keeps them out of the web build.
            (Self::Unasked, Services::Desktop(_)) if cfg!(target_arch = "wasm32") => {
                Err(Absence::Failed)
            }
            (Self::Unasked, Services::Desktop(_)) => Ok(Ai::new()),
        }
    }

    /// Takes the fetched weights.
    pub fn receive(&mut self, bytes: &[u8]) {
        *self = match Network::from_bytes(bytes) {
            Ok(network) => Self::Ready(Ai::without_network().with_network(network)),
            Err(_) => Self::Absent(Absence::Failed),
        };
    }
}

impl Absence {
    pub fn view(self, ui: &mut Ui<impl Message + From<Transition>>, column: &mut Column) {
        match self {
            Self::Fetching => ui.note(column, ui.say.fetching()),
            Self::Failed => {
                ui.warning(column, ui.say.no_weights());
                ui.buttons(column, [Button::new(ui.say.try_again(), Transition::FetchWeights)]);
            }
        }
    }
}
