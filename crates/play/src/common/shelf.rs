//! The game in hand, and the last few that a restart or another window put away.

use anyhow::ensure;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::Context;
use crate::common::store::{Saved, merge_lists};
use crate::ui::Message;
use crate::ui::{Button, Column, Ui};

/// The most games that are put away. Finished ones make way first, and then the oldest.
const EARLIER: usize = 3;

/// One game of either kind.
pub trait Shelved: PartialEq + Serialize + DeserializeOwned {
    /// The name of its shelf's save.
    const NAME: &str;
    /// The format of that save.
    const VERSION: u32;
    /// The most bytes in that save.
    const LIMIT: u64;

    /// Whether anything has been played. Moves to redo count.
    fn is_begun(&self) -> bool;
    /// Whether anything would be lost with it.
    fn is_worth_keeping(&self) -> bool {
        self.is_begun()
    }
    fn is_over(&self) -> bool;
}

#[derive(Serialize, Deserialize)]
pub struct Shelf<R> {
    pub current: R,
    /// The latest first.
    earlier: Vec<R>,
    /// Whether a game of another window has come here.
    #[serde(skip)]
    shared: bool,
    /// Whether an unfinished game has had to make way, and the user has yet to be told.
    #[serde(skip)]
    has_dropped: bool,
}

impl<R: Shelved> Saved for Shelf<R> {
    const NAME: &str = R::NAME;
    const VERSION: u32 = R::VERSION;
    const LIMIT: u64 = R::LIMIT;

    fn merge(&mut self, base: Option<Self>, theirs: Self) -> bool {
        let games = |shelf: Self| -> Vec<R> {
            let all = [shelf.current].into_iter().chain(shelf.earlier);
            all.filter(|round| round.is_worth_keeping() && *round != self.current).collect()
        };
        let (base, theirs) = (base.map(games).unwrap_or_default(), games(theirs));
        self.shared |= merge_lists(&mut self.earlier, &base, theirs);
        self.make_room();
        true
    }
}

impl<R: Shelved> Shelf<R> {
    /// The saved games, or else only `fresh`.
    pub fn load(fresh: R, cx: &mut Context) -> Self {
        let saved = cx.load(|shelf: Self| {
            ensure!(shelf.earlier.len() <= EARLIER, "it has more than {EARLIER} earlier games");
            Ok(shelf)
        });
        saved.unwrap_or(Self {
            current: fresh,
            earlier: Vec::new(),
            shared: false,
            has_dropped: false,
        })
    }

    /// Saves. `button` is the one that leads to the earlier games.
    pub fn save(&mut self, button: &str, cx: &mut Context) {
        let told = self.shared;
        cx.save(self);
        if self.shared && !told {
            cx.toast(cx.say().other_windows_game(button));
        }
        if std::mem::take(&mut self.has_dropped) {
            cx.toast(cx.say().oldest_game_dropped(EARLIER));
        }
    }

    /// The latest game stays in any case, since Undo leads back to it.
    fn make_room(&mut self) {
        while self.earlier.len() > EARLIER {
            let finished = self.earlier.iter().rposition(R::is_over).filter(|&index| index > 0);
            self.has_dropped |= finished.is_none();
            self.earlier.remove(finished.unwrap_or(self.earlier.len() - 1));
        }
    }

    /// Takes up `round`, and puts the game in hand away. Returns whether that broke a game off.
    pub fn begin(&mut self, round: R) -> bool {
        let old = std::mem::replace(&mut self.current, round);
        let broken_off = old.is_worth_keeping() && !old.is_over();
        if old.is_worth_keeping() {
            self.earlier.insert(0, old);
            self.make_room();
        }
        broken_off
    }

    /// Takes up an earlier game again.
    pub fn resume(&mut self, index: usize) {
        if index < self.earlier.len() {
            let round = self.earlier.remove(index);
            self.begin(round);
        }
    }

    /// Whether Undo means the last game: not if it has only unwound the one in hand.
    pub fn is_just_restarted(&self) -> bool {
        !self.current.is_begun() && !self.earlier.is_empty()
    }

    pub fn undo_restart(&mut self) {
        if self.is_just_restarted() {
            self.resume(0);
        }
    }

    /// A button for each earlier game.
    pub fn view<M: Message>(
        &self,
        ui: &mut Ui<M>,
        column: &mut Column,
        label: impl Fn(&R) -> String,
        resume: fn(usize) -> M,
    ) {
        if !self.earlier.is_empty() {
            ui.caption(column, ui.say.earlier_games());
        }
        for (index, round) in self.earlier.iter().enumerate() {
            ui.buttons(column, [Button::new(label(round), resume(index))]);
        }
    }
}
