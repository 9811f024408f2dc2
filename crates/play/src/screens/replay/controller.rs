//! Where a replay stands, and the AI's review of it.

use std::time::Duration;

use board2048::{Direction, Game, Review, ReviewedMove, Turn};

use crate::common::{Absence, Context, Pace, ScreenCommand, ScreenUi, Transition};

/// Milliseconds between moves while it plays.
const BEAT: u64 = 280;
const COSTLIEST: usize = 5;
/// The summary of a review in progress is renewed after this many milliseconds.
const STEADY: u64 = 250;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Seek(usize),
    Play,
    Review,
    /// Takes the game up at the move that is shown.
    PlayOn,
    /// Takes the position to the trainer, with the move that is to be bettered if there is one.
    Train(Option<Direction>),
}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

/// What takes a pass over every verdict to work out.
#[derive(Default)]
pub(super) struct Summary {
    pub(super) costliest: Vec<ReviewedMove>,
    pub(super) luck: f32,
    pub(super) luck_share: f32,
    pub(super) values: Vec<f32>,
    pub(super) made: Duration,
}

pub struct Replay {
    pub(super) game: Game,
    pub(super) length: usize,
    pub(super) turn: Option<Turn>,
    pub(super) changed: Duration,
    pub(super) playing: bool,
    pub(super) reviewing: bool,
    pub(super) review: Option<Review>,
    pub(super) summary: Summary,
    /// Why the review cannot begin.
    pub(super) absence: Option<Absence>,
    /// Whether a request would make the review exact.
    pub(super) could_be_solved: bool,
}

impl Replay {
    /// At the end of the moves that stand in `game`.
    pub fn new(game: Game, reviewing: bool, now: Duration) -> Self {
        let length = game.moves().len();
        Self {
            game,
            length,
            turn: None,
            changed: now,
            playing: false,
            reviewing,
            review: None,
            summary: Summary::default(),
            absence: None,
            could_be_solved: false,
        }
    }

    pub(super) fn at(&self) -> usize {
        self.game.moves().len()
    }

    fn seek(&mut self, moves: usize, now: Duration) {
        let moves = moves.min(self.length);
        if moves != self.at() {
            self.turn = self.game.turn(self.at()).filter(|_| moves == self.at() + 1);
            self.game.seek(moves);
            self.changed = now;
        }
    }

    pub(super) fn carry_out(&mut self, command: Command, cx: &Context) -> Transition {
        match command {
            Command::Seek(moves) => {
                self.playing = false;
                self.seek(moves, cx.now);
            }
            Command::Play => {
                self.playing = !self.playing;
                if self.at() == self.length {
                    self.seek(0, cx.now);
                }
            }
            Command::Review => self.reviewing = !self.reviewing,
            Command::PlayOn => return Transition::PlayTiles(Box::new(self.game.clone())),
            Command::Train(played) => {
                return Transition::Train(Box::new(self.game.clone()), played);
            }
        }
        Transition::Stay
    }

    /// Starts the review once it is wanted and the AI is there.
    pub(super) fn start_review(&mut self, cx: &mut Context, deadline: Duration) -> Transition {
        let could_be_solved = cx.tile_ai.could_solve(self.game.rules().size());
        if std::mem::replace(&mut self.could_be_solved, could_be_solved) && !could_be_solved {
            self.review = None;
            self.summary = Summary::default();
        }
        if self.reviewing && self.review.is_none() {
            let mut whole = self.game.clone();
            whole.seek(self.length);
            let ai = cx.tile_ai(whole.rules(), deadline);
            self.absence = ai.as_ref().err().copied();
            if let Ok(ai) = ai {
                self.review = Some(ai.review(&whole));
                return Transition::TilesReviewed;
            }
        }
        Transition::Stay
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.reviewing)
    }

    /// The verdict on the move that comes next.
    pub(super) fn verdict(&self) -> Option<&ReviewedMove> {
        self.review()?.moves().get(self.at())
    }

    /// Lets time pass, and searches until `deadline`.
    pub(super) fn advance(&mut self, cx: &mut Context, deadline: Duration) -> Pace {
        if self.playing && !cx.is_covered && !cx.within(self.changed, BEAT) {
            self.seek(self.at() + 1, cx.now);
            self.playing = self.at() < self.length;
        }
        if let Some(review) =
            self.review.as_mut().filter(|review| self.reviewing && review.progress() < 1.0)
        {
            if cx.work(deadline, |_| review.step())
                || review.progress() == 1.0
                || !cx.within(self.summary.made, STEADY)
            {
                // The graph runs from 0 to 1, and exact values are points.
                let values = || review.moves().iter().map(ReviewedMove::value);
                let scale = values().fold(1.0, f32::max);
                let values = values().map(|value| value / scale).collect();
                self.summary = Summary {
                    costliest: review.costliest(COSTLIEST),
                    luck: review.luck(),
                    luck_share: review.luck_share(),
                    values,
                    made: cx.now,
                };
            }
            return Pace::Searching;
        }
        let waiting = self.absence.filter(|_| self.reviewing).map_or(Pace::Idle, Absence::pace);
        waiting.max(Pace::animating(self.playing || cx.within(self.changed, BEAT)))
    }
}
