//! A network's weights, as a value that engines and solvers share.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::layout::Layout;
use super::model::Model;
use super::{NetworkError, file};
use crate::eval::pattern::Role;
use crate::support::backend::Backend;
use crate::{Colour, Rule};

/// The learned weights that judge positions and order moves, for every rule and size. A clone is
/// cheap, and shares the weights.
///
/// Everything that searches uses the built-in network, unless it is given another through its
/// `with_network`. `lab gomoku train` makes others.
///
/// ```
/// use gomoku_core::{Engine, Game, Limits, Network, Rules};
///
/// let bytes = Network::built_in().to_bytes(); // or the contents of a file
/// let mut engine = Engine::new().with_network(Network::from_bytes(&bytes)?);
/// let report = engine.think(&Game::new(Rules::renju()), Limits::nodes(1_000))?;
/// assert_eq!(report.best(), "h8".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Network {
    shared: Arc<Shared>,
    backend: Backend,
}

struct Shared {
    layout: Layout,
    /// Those of each role in turn.
    weights: Vec<i16>,
    /// By Black's role. Each is laid out when its rule is first played.
    models: [OnceLock<Arc<Model>>; Role::COUNT],
}

impl Network {
    /// The network that ships in the crate.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../weights/gomoku.net"))
                .expect("the built-in network is sound")
        });
        BUILT_IN.clone()
    }

    /// Reads a weight file, of any version that a release has written.
    ///
    /// # Errors
    /// If the bytes are another kind of file, a later version, cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        file::read(bytes).map(|(layout, weights)| Self::new(layout, weights))
    }

    /// Writes a weight file, in the earliest version that holds this network.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(self.layout(), &self.shared.weights)
    }

    fn new(layout: Layout, weights: Vec<i16>) -> Self {
        let shared = Shared { layout, weights, models: Default::default() };
        Self { shared: Arc::new(shared), backend: Backend::best() }
    }

    pub(crate) fn backend(&self) -> Backend {
        self.backend
    }

    /// Where each layer lies among the weights of a role.
    pub(super) fn layout(&self) -> &Layout {
        &self.shared.layout
    }

    pub(super) fn weights_of(&self, role: Role) -> &[i16] {
        let length = self.layout().length;
        &self.shared.weights[role as usize * length..][..length]
    }

    pub(super) fn model(&self, rule: Rule) -> Arc<Model> {
        let slot = &self.shared.models[Role::of(rule, Colour::Black) as usize];
        let lay_out = || Arc::new(Model::new(rule, self.layout(), |role| self.weights_of(role)));
        slot.get_or_init(lay_out).clone()
    }
}

/// For training and for tests. Any release may change these.
#[cfg(any(test, feature = "unstable"))]
#[doc(hidden)]
impl Network {
    /// The network whose weight at each place of each role's layout is what `weight` gives,
    /// brought within the limit.
    pub fn from_weights(layout: Layout, weight: impl Fn(Role, usize) -> i16) -> Self {
        use super::layout::LIMIT;

        let length = layout.length;
        let places = Role::ALL.into_iter().flat_map(|role| (0..length).map(move |at| (role, at)));
        Self::new(layout, places.map(|(role, at)| weight(role, at).clamp(-LIMIT, LIMIT)).collect())
    }

    /// How wide each part is.
    pub fn dimensions(&self) -> super::dimensions::Dimensions {
        self.layout().dimensions
    }

    /// The weights of one role.
    pub fn weights(&self, role: Role) -> &[i16] {
        self.weights_of(role)
    }

    /// Makes whatever uses this network run on `backend`.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }
}

impl Default for Network {
    fn default() -> Self {
        Self::built_in()
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights = self.shared.weights.len();
        f.debug_struct("Network").field("weights", &weights).finish_non_exhaustive()
    }
}
