//! Results on standard output; progress and errors on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process;

use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

/// Prints a line of results, or ends the program: quietly, if the reader has gone away. Whatever is
/// to be saved must be saved first.
pub fn say(line: impl Display) {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            note(format!("error: cannot print the results: {error}"));
            process::exit(1);
        }
    }
}

/// Prints a remark. The work goes on if nobody is reading.
pub fn note(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// A bar that shows only on a terminal.
pub fn progress(label: &'static str, length: u64) -> ProgressBar {
    let template = "{prefix} {bar:20} {human_pos}/{human_len}, {eta} left  {wide_msg}";
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::new(length).with_style(style).with_prefix(label)
}

/// Rows of cells, in columns that line up on a terminal.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let pad =
            |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width());
        row.iter().zip(&widths).map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// An error and its causes, on one line. Any of them may quote a file.
pub fn explain(error: &anyhow::Error) -> String {
    error.chain().map(|cause| printable(&cause.to_string())).collect::<Vec<_>>().join(": ")
}

/// Text from outside, made safe for a terminal. If it is long, only its two ends are kept.
pub fn printable(text: &str) -> String {
    const END: usize = 150;
    let text = text.replace(char::is_control, " ");
    let text = text.trim();
    match (text.char_indices().nth(END), text.char_indices().nth_back(END - 1)) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}…{}", &text[..head], &text[tail..])
        }
        _ => text.into(),
    }
}
