use std::time::Duration;

use gomoku_core::{
    Action, Colour, Contest, ContestError, EndReason, Game, GameResult, OpeningRule, PlayError,
    Player, Rule, Rules, Seat, TimeControl,
};

use crate::support::{actions, played, point};
use Player::{First, Second};

const INSTANT: Duration = Duration::from_nanos(1);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn seated(game: Game, control: TimeControl) -> Contest {
    Contest::new(game, [Seat::new("north", control), Seat::new("south", control)])
}

fn renju(control: TimeControl) -> Contest {
    seated(Game::new(Rules::renju()), control)
}

fn swap2(control: TimeControl) -> Contest {
    seated(Game::with_opening(Rules::standard(), OpeningRule::Swap2).unwrap(), control)
}

fn blitz() -> TimeControl {
    TimeControl::sudden_death(seconds(60)).with_increment(seconds(2))
}

/// Does each action for whoever is to act, after so many seconds.
fn play(contest: &mut Contest, each: u64, words: &str) {
    for action in actions(words) {
        contest.run_clock(seconds(each));
        contest.act(contest.to_act().unwrap(), action).unwrap();
    }
}

fn ending(contest: &Contest) -> Option<(Option<Player>, EndReason)> {
    contest.ending().map(|ending| (ending.winner, ending.reason))
}

fn clocks(contest: &Contest) -> [u64; 2] {
    Player::ALL.map(|player| contest.time_left(player).unwrap().as_secs())
}

#[test]
fn a_refused_request_changes_nothing() {
    let mut contest = renju(blitz());
    play(&mut contest, 1, "h8");
    let before = contest.clone();
    assert_eq!(contest.act(First, point("h9")), Err(ContestError::WrongSeat));
    assert_eq!(contest.act(First, Action::Resign(Colour::White)), Err(ContestError::WrongSeat));
    assert_eq!(contest.act(Second, Action::AgreeDraw), Err(ContestError::NoDrawOffer));
    assert_eq!(contest.decline_draw(Second), Err(ContestError::NoDrawOffer));
    assert_eq!(contest.act(Second, point("h8")), Err(PlayError::Occupied(point("h8")).into()));
    assert_eq!(contest, before);
}

#[test]
fn a_flag_falls_just_past_the_limit_and_stops_everything() {
    let mut contest = renju(TimeControl::sudden_death(seconds(60)));
    play(&mut contest, 20, "h8 h9");
    contest.run_clock(seconds(40));
    assert_eq!((contest.to_act(), contest.time_for_turn()), (Some(First), Some(Duration::ZERO)));
    contest.offer_draw(Second).unwrap();
    contest.run_clock(INSTANT);
    assert_eq!(ending(&contest), Some((Some(Second), EndReason::Time)));
    assert_eq!(
        (contest.to_act(), contest.time_for_turn(), contest.draw_offer()),
        (None, None, None)
    );

    let over = contest.clone();
    contest.run_clock(seconds(100));
    for refused in [
        contest.act(First, point("a1")),
        contest.accept_draw(First),
        contest.offer_draw(First),
        contest.resign(Second),
        contest.forfeit(Second),
        contest.adjudicate_draw(),
    ] {
        assert_eq!(refused, Err(ContestError::Over));
    }
    assert_eq!(contest, over);
    assert_eq!(clocks(&contest), [0, 40]);
}

#[test]
fn each_seat_has_its_own_time_and_earlier_moves_earn_none() {
    let seats = [Seat::new("", blitz()), Seat::new("", TimeControl::unlimited())];
    let mut contest = Contest::new(played(Rule::Renju, "h8 h9 h10"), seats);
    assert_eq!((contest.time_left(First), contest.time_left(Second)), (Some(seconds(60)), None));
    contest.run_clock(Duration::MAX);
    contest.run_clock(Duration::MAX);
    assert_eq!((contest.to_act(), contest.time_for_turn()), (Some(Second), None));
    play(&mut contest, 5, "a1 a2");
    assert_eq!(contest.time_left(First), Some(seconds(57)));
}

