//! Piskvork's `.psq` and `.rec`: one move a line, with the players' names after or before.

use crate::record::format::grid::{from_top, size_to_fit};
use crate::record::format::omission::Omissions;
use crate::record::format::reader::{Reader, full};
use crate::record::format::wording::{property, rule_named};
use crate::record::format::{Location, Omission, ReadError, ReadWarning, text};
use crate::record::tree::{NodeId, Record};
use crate::support::excerpt::excerpt;

/// `x,y` or `x,y,milliseconds`.
fn move_line(line: &str) -> Option<(i64, i64, i64)> {
    let mut numbers = text::numbers(line);
    let parsed = (numbers.next()??, numbers.next()??, numbers.next().unwrap_or(Some(0))?);
    numbers.next().is_none().then_some(parsed)
}

/// The number that ends a file's list of moves or names: `-1`, or an error code.
fn is_code(line: &str) -> bool {
    let mut numbers = text::numbers(line);
    numbers.next().flatten().is_some() && numbers.next().is_none()
}

/// Whether a line can stand for a name, and is not a damaged move.
fn is_name(line: &str) -> bool {
    let is_damaged_move = line.contains(',') && line.split(',').any(is_code);
    !is_damaged_move && !is_code(line) && move_line(line).is_none()
}

/// What follows the word that a `.psq` header begins with.
fn after_signature(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked("Piskvorky".len())?;
    word.eq_ignore_ascii_case("Piskvorky").then_some(rest)
}

pub(in crate::record::format) fn is_psq(text: &str) -> bool {
    text::lines(text).next().and_then(after_signature).is_some()
}

pub(in crate::record::format) fn is_rec(text: &str) -> bool {
    let lines: Vec<&str> = text::lines(text).take(3).collect();
    matches!(lines[..], [black, white, first] if is_name(black) && is_name(white) && move_line(first).is_some())
        && !lines[0].starts_with('(')
        && !lines[..2].iter().all(|line| text::is_remark(line))
}

pub(in crate::record::format) fn read_psq(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    let mut lines = text::lines(text);
    let header = lines.next().ok_or(ReadError::Empty)?;
    let fields = after_signature(header).unwrap_or("").split(|c: char| !c.is_ascii_digit());
    let fields: Vec<i64> = fields.filter_map(|field| field.parse().ok()).take(5).collect();
    let size = match fields[..] {
        [width, height, ..] => reader.stated_size(width, height),
        _ => Err("expected a header such as \"Piskvorky 15x15, 0:0, 0\"".to_owned()),
    };
    let size = size.map_err(|reason| reader.broken(Location::of(header, text), reason))?;

    let moves = lines.clone().take_while(|line| move_line(line).is_some());
    let mut trailer = lines.skip(moves.clone().count()).peekable();
    let names = [(); 2].map(|()| trailer.next_if(|line| is_name(line)));
    let code = trailer.next_if(|line| is_code(line));
    // Gomocup's last line is `digit,league`; the digit tells entrants apart, not colours.
    let league =
        trailer.next_if(|line| code.is_some() && league_in(line).is_some()).and_then(league_in);
    check_end(reader, text, names.into_iter().flatten().chain(code).next(), trailer)?;

    let mut record = reader.start(size, league.and_then(rule_named))?;
    append_moves(reader, &mut record, text, moves, 1)?;
    let [mut black, mut white] = names.map(|name| read_name(name.unwrap_or("")));
    // Piskvork's own tournaments name the seats, and the header says which seat began.
    if league.is_none() && fields.get(4) == Some(&1) {
        std::mem::swap(&mut black, &mut white);
    }
    let info = record.info_mut();
    info.black = black;
    info.white = white;
    info.event = league.unwrap_or("").to_owned();
    Ok(Some(record))
}

fn league_in(line: &str) -> Option<&str> {
    let (_, league) = line.split_once(text::is_separator).filter(|(digit, _)| digit.len() == 1)?;
    Some(league.trim_matches(text::is_separator)).filter(|_| move_line(line).is_none())
}

