mod inputs;
mod read;
mod reference;
mod stream;
mod text;
mod write;

use gomoku_core::{NodeId, ReadOptions, Reading, Record, format_moves};

fn read(file: impl AsRef<[u8]>) -> Reading {
    Record::read(file.as_ref(), ReadOptions::default()).unwrap()
}

fn main_moves(record: &Record) -> String {
    format_moves(record.main_line().filter_map(|id| record.action(id)?.as_move()))
}

fn last(record: &Record) -> NodeId {
    record.end_of_line(NodeId::ROOT)
}

/// A RenLib file with these bytes after its header.
fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", nodes].concat()
}
