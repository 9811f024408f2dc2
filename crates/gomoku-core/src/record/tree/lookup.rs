//! Finding a position in a record, as in an opening book.

use super::node::NodeId;
use super::record::Record;
use crate::rules::Symmetry;
use crate::rules::game::Game;
use crate::rules::point::Colour;
use crate::rules::point_set::PointSet;

impl Record {
    /// The nodes that have the position of `game`, in any orientation and by any order of moves.
    /// Each comes with a symmetry that turns this record's board into the game's, so a node of a
    /// symmetric position comes more than once.
    ///
    /// It follows only moves that are on the game's board, so it is quick however large the record is.
    /// A line that takes a stone off the board is not followed.
    ///
    /// ```
    /// use gomoku_core::{Game, Record, Rules, parse_moves};
    ///
    /// let book = Record::from_game(&Game::from_moves(Rules::renju(), parse_moves("h8 i9 j8 i7")?)?);
    /// let game = Game::from_moves(Rules::renju(), parse_moves("h8 g9 f8")?)?;
    /// let (node, symmetry) = book.nodes_at(&game)[0];
    /// let next = book.children(node).find_map(|child| book.action(child)?.transformed(symmetry, 15));
    /// assert_eq!(next, Some("g7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nodes_at(&self, game: &Game) -> Vec<(NodeId, Symmetry)> {
        let mut found = Vec::new();
        if self.rules.size() == game.rules().size() {
            for symmetry in Symmetry::ALL {
                found.extend(
                    self.nodes_turned_to(game, symmetry).into_iter().map(|id| (id, symmetry)),
                );
            }
        }
        found
    }

    fn nodes_turned_to(&self, game: &Game, symmetry: Symmetry) -> Vec<NodeId> {
        let board = game.board();
        let mut found = Vec::new();
        // Each node that is still to be tried, with the stones before it and the colour to move there.
        let mut waiting = vec![(NodeId::ROOT, PointSet::default(), 0, Colour::Black)];
        'nodes: while let Some((id, mut stones, mut count, to_move)) = waiting.pop() {
            let played = self.action(id).and_then(|action| action.as_move()?.point());
            let played = played.map(|point| (point, self.colour(id)));
            for &(point, colour) in played.iter().chain(self.setup(id)) {
                let point = symmetry.of_point(point, board.size());
                if colour.is_none() || board.get(point) != colour || stones.contains(point) {
                    continue 'nodes;
                }
                stones.insert_if(point, true);
                count += 1;
            }
            let after_move = self.colour(id).map(Colour::opponent);
            let to_move = self.stated_to_move(id).or(after_move).unwrap_or(to_move);
            if count == board.stone_count() && to_move == game.to_move() {
                found.push(id);
            }
            waiting.extend(self.children(id).map(|child| (child, stones, count, to_move)));
        }
        found.sort_unstable_by_key(|id| id.index());
        found
    }
}
