//! Many games of one size, stepped together. A finished game stands until it is reset.

use board2048::{Batch, BatchError, Board, Direction, Game, Preset, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::values::exponents;

/// The library's batch holds only 4×4 games. Other sizes are stepped one by one.
#[derive(Clone)]
pub enum Lanes {
    Standard(Box<Batch>),
    Other(Rules, Vec<Lane>),
}

#[derive(Clone)]
pub struct Lane {
    board: Board,
    random: Xoshiro256PlusPlus,
    /// The seed of the next game, which so does not depend on how this one ends.
    next_seed: u64,
    score: u64,
    reward: u64,
    was_illegal: bool,
}

/// Every game's state, and what the last step did to it.
pub struct Seen {
    pub exponents: Vec<u8>,
    pub masks: Vec<[i8; 4]>,
    pub scores: Vec<i64>,
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
    pub illegal: Vec<bool>,
}

/// The mask of each set of directions, by its bits.
const MASKS: [[i8; 4]; 16] = {
    let mut masks = [[0; 4]; 16];
    let mut index = 0;
    while index < 16 * 4 {
        masks[index / 4][index % 4] = ((index / 4) >> (index % 4) & 1) as i8;
        index += 1;
    }
    masks
};

fn mask(bits: u8) -> [i8; 4] {
    MASKS[usize::from(bits) % MASKS.len()]
}

impl Lane {
    fn new(rules: Rules, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let board = *Game::new(rules, random.next_u64()).board();
        let next_seed = random.next_u64();
        Self { board, random, next_seed, score: 0, reward: 0, was_illegal: false }
    }

    fn step(&mut self, rules: Rules, direction: Direction) {
        let slide = self.board.slide(direction);
        self.was_illegal = slide.is_none();
        self.reward = 0;
        if let Some(slide) = slide {
            self.board = slide.board();
            self.board.spawn(rules.fours(), &mut self.random);
            self.reward = slide.gained();
            self.score += self.reward;
        }
    }
}

impl Lanes {
    pub fn new(games: usize, size: Size, preset: Preset, seed: u64) -> Self {
        if size == Size::STANDARD {
            let batch = Batch::with_preset(games, seed, preset).with_auto_reset(false);
            return Self::Standard(Box::new(batch));
        }
        let rules = Rules::new(preset, size);
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        let lane = |_| Lane::new(rules, seeds.next_u64());
        Self::Other(rules, (0..games).map(lane).collect())
    }

    pub fn step(&mut self, directions: &[Direction]) -> Result<(), BatchError> {
        match self {
            Self::Standard(batch) => batch.step(directions)?,
            Self::Other(rules, lanes) => {
                for (lane, &direction) in lanes.iter_mut().zip(directions) {
                    lane.step(*rules, direction);
                }
            }
        }
        Ok(())
    }

    pub fn reset(&mut self, index: usize) -> Result<(), BatchError> {
        match self {
            Self::Standard(batch) => batch.reset(index)?,
            Self::Other(rules, lanes) => lanes[index] = Lane::new(*rules, lanes[index].next_seed),
        }
        Ok(())
    }

    pub fn observe(&mut self) -> Seen {
        match self {
            Self::Standard(batch) => {
                let seen = batch.observe();
                Seen {
                    exponents: seen.boards.to_vec(),
                    masks: seen.legal.iter().map(|&bits| mask(bits)).collect(),
                    scores: seen.scores.iter().map(|&score| score.into()).collect(),
                    // A reward is far below 2³¹, and only the signed conversion is one instruction.
                    rewards: seen
                        .rewards
                        .iter()
                        .map(|&reward| reward.cast_signed() as f32)
                        .collect(),
                    ended: seen.ended.to_vec(),
                    illegal: seen.illegal.to_vec(),
                }
            }
            Self::Other(_, lanes) => {
                let masks: Vec<_> =
                    lanes.iter().map(|lane| mask(lane.board.legal_moves().bits())).collect();
                Seen {
                    exponents: lanes.iter().flat_map(|lane| exponents(&lane.board)).collect(),
                    scores: lanes.iter().map(|lane| lane.score as i64).collect(),
                    rewards: lanes.iter().map(|lane| lane.reward as f32).collect(),
                    ended: masks.iter().map(|&mask| mask == [0; 4]).collect(),
                    illegal: lanes.iter().map(|lane| lane.was_illegal).collect(),
                    masks,
                }
            }
        }
    }

    /// For each game and each direction, the exponents after that slide, and its points.
    pub fn afterstates(&mut self) -> (Vec<u8>, Vec<f32>) {
        match self {
            Self::Standard(batch) => {
                let after = batch.afterstates();
                (after.boards.to_vec(), after.rewards.iter().map(|&reward| reward as f32).collect())
            }
            Self::Other(_, lanes) => {
                let mut boards = Vec::new();
                let mut rewards = Vec::new();
                for lane in lanes {
                    for slide in Direction::ALL.map(|direction| lane.board.slide(direction)) {
                        boards.extend(exponents(
                            &slide.as_ref().map_or(lane.board, |slide| slide.board()),
                        ));
                        rewards.push(slide.map_or(0.0, |slide| slide.gained() as f32));
                    }
                }
                (boards, rewards)
            }
        }
    }
}
