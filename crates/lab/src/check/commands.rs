//! Checks of the protocol's commands, and of the ways in which managers send them.

use std::time::Duration;

use gomocup::{Command, Coordinate, Reply};
use gomoku_core::{Game, Point, parse_moves};

use super::session::{Finding, Session, fault};

type Verdict = Result<String, Finding>;

/// How long to listen for an answer that must not come.
const SILENCE: Duration = Duration::from_millis(200);
/// Managers kill an engine this long after `END`.
const EXIT_LIMIT: Duration = Duration::from_secs(1);
const TURNS: usize = 12;

/// Black has four in a row, so White's only sensible move is l8, and Black's too.
const FOUR: &str = "h8 g8 i8 a1 j8 a3 k8";

fn position(session: &Session, moves: &str) -> Game {
    let moves = parse_moves(moves).expect("the checks' own moves are sound");
    Game::from_moves(session.plain_rules(), moves).expect("the checks' own positions are sound")
}

fn at(game: &Game, point: Point) -> Coordinate {
    Coordinate::of(point, game.rules().size())
}

/// Sends a command that an engine need not know, and that gets `OK` if it does.
fn optional(session: &mut Session, command: Command) -> Result<(), Finding> {
    match session.ask(command)? {
        (Reply::Unknown(_) | Reply::Error(_), _) => {
            Err(Finding::Skipped("it does not have the command".into()))
        }
        (_, line) if line == "OK" => Ok(()),
        (_, line) => fault(format_args!("expected exactly OK, not \"{line}\"")),
    }
}

/// Fails unless the engine has forgotten [`FOUR`], and so takes one of its points for vacant.
fn expect_empty_board(session: &mut Session) -> Verdict {
    let game = position(session, "h8");
    session.request(Command::Turn(at(&game, game.board().centre())), &game)?;
    Ok(String::new())
}

pub fn start(session: &mut Session) -> Verdict {
    session.expect_ok("START 15")?;
    // Gomocup asks for 20×20 only under the freestyle rule.
    if session.subject.rules.contains(&gomoku_core::Rule::Freestyle) {
        session.expect_ok("START 20")?;
    }
    Ok(String::new())
}

pub fn about(session: &mut Session) -> Verdict {
    match session.ask(Command::About)? {
        (Reply::About(_), _) => Ok(String::new()),
        (_, line) => fault(format_args!("expected name=\"…\", not \"{line}\"")),
    }
}

pub fn info(session: &mut Session) -> Verdict {
    let game = session.start(session.plain_rules())?;
    let folder = std::env::temp_dir().join("a folder with spaces");
    session.send(Command::info("folder", folder.display()));
    for setting in ["game_type 1", "time_left 2147483647", "evaluate 3,4", "no_such_key 1"] {
        session.send(format_args!("INFO {setting}"));
    }
    if session.hear_within(SILENCE)?.is_some() {
        return fault("it answers INFO");
    }
    session.request(Command::Begin, &game).map(|_| String::new())
}

pub fn unknown(session: &mut Session) -> Verdict {
    let game = session.start(session.plain_rules())?;
    let remark = match session.ask("NOSUCHCOMMAND")? {
        (Reply::Unknown(_), _) => "",
        (Reply::Error(_), _) => "it says ERROR, which managers accept",
        (_, line) => return fault(format_args!("expected UNKNOWN, not \"{line}\"")),
    };
    session.request(Command::Begin, &game).map(|_| remark.into())
}

pub fn turn(session: &mut Session) -> Verdict {
    let mut game = session.start(session.plain_rules())?;
    let mut request = Command::Begin;
    for _ in 0..TURNS {
        let point = session.request(&request, &game)?;
        if game.play(point).is_err() {
            break;
        }
        // A stone beside the engine's own is on a point that it may want.
        let Some(reply) = game.legal_points().min_by_key(|other| other.distance(point)) else {
            break;
        };
        if game.play(reply).is_err() || game.outcome().is_some() {
            break;
        }
        request = Command::Turn(at(&game, reply));
    }
    Ok(String::new())
}

pub fn board(session: &mut Session) -> Verdict {
    for moves in ["", "a15", "o1 n1 o2", FOUR] {
        session.move_in(&position(session, moves))?;
    }
    Ok(String::new())
}

pub fn next_game(session: &mut Session) -> Verdict {
    session.move_in(&position(session, FOUR))?;
    session.expect_ok("START 15")?;
    expect_empty_board(session)
}

pub fn spelling(session: &mut Session) -> Verdict {
    let game = position(session, "h8 i9 j8");
    let board = Command::board(&game).to_string();
    for spell in [|text: &str| format!("\r\n{}\r", text.replace('\n', "\r\n")), str::to_lowercase] {
        session.expect_ok(spell("START 15"))?;
        session.send(spell("INFO timeout_turn 50"));
        session.request(spell(&board), &game)?;
    }
    Ok(String::new())
}

pub fn end(session: &mut Session) -> Verdict {
    session.start(session.plain_rules())?;
    session.send(Command::End);
    match session.connection.wait_for_exit(EXIT_LIMIT + session.subject.tolerance) {
        Some(_) => Ok(String::new()),
        None => fault(format_args!("it is still running {EXIT_LIMIT:?} after END")),
    }
}

pub fn restart(session: &mut Session) -> Verdict {
    session.move_in(&position(session, FOUR))?;
    optional(session, Command::Restart)?;
    expect_empty_board(session)
}

pub fn takeback(session: &mut Session) -> Verdict {
    let game = position(session, "h8");
    let answer = session.move_in(&game)?;
    for point in [answer, game.board().centre()] {
        optional(session, Command::TakeBack(at(&game, point)))?;
    }
    expect_empty_board(session)
}

pub fn swap2(session: &mut Session) -> Verdict {
    // Each question, and the numbers of points that answer it. No point stands for SWAP.
    for (moves, allowed) in [("", 3..=3), ("h8 i9 k6", 0..=2), ("h8 i9 k6 c3 m12", 0..=1)] {
        let mut game = position(session, moves);
        session.start(game.rules())?;
        let stones = game.moves().iter().filter_map(|played| played.point());
        let (reply, line) =
            session.ask(Command::Swap2Board(stones.map(|point| at(&game, point)).collect()))?;
        let points = match reply {
            Reply::Unknown(_) | Reply::Error(_) if moves.is_empty() => {
                return Err(Finding::Skipped("it does not have the command".into()));
            }
            Reply::Swap => Some(Vec::new()),
            Reply::Points(points) => Some(points),
            _ => None,
        };
        let size = game.rules().size();
        let plays = |at: &Coordinate| at.point(size).is_some_and(|point| game.play(point).is_ok());
        if !points.is_some_and(|points| allowed.contains(&points.len()) && points.iter().all(plays))
        {
            return fault(format_args!("Swap2 does not allow the answer \"{line}\""));
        }
    }
    Ok(String::new())
}
