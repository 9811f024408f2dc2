//! Boards drawn in text: our own diagrams, RenLib's Text Board, and bare rows of `X`, `O` and `.`.

use crate::record::format::reader::{Reader, full};
use crate::record::format::{Location, ReadError, ReadWarning, text};
use crate::record::tree::{NodeId, Record};
use crate::rules::move_list::moves_in;
use crate::rules::point::{Colour, Move, Point};
use crate::rules::rule::Rules;

/// The line under RenLib's board, after which its moves are listed.
const RENLIB_MARK: &str = "text board";
/// What a vacant point may be drawn as. All but the first are star points.
const VACANT: [char; 5] = ['.', '+', '*', '·', '_'];

/// A stone, with its move's number if it shows one.
#[derive(Clone, Copy)]
struct Stone {
    colour: Colour,
    number: Option<u16>,
}

/// The points of a line that is a row of the board, with or without its number on either side.
fn row(line: &str) -> Option<Vec<Option<Stone>>> {
    let is_frame = |c: char| text::is_separator(c) || c == ':';
    let mut rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || is_frame(c));
    let mut points = Vec::new();
    while let Some(symbol) =
        rest.chars().next().filter(|_| points.len() <= usize::from(Rules::MAX_SIZE))
    {
        if rest.chars().all(|c| c.is_ascii_digit() || is_frame(c)) {
            break;
        }
        let after = &rest[symbol.len_utf8()..];
        let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().ok().filter(|&number| number > 0);
        points.push(match symbol {
            'X' | 'x' | '●' => Some(Stone { colour: Colour::Black, number }),
            'O' | 'o' | '○' => Some(Stone { colour: Colour::White, number }),
            _ if VACANT.contains(&symbol) => None,
            _ => return None,
        });
        rest = after.trim_start_matches(is_frame);
    }
    (points.len() >= Rules::MIN_SIZE.into()).then_some(points)
}

/// The lines from the board's first row on.
fn from_first_row(text: &str) -> impl Iterator<Item = &str> + Clone {
    const MOST_LINES_ABOVE: usize = 20;
    let above =
        text::lines(text).take(MOST_LINES_ABOVE).take_while(|line| row(line).is_none()).count();
    text::lines(text).skip(above)
}

/// Three rows are enough, so that a board that was cut short is named as one.
pub(in crate::record::format) fn is_board(text: &str) -> bool {
    let rows: Vec<_> = from_first_row(text).map_while(row).take(Rules::MAX_SIZE.into()).collect();
    // A list of moves in the columns o and x has no vacant point, and no stone without a number.
    let is_drawn = |point: &Option<Stone>| point.is_none_or(|stone| stone.number.is_none());
    let is_full_and_square = rows.iter().all(|row| row.len() == rows.len());
    rows.len() >= 3 && (is_full_and_square || rows.iter().flatten().any(is_drawn))
}

pub(in crate::record::format) fn read(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    let lines = from_first_row(text);
    let most_rows = usize::from(Rules::MAX_SIZE) + 1;
    let rows: Vec<_> =
        lines.clone().map_while(|line| Some((line, row(line)?))).take(most_rows).collect();
    let broken = |reader: &Reader, line: &str, reason: String| {
        reader.broken(Location::of(line, text), reason)
    };
    let Some((top, first)) = rows.first() else {
        return Err(broken(reader, text, "expected rows of X, O and .".into()));
    };
    if let Some((line, uneven)) = rows.iter().find(|(_, points)| points.len() != first.len()) {
        let reason =
            format!("this row has {} points, and the first has {}", uneven.len(), first.len());
        return Err(broken(reader, line, reason));
    }
    let size = reader
        .stated_size(first.len() as i64, rows.len() as i64)
        .map_err(|reason| broken(reader, top, reason))?;
    let mut record = reader.start(size, None)?;

    let below = lines.skip(rows.len());
    if let Some(list) = renlib_list(text, below.clone()) {
        reader.append_all(&mut record, moves_in(list), |word| Location::of(word, text))?;
        return Ok(Some(record));
    }
    let mut stones = Vec::new();
    for (row, (_, points)) in (0..size).rev().zip(&rows) {
        stones.extend(
            (0..).zip(points).filter_map(|(column, &stone)| Some((Point::at(column, row), stone?))),
        );
    }
    let last = place_stones(reader, &mut record, stones, Location::of(top, text))?;
    read_labels(reader, &mut record, last, text, below)?;
    Ok(Some(record))
}

