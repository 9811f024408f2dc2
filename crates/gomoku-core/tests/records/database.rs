//! Filtering games, and looking positions up.

use gomoku_core::Colour::{Black, White};
use gomoku_core::{
    Database, Date, Filter, Game, ReadOptions, Record, Rule, Rules, Symmetry, parse_moves,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GAMES: &str = "
    (;RU[Renju]PB[Anna Ülo]PW[Bo]EV[World Cup]DT[2019-08-02]RE[B+R];B[hh];W[ig];B[jh]C[kept](;W[gh])(;W[aa]))
    (;RU[Renju]PB[Bo]PW[Anna Ülo]EV[League]DT[2021]RE[0];B[hh];W[gi];B[fh];W[ih])
    (;RU[Standard]PB[Cy]PW[Bo]EV[World Cup]DT[31.12.2020]RE[W+];B[jh];W[ig];B[hh];W[ii])
    (;RU[Renju];B[hh];W[hg];B[ih];W[ig];B[jh];W[jg];B[kh];W[kg];B[lh])";

fn database() -> (Database, Vec<Record>) {
    let records = Record::read(GAMES.as_bytes(), ReadOptions::default()).unwrap().into_records();
    let mut database = Database::new();
    records.iter().for_each(|record| _ = database.add(record).unwrap());
    (database, records)
}

fn game(moves: &str) -> Game {
    Game::from_moves(Rules::renju(), parse_moves(moves).unwrap()).unwrap()
}

#[test]
fn each_condition_picks_its_games_and_records_come_back_whole() {
    let (database, records) = database();
    let all = Filter::default;
    let date = |text: &str| text.parse::<Date>().unwrap();
    for (filter, expected) in [
        (all(), &[0, 1, 2, 3][..]),
        (all().with_player("ÜLO"), &[0, 1]),
        (all().with_player("bo").with_player("cy"), &[2]),
        (all().with_player_as("Bo", White), &[0, 2]),
        (all().with_event("cup"), &[0, 2]),
        (all().with_date_from(date("2020-12")), &[1, 2]),
        (all().with_date_from(date("2021-06")).with_date_until(date("2021-06")), &[1]),
        (all().with_date_until(date("2020-12-30")), &[0]),
        (all().with_rule(Rule::Standard), &[2]),
        (all().with_opening(game("h8i9j8").named_opening().unwrap()), &[0, 1]),
        (all().with_winner(Some(Black)), &[0, 3]),
        (all().with_winner(None).with_player("anna"), &[1]),
    ] {
        let found: Vec<_> = database.games(&filter).iter().map(|id| id.index()).collect();
        assert_eq!(found, expected, "{filter:?}");
    }
    let stored: Vec<_> =
        database.games(&all()).into_iter().filter_map(|id| database.record(id)).collect();
    assert_eq!(stored, records);
}

#[test]
fn a_position_is_found_through_symmetry_and_transposition() {
    let (database, _) = database();
    let position = game("h8 i9 j8");
    assert_eq!(database.games_at(&position, &Filter::default()).len(), 3);
    let moves = database.continuations(&position, &Filter::default());
    let counts: Vec<_> =
        moves.iter().map(|mv| (mv.games, mv.black_wins, mv.white_wins, mv.draws)).collect();
    assert_eq!(counts, [(2, 1, 0, 1), (1, 0, 1, 0)]);
    assert_eq!((moves[0].score(Black), moves[1].played.to_string()), (Some(0.75), "i7".into()));
    assert_eq!(
        database.continuations(&position, &Filter::default().with_rule(Rule::Renju)).len(),
        1
    );
    assert_eq!(database.continuations(&game("a1"), &Filter::default()), []);
}

#[test]
fn continuations_agree_with_a_scan_of_random_games() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(14);
    let mut database = Database::new();
    let mut steps = Vec::new();
    for _ in 0..300 {
        let mut game = Game::new(Rules::new(Rule::Freestyle, 5).unwrap());
        for _ in 0..5 {
            let before = game.clone();
            game.act(game.random_action(&mut random).unwrap()).unwrap();
            steps.push((before.canonical_key(), game.canonical_key(), before));
        }
        database.add(&Record::from_game(&game)).unwrap();
    }
    for (key, _, position) in &steps[..100] {
        let position = position.transformed(Symmetry::ALL[random.random_range(0..8)]);
        let moves = database.continuations(&position, &Filter::default());
        assert_eq!(
            moves.iter().map(|mv| mv.games).sum::<usize>(),
            steps.iter().filter(|step| step.0 == *key).count()
        );
        for mv in moves {
            let mut after = position.clone();
            after.play(mv.played.point().unwrap()).unwrap();
            let alike =
                steps.iter().filter(|step| (step.0, step.1) == (*key, after.canonical_key()));
            // Two moves that are no images of each other can still lead to images of one position.
            assert!((1..=alike.count()).contains(&mv.games));
        }
    }
}

#[test]
fn dates_are_read_in_the_spellings_of_records() {
    for (text, expected) in [
        ("2024.05.01 09:30", "2024-05-01"),
        ("2024/5/1", "2024-05-01"),
        ("20240501", "2024-05-01"),
        ("2024年5月1日", "2024-05-01"),
        ("31.05.2024", "2024-05-31"),
        ("5/31/2024", "2024-05-31"),
        ("01/05/2024", "2024"),
        ("2024.05.??", "2024-05"),
        ("2024-00-00", "2024"),
        ("1 May 2024", "2024"),
    ] {
        assert_eq!(text.parse::<Date>().unwrap().to_string(), expected);
    }
    for text in ["", "May", "2024-13", "24-05-01", "2024-05-32"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}
