//! The 2048 AI that the game, its replay and the trainer share.

use std::time::Duration;

use board2048::{Ai, Exact, ExactSearch, Goal, Network, Preset, Rules, Size};

use super::{Pace, Transition};
use crate::platform::{Host, Services};
use crate::ui::{Button, Column, Message, Ui};

/// A board of up to this many cells is solved in a few seconds, and so without asking.
const SOLVED_UNASKED: usize = 8;
/// A board of this many is solved on request.
const SOLVED_ON_REQUEST: usize = 9;

#[derive(Default)]
pub struct TileAi {
    weights: Weights,
    /// The last small board that was solved, or is being solved.
    solved: Option<(Rules, Solving)>,
    /// Whether the user has asked for 3×3 to be solved.
    pub solves_on_request: bool,
}

/// A browser fetches the network when it is first needed.
#[derive(Default)]
enum Weights {
    #[default]
    Unasked,
    Absent(Absence),
    Ready(Ai),
}

enum Solving {
    Working(ExactSearch),
    Done(Exact),
}

/// Why the AI is not there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    Fetching,
    Failed,
    /// The share of the work that is done.
    Solving(f32),
}

impl TileAi {
    /// The AI for these rules. It works on solving a small board until `deadline`.
    pub fn get(
        &mut self,
        rules: Rules,
        host: &mut dyn Host,
        deadline: Duration,
    ) -> Result<Ai, Absence> {
        let ai = match rules.size() {
            Size::STANDARD => self.weights.get(host)?,
            size if self.solves(size) => {
                Ai::without_network().with_exact(self.solve(rules, host, deadline)?)
            }
            _ => Ai::without_network(),
        };
        Ok(ai.with_rules(rules))
    }

    fn solves(&self, size: Size) -> bool {
        size.area() <= if self.solves_on_request { SOLVED_ON_REQUEST } else { SOLVED_UNASKED }
    }

    /// Whether a request would make the advice on this size exact.
    pub fn could_solve(&self, size: Size) -> bool {
        size.area() <= SOLVED_ON_REQUEST && !self.solves(size)
    }

    fn solve(
        &mut self,
        rules: Rules,
        host: &dyn Host,
        deadline: Duration,
    ) -> Result<Exact, Absence> {
        // The original start leads to every board that either preset's does.
        let rules = Rules::new(Preset::Original, rules.size()).with_fours(rules.fours());
        self.solved.take_if(|(solved, _)| *solved != rules);
        let (_, solving) = match &mut self.solved {
            Some(solved) => solved,
            None => {
                let search = ExactSearch::new(rules, Goal::Score).map_err(|_| Absence::Failed)?;
                self.solved.insert((rules, Solving::Working(search)))
            }
        };
        loop {
            match solving {
                Solving::Done(exact) => return Ok(exact.clone()),
                Solving::Working(search) => match search.step() {
                    Some(exact) => *solving = Solving::Done(exact),
                    None if host.now() < deadline => {}
                    None => return Err(Absence::Solving(search.progress())),
                },
            }
        }
    }

    /// Takes the fetched weights.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.weights = match Network::from_bytes(bytes) {
            Ok(network) => Weights::Ready(Ai::without_network().with_network(network)),
            Err(_) => Weights::Absent(Absence::Failed),
        };
    }

    pub fn fetch_again(&mut self) {
        self.weights = Weights::Unasked;
    }
}

impl Weights {
    fn get(&mut self, host: &mut dyn Host) -> Result<Ai, Absence> {
        match (&*self, host.services()) {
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
}

impl Absence {
    /// Only solving takes work. The weights come as an event.
    pub fn pace(self) -> Pace {
        if matches!(self, Self::Solving(_)) { Pace::Searching } else { Pace::Idle }
    }

    pub fn view(self, ui: &mut Ui<impl Message + From<Transition>>, column: &mut Column) {
        match self {
            Self::Fetching => ui.note(column, ui.say.fetching()),
            Self::Failed => {
                ui.warning(column, ui.say.no_weights());
                ui.buttons(column, [Button::new(ui.say.try_again(), Transition::FetchWeights)]);
            }
            Self::Solving(share) => {
                ui.caption(column, ui.say.solving_board());
                ui.meter(column.row(6.0), share, ui.theme.accent);
            }
        }
    }
}
