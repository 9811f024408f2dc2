//! A contest as a record.

use crate::record::tree::{GameResult, Record};
use crate::rules::{Colour, Contest, EndReason};

impl Contest {
    /// The record of the game, with the players' names under the colours that they ended with, and
    /// the result if there is one.
    pub fn to_record(&self) -> Record {
        let game = self.game();
        let name = |colour| self.seat(game.player_of(colour)).name().to_owned();
        let mut record = Record::from_game(game);
        let info = record.info_mut();
        info.black = name(Colour::Black);
        info.white = name(Colour::White);
        info.result = self.ending().map(|ending| GameResult {
            winner: ending.winner.map(|player| game.colour_of(player)),
            detail: sgf_detail(ending.reason).to_owned(),
        });
        record
    }
}

fn sgf_detail(reason: EndReason) -> &'static str {
    match reason {
        EndReason::Resignation => "R",
        EndReason::Time => "T",
        EndReason::Forfeit => "F",
        _ => "",
    }
}
