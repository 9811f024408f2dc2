//! PlayOK's exports: tags, and then the turns of two seats.
//!
//! The `Black` tag and the score `1-0` mean the first seat, whichever colour Swap2 gives it.

use crate::record::format::chunks::Split;
use crate::record::format::grid::size_for;
use crate::record::format::reader::Reader;
use crate::record::format::wording::{result_of_score, without_score};
use crate::record::format::{Location, ReadError, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::point::{Colour, Move};
use crate::rules::rule::Rule;

/// A turn in which a seat does nothing: a pass, or a filler beside the choice of a colour.
const NOTHING: &str = "--";
/// The kinds of game that are gomoku, without Swap2 and with it.
const GOMOKU_KINDS: [&str; 2] = ["60", "61"];
/// Swap2 has chosen the colours within this many words, the move numbers among them.
const OPENING_WORDS: usize = 12;
/// The tags that are kept, and the properties that keep them.
const KEPT: [(&str, &str); 4] =
    [("Site", "PC"), ("Round", "RO"), ("Time", "TIME"), ("TimeControl", "TM")];

/// The name and the value of a line such as `[Black "First"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(char::is_whitespace)?;
    let value = value.trim().strip_prefix('"')?.strip_suffix('"')?;
    name.chars().all(|c| c.is_ascii_alphanumeric()).then_some((name, value))
}

fn chosen_colour(word: &str) -> Option<Colour> {
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    if is("black") { Some(Colour::Black) } else { is("white").then_some(Colour::White) }
}

/// The words that are turns, without the move numbers.
fn turns(list: &str) -> impl Iterator<Item = &str> {
    let words = list.split(text::is_separator);
    words
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.'))
        .filter(|word| !word.is_empty())
}

/// A game whose tags were left off is still told by its choice of a colour.
pub(in crate::record::format) fn is_playok(text: &str) -> bool {
    let is_turn = |word: &&str| *word == NOTHING || word.parse::<Move>().is_ok();
    let mut opening = turns(text).take(OPENING_WORDS).peekable();
    let stones = std::iter::from_fn(|| opening.next_if(is_turn)).count();
    let has_choice = stones >= 3
        && opening.next().and_then(chosen_colour).is_some()
        && opening.next().is_some_and(|word| is_turn(&word));
    has_choice || text::lines(text).take(2).any(|line| tag(line).is_some())
}

pub(in crate::record::format) fn split(_: &mut Reader, _: &str) -> Split {
    Split::Before(|game, line| {
        let last = game.trim_end().rsplit('\n').next().unwrap_or_default();
        match tag(line) {
            Some((name, _)) => tag(last).is_none() || name.eq_ignore_ascii_case("Event"),
            None => tag(last).is_none() && without_score(last).1.is_some(),
        }
    })
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    if text::content_lines(text).next().is_none() {
        return Ok(None);
    }
    let is_header = |line: &&str| line.trim().is_empty() || tag(line).is_some();
    let (header, list) =
        text.split_at(text.split_inclusive('\n').take_while(is_header).map(str::len).sum());
    let value = |wanted: &str| {
        let found =
            header.lines().filter_map(tag).find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found
            .map(|(_, value)| value)
            .filter(|&value| !matches!(value, "?" | "-"))
            .unwrap_or_default()
    };
    let broken = |reader: &Reader, (word, reason): (&str, String)| {
        reader.broken(Location::of(word, text), reason)
    };

    let (list, score) = without_score(list);
    let (moves, first_seat) = read_turns(list).map_err(|fault| broken(reader, fault))?;
    let (size, rule) = match value("GameType") {
        "" => (reader.unstated_size(size_for(moves.iter().filter_map(|&(_, mv)| mv))), None),
        kind => (
            read_game_type(reader, kind).map_err(|reason| broken(reader, (kind, reason)))?,
            Some(Rule::Standard),
        ),
    };
    let mut record = reader.start(size, rule)?;
    reader.append_all(&mut record, moves.into_iter(), |word| Location::of(word, text))?;

    let [black, white] =
        if first_seat == Colour::Black { ["Black", "White"] } else { ["White", "Black"] };
    let info = record.info_mut();
    info.black = value(black).to_owned();
    info.white = value(white).to_owned();
    info.event = value("Event").to_owned();
    info.date = value("Date").to_owned();
    info.result = score.or_else(|| result_of_score(value("Result")));
    if let Some(result) = info.result.as_mut().filter(|_| first_seat == Colour::White) {
        result.winner = result.winner.map(Colour::opponent);
    }
    for (name, property) in
        KEPT.into_iter().chain([(&*format!("{black}Elo"), "BR"), (&*format!("{white}Elo"), "WR")])
    {
        reader.keep(&mut record, NodeId::ROOT, property, value(name))?;
    }
    Ok(Some(record))
}

/// The size in a `GameType`, such as `61,15`.
fn read_game_type(reader: &mut Reader, game_type: &str) -> Result<u8, String> {
    let mut fields = game_type.split(text::is_separator).filter(|field| !field.is_empty());
    if !fields.next().is_some_and(|kind| GOMOKU_KINDS.contains(&kind)) {
        return Err("this is another of PlayOK's games: gomoku's GameType is 60 or 61".into());
    }
    let side = fields.next().and_then(|side| side.parse().ok()).ok_or("GameType gives no size")?;
    reader.stated_size(side, side)
}

/// Each move with its word, or `None` for a word that is no move.
type Moves<'a> = Vec<(&'a str, Option<Move>)>;

/// The moves, and the colour of the first seat; or a word and what is wrong with it.
fn read_turns(list: &str) -> Result<(Moves<'_>, Colour), (&str, String)> {
    let mut moves = Moves::new();
    let mut first_seat = None;
    let mut words = turns(list).filter(|&word| word != "*").peekable();
    while let Some(word) = words.next() {
        if let Some(colour) = chosen_colour(word) {
            // The second seat chooses after three stones, and the first after five.
            first_seat = Some(match (first_seat, moves.len()) {
                (None, 3) => colour.opponent(),
                (None, 5) => colour,
                _ => {
                    return Err((
                        word,
                        "a colour is chosen once, after three stones or five".into(),
                    ));
                }
            });
            // White moves next, so the seat that takes it moves again after a filler.
            words.next_if(|&next| colour == Colour::White && next == NOTHING);
        } else if word != NOTHING {
            moves.push((word, word.parse().ok()));
        } else if moves.len() == 1 {
            return Err((
                word,
                "this is Kurnik's old form for renju, with offered moves, which is not read".into(),
            ));
        } else if words.peek().is_none_or(|next| chosen_colour(next).is_none()) {
            moves.push((word, Some(Move::Pass)));
        }
    }
    Ok((moves, first_seat.unwrap_or(Colour::Black)))
}