#[test]
fn the_stones_of_one_turn_share_a_move_limit_and_an_increment() {
    let mut contest = swap2(blitz().with_move_limit(seconds(10)));
    play(&mut contest, 3, "h8 i9");
    assert_eq!((clocks(&contest), contest.time_for_turn()), ([54, 60], Some(seconds(4))));
    let mut late = contest.clone();
    late.run_clock(seconds(5));
    assert_eq!(ending(&late), Some((Some(Second), EndReason::Time)));

    play(&mut contest, 3, "k6 swap");
    assert_eq!((clocks(&contest), contest.time_for_turn()), ([53, 59], Some(seconds(10))));
    assert_eq!(contest.to_act(), Some(First));
}

#[test]
fn grace_is_not_gained_again_on_each_turn() {
    let mut contest = renju(TimeControl::sudden_death(seconds(1)).with_grace(seconds(3)));
    assert_eq!(contest.time_for_turn(), Some(seconds(1)));
    play(&mut contest, 2, "h8 h9 h10 h11");
    assert_eq!((ending(&contest), clocks(&contest)), (None, [0, 0]));
    contest.run_clock(INSTANT);
    assert_eq!(ending(&contest), Some((Some(Second), EndReason::Time)));
}

#[test]
fn an_offer_stands_until_the_other_player_answers_or_acts() {
    let mut contest = renju(blitz());
    contest.offer_draw(First).unwrap();
    assert_eq!(contest.accept_draw(First), Err(ContestError::NoDrawOffer));
    play(&mut contest, 0, "h8");
    assert_eq!(contest.draw_offer(), Some(First));

    let answered = |answer: fn(&mut Contest, Player) -> Result<(), ContestError>| {
        let mut contest = contest.clone();
        answer(&mut contest, Second).unwrap();
        assert_eq!(contest.draw_offer(), None);
        ending(&contest)
    };
    assert_eq!(answered(Contest::accept_draw), Some((None, EndReason::Agreement)));
    assert_eq!(answered(Contest::offer_draw), Some((None, EndReason::Agreement)));
    assert_eq!(answered(Contest::decline_draw), None);
    assert_eq!(answered(Contest::forfeit), Some((Some(First), EndReason::Forfeit)));
    assert_eq!(answered(|contest, player| contest.act(player, point("a1"))), None);
}

#[test]
fn the_record_names_the_colours_held_after_a_swap() {
    let mut contest = swap2(blitz());
    play(&mut contest, 1, "h8 i9 k6 swap");
    assert_eq!(contest.to_record().info().result, None);
    let result = |end: fn(&mut Contest)| {
        let mut contest = contest.clone();
        end(&mut contest);
        let info = contest.to_record().info().clone();
        assert_eq!((info.black.as_str(), info.white.as_str()), ("south", "north"));
        (contest.ending().unwrap().to_string(), info.result.unwrap())
    };
    let expected = |text: &str, winner, detail: &str| {
        (text.to_owned(), GameResult { winner, detail: detail.to_owned() })
    };
    assert_eq!(
        result(|contest| contest.resign(Second).unwrap()),
        expected("The first player wins by resignation", Some(Colour::White), "R")
    );
    assert_eq!(
        result(|contest| contest.run_clock(seconds(60))),
        expected("The second player wins on time", Some(Colour::Black), "T")
    );
    assert_eq!(
        result(|contest| contest.forfeit(First).unwrap()),
        expected("The second player wins by forfeit", Some(Colour::Black), "F")
    );
    assert_eq!(
        result(|contest| contest.adjudicate_draw().unwrap()),
        expected("Draw by the referee's ruling", None, "")
    );
    assert_eq!(
        result(|contest| play(contest, 0, "a1 o1 a2 o3 a3 o5 a4 o7 a5")),
        expected("The first player wins with five in a row", Some(Colour::White), "")
    );
}

