use gomoku_core::Colour::{Black, White};
use gomoku_core::{
    Format, GameResult, Location, NodeId, ReadError, ReadOptions, ReadWarning, Record, Rule,
    ViolationKind,
};

use super::{last, library, main_moves, read};
use crate::support::point;

const ROOT: NodeId = NodeId::ROOT;

const DATABASE: &str = r#"<?xml version="1.0"?>
<database>
<games>
<game id="7" tournament="3" round="2" rule="1" black="10" white="11" bresult="0.5" opening="4" alt="g7" swap="R">
  <move>a15 h8 i9 a1</move><info>made &amp; up</info>
</game>
<game id="8" rule="2" bresult="0"><move></move></game>
</games>
<rules><rule id="1" name="Soosyrv-8"/><rule id="2" name="Gomoku - Swap2"/></rules>
<players><player id="10" name="First" surname="Seat"/><player id="11" name="Second"/></players>
<tournaments><tournament id="3" name="Sample Cup" start="2020-01-02"/></tournaments>
</database>"#;

#[test]
fn every_format_is_told_by_its_content_and_has_the_same_way_up() {
    for (format, file) in [
        (Format::Moves, &b"a15h8i9a1"[..]),
        (Format::Sgf, b"(;GM[4];B[aa];W[hh];B[ig];W[ao])"),
        (Format::Psq, b"Piskvorky 15x15, 11:11, 0\n1,1,0\n8,8,5\n9,7\n1,15,0\n-1\n"),
        (Format::Rec, b"one\ntwo\n0,0,0\n7,7,5\n8,6,0\n0,14,0\n15\n"),
        (Format::Lib, &library(b"\x01\0\x78\0\x69\0\xe1\x40")),
        (Format::Pos, b"\x04\x00\x70\x62\xd2"),
        (Format::Sav, b"15\n15\n4\n0 0\n7 7\n6 8\n14 0\n"),
        (Format::Rif, DATABASE.as_bytes()),
    ] {
        let reading = read(file);
        assert_eq!(
            (reading.format(), main_moves(reading.record()).as_str()),
            (format, "a15h8i9a1")
        );
        assert_eq!(Record::read(file, ReadOptions::default().with_format(format)), Ok(reading));
    }
}

#[test]
fn the_caller_supplies_only_what_the_file_leaves_out() {
    let given = ReadOptions::default().with_size(19).with_rule(Rule::Caro);
    let none = ReadOptions::default();
    let assumed = |size, rule| vec![ReadWarning::AssumedSize(size), ReadWarning::AssumedRule(rule)];
    for (file, options, size, rule, warnings) in [
        ("h8", none, 15, Rule::Renju, assumed(15, Rule::Renju)),
        ("h8p1", none, 20, Rule::Renju, assumed(20, Rule::Renju)),
        ("a\nb\n15,0,0", none, 20, Rule::Freestyle, assumed(20, Rule::Freestyle)),
        ("h8", given, 19, Rule::Caro, vec![]),
        ("(;RU[Japanese];B[hh])", given, 19, Rule::Caro, vec![]),
        (
            "(;SZ[15]RU[1])",
            given,
            15,
            Rule::Standard,
            vec![ReadWarning::OtherSize(15), ReadWarning::OtherRule(Rule::Standard)],
        ),
        ("(;SZ[20]RU[Gomoku])", none, 20, Rule::Freestyle, vec![]),
        ("15 2 1 7 7", none, 15, Rule::Renju, vec![]),
    ] {
        let reading = Record::read(file.as_bytes(), options).unwrap();
        let rules = reading.record().rules();
        assert_eq!(
            (rules.size(), rules.rule(), reading.warnings()),
            (size, rule, &warnings[..]),
            "{file}"
        );
    }
}

#[test]
fn psq_trailers_are_not_moves() {
    for (seat, trailer, black, white, rule) in [
        (0, "", "", "", Rule::Freestyle),
        (0, "-1", "", "", Rule::Freestyle),
        (1, "a.exe\nb.zip\n0", "b.zip", "a.exe", Rule::Freestyle),
        (0, "A.zip\n9 row.zip\n-1\n2,Standard1", "A.zip", "9 row.zip", Rule::Standard),
        (0, "A.zip\nB.zip\n-1\n0,Renju", "A.zip", "B.zip", Rule::Renju),
    ] {
        let reading = read(format!("Piskvorky 15x15, 11:11, {seat}\n8,8,0\n{trailer}"));
        let (record, info) = (reading.record(), reading.record().info());
        assert_eq!((main_moves(record).as_str(), record.rules().rule()), ("h8", rule));
        assert_eq!((info.black.as_str(), info.white.as_str(), &info.result), (black, white, &None));
    }
}

