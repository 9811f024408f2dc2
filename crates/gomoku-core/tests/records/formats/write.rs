use gomoku_core::{
    Colour, Format, FoulPolicy, Game, Move, NodeId, Omission, OpeningRule, Point, ReadOptions,
    Record, Rule, Rules, WriteError, parse_moves,
};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{last, main_moves, read};
use crate::support::{actions, any_rules, point, seeded};

/// A record with a little of everything.
fn sample() -> Record {
    let mut game = Game::with_opening(Rules::renju(), OpeningRule::Soosyrv8).unwrap();
    let line = "h8 h9 i9 swap g7 declare:2 keep offer:i7 offer:g9 i7 a15 pass o1 resign:black";
    actions(line).into_iter().for_each(|action| game.act(action).unwrap());
    let mut record = Record::from_game(&game);
    let info = record.info_mut();
    [info.black, info.white, info.event, info.date] =
        ["One", "Two", "Sample", "2020-01-02"].map(String::from);
    let first = record.children(NodeId::ROOT).next().unwrap();
    let variation = record.add(first, point("i9")).unwrap();
    record.set_comment(variation, "斜止打法 [indirect]\nSecond line").unwrap();
    record.set_label(first, point("i9"), "A").unwrap();
    record.set_label(first, point("a1"), "B").unwrap();
    record
}

#[test]
fn what_we_write_is_pinned_and_still_opens() {
    use Omission::{
        Comments, Date, Decisions, Event, Labels, Passes, Players, Result, Rule, Variations,
    };
    let (whole, cut) = ("h8h9i9g7i7a15passo1", "h8h9i9g7i7a15");
    let bare = [Variations, Comments, Labels, Decisions, Players, Event, Date, Result];
    let named = [Passes, Variations, Comments, Labels, Decisions, Event, Date, Result, Rule];
    for (format, golden, moves, omissions) in [
        (Format::Sgf, &include_bytes!("../../rules/golden/sample-joined.sgf")[..], whole, &[][..]),
        (Format::Lib, include_bytes!("../../rules/golden/sample.lib"), whole, &bare[3..]),
        (Format::Rif, include_bytes!("../../rules/golden/sample.rif"), whole, &bare[..4]),
        (Format::Moves, include_bytes!("../../rules/golden/sample.txt"), whole, &bare),
        (Format::Pos, include_bytes!("../../rules/golden/sample.pos"), whole, &bare),
        (Format::Psq, include_bytes!("../../rules/golden/sample-unlevelled.psq"), cut, &named),
        (Format::Rec, include_bytes!("../../rules/golden/sample.rec"), cut, &named),
        (
            Format::Sav,
            include_bytes!("../../rules/golden/sample.sav"),
            cut,
            &[&[Passes], &bare[..], &[Rule]].concat(),
        ),
    ] {
        let written = sample().write(format).unwrap();
        assert_eq!((written.bytes(), written.omissions()), (golden, omissions), "{format}");
        let reading = read(golden);
        assert_eq!((reading.format(), main_moves(reading.record()).as_str()), (format, moves));
    }
    assert_eq!(read(include_bytes!("../../rules/golden/sample.sgf")).record(), &sample());
    assert_eq!(read(include_bytes!("../../rules/golden/sample-joined.sgf")).record(), &sample());
    assert_eq!(main_moves(read(include_bytes!("../../rules/golden/sample.psq")).record()), cut);
    assert_eq!(sample().first_violation(), None);
}

/// RenLib takes a game to end at the first node that does not begin with a move to a point or `tt`.
#[test]
fn every_node_of_a_game_begins_with_a_move_where_sgf_allows_it() {
    let mut record = sample();
    let first = record.children(NodeId::ROOT).next().unwrap();
    let second = record.children(first).nth(1).unwrap();
    record.remove(second).unwrap();
    let swap = record.main_line().nth(4).unwrap();
    record.set_comment(swap, "why").unwrap();
    let note = record.add_empty(last(&record)).unwrap();
    record.set_comment(note, "afterwards").unwrap();

    let sgf = String::from_utf8(record.write(Format::Sgf).unwrap().into_bytes()).unwrap();
    let moves: Vec<_> = sgf.split(';').skip(2).map(|node| &node[..5]).collect();
    assert_eq!(moves, ["B[hh]", "W[hg]", "B[ig]", "W[gi]", "B[ii]", "W[aa]", "B[tt]", "W[oo]"]);
    assert_eq!(read(&sgf).record(), &record);
    assert!(
        read("(;SZ[20];B[])").record().write(Format::Sgf).unwrap().bytes().ends_with(b";B[])\n")
    );
    assert_eq!(record.write(Format::Db), Err(WriteError::ReadOnly(Format::Db)));
}

#[test]
fn each_loss_is_reported_alone() {
    for (file, format, omission) in [
        ("(;AB[aa];B[hh])", Format::Lib, Omission::Setup),
        ("(;B[hh];B[ii])", Format::Lib, Omission::Colours),
        ("(;B[hh];C[between];W[ii])", Format::Lib, Omission::Comments),
        ("(;B[hh]XY[1])", Format::Lib, Omission::Properties),
        ("(;B[hh]HO[1])", Format::Pos, Omission::Marks),
        ("(;B[hh]MS[5])", Format::Moves, Omission::Times),
        ("(;SZ[19];B[hh])", Format::Moves, Omission::Size),
        ("(;RU[Freestyle]PB[7,7];B[hh])", Format::Psq, Omission::Players),
    ] {
        assert_eq!(read(file).record().write(format).unwrap().omissions(), [omission], "{file}");
    }
    let large = read("(;SZ[20])").into_record();
    assert_eq!(large.write(Format::Lib), Err(WriteError::Size(Format::Lib, 20)));
    assert_eq!(read("h8".repeat(256)).record().write(Format::Pos), Err(WriteError::TooLong(256)));
}

