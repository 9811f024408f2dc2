//! What a collection has to say of one position, worked out once and not in every frame.

use gomoku_core::{Continuation, Database, Game, GameId, GameInfo, Move, Record, Symmetry};

use super::query::Query;

/// The games that are listed at once.
pub const PAGE: usize = 6;

/// All that the findings depend on.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub position: Game,
    pub query: Query,
    pub at_position: bool,
    pub page: usize,
}

#[derive(Default)]
pub struct Findings {
    pub continuations: Vec<Continuation>,
    /// A book's moves, each with its label or the start of its comment.
    pub book_moves: Vec<(Move, String)>,
    /// What a book says of the position itself.
    pub comment: String,
    /// How many games match, and those on the page, the last in the file first.
    pub count: usize,
    pub games: Vec<(GameId, GameInfo)>,
}

impl Findings {
    pub fn in_games(database: &Database, question: &Question) -> Self {
        let filter = question.query.filter();
        let ids = if question.at_position {
            database.games_at(&question.position, &filter)
        } else {
            database.games(&filter)
        };
        let listed = ids.iter().rev().skip(question.page * PAGE).take(PAGE);
        Self {
            continuations: database.continuations(&question.position, &filter),
            count: ids.len(),
            games: listed
                .filter_map(|&id| Some((id, database.record(id)?.info().clone())))
                .collect(),
            ..Self::default()
        }
    }

    pub fn in_book(book: &Record, position: &Game) -> Self {
        let mut findings = Self::default();
        let mut found = book.nodes_at(position);
        // A node of a symmetric position is shown in one orientation, its own if that fits.
        found.sort_by_key(|&(node, symmetry)| (node, symmetry != Symmetry::Identity));
        found.dedup_by_key(|&mut (node, _)| node);
        for (node, symmetry) in found {
            if findings.comment.is_empty() {
                findings.comment = first_line(book.comment(node));
            }
            for child in book.children(node) {
                let Some(stored) = book.action(child).and_then(|action| action.as_move()) else {
                    continue;
                };
                let label = book.labels(node).iter().find(|label| Some(label.0) == stored.point());
                let words = first_line(label.map_or(book.comment(child), |label| &label.1));
                let played = stored.transformed(symmetry, book.rules().size());
                let is_new =
                    |played: &Move| findings.book_moves.iter().all(|listed| listed.0 != *played);
                findings.book_moves.extend(played.filter(is_new).map(|played| (played, words)));
            }
        }
        findings
    }
}

fn first_line(text: &str) -> String {
    const LONGEST: usize = 120;
    text.trim_start().chars().take_while(|&character| character != '\n').take(LONGEST).collect()
}
