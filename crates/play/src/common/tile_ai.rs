//! The 2048 AI that the game and its replay share.

use board2048::{Ai, Network};

use crate::platform::{Host, Services};

/// The AI, whose weights a browser fetches when they are first needed.
#[derive(Default)]
pub enum TileAi {
    #[default]
    Unasked,
    Fetching,
    Ready(Ai),
}

impl TileAi {
    pub fn get(&mut self, host: &mut dyn Host) -> Option<&Ai> {
        if matches!(self, Self::Unasked) {
            *self = match host.services() {
                Services::Browser(browser) => {
                    browser.fetch_weights();
                    Self::Fetching
                }
                // Not naming the built-in weights keeps them out of the web build.
                Services::Desktop(_) if cfg!(target_arch = "wasm32") => {
                    Self::Ready(Ai::without_network())
                }
                Services::Desktop(_) => Self::Ready(Ai::new()),
            };
        }
        if let Self::Ready(ai) = self { Some(ai) } else { None }
    }

    /// Takes the fetched weights, and returns whether they could be read. Without them the AI still
    /// plays, by rules of thumb.
    pub fn receive(&mut self, bytes: &[u8]) -> bool {
        let network = Network::from_bytes(bytes).ok();
        let is_read = network.is_some();
        *self = Self::Ready(network.into_iter().fold(Ai::without_network(), Ai::with_network));
        is_read
    }

    pub fn is_fetching(&self) -> bool {
        matches!(self, Self::Fetching)
    }
}
