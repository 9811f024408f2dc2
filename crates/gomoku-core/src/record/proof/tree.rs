//! A forced win as a tree whose transpositions share their nodes.

use std::fmt;
use std::sync::Arc;

use crate::rules::{Game, Move, Point};

/// A forced win for the side to move: a move, the defences that matter with the win after each,
/// and one continuation by fours that beats every other defence. A quiet move, which threatens no
/// win by fours, lists every legal reply instead.
///
/// Lines that transpose share their nodes, and a clone is cheap.
///
/// ```
/// use gomoku_core::{Game, Proof, Rules, parse_moves};
///
/// let game = Game::from_moves(Rules::standard(), parse_moves("h8 a1 i8 a3 j8 o15")?)?;
/// let (open_four, left, right) = ("g8".parse()?, "f8".parse()?, "k8".parse()?);
/// let five = |point| Proof::new(point, [], None);
///
/// assert!(Proof::new(open_four, [], Some(five(left))).check(&game).is_err());
/// Proof::new(open_four, [(left, five(right))], Some(five(left))).check(&game)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Proof(Arc<Node>);

struct Node {
    point: Point,
    defences: Vec<(Point, Proof)>,
    otherwise: Option<Proof>,
    plies: u32,
}

impl Proof {
    /// A claim, until it has passed [`check`](Self::check). A five has no defences and no
    /// continuation.
    pub fn new(
        point: Point,
        defences: impl IntoIterator<Item = (Point, Proof)>,
        otherwise: Option<Proof>,
    ) -> Self {
        let mut defences: Vec<_> = defences.into_iter().collect();
        defences.sort_by_key(|(_, rest)| std::cmp::Reverse(rest.plies()));
        let longest = defences.first().map(|(_, rest)| rest).into_iter().chain(&otherwise);
        let plies = longest.map(|rest| rest.plies().saturating_add(2)).max().unwrap_or(1);
        Self(Arc::new(Node { point, defences, otherwise, plies }))
    }

    /// The move to play.
    pub fn point(&self) -> Point {
        self.0.point
    }

    /// The replies that stop the continuation, and how each loses. The most stubborn comes first.
    pub fn defences(&self) -> &[(Point, Proof)] {
        &self.0.defences
    }

    /// What the move threatens: the win by fours after any other reply, or a pass. `None` for a
    /// five. After a quiet move only the pass is left, and any kind of win may follow it.
    pub fn otherwise(&self) -> Option<&Proof> {
        self.0.otherwise.as_ref()
    }

    /// Both sides' moves in the longest line, up to and including the five.
    pub fn plies(&self) -> u32 {
        self.0.plies
    }

    /// The play from `game` to the five, against the most stubborn defences.
    ///
    /// Where no defence is listed, as when the only block is a foul, the defender takes the
    /// nearest legal point, and passes only if there is none.
    pub fn main_line(&self, game: &Game) -> Vec<Move> {
        let start = game.moves().len();
        let mut game = game.clone();
        let mut proof = self;
        while game.play(proof.point()).is_ok()
            && let Some((reply, rest)) = proof.reply(&game)
            && game.act(reply).is_ok()
        {
            proof = rest;
        }
        game.moves()[start..].to_vec()
    }

    /// The main line's defence in `game`, where this node's move has been played.
    pub(crate) fn reply(&self, game: &Game) -> Option<(Move, &Proof)> {
        if let Some((point, rest)) =
            self.defences().iter().find(|&&(point, _)| game.is_legal(point))
        {
            return Some((Move::Place(*point), rest));
        }
        let rest = self.otherwise()?;
        let nearest = game.legal_points().min_by_key(|point| point.distance(rest.point()));
        Some((nearest.map_or(Move::Pass, Move::Place), rest))
    }

    /// Equal for the clones of one node, while it lives.
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let defences: Vec<_> = self.defences().iter().map(|&(point, _)| point).collect();
        f.debug_struct("Proof")
            .field("point", &self.point())
            .field("defences", &defences)
            .field("plies", &self.plies())
            .finish_non_exhaustive()
    }
}

/// Without recursion, so that no depth overflows the stack.
impl Drop for Node {
    fn drop(&mut self) {
        let mut orphans = std::mem::take(&mut self.defences);
        let mut next = self.otherwise.take();
        while let Some(proof) = next.take().or_else(|| orphans.pop().map(|(_, rest)| rest)) {
            if let Some(mut node) = Arc::into_inner(proof.0) {
                orphans.append(&mut node.defences);
                next = node.otherwise.take();
            }
        }
    }
}
