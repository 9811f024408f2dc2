//! How each format is recognised and read: a row for each.

use super::chunks::Split;
use super::codecs::{
    ccgc, hex, link, moves, offsets, piskvork, playok, pos, renlib, sav, sgf, text_board, xml,
    yixin,
};
use super::reader::Reader;
use super::{Format, ReadError};
use crate::record::tree::Record;

/// Tells a format by the start of a file.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    Bytes(fn(&[u8]) -> bool),
    Text(fn(&str) -> bool),
}

/// Reads the text of one game. A text that holds no game, such as a blank line, gives `None`.
pub(super) type ReadGame = fn(&mut Reader, &str) -> Result<Option<Record>, ReadError>;

#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Reads the whole file at once.
    Binary(fn(&mut Reader, &[u8]) -> Result<Vec<Record>, ReadError>),
    /// Decides from the start of the file how it is cut into games, and then reads each.
    Text(fn(&mut Reader, &str) -> Split, ReadGame),
    Xml,
}

/// The first row whose sign a file has is its format. The surer a sign, the higher its row, and the
/// move list, which is any other text, is last.
pub(super) const FORMATS: [(Format, Sign, Method); 16] = [
    (Format::Db, Sign::Bytes(yixin::is_book), Method::Binary(yixin::read)),
    (Format::Pos, Sign::Bytes(pos::is_pos), Method::Binary(pos::read)),
    (Format::Lib, Sign::Bytes(renlib::is_lib), Method::Binary(renlib::read)),
    (Format::RenjuOffline, Sign::Text(xml::is_renju_offline), Method::Xml),
    (Format::Rif, Sign::Text(xml::is_xml), Method::Xml),
    (Format::Psq, Sign::Text(piskvork::is_psq), Method::Text(whole, piskvork::read_psq)),
    (Format::Rec, Sign::Text(piskvork::is_rec), Method::Text(whole, piskvork::read_rec)),
    (
        Format::Ccgc,
        Sign::Text(ccgc::is_ccgc),
        Method::Text(|_, _| Split::Before(ccgc::begins_game), ccgc::read),
    ),
    (Format::PlayOk, Sign::Text(playok::is_playok), Method::Text(playok::split, playok::read)),
    (Format::Sgf, Sign::Text(sgf::is_sgf), Method::Text(|_, _| Split::AfterTree, sgf::read)),
    (Format::Link, Sign::Text(link::is_link), Method::Text(by_lines, link::read)),
    (Format::Diagram, Sign::Text(text_board::is_board), Method::Text(whole, text_board::read)),
    (Format::Offsets, Sign::Text(offsets::is_offsets), Method::Text(offsets::split, offsets::read)),
    (Format::Hex, Sign::Text(hex::is_hex), Method::Text(by_lines, hex::read)),
    (Format::Sav, Sign::Text(sav::is_sav), Method::Text(whole, sav::read)),
    (Format::Moves, Sign::Text(moves::is_text), Method::Text(moves::split, moves::read)),
];

fn whole(_: &mut Reader, _: &str) -> Split {
    Split::Never
}

fn by_lines(_: &mut Reader, _: &str) -> Split {
    Split::After(b'\n')
}