#[test]
fn sgf_is_read_as_real_programs_write_it() {
    for (file, moves) in [
        ("\n (\n;GM[1]\n;B [hh]\n;W[ig]\n;)", "h8i9"),
        ("(;b[HH];w[IG];b[TT];w[])", "h8i9passpass"),
        ("(;SZ[20];B[tt])", "t1"),
        ("(;B[hh]SZ[19]W[ii])", "h12i11"),
        ("(;SiZe[15:15];Black[hh]5A[gg])", "h8"),
        ("Look (at this); it wins: (;(;B[hh])(;B[aa])) Bye!", "h8"),
    ] {
        assert_eq!(main_moves(read(file).record()), moves, "{file}");
    }
    let two = read("(;B[hh])\n(;SZ[9];B[aa])");
    assert_eq!(two.records().iter().map(main_moves).collect::<Vec<_>>(), ["h8", "a9"]);

    let record = read("(;C[a\\]\\\\\\\nb]C[c]LB[aa:x\\:y]ZZ[1]LB[bb:2]YY[\\]]ZZ[2])").into_record();
    assert_eq!(record.comment(ROOT), "a]\\b\nc");
    assert_eq!(record.labels(ROOT), [(point("b14"), "2".into()), (point("a15"), "x:y".into())]);
    assert_eq!(
        record.properties(ROOT),
        [("YY", "\\]"), ("ZZ", "1"), ("ZZ", "2")].map(|(a, b)| (a.into(), b.into()))
    );

    for (text, winner) in [
        ("B+1", Some(Some(Black))),
        ("w+", Some(Some(White))),
        ("0", Some(None)),
        ("Draw", Some(None)),
        ("B+DRAW", Some(None)),
        ("?", None),
    ] {
        assert_eq!(
            read(format!("(;RE[{text}])"))
                .record()
                .info()
                .result
                .as_ref()
                .map(|result| result.winner),
            winner
        );
    }
}

#[test]
fn a_rule_or_result_in_unknown_words_is_kept_until_it_is_changed() {
    let mut record = read("(;RU[House]RE[Void])").into_record();
    let written = |record: &Record| {
        String::from_utf8(record.write(Format::Sgf).unwrap().into_bytes()).unwrap()
    };
    assert!(written(&record).ends_with("SZ[15]RE[Void]RU[House])\n"));
    record.set_rule(Rule::Caro);
    record.info_mut().result = Some(GameResult { winner: None, detail: String::new() });
    assert!(written(&record).ends_with("SZ[15]RU[Caro]RE[0])\n"));
}

#[test]
fn an_sgf_setup_leaves_the_turn_to_whoever_moves_next() {
    let record = read("(;AB[aa:bb]AW[cc];W[hh];AE[aa];B[aa])").into_record();
    assert_eq!(record.first_violation(), None);
    assert_eq!(record.game_at(last(&record)).unwrap().board().stone_count(), 6);
    assert_eq!(
        read("(;B[hh];B[ii])").record().first_violation().unwrap().kind,
        ViolationKind::OutOfTurn(Black)
    );
}

#[test]
fn a_library_has_siblings_comments_marks_and_board_text() {
    let nodes = [
        &b"\0\x08hi\0\0"[..],         // an empty root with a comment
        b"\x78\x18top\x08a\r\nb\0\0", // h8, marked, with a title and a body
        b"\x69\xc1\0\x01A\0",         // i9, a leaf with board text and a sibling
        b"\x01\xc3\0\x01BC\0\0",      // not a move: board text on a15
        b"\0\x60ol\xe4\x20",          // a pass with an old-style comment
        b"\n",
    ];
    let reading = read(library(&nodes.concat()));
    let record = reading.record();
    let [root, first, _, pass] = record.nodes().collect::<Vec<_>>()[..] else {
        panic!("{record:?}")
    };
    assert_eq!([root, first, pass].map(|id| record.comment(id)), ["hi", "top\na\nb", "old"]);
    assert_eq!(record.labels(first), [(point("i9"), "A".into()), (point("a15"), "BC".into())]);
    assert_eq!(record.properties(first), [("HO".into(), "1".into())]);
    assert_eq!((record.parent(pass), record.colour(pass)), (Some(first), Some(White)));
    assert_eq!(reading.warnings(), [ReadWarning::AssumedRule(Rule::Renju)]);
}

#[test]
fn a_library_that_ends_oddly_keeps_what_it_has() {
    for (file, warning) in [
        (library(b"\x78\0\x69\0"), None),
        (b"\x78\0\x69\x40".to_vec(), None),
        (library(b"\x78\0\x69\xc0"), Some(ReadWarning::CutShort)),
        (library(b"\x78\0\x69\x48cut"), Some(ReadWarning::CutShort)),
        (library(b"\x78\0\x69\x40\x01\x40"), Some(ReadWarning::Trailing(Location::Byte(24)))),
    ] {
        let reading = read(file);
        assert_eq!(
            (main_moves(reading.record()).as_str(), reading.warnings().get(1).copied()),
            ("h8i9", warning)
        );
    }
}

