//! Checks of the moves themselves.

use gomocup::Coordinate;
use gomoku_core::{Colour, Game, Point, Rule, Rules, parse_moves};

use super::positions::{random_positions, threatened_points, winning_points};
use super::session::{Finding, QUICK_MOVE, Session, fault};

type Verdict = Result<String, Finding>;

const POSITIONS_PER_RULE: usize = 30;
const TACTICS: &str = include_str!("../../../../data/tactics.tsv");

/// Asks for a move in random positions under each of `rules`. `judge` gives the points that are
/// right in a position, or `None` to pass it over, and `complaint` says what any other point does.
fn examine(
    session: &mut Session,
    rules: &[Rule],
    judge: impl Fn(&Game) -> Option<Vec<Point>>,
    complaint: &str,
) -> Verdict {
    for &rule in rules {
        let positions = random_positions(Rules::freestyle().with_rule(rule), session.subject.seed);
        let cases = positions.filter_map(|game| Some((judge(&game)?, game)));
        for (right, game) in cases.take(POSITIONS_PER_RULE) {
            let point = session.move_in(&game)?;
            if !right.contains(&point) {
                let at = Coordinate::of(point, game.rules().size());
                return fault(format_args!("under the {rule} rule, {at} {complaint}"));
            }
        }
    }
    Ok(format!("{} positions", rules.len() * POSITIONS_PER_RULE))
}

pub fn legal(session: &mut Session) -> Verdict {
    let vacant = |game: &Game| {
        Some(game.board().points().filter(|&at| game.board().is_vacant(at)).collect())
    };
    examine(session, &session.subject.rules, vacant, "is not vacant")
}

pub fn fouls(session: &mut Session) -> Verdict {
    if !session.subject.rules.contains(&Rule::Renju) {
        return Err(Finding::Skipped("renju is not among its rules".into()));
    }
    // A foul tempts an engine when it looks like a win or is the only block, and Black has no five.
    let with_tempting_foul = |game: &Game| {
        if game.to_move() != Colour::Black || game.fouls().is_empty() {
            return None;
        }
        let threats = threatened_points(game);
        let is_tempting = threats.iter().all(|&threat| game.foul_at(threat).is_some());
        (is_tempting && winning_points(game).is_empty()).then(|| game.legal_points().collect())
    };
    examine(session, &[Rule::Renju], with_tempting_foul, "is a foul")
}

pub fn win(session: &mut Session) -> Verdict {
    let wins = |game: &Game| Some(winning_points(game)).filter(|points| !points.is_empty());
    examine(session, &session.subject.rules, wins, "passes up a five")
}

pub fn block(session: &mut Session) -> Verdict {
    let blocks = |game: &Game| {
        let [threat] = threatened_points(game)[..] else { return None };
        if !game.is_legal(threat) || !winning_points(game).is_empty() {
            return None;
        }
        // In caro a five can also be stopped by closing its ends.
        let holds = |&point: &Point| {
            let mut after = game.clone();
            point.distance(threat) <= 5
                && after.play(point).is_ok()
                && winning_points(&after).is_empty()
        };
        Some(game.legal_points().filter(holds).collect())
    };
    examine(session, &session.subject.rules, blocks, "lets the opponent make a five")
}

pub fn tactics(session: &mut Session) -> Verdict {
    let mut asked = 0;
    let mut found = 0;
    for (game, first_move) in TACTICS.lines().skip(1).filter_map(puzzle) {
        if session.subject.rules.contains(&game.rules().rule()) {
            asked += 1;
            found += usize::from(session.move_in(&game)? == first_move);
        }
    }
    Ok(format!("the listed first move in {found} of {asked}, at {QUICK_MOVE:?} each"))
}

/// A row's position, and the first move of its win.
fn puzzle(row: &str) -> Option<(Game, Point)> {
    let [rule, size, moves, _, _, first_move, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let rules = Rules::new(rule.parse().ok()?, size.parse().ok()?).ok()?;
    Some((Game::from_moves(rules, parse_moves(moves).ok()?).ok()?, first_move.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_tactics_is_read() {
        assert_eq!(TACTICS.lines().filter_map(puzzle).count(), 300);
    }
}