pub(in crate::record::format) fn read_rec(
    reader: &mut Reader,
    text: &str,
) -> Result<Option<Record>, ReadError> {
    let mut lines = text::lines(text);
    let (black, white) = lines.next().zip(lines.next()).ok_or(ReadError::Empty)?;
    let moves = lines.clone().take_while(|line| move_line(line).is_some());
    let mut trailer = lines.skip(moves.clone().count()).peekable();
    let code = trailer.next_if(|line| is_code(line));
    check_end(reader, text, code, trailer)?;

    let largest = moves.clone().filter_map(move_line).map(|(x, y, _)| x.max(y)).max().unwrap_or(0);
    let size = reader.unstated_size(size_to_fit(largest.try_into().unwrap_or(0)));
    let mut record = reader.start(size, None)?;
    append_moves(reader, &mut record, text, moves, 0)?;
    let info = record.info_mut();
    info.black = read_name(black);
    info.white = read_name(white);
    Ok(Some(record))
}

/// Refuses a file whose moves only seemed to end, at `stop`, because a line is damaged.
fn check_end<'a>(
    reader: &mut Reader,
    text: &str,
    stop: Option<&'a str>,
    rest: impl Iterator<Item = &'a str>,
) -> Result<(), ReadError> {
    let mut rest = rest.peekable();
    let Some(&next) = rest.peek() else { return Ok(()) };
    if rest.any(|line| !is_name(line) && !is_code(line)) {
        let line = stop.unwrap_or(next);
        let reason = format!("{:?} is not a move such as 8,8,0", excerpt(line));
        return Err(reader.broken(Location::of(line, text), reason));
    }
    reader.warn(ReadWarning::Trailing(Location::of(next, text)));
    Ok(())
}

/// Adds the moves, whose coordinates count from `origin` at the top left.
fn append_moves<'a>(
    reader: &mut Reader,
    record: &mut Record,
    text: &str,
    lines: impl Iterator<Item = &'a str>,
    origin: u32,
) -> Result<(), ReadError> {
    let size = record.rules().size();
    let from_zero = |number| u32::try_from(number).ok()?.checked_sub(origin);
    let mut last = NodeId::ROOT;
    for (line, (x, y, time)) in lines.filter_map(|line| Some((line, move_line(line)?))) {
        let point =
            from_zero(x).zip(from_zero(y)).and_then(|(column, row)| from_top(column, row, size));
        let off = || {
            reader
                .broken(Location::of(line, text), format!("{x},{y} is off the {size}×{size} board"))
        };
        let point = point.ok_or_else(off)?;
        last = reader.append(record, last, point.into())?;
        if time != 0 {
            reader.spend(Reader::NOTE)?;
            record.keep_property(last, property::TIME, &time.to_string()).map_err(full)?;
        }
    }
    Ok(())
}

fn write_moves(record: &Record, omissions: &mut Omissions, origin: u8) -> String {
    omissions.keep(&[Omission::Times]);
    let line = |(id, (column, row)): (NodeId, (u8, u8))| {
        let time: i64 =
            record.property(id, property::TIME).and_then(|time| time.parse().ok()).unwrap_or(0);
        format!("{},{},{time}\n", column + origin, row + origin)
    };
    record.main_stones(omissions).into_iter().map(line).collect()
}

fn read_name(line: &str) -> String {
    if line == "?" { String::new() } else { line.to_owned() }
}

/// The two name lines, with `?` for a name that would not read back.
fn write_names(record: &Record, omissions: &mut Omissions) -> String {
    omissions.keep(&[Omission::Players]);
    let line = |name: &String| {
        let name = name.trim();
        let fits = name.starts_with(char::is_alphanumeric)
            && is_name(name)
            && !is_psq(name)
            && !name.contains(char::is_control);
        omissions.add_if(!fits && !matches!(name, "" | "?"), Omission::Players);
        format!("{}\n", if fits { name } else { "?" })
    };
    [&record.info().black, &record.info().white].map(line).concat()
}

pub(in crate::record::format) fn write_psq(record: &Record, omissions: &mut Omissions) -> String {
    let size = record.rules().size();
    let moves = write_moves(record, omissions, 1);
    let names =
        Some(write_names(record, omissions)).filter(|names| names != "?\n?\n").unwrap_or_default();
    format!("Piskvorky {size}x{size}, 0:0, 0\n{moves}{names}-1\n")
}

pub(in crate::record::format) fn write_rec(record: &Record, omissions: &mut Omissions) -> String {
    let largest =
        record.main_stones(omissions).iter().map(|&(_, (column, row))| column.max(row)).max();
    omissions
        .add_if(size_to_fit(largest.unwrap_or(0).into()) != record.rules().size(), Omission::Size);
    write_names(record, omissions) + &write_moves(record, omissions, 0)
}
