//! The speed of 2048's boards. A playout's throughput is in moves a second.

#[cfg(target_arch = "x86_64")]
mod baseline;

use std::convert::Infallible;
use std::hint::black_box;

use board2048::unstable::Backend;
use board2048::{Batch, Board, Direction, Odds, PackedBoard, Size};
use criterion::{Criterion, Throughput};
use rand::TryRng;

const MOVES: usize = 1 << 20;
const GAMES: usize = 1024;
const MIDGAME: &str = "2 2 4 0/8 0 8 16/0 32 32 4/128 64 2 2";

/// The baseline's generator, so that the playouts differ in their boards alone.
struct Wyrand(u64);

impl Wyrand {
    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let wide = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        (wide >> 64) as u64 ^ wide as u64
    }
}

impl TryRng for Wyrand {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.draw() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.draw())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill_with(|| self.draw() as u8);
        Ok(())
    }
}

/// Random play gains 1,095 points in 118.4 moves, so a wrong board cannot look fast.
fn check(points: u64, moves: usize) {
    let rate = points as f64 / moves as f64;
    assert!((rate - 1095.0 / 118.4).abs() < 0.25, "{rate} points a move");
}

/// Random play on either board, through its public calls.
macro_rules! playout {
    ($empty:expr, $slide:expr, $seed:expr) => {{
        let mut rng = Wyrand($seed);
        let (mut points, mut moves) = (0, 0);
        while moves < MOVES {
            let (mut board, mut tried) = ($empty, 0);
            board.spawn(Odds::STANDARD, &mut rng);
            board.spawn(Odds::STANDARD, &mut rng);
            while tried != 15 {
                let number = (rng.draw() >> 62) as usize;
                tried |= 1 << number;
                if let Some((after, gained)) = $slide(board, Direction::ALL[number]) {
                    (board, tried, points, moves) = (after, 0, points + gained, moves + 1);
                    board.spawn(Odds::STANDARD, &mut rng);
                }
            }
        }
        check(points, moves);
    }};
}

fn plain_slide(board: Board, direction: Direction) -> Option<(Board, u64)> {
    board.slide(direction).map(|slide| (slide.board(), slide.gained()))
}

fn one_move(criterion: &mut Criterion) {
    let plain: Board = MIDGAME.parse().unwrap();
    let packed = PackedBoard::try_from(plain).unwrap();
    let (left, mut rng) = (Direction::Left, Wyrand(1));
    criterion.bench_function("2048/slide/plain", |b| {
        b.iter(|| {
            assert_eq!(black_box(plain_slide(black_box(plain), black_box(left))).unwrap().1, 88)
        });
    });
    criterion.bench_function("2048/slide/packed", |b| {
        b.iter(|| assert_eq!(black_box(black_box(packed).slide(black_box(left))).unwrap().1, 88));
    });
    criterion.bench_function("2048/spawn/plain", |b| {
        b.iter(|| black_box(plain).spawn(Odds::STANDARD, &mut rng).unwrap());
    });
    criterion.bench_function("2048/spawn/packed", |b| {
        b.iter(|| black_box(packed).spawn(Odds::STANDARD, &mut rng).unwrap());
    });
}

/// A batch whose games are at every stage, as they are in a long run.
fn mixed_batch(seed: u64) -> Batch {
    let mut batch = Batch::new(GAMES, seed);
    (0..2000).for_each(|_| batch.step_random());
    batch
}

fn play_random(batch: &mut Batch, moves: usize) {
    (0..moves / GAMES).for_each(|_| batch.step_random());
    // The last step alone is a sample of 1,024 moves.
    let points: u32 = batch.observe().rewards.iter().sum();
    assert!((6 * GAMES..13 * GAMES).contains(&(points as usize)), "{points} points");
}

/// Replays `script` from `start`, and reads every board, mask, reward and end flag of every step.
fn play_given(start: &Batch, script: &[Vec<Direction>]) {
    let (mut batch, mut points) = (start.clone(), 0);
    for actions in script {
        batch.step(actions).unwrap();
        let seen = batch.observe();
        let fold = |bytes: &[u8]| bytes.iter().fold(0, |all, byte| all ^ byte);
        let any = |flags: &[bool]| flags.iter().fold(false, |any, flag| any | flag);
        black_box((fold(seen.boards), fold(seen.legal), any(seen.ended)));
        assert!(!any(seen.illegal));
        points += u64::from(seen.rewards.iter().sum::<u32>());
    }
    check(points, MOVES);
}

fn playouts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("2048/playout");
    group.sample_size(20).throughput(Throughput::Elements(MOVES as u64));
    #[cfg(target_arch = "x86_64")]
    if let Some(baseline) = baseline::Baseline::new() {
        group.bench_function("baseline", |b| {
            b.iter(|| check(baseline.play(MOVES, black_box(1)), MOVES));
        });
    }
    group.bench_function("packed", |b| {
        b.iter(|| playout!(PackedBoard::EMPTY, PackedBoard::slide, black_box(1)));
    });

    for backend in Backend::available() {
        let mut batch = mixed_batch(1).with_backend(backend);
        group.bench_function(format!("batch, {backend}"), |b| {
            b.iter(|| play_random(&mut batch, MOVES));
        });
    }
    let mut batch = mixed_batch(1);
    let start = batch.clone();
    let record = |_| {
        batch.step_random();
        batch.observe().actions.to_vec()
    };
    let script: Vec<_> = (0..MOVES / GAMES).map(record).collect();
    group.bench_function("batch, given actions", |b| b.iter(|| play_given(&start, &script)));
    group.bench_function("plain", |b| {
        b.iter(|| playout!(Board::empty(Size::STANDARD), plain_slide, black_box(1)));
    });

    let mut batches = [mixed_batch(2), mixed_batch(3)];
    group.throughput(Throughput::Elements(16 * MOVES as u64));
    group.bench_function("batch, two threads", |b| {
        b.iter(|| {
            std::thread::scope(|scope| {
                for batch in &mut batches {
                    scope.spawn(|| play_random(batch, 8 * MOVES));
                }
            });
        });
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    one_move(&mut criterion);
    playouts(&mut criterion);
    criterion.final_summary();
}
