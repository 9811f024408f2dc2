//! The yardstick for random play: one `u64` and row tables, with BMI2. It is faster than any
//! published library that we measured, and cannot hold a tile above 32768.
#![allow(unsafe_code)]

/// Each row's image and points, towards the low nibble and towards the high one.
pub struct Baseline([Box<[(u16, u32); 65536]>; 2]);

impl Baseline {
    /// `None` if this processor lacks the instructions.
    pub fn new() -> Option<Self> {
        let detected = is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let mirrored = |row| {
            let (image, points) = slide(mirror(row));
            (mirror(image), points)
        };
        let low: Vec<_> = (0..=u16::MAX).map(slide).collect();
        let high: Vec<_> = (0..=u16::MAX).map(mirrored).collect();
        detected.then(|| Self([low, high].map(|rows| rows.into_boxed_slice().try_into().unwrap())))
    }

    /// Plays `total` random legal moves, restarting finished games, and returns the points scored.
    pub fn play(&self, total: usize, seed: u64) -> u64 {
        // SAFETY: `new` detected the features.
        unsafe { play(&self.0, total, seed) }
    }
}

fn mirror(row: u16) -> u16 {
    row >> 12 | (row >> 4) & 0xf0 | (row << 4) & 0xf00 | row << 12
}

fn slide(row: u16) -> (u16, u32) {
    let mut tiles = (0..4).map(|i| row >> (4 * i) & 15).filter(|&tile| tile != 0).peekable();
    let (mut image, mut shift, mut points) = (0, 0, 0);
    while let Some(mut tile) = tiles.next() {
        if tile < 15 && tiles.next_if_eq(&tile).is_some() {
            tile += 1;
            points += 1 << tile;
        }
        image |= tile << shift;
        shift += 4;
    }
    (image, points)
}

fn transpose(b: u64) -> u64 {
    let t = (b ^ b >> 12) & 0x0000_f0f0_0000_f0f0;
    let b = b ^ t ^ t << 12;
    let t = (b ^ b >> 24) & 0x0000_0000_ff00_ff00;
    b ^ t ^ t << 24
}

#[target_feature(enable = "bmi1,bmi2,popcnt")]
fn play(tables: &[Box<[(u16, u32); 65536]>; 2], total: usize, seed: u64) -> u64 {
    let mut generator = super::Wyrand(seed);
    let mut random = move || generator.draw();
    let spawn = |b: u64, r: u64| {
        let empty = !(b | b >> 1 | b >> 2 | b >> 3) & 0x1111_1111_1111_1111;
        let pick = ((r >> 32) * u64::from(empty.count_ones())) >> 32;
        b | std::arch::x86_64::_pdep_u64(1 << pick, empty) << u32::from((r as u32) < u32::MAX / 10)
    };
    let mut board = spawn(spawn(0, random()), random());
    let (mut score, mut steps, mut tried) = (0, 0, 0);
    while steps < total {
        let direction = (random() >> 62) as usize;
        let rows = if direction < 2 { board } else { transpose(board) };
        let mut next = 0;
        for shift in [0, 16, 32, 48] {
            let (row, points) = tables[direction & 1][usize::from((rows >> shift) as u16)];
            next |= u64::from(row) << shift;
            score += u64::from(points);
        }
        if next != rows {
            board = spawn(if direction < 2 { next } else { transpose(next) }, random());
            (steps, tried) = (steps + 1, 0);
        } else {
            tried |= 1 << direction;
            if tried == 15 {
                (board, tried) = (spawn(spawn(0, random()), random()), 0);
            }
        }
    }
    score
}