#[test]
fn a_psq_game_comes_back_through_sgf_with_its_times_and_names() {
    let file = "Piskvorky 20x20, 0:0, 0\n8,8,0\n20,7,1250\none.zip\ntwo.zip\n-1\n";
    let sgf = read(file).record().write(Format::Sgf).unwrap();
    let psq = read(sgf.bytes()).record().write(Format::Psq).unwrap();
    assert_eq!((psq.bytes(), psq.omissions()), (file.as_bytes(), &[][..]));
}

#[test]
fn diagrams_number_the_moves() {
    let record = read("(;SZ[5]AW[ee]PL[B];B[cc];W[];B[aa]LB[bb:A])").into_record();
    let expected = " 5 X3  .  .  .  .
 4  .  .  .  .  .
 3  .  . X1  .  .
 2  .  .  .  .  .
 1  .  .  .  .  O
    a  b  c  d  e
b4: A
";
    assert_eq!(record.text_diagram(last(&record)), expected);
    assert_eq!(record.svg_diagram(last(&record)), include_str!("../../rules/golden/diagram.svg"));
}

type Edit = (Index, Index, u8, String);

fn edits(kinds: u8) -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec(
        (any::<Index>(), any::<Index>(), 0..kinds, "[a-c\\]\\[\\\\:;()\n\x08 é黑Ж]{0,6}"),
        0..40,
    )
}

fn build(rules: Rules, edits: Vec<Edit>) -> Record {
    let points: Vec<Point> = Game::new(rules).board().points().collect();
    let mut record = Record::new(rules);
    let mut nodes = vec![NodeId::ROOT];
    for (node, at, kind, text) in edits {
        let (node, at) = (*node.get(&nodes), *at.get(&points));
        match kind {
            0 => record.set_comment(node, &text).unwrap(),
            1 => record.set_label(node, at, &text).unwrap(),
            2 => nodes.push(record.add(node, Move::Pass).unwrap()),
            3..7 => nodes.push(record.add(node, at).unwrap()),
            7 => nodes.push(record.add_empty(node).unwrap()),
            8 => record
                .set_stone(
                    node,
                    at,
                    [None, Some(Colour::Black), Some(Colour::White)][text.len() % 3],
                )
                .unwrap(),
            9 => nodes.push(record.add(node, gomoku_core::Action::Offer(at)).unwrap()),
            _ => record.info_mut().white = text,
        }
    }
    record
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sgf_keeps_everything(rules in any_rules(), edits in edits(11)) {
        let record = build(rules, edits);
        prop_assert_eq!(read(record.write(Format::Sgf)?.bytes()).into_record(), record);
    }

    #[test]
    fn a_library_keeps_every_move_comment_and_label(edits in edits(7)) {
        let record = build(Rules::renju(), edits);
        let written = record.write(Format::Lib)?;
        prop_assert_eq!(written.omissions(), []);
        prop_assert_eq!(read(written.bytes()).into_record(), record);
    }

    #[test]
    fn every_format_keeps_the_main_line(
        format in prop::sample::select(Format::ALL),
        stones in prop::collection::vec((0..15u8, 0..15u8), 1..130),
    ) {
        let mut record = Record::new(Rules::freestyle());
        let mut seen = std::collections::BTreeSet::new();
        let mut points = stones.into_iter().filter_map(|(x, y)| Point::new(x, y)).filter(|&point| seen.insert(point));
        points.try_fold(NodeId::ROOT, |parent, point| record.add(parent, point))?;
        let reading = Record::read(record.write(format)?.bytes(), ReadOptions::default().with_rule(Rule::Freestyle))?;
        prop_assert_eq!((reading.format(), main_moves(reading.record())), (format, main_moves(&record)));
    }
}

#[test]
fn refused_fouls_are_kept_by_sgf_and_omitted_elsewhere() {
    let rules = Rules::renju().with_foul_policy(FoulPolicy::Refused);
    let record = Record::from_game(&Game::from_moves(rules, parse_moves("h8").unwrap()).unwrap());
    let sgf = record.write(Format::Sgf).unwrap();
    assert_eq!(sgf.bytes(), b"(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]FOULS[refused]\n;B[hh])\n");
    assert_eq!(read(sgf.bytes()).record(), &record);
    assert_eq!(record.write(Format::Rif).unwrap().omissions(), [Omission::Rule]);
}

#[test]
fn a_record_with_no_moves_is_refused_or_reads_back() {
    let mut record = Record::new(Rules::renju());
    (record.info_mut().black, record.info_mut().white) = ("R2".into(), "D2".into());
    for &format in Format::ALL {
        match record.write(format) {
            Ok(written) => {
                let options = ReadOptions::default().with_format(format);
                assert_eq!(
                    Record::read(written.bytes(), options).unwrap().record().nodes().count(),
                    1
                );
                assert!(![Format::Moves, Format::Rec].contains(&format));
            }
            Err(error) => assert_eq!(error, WriteError::NoMoves(format)),
        }
    }
}

#[test]
fn an_unnamed_player_stays_unnamed() {
    let record = read("(;PB[Ann];B[hh])").into_record();
    for format in [Format::Psq, Format::Rec] {
        assert_eq!(read(record.write(format).unwrap().bytes()).record().info(), record.info());
    }
}