#[test]
fn undo_restores_the_clocks_and_takes_back_an_ending_first() {
    let mut contest = seated(played(Rule::Renju, "h8"), blitz());
    play(&mut contest, 5, "h9 h10");
    contest.run_clock(seconds(99));
    assert!(!contest.redo() && contest.undo());
    assert_eq!((ending(&contest), clocks(&contest)), (None, [57, 57]));
    contest.forfeit(First).unwrap();
    assert!(contest.undo());
    assert_eq!((ending(&contest), contest.game().moves().len()), (None, 3));

    contest.offer_draw(First).unwrap();
    assert!(contest.undo());
    assert_eq!((clocks(&contest), contest.draw_offer()), ([60, 57], None));
    assert!(contest.undo() && contest.undo() && !contest.undo());
    assert_eq!((clocks(&contest), contest.to_act()), ([60, 60], Some(First)));
    contest.run_clock(seconds(7));
    assert!(contest.redo());
    assert_eq!((clocks(&contest), contest.to_act()), ([55, 60], Some(Second)));
}

#[cfg(feature = "serde")]
mod stored {
    use gomoku_core::Snapshot;

    use super::*;

    const CONTEST: &str = include_str!("golden/contest-1.json");
    const SNAPSHOT: &str = include_str!("golden/snapshot-1.json");

    fn sample() -> Contest {
        let mut contest = swap2(blitz().with_move_limit(seconds(30)).with_grace(seconds(1)));
        play(&mut contest, 3, "h8 i9 k6 place-two a1 a2");
        contest.undo();
        contest.run_clock(Duration::from_micros(1_500_250));
        contest.offer_draw(First).unwrap();
        contest
    }

    #[test]
    fn a_contest_and_its_snapshot_keep_their_forms() {
        let (contest, snapshot) = (sample(), sample().snapshot());
        assert_eq!(serde_json::to_string(&contest).unwrap(), CONTEST.trim());
        assert_eq!(serde_json::from_str::<Contest>(CONTEST).unwrap(), contest);
        assert_eq!(serde_json::to_string(&snapshot).unwrap(), SNAPSHOT.trim());
        assert_eq!(serde_json::from_str::<Snapshot>(SNAPSHOT).unwrap(), snapshot);

        assert_eq!((snapshot.to_act(), snapshot.draw_offer()), (Some(Second), Some(First)));
        assert_eq!(snapshot.name(Second), "south");
        assert_eq!(snapshot.time_left(Second), Some(Duration::from_millis(52_499)));
        assert_eq!(snapshot.time_for_turn(), Some(Duration::from_millis(22_499)));
    }

    #[test]
    fn every_ending_is_stored() {
        let ends: [fn(&mut Contest); 5] = [
            |contest| contest.run_clock(Duration::MAX),
            |contest| contest.resign(First).unwrap(),
            |contest| contest.accept_draw(Second).unwrap(),
            |contest| contest.forfeit(Second).unwrap(),
            |contest| contest.adjudicate_draw().unwrap(),
        ];
        for end in ends {
            let mut contest = sample();
            end(&mut contest);
            let text = serde_json::to_string(&contest).unwrap();
            assert_eq!(serde_json::from_str::<Contest>(&text).unwrap(), contest);
            let text = serde_json::to_string(&contest.snapshot()).unwrap();
            let snapshot: Snapshot = serde_json::from_str(&text).unwrap();
            assert_eq!((snapshot.ending(), snapshot.to_act()), (contest.ending(), None));
        }
    }

    #[test]
    fn a_stored_contest_is_checked_on_loading() {
        for (from, to, cause) in [
            (r#"{"version":1,"seats""#, r#"{"version":2,"seats""#, "version 2"),
            (r#""times":["#, r#""times":[{"secs":0,"nanos":0},"#, "more times than actions"),
            (r#""secs":3,"#, r#""secs":99,"#, "after a loss on time"),
            (r#"{"secs":1,"nanos":5"#, r#"{"secs":99,"nanos":5"#, "draw on offer"),
            (r#""ruling":null"#, r#""ruling":{"winner":null,"reason":"five"}"#, "a ruling is"),
        ] {
            let error = serde_json::from_str::<Contest>(&CONTEST.replace(from, to)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
