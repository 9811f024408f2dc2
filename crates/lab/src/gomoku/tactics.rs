//! How many forced wins the engine finds in a file of positions.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Game, Limits, Move, Rules, parse_moves};

use super::settings::Settings;
use crate::console::{printable, progress, say};
use crate::{files, text};

pub const COLUMNS: [&str; 4] = ["rule", "size", "moves", "kind"];
const MAX_ROWS: usize = 100_000;

const ENGINE_BYTES: usize = 32 << 20;

/// Counts the positions of a file in which the engine reports a forced win.
#[derive(clap::Args)]
pub struct Args {
    /// A table, parted by tabs, semicolons or commas, whose header names the columns rule, size, moves and kind
    #[arg(default_value = "data/tactics.tsv")]
    file: PathBuf,
    /// The time for each position
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    ms: u32,
    /// A number of nodes for each position, in place of the time
    #[arg(long, conflicts_with = "ms", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The network and the search's numbers: KEY=VALUE,... as for `duel`
    #[arg(long, default_value = "")]
    engine: Settings,
}

/// A position with a forced win.
#[derive(Debug, PartialEq)]
pub struct Row {
    line: u64,
    pub rules: Rules,
    pub moves: Vec<Move>,
    pub kind: String,
}

impl Row {
    fn game(&self) -> Result<Game> {
        Ok(Game::from_moves(self.rules, &self.moves)?)
    }
}

/// Where each of the [`COLUMNS`] is, and how many there are in all.
struct Header {
    places: [usize; 4],
    width: usize,
}

impl Header {
    fn new(cells: &csv::StringRecord) -> Result<Self> {
        let mut places = [0; 4];
        for (place, name) in places.iter_mut().zip(COLUMNS) {
            let mut found = (0..cells.len()).filter(|&at| cells[at].eq_ignore_ascii_case(name));
            *place = match (found.next(), found.next()) {
                (Some(at), None) => at,
                (None, _) => bail!("expected a header with a column called {name}"),
                _ => bail!("two columns are called {name}"),
            };
        }
        Ok(Self { places, width: cells.len() })
    }

    fn row(&self, line: u64, cells: &csv::StringRecord) -> Result<Row> {
        ensure!(
            cells.iter().skip(self.width).all(str::is_empty),
            "it has more cells than the header"
        );
        let [rule, size, moves, kind] = self.places.map(|at| cells.get(at).unwrap_or_default());
        let size =
            size.parse().ok().with_context(|| format!("`{size}` is not the size of a board"))?;
        let (rules, moves) = (Rules::new(rule.parse()?, size)?, parse_moves(moves)?);
        let row = Row { line, rules, moves, kind: printable(kind) };
        ensure!(!row.moves.is_empty(), "it has no moves");
        ensure!(!row.kind.is_empty(), "it has no kind");
        ensure!(row.game()?.outcome().is_none(), "the game is over");
        Ok(row)
    }
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Row>> {
    let text = text::decode(bytes);
    let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let delimiter = [b'\t', b';'].into_iter().find(|byte| first.as_bytes().contains(byte));
    let mut table = csv::ReaderBuilder::new();
    table
        .delimiter(delimiter.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);

    let (mut header, mut rows) = (None::<Header>, Vec::new());
    for cells in table.from_reader(text.as_bytes()).records() {
        let cells = cells?;
        // The reader places a record before any empty lines that lead up to it.
        let start = cells.position().context("a row has no place in the file")?;
        let after = text.as_bytes()[start.byte() as usize..].iter();
        let line = start.line() + after.take_while(|&&byte| byte == b'\n').count() as u64;
        let at_line = || format!("line {line}");
        ensure!(!cells.as_slice().contains('\n'), "line {line}: a quote is not closed on its line");
        match &header {
            _ if cells.as_slice().is_empty() => {}
            None => header = Some(Header::new(&cells).with_context(at_line)?),
            Some(header) => rows.push(header.row(line, &cells).with_context(at_line)?),
        }
        ensure!(rows.len() <= MAX_ROWS, "it holds more than {MAX_ROWS} positions");
    }
    ensure!(!rows.is_empty(), "it holds no position");
    Ok(rows)
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        args.engine.given.keys().all(|key| key == "network"),
        "--engine takes no nodes or level; the limit is --nodes or --ms"
    );
    let rows = files::load(&args.file, files::MAX_TEXT_BYTES, parse)?;
    let limits =
        args.nodes.map_or(Limits::time(Duration::from_millis(args.ms.into())), Limits::nodes);
    let bar = progress("tactics", rows.len() as u64);
    let mut kinds = BTreeMap::<_, (u32, u32)>::new();
    let mut nodes = 0;
    let mut time = Duration::ZERO;
    let mut missed = Vec::new();
    for row in &rows {
        let game = row.game()?;
        let mut engine = args.engine.player.engine_with_memory(ENGINE_BYTES);
        let clock = Instant::now();
        let mut search = engine.start(&game, limits.clone())?;
        while !search.step(clock.elapsed()) && search.report().score().win_in().is_none() {}
        let report = search.report();
        nodes += report.nodes();
        time += clock.elapsed();
        let (found, all) = kinds.entry(&row.kind).or_default();
        *all += 1;
        match report.score().win_in() {
            Some(_) => *found += 1,
            None => missed.push(row.line.to_string()),
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    kinds.iter().for_each(|(kind, (found, all))| say(format!("{kind}: {found} of {all}")));
    let speed = nodes as f64 / time.as_secs_f64();
    say(format!(
        "all: {} of {}; {nodes} nodes in {time:.1?}, {speed:.0} a second",
        rows.len() - missed.len(),
        rows.len()
    ));
    if !missed.is_empty() {
        say(format!("missed lines: {}", missed.join(" ")));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_read_as_people_and_spreadsheets_save_it() {
        let moves = parse_moves("h8i9").unwrap();
        let expected = [Row { line: 3, rules: Rules::renju(), moves, kind: "vcf".into() }];
        let plain = "\u{feff}rule\tsize\tmoves\tkind\r\n\r\nrenju\t15\th8i9\tvcf\r\n";
        let utf16: Vec<u8> = plain.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            plain.as_bytes(),
            &utf16,
            b"\r Kind ;note; MOVES;size;rule\rvcf;caf\xe9; h8 i9 ;15;renju;;",
            b"\"rule\",size,moves,kind\n,,,\n\"renju\",\"15\",\"h8, i9\",vcf\n\n",
        ] {
            assert_eq!(parse(bytes).unwrap(), expected);
        }
    }

    #[test]
    fn a_table_that_could_be_misread_is_refused() {
        let rows = |rows: &str| format!("rule,size,moves,kind\n{rows}");
        for (table, cause) in [
            ("renju,15,h8,vcf".into(), "line 1: expected a header with a column called rule"),
            ("rule,size,moves,kind,size".into(), "two columns are called size"),
            (rows(""), "no position"),
            (rows("renju,15,h8,i9,vcf"), "line 2: it has more cells"),
            (rows("renju,15,h8,\"vcf\nrenju,15,h8,vcf"), "line 2: a quote is not closed"),
            (rows("\nrenju,15,h8"), "line 3: it has no kind"),
            (rows("renju,15,h8h8,vcf"), "occupied"),
            (rows(&"renju,5,a1,x\n".repeat(MAX_ROWS + 1)), "more than 100000"),
        ] {
            let error = format!("{:#}", parse(table.as_bytes()).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