/// The numbered moves under RenLib's board. A line of comment may come before them.
fn renlib_list<'a>(text: &'a str, below: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let is_first_moves = |line: &&str| {
        line.split_whitespace().next() == Some("1") && moves_in(line).all(|(_, mv)| mv.is_some())
    };
    let first =
        below.skip_while(|line| !line.to_lowercase().contains(RENLIB_MARK)).find(is_first_moves)?;
    Some(&text[first.as_ptr().addr() - text.as_ptr().addr()..])
}

/// Sets up the stones that have no number, and plays the others in order. Gives the last node.
fn place_stones(
    reader: &mut Reader,
    record: &mut Record,
    mut stones: Vec<(Point, Stone)>,
    board: Location,
) -> Result<NodeId, ReadError> {
    stones.sort_by_key(|(_, stone)| stone.number);
    let (set_up, played) =
        stones.split_at(stones.partition_point(|(_, stone)| stone.number.is_none()));
    for &(point, stone) in set_up {
        record.set_stone(NodeId::ROOT, point, Some(stone.colour)).map_err(full)?;
    }
    // Beside set-up stones, the numbers may go on from an earlier diagram's.
    let mut next_number = 1;
    if !set_up.is_empty() {
        let first = played.first().map(|&(_, stone)| stone);
        next_number = first.and_then(|stone| stone.number).unwrap_or(1);
        let turn = first.map_or_else(|| turn_after(reader, set_up), |stone| stone.colour);
        record.set_to_move(NodeId::ROOT, turn).map_err(full)?;
    }

    let mut last = NodeId::ROOT;
    for &(point, Stone { colour, number }) in played {
        let number = number.unwrap_or_default();
        if number < next_number {
            return Err(reader.broken(board, format!("two stones have the number {number}")));
        }
        // A number that no stone has was a pass.
        for _ in next_number..number {
            last = reader.append(record, last, Move::Pass)?;
        }
        last = reader.append_as(record, last, point.into(), colour)?;
        next_number = number.saturating_add(1);
    }
    Ok(last)
}

/// Whose turn it is, by the counts of the stones.
fn turn_after(reader: &mut Reader, stones: &[(Point, Stone)]) -> Colour {
    let black = stones.iter().filter(|(_, stone)| stone.colour == Colour::Black).count();
    let white = stones.len() - black;
    let turn = if black > white { Colour::White } else { Colour::Black };
    if black != white && black != white + 1 {
        reader.warn(ReadWarning::AssumedTurn(turn));
    }
    turn
}

/// Reads the lines such as `b4: A` under our own diagrams.
fn read_labels<'a>(
    reader: &mut Reader,
    record: &mut Record,
    id: NodeId,
    text: &str,
    below: impl Iterator<Item = &'a str>,
) -> Result<(), ReadError> {
    let is_frame = |line: &&str| {
        let letters = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
        letters.zip('a'..).all(|(letter, expected)| letter == expected)
            || line.to_lowercase().contains(RENLIB_MARK)
    };
    for line in below.filter(|line| !is_frame(line)) {
        let label =
            line.split_once(": ").and_then(|(point, label)| Some((point.parse().ok()?, label)));
        let Some((point, label)) = label.filter(|&(point, _)| record.rules().contains(point))
        else {
            reader.warn(ReadWarning::Trailing(Location::of(line, text)));
            break;
        };
        record.set_label(id, point, label).map_err(full)?;
    }
    Ok(())
}