#[test]
fn a_database_takes_its_names_from_its_tables() {
    let reading = read(DATABASE);
    let [first, second] = reading.records() else { panic!("{reading:?}") };
    let info = first.info();
    assert_eq!(
        [&info.black, &info.white, &info.event, &info.date],
        ["First Seat", "Second", "Sample Cup", "2020-01-02"]
    );
    assert_eq!((first.rules().rule(), first.comment(ROOT)), (Rule::Renju, "made & up"));
    let kept = [("ALT", "g7"), ("RO", "2"), ("RULES", "Soosyrv-8"), ("SWAP", "R")];
    assert_eq!(first.properties(ROOT), kept.map(|(a, b)| (a.into(), b.into())));
    assert_eq!(
        [first, second].map(|game| game.info().result.as_ref().unwrap().winner),
        [None, Some(White)]
    );
    assert_eq!((second.rules().rule(), second.nodes().count()), (Rule::Standard, 1));
}

#[test]
fn a_broken_file_says_where_and_why() {
    for (file, expected) in [
        (&b""[..], "the file holds no game"),
        (b" \r\n", "the file holds no game"),
        (b"!<arch>\n\0\x01", "the file is not text"),
        (b"\x05\x70\x71", "the file is not text"),
        (b"h8\n i9 hello", "line 2, column 5: \"hello\" is not a move"),
        (b"(;B[hh]\n;W[zz])", "line 2, column 2: \"zz\" is not a point of the 15×15 board"),
        (b"(;B[hh];W[ig]", "line 1, column 14: the file ends before"),
        (b"(;B[hh];C[oops)", "line 1, column 9: this property's value has no closing ]"),
        (b";B[hh];W[ig])", "line 1, column 1: this node is outside"),
        (b"(;B[hh](;W[ig]);B[aa])", "line 1, column 16: a node follows"),
        (b"(;B[hh];Wig])", "line 1, column 9: expected a property"),
        (b"(;SZ[99])", "line 1, column 3: the board is 99×99"),
        (b"(;GM[4];SZ[19];B[aa])", "line 1, column 9: the board size must be"),
        (b"Piskvorky 20x15, 1:1, 0\n", "line 1, column 1: the board is 20×15"),
        (
            b"Piskvorky 15x15, 1:1, 0\n8,8,0\n0,3,0\n",
            "line 3, column 1: 0,3 is off the 15×15 board",
        ),
        (b"Piskvorky 15x15, 1:1, 0\n8,8,0\nq,7,0\n-1", "line 3, column 1: \"q,7,0\" is not a move"),
        (b"Piskvorky 15x15, 1:1, 0\n8,8,0\n9,x", "line 3, column 1: \"9,x\" is not a move"),
        (b"a\nb\n7,7,0\n7,?,0\n1,1,0", "line 4, column 1: \"7,?,0\" is not a move"),
        (b"15 15 2\n7 7\n", "line 2, column 4: expected a row and found the end"),
        (b"15 15 1\n7 7\n8 8", "line 3, column 1: more follows"),
        (&library(b"\x78\0\x10\0"), "byte 22: 0x10 is no point"),
        (b"\xffRenLib\xff\x03", "byte 9: the header is cut short"),
        (b"\n<games>\n<game></gam></games>", "line 3, column 7: expected `</game>`"),
        (b"<games>\n<game><move>h8 q9</move></game></games>", "line 2, column 7: q9 is off"),
    ] {
        let error = Record::read(file, ReadOptions::default()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let long = vec![0; Record::MAX_FILE_BYTES + 1];
    assert_eq!(Record::read(&long, ReadOptions::default()), Err(ReadError::TooLarge));
    // A few bytes of a rectangle ask for hundreds of stones.
    let dense = format!("(;SZ[26]AE{})", "[aa:zz]".repeat(13_000));
    assert_eq!(
        Record::read(dense.as_bytes(), ReadOptions::default()),
        Err(ReadError::TooManyNodes)
    );
}

#[test]
fn deep_nesting_is_read_and_written_without_recursion() {
    let depth = 100_000;
    let record =
        read(format!("(;{}{})", "(;B[aa])(;W[bb]".repeat(depth), ")".repeat(depth))).into_record();
    for format in [Format::Sgf, Format::Lib] {
        assert_eq!(
            read(record.write(format).unwrap().bytes()).record().nodes().count(),
            2 * depth + 1
        );
    }
    let xml = format!("{}<game><move/></game>{}", "<a>".repeat(depth), "</a>".repeat(depth));
    assert_eq!(read(xml).records().len(), 1);
}
