//! Boards from a spreadsheet, where an empty cell may be left blank.

use super::error::ImportError;
use crate::Tile;
use crate::rules::notation::MAX_BYTES;

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// A spreadsheet leaves out the blank rows and columns at its end, so the cells alone do not tell a
/// board's size. Only the usual one is taken on trust.
const USUAL_SIDE: usize = 4;

/// The board in `text`, with a 0 in each blank cell. `None` if the text has no such cells, or if they
/// can only be padding.
pub(super) fn fill_blanks(text: &str) -> Result<Option<String>, ImportError> {
    if text.len() > MAX_BYTES {
        return Ok(None);
    }
    let lines = text.split(LINE_ENDS).filter(|line| !line.trim_matches(' ').is_empty());
    let rows: Vec<Vec<&str>> =
        lines.map(|line| line.split([',', ';', '\t']).map(str::trim).collect()).collect();
    // A board that spells out an empty cell has no need of blank ones.
    let is_tile_or_blank = |cell: &&str| cell.is_empty() || cell.parse::<Tile>().is_ok();
    if !rows.iter().flatten().all(is_tile_or_blank)
        || !rows.iter().flatten().any(|cell| cell.is_empty())
    {
        return Ok(None);
    }
    if rows.len() == USUAL_SIDE && rows.iter().all(|row| row.len() == USUAL_SIDE) {
        let spell = |row: &Vec<&str>| {
            Vec::from_iter(row.iter().map(|&cell| if cell.is_empty() { "0" } else { cell }))
                .join(" ")
        };
        return Ok(Some(Vec::from_iter(rows.iter().map(spell)).join("/")));
    }

    // Blanks that stand in the same columns of every row are margins, and so are blank rows.
    let margins = |row: &Vec<&str>| Vec::from_iter(row.iter().map(|cell| cell.is_empty()));
    let mut margins = Vec::from_iter(rows.iter().map(margins).filter(|row| row.contains(&false)));
    margins.dedup();
    if margins.len() > 1 && margins.iter().any(|row| row.contains(&true)) {
        return Err(ImportError::Malformed {
            format: "the board",
            cause: "blank cells leave its size in doubt unless it is 4x4; write 0 in each".into(),
        });
    }
    Ok(None)
}
