//! The two formats in XML: RenjuNet's database, and RenjuOffline's export.

mod element;
mod games;
mod renju_offline;
mod rif;
mod write;

pub(in crate::record::format) use games::{XmlGames, is_renju_offline, is_xml};
pub(in crate::record::format) use write::write;
