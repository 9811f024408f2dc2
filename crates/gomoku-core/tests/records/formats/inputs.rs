//! One input of each kind that players save and paste. `inputs/expected.tsv` has the main results,
//! where `?` marks a rule or size that the file does not state.

use gomoku_core::Colour::{Black, White};
use gomoku_core::{
    Colour, Format, NodeId, ReadOptions, ReadWarning, Reading, Record, Rule, Symmetry,
};

use super::{last, library, main_moves, read};
use crate::support::point;

macro_rules! inputs {
    ($($name:literal => $format:ident,)*) => {
        [$(($name, include_bytes!(concat!("../inputs/", $name)) as &[u8], Format::$format)),*]
    };
}

const INPUTS: [(&str, &[u8], Format); 27] = inputs! {
    "01-renjuoffline.xml" => RenjuOffline,
    "02-gbk-one-odd-comment.lib" => Lib,
    "03a-swap-5-free.rif" => Rif,
    "03b-swap-gomoku-taraguchi.rif" => Rif,
    "03c-classic.rif" => Rif,
    "03d-gomoku-swap2.sgf" => Sgf,
    "04a-one-game-per-line.txt" => Moves,
    "04b-lines-ambiguous.txt" => Moves,
    "05a-big5-names.sgf" => Sgf,
    "05b-euc-kr-names.sgf" => Sgf,
    "06-dashes-pass.txt" => Moves,
    "07a-hex-pairs.txt" => Hex,
    "07b-hex-pairs-refused.txt" => Hex,
    "09a-playok-one.txt" => PlayOk,
    "09b-playok-many.txt" => PlayOk,
    "10-trailing-result.txt" => Moves,
    "12a-offset-openings.txt" => Offsets,
    "12b-offset-size-unstated.txt" => Offsets,
    "14-gomocalc-link.txt" => Link,
    "15-ccgc.txt" => Ccgc,
    "16a-own-diagram.txt" => Diagram,
    "16b-renlib-text-board.txt" => Diagram,
    "16c-bare-diagram.txt" => Diagram,
    "17-resign.sgf" => Sgf,
    "18-one-bad-game.rif" => Rif,
    "19a-rapfi-lz4.db" => Db,
    "19b-yixin-plain.db" => Db,
};

fn bytes(start: &str) -> &'static [u8] {
    INPUTS.iter().find(|(name, ..)| name.starts_with(start)).unwrap().1
}

fn input(start: &str) -> Reading {
    read(bytes(start))
}

fn lines(reading: &Reading) -> String {
    reading.records().iter().map(main_moves).collect::<Vec<_>>().join(" ")
}

fn winners(reading: &Reading) -> Vec<Option<Colour>> {
    reading.records().iter().map(|record| record.info().result.as_ref().unwrap().winner).collect()
}

fn players(record: &Record) -> [&str; 2] {
    [&record.info().black, &record.info().white]
}

fn refusal(text: &str) -> String {
    Record::read(text.as_bytes(), ReadOptions::default()).unwrap_err().to_string()
}

#[test]
fn every_input_gives_its_format_rule_size_and_games() {
    let rows: Vec<_> = include_str!("../inputs/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), INPUTS.len());
    for (row, (name, bytes, format)) in rows.into_iter().zip(INPUTS) {
        let [file, rule, size, games, main_lines] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let reading = read(bytes);
        let rules = reading.record().rules();
        let is_assumed = |warning| reading.warnings().contains(&warning);
        let mark = if is_assumed(ReadWarning::AssumedRule(rules.rule())) { "?" } else { "" };
        assert_eq!((file, reading.format()), (name, format));
        // A library's rule is always assumed.
        assert_eq!(
            format!("{}{mark}", rules.rule()),
            format!("{rule}{}", if format == Format::Lib { "?" } else { "" }),
            "{name}"
        );
        assert_eq!(rules.size().to_string(), size.trim_end_matches('?'), "{name}");
        assert!(
            !size.ends_with('?') || is_assumed(ReadWarning::AssumedSize(rules.size())),
            "{name}"
        );
        assert_eq!(reading.records().len().to_string(), games, "{name}");
        if format == Format::Db {
            let images =
                Symmetry::ALL.map(|symmetry| main_moves(&reading.record().transformed(symmetry)));
            assert!(images.iter().any(|image| image == main_lines), "{name}: {images:?}");
        } else {
            assert_eq!(lines(&reading), main_lines.trim_matches('-'), "{name}");
        }
        for record in reading.records() {
            assert_eq!(record.first_violation(), None, "{name}");
            assert_eq!(read(record.write(Format::Sgf).unwrap().bytes()).record(), record, "{name}");
        }
    }
}

#[test]
fn text_inputs_read_the_same_however_they_are_saved() {
    for (name, bytes, format) in INPUTS {
        let Some(text) = str::from_utf8(bytes).ok().filter(|_| format != Format::Db) else {
            continue;
        };
        let text = text.replace("\r\n", "\n");
        let marked = format!("\u{feff}{text}");
        let variants = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\n \n{}\n\n", text.replace('\n', " \n\n")).into(),
            text.trim_end().into(),
            text.to_uppercase().into(),
            text.to_lowercase().into(),
            text.replace(", ", ";").into(),
        ];
        let clean = read(bytes);
        for variant in variants {
            let reading = Record::read(&variant, ReadOptions::default());
            let found = reading
                .map(|reading| (reading.format(), lines(&reading), reading.record().rules()));
            assert_eq!(
                found,
                Ok((format, lines(&clean), clean.record().rules())),
                "{name}: {}",
                variant.escape_ascii()
            );
        }
    }
}

