//! A game's rotations and reflections, and the keys that tell positions apart.

use super::state::Game;
use crate::rules::action::Action;
use crate::rules::key::Keys;
use crate::rules::symmetry::Symmetry;

impl Game {
    /// The same game turned or reflected, with its set-up, its history and what it could redo.
    ///
    /// The [centre](crate::Board::centre) of an even board is off the middle, so most symmetries
    /// move it. An opening rule that names the centre cannot follow, and the image is then a game
    /// of the same moves under no opening rule.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Game {
        let size = self.rules().size();
        let mut image = self.transformed_start(symmetry);
        let keeps_opening = image.opening_rule() == self.opening_rule();
        let is_kept = |action: &&Action| {
            keeps_opening
                || matches!(action, Action::Move(_) | Action::Resign(_) | Action::AgreeDraw)
        };
        for action in self.actions().iter().chain(self.undone()).filter(is_kept) {
            let action = action.transformed(symmetry, size).expect("a game keeps to its board");
            image.act(action).expect("the rules are symmetric");
        }
        for _ in self.undone().iter().filter(is_kept) {
            image.undo();
        }
        image
    }

    /// The image of this game before its first action.
    fn transformed_start(&self, symmetry: Symmetry) -> Game {
        let image = |point| symmetry.of_point(point, self.rules().size());
        let centre = self.board().centre();
        let opening =
            self.opening_rule().filter(|rule| !rule.has_zones() || image(centre) == centre);
        let start = match opening {
            Some(opening) => Game::with_opening(self.rules(), opening),
            None => {
                let stones = self.setup().iter().map(|&(point, colour)| (image(point), colour));
                Game::from_setup(self.rules(), stones, self.first_to_move())
            }
        };
        start.expect("the rules are symmetric")
    }

    /// A 64-bit hash of the position: the board's size, the stones and the colour to move.
    ///
    /// It is the same in every release and on every machine, so it may be stored. The rule, the
    /// order of the moves and the state of the opening rule are no part of it. Two positions can
    /// share a key by chance, about once in 2⁶⁴ pairs.
    ///
    /// With `mix(n)` for the first output of SplitMix64 seeded with `n`, it is the exclusive or of:
    /// - `mix(size)`;
    /// - `mix(1)` if White is to move;
    /// - `mix(65536 × colour + 256 × row + column)` for each stone, where Black is 1 and White is 2,
    ///   and rows and columns count from zero at `a1`.
    pub fn key(&self) -> u64 {
        self.board().key(self.to_move())
    }

    /// The least [`key`](Game::key) among the position's eight images, and so the same for them all.
    ///
    /// ```
    /// use gomoku_core::{Game, Rules, parse_moves};
    ///
    /// let game = Game::from_moves(Rules::renju(), parse_moves("h8 i9 j8")?)?;
    /// let mirrored = Game::from_moves(Rules::renju(), parse_moves("f8 g9 h8")?)?;
    /// assert_ne!(game.key(), mirrored.key());
    /// assert_eq!(game.canonical_key(), mirrored.canonical_key());
    ///
    /// let canonical = game.transformed(game.canonical_symmetry());
    /// assert_eq!(canonical.key(), game.canonical_key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn canonical_key(&self) -> u64 {
        self.keys().canonical(self.to_move()).0
    }

    /// The symmetry that takes this position to its canonical form, which is the image whose key is
    /// the [`canonical_key`](Game::canonical_key). Of several, it is the first in [`Symmetry::ALL`].
    ///
    /// A book stores its moves transformed by this, and reads them back through its inverse.
    pub fn canonical_symmetry(&self) -> Symmetry {
        self.keys().canonical(self.to_move()).1
    }

    /// The keys of all eight images.
    pub(crate) fn keys(&self) -> Keys {
        let mut keys = Keys::new(self.rules().size());
        for (point, colour) in self.board().stones() {
            keys.toggle(point, colour);
        }
        keys
    }
}