#[test]
fn names_and_results_are_read() {
    let offline = input("01");
    assert_eq!(
        (players(offline.record()), winners(&offline)),
        (["Black", "White"], vec![Some(Black), Some(White)])
    );
    assert_eq!(offline.record().info().date, "2024-05-01");

    let one = input("09a");
    assert_eq!((players(one.record()), winners(&one)), (["Second", "First"], vec![Some(White)]));
    let many = input("09b");
    let black: Vec<_> = many.records().iter().map(|record| players(record)[0]).collect();
    assert_eq!(black, ["First", "First", "Second", "First"]);
    assert_eq!(winners(&many), [Some(White), Some(Black), None, Some(Black)]);

    let contest = input("15");
    assert_eq!(
        (players(contest.record()), &contest.record().info().event[..]),
        (["黑队", "白队"], "测试赛")
    );
    for start in ["10", "15", "17"] {
        assert_eq!(winners(&input(start)), [Some(Black)], "{start}");
    }
}

#[test]
fn a_guessed_encoding_is_reported_and_can_be_named() {
    let named = |start, label: &str| {
        let reading =
            Record::read(bytes(start), ReadOptions::default().with_encoding(label.parse().ok()));
        reading.unwrap().into_record()
    };
    for start in ["02", "05a", "05b", "19b"] {
        let is_guess = |warning: &ReadWarning| matches!(warning, ReadWarning::GuessedEncoding(_));
        assert!(input(start).warnings().iter().any(is_guess), "{start}");
    }
    let library = named("02", "gbk");
    assert_eq!(
        library.comment(library.main_line().nth(2).unwrap()),
        "白棋斜着防守，局面还很平衡。"
    );
    assert_eq!(players(&named("05a", "big5")), ["黑方", "白方"]);
    assert_eq!(players(&named("05b", "EUC-KR")), ["흑돌", "백돌"]);
}

#[test]
fn renjunets_rule_names_are_stated_rules() {
    let renju = "Classic/Taraguchi-7/Super Taraguchi-10/Sakata/Tarannikov/Yamaguchi/Jonsson/Rejection/Experimental/\
        Soosyrv-8 (with indulgence)/Yamasyrv-5/LianHuan-5/Swap-5/Swap-5 free/Swap gomoku + Taraguchi-10";
    let standard = "Gomoku - Pro/Gomoku - Swap/Gomoku - Swap 2/Gomoku - Experimental";
    for (names, rule) in [(renju, Rule::Renju), (standard, Rule::Standard)] {
        for name in names.split('/') {
            let rif =
                format!("<a><rule id='1' name='{name}'/><game rule='1'><move>h8</move></game></a>");
            for file in [rif, format!("(;RU[{name}];B[hh])")] {
                let reading =
                    Record::read(file.as_bytes(), ReadOptions::default().with_rule(Rule::Caro));
                assert_eq!(reading.unwrap().record().rules().rule(), rule, "{file}");
            }
        }
    }
}

#[test]
fn lists_of_moves_are_one_game_or_many() {
    for (text, expected, joined) in [
        ("h8\ni9\nj8\nh8", "h8i9j8h8", false),
        ("h8 i9\nj8 g8\n", "h8i9j8g8", false),
        ("1. h8 i9 2. j8 g8\n3. i7 k9 4. j6", "h8i9j8g8i7k9j6", false),
        ("c3 d4 e3\nk11 l12", "c3d4e3k11l12", true),
        ("h8i9\nh8h9", "h8i9 h8h9", false),
        ("1. a1 b2\n2. c3\n1. d4 e5", "a1b2c3 d4e5", false),
        ("1) h8 i9\n2) h8 h9", "h8i9 h8h9", false),
        ("a1 b2\nc3 1-0\nd4 e5 0-1", "a1b2c3 d4e5", false),
        ("h8 i9 j8\ng8 i7\n\nh8 h9 j10\ng7", "h8i9j8g8i7 h8h9j10g7", false),
        (r#"["h8i9j8", "h8h9j10"]"#, "h8i9j8 h8h9j10", false),
        ("[\n \"h8 i9\",\n \"h8 -- h9\"\n]", "h8i9 h8passh9", false),
        (r#"["h8","i9","j8"]"#, "h8i9j8", false),
        ("# My openings\nh8i9\nh8h9\n", "h8i9 h8h9", false),
        ("# My game\nh8 i9", "h8i9", false),
        ("h8 - i9 --- j8 --> g8--i7", "h8i9j8g8i7", false),
        ("1. h8 2.-- 3. i9,--,j8", "h8passi9passj8", false),
        ("h8,i9,0.5-0.5", "h8i9", false),
        ("h8 i9 *", "h8i9", false),
        ("h8i9--g7", "h8i9passg7", false),
        ("h8--j10g7--", "h8passj10g7pass", false),
        ("h8--i9--g7", "h8i9g7", false),
        ("My games, round 3\n\nh8 i9\nh8 h9\n", "h8i9 h8h9", false),
        ("我的对局\nh8 i9", "h8i9", false),
        ("moves,result\n\"h8 i9\",1-0\n\"h8 h9\",0-1\n", "h8i9 h8h9", false),
        ("a8b9", "a8b9", false),
        ("1a8", "a8", false),
        ("8899\n8889aa", "h8i9 h8h9j10", false),
        ("See https://gomocalc.com/#/h8i9 or\n(gomocalc.com/#/h8h9)", "h8i9 h8h9", false),
        ("1. d4 f6 2. d7 black 3. g7 c3 1-0", "d4f6d7g7c3", false),
        ("{{C5}[a][b];\nB(H,8);\nW(I,9)}\n{[C5];B(H,8)MARK[-1]}", "h8i9 h8", false),
    ] {
        let reading = read(text);
        let is_joined =
            reading.warnings().iter().any(|warning| matches!(warning, ReadWarning::JoinedLines(_)));
        assert_eq!((&lines(&reading)[..], is_joined), (expected, joined), "{text}");
    }
    assert!(input("04b").warnings().contains(&ReadWarning::JoinedLines(2)));
}

#[test]
fn a_game_that_white_begins_is_the_same_in_every_format_that_states_colours() {
    let board = ". . . . .\n. . . . .\n. . O1 . .\n. . . . .\nX2 . . . .\n";
    for text in ["(;SZ[5];W[cc];B[ae])", "{[C5][a][b];W(C,3);B(A,1)}", board] {
        let record = read(text).into_record();
        assert_eq!(record.to_move(NodeId::ROOT), White, "{text}");
        assert_eq!(record.first_violation(), None, "{text}");
    }
}

#[test]
fn a_result_in_words_may_end_a_list() {
    let [black, white] = Colour::ALL.map(Some);
    for (end, winner) in
        [("Black wins.", black), ("(w+r)", white), ("B+", black), ("白胜", white), ("draw", None)]
    {
        let reading = read(format!("h8 i9 j10 {end}\n"));
        assert_eq!((lines(&reading), winners(&reading)), ("h8i9j10".into(), vec![winner]), "{end}");
    }
}

#[test]
fn offsets_follow_the_callers_size() {
    let reading = Record::read(bytes("12b"), ReadOptions::default().with_size(15)).unwrap();
    assert_eq!(lines(&reading), "h8i9j7 h8g7i5f9");
    assert!(!input("12a").warnings().contains(&ReadWarning::AssumedSize(20)));
}

#[test]
fn what_is_not_read_is_named() {
    for (text, cause) in [
        ("https://gomocalc.com/#/settings", "holds no moves"),
        ("https://gomocalc.com/#/", "holds no moves"),
        ("{[C6][a][b];B(J,10)}", "the game C6"),
        ("[Site \"kurnik\"]\n\n1. h8 -- 2. h9 j10", "old form for renju"),
        ("[GameType \"20,0\"]\n\n1. e4 e5", "another of PlayOK's games"),
        ("<games><game><id>1</id></game></games>", "neither <move> nor <board>"),
        (". . . . .\n. X . . .\n. . O . .\n. . . . .", "the board is 5×4"),
        (
            ". . . . .\n. X . . .\n. . O . . .\n. . . . .\n. . . . .",
            "line 3, column 1: this row has 6 points",
        ),
        ("7,7 8,8 9,9", "is not a move"),
        ("hello world", "\"hello\" is not a move"),
        ("hh\ni9\nj8", "\"hh\" is not a move"),
        ("opening h8 i9\nj8 g8", "\"opening\" is not a move"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn diagrams_paste_back() {
    let bare = input("16c").into_record();
    let stones =
        |colour| bare.setup(NodeId::ROOT).iter().filter(|stone| stone.1 == Some(colour)).count();
    assert_eq!((stones(Black), stones(White), bare.to_move(NodeId::ROOT)), (4, 3, White));
    assert_eq!(bare.board_at(NodeId::ROOT).get(point("j10")), Some(Black));
    assert!(
        read("xxx..\n.....\n..o..\n.....\n.....")
            .warnings()
            .contains(&ReadWarning::AssumedTurn(White))
    );

    for sgf in ["(;SZ[5]AW[ee]PL[B];B[cc];W[];B[aa]LB[bb:A])", "(;SZ[26];B[zz];W[oa])", "(;SZ[9])"]
    {
        let record = read(sgf).into_record();
        assert_eq!(read(record.text_diagram(last(&record))).record(), &record, "{sgf}");
    }
}

#[test]
fn one_bad_game_is_named_and_the_others_load() {
    let [ReadWarning::Skipped(skipped)] = input("18").warnings()[..] else { panic!() };
    assert_eq!((skipped.count(), skipped.first()), (1, 2));
    assert!(skipped.to_string().contains("game 2: line 18, column 1: j19 is off"), "{skipped}");
}

#[test]
fn a_book_becomes_a_tree_with_its_comments_and_labels() {
    for start in ["19a", "19b"] {
        let book = input(start).into_record();
        let line: Vec<_> = book.main_line().collect();
        assert_eq!((book.nodes().count(), book.children(line[2]).count()), (1 + 6, 2));
        assert_eq!([line[1], line[5]].map(|id| book.comment(id)), ["The centre.", "黑胜"]);
        assert_eq!(
            book.labels(line[4]),
            [(book.action(line[5]).unwrap().point().unwrap(), "w".into())]
        );
    }
}

/// A renju book with these stones, as columns and rows from the top, and these texts.
fn book(entries: &[(&[u8], &str)]) -> Vec<u8> {
    let mut bytes = (entries.len() as u32).to_le_bytes().to_vec();
    for (stones, text) in entries {
        for field in [[&[2, 15, 15], *stones].concat(), [&[0; 5], text.as_bytes()].concat()] {
            bytes.extend((field.len() as u16).to_le_bytes());
            bytes.extend(field);
        }
    }
    bytes
}

#[test]
fn a_books_transpositions_passes_strays_and_board_labels_are_kept_or_reported() {
    let reading = read(book(&[
        (&[0, 1], "@BTXT@21next\nE0far\x08one\x08two"),
        (&[5, 3], ""),
        (&[0, 1, 2, 1], ""),
        (&[5, 3, 2, 1], ""),
        (&[0, 1, 5, 3, 2, 1], "met"),
        (&[0, 1, 5, 3, 2, 1, 255, 255], ""),
        (&[7, 7, 7, 8, 9, 9], "stray"),
    ]));
    assert_eq!(reading.warnings(), [ReadWarning::Unreached(1), ReadWarning::Transpositions(1)]);
    let record = reading.record();
    let comments: Vec<_> =
        record.nodes().map(|id| record.comment(id)).filter(|text| !text.is_empty()).collect();
    assert_eq!(
        comments,
        ["one\ntwo", "met", &format!("= {}", main_moves(record).strip_suffix("pass").unwrap())]
    );
    let line: Vec<_> = record.main_line().collect();
    let reply = record.action(line[2]).unwrap().point().unwrap();
    assert!(
        record.labels(line[1]).contains(&(reply, "next".into()))
            && record.labels(line[1]).len() == 2
    );

    let whole = book(&[(&[7, 7], "")]);
    let error = Record::read(&whole[..whole.len() - 1], ReadOptions::default()).unwrap_err();
    assert!(error.to_string().contains("1 positions are promised"), "{error}");
}

#[test]
fn a_library_of_3_6_million_labelled_moves_loads() {
    let points: Vec<u8> =
        (0..15).flat_map(|row| (1..=15).map(move |column| 16 * row + column)).collect();
    fn write(nodes: &mut Vec<u8>, points: &[u8], widths: &[usize]) {
        for (index, &point) in points[..widths[0]].iter().enumerate() {
            let [leaf, sibling] = [widths.len() == 1, index + 1 < widths[0]].map(u8::from);
            nodes.extend([point, 1 | leaf << 6 | sibling << 7, 0, 1, b'a', 0]);
            if widths.len() > 1 {
                write(nodes, &[&points[..index], &points[index + 1..]].concat(), &widths[1..]);
            }
        }
    }
    let mut nodes = Vec::new();
    write(&mut nodes, &points, &[1, 224, 223, 71]);
    let record = read(library(&nodes)).into_record();
    assert_eq!(record.nodes().map(|id| record.labels(id).len()).sum::<usize>(), 3_596_769);
}
