//! Pins what the 2048 AI, the batch and the learner compute, to the last bit.
//!
//! Each test makes some lines, and compares them with the lines of `board2048.txt` that begin with
//! the same word. A change that is meant to alter them pastes the lines that the failure prints.

use board2048::unstable::{Actor, Backend, Model, NeuralModel, Player, Recipe, Shape, TupleModel};
use board2048::{Advice, Ai, Batch, Board, Direction, Game, Network, Odds, Preset, Rules};

const PINNED: &str = include_str!("board2048.txt");

/// From the opening to a board with tiles that do not fit four bits.
const STANDARD_BOARDS: [&str; 6] = [
    "2 0 0 0/0 0 0 0/0 0 4 0/0 0 0 0",
    "2 2 4 0/8 0 8 16/0 32 32 4/128 64 2 2",
    "0 2 4 8/8 2 4 8/2 4 8 16/16 8 4 2",
    "16384 8192 4096 2048/64 128 256 512/16 8 4 2/2 0 0 2",
    "32768 16384 1024 512/8 32 64 256/4 2 8 0/2 0 0 0",
    "131072 65536 32768 32768/2048 512 16 4/8 4 2 0/0 0 2 0",
];

const OTHER_BOARDS: [&str; 5] = [
    "2 4/8 0",
    "32 16 4/2 0 2",
    "128 64 8/4 16 2/2 0 0",
    "512 256 64 8 2 0/4 32 16 4 0 0/2 8 0 0 0 0/0 2 0 0 0 0/0 0 0 0 4 0",
    "4096 1024 64 8 2 0 0 0/16 8 4 0 0 0 0 0/2 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/\
     0 0 0 0 0 0 0 0/0 0 0 2 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0",
];

#[track_caller]
fn assert_pinned(topic: &str, lines: impl Fn(Backend) -> Vec<String>) {
    for backend in Backend::available() {
        let found: Vec<_> = lines(backend).iter().map(|line| format!("{topic} {line}")).collect();
        let pinned = PINNED.lines().filter(|line| line.split(' ').next() == Some(topic));
        assert!(
            pinned.eq(&found),
            "on {backend} the signature has moved to:\n{}",
            found.join("\n")
        );
    }
}

fn ai(backend: Backend) -> Ai {
    Ai::new().with_network(Network::built_in().with_backend(backend))
}

/// The 64-bit FNV-1a hash.
struct Digest(u64);

impl Digest {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn numbers(&mut self, numbers: &[u32]) {
        self.bytes(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    fn text(&mut self, text: &str) {
        self.bytes(text.bytes());
    }
}

fn describe(advice: &Advice) -> String {
    let bits = Direction::ALL.map(|direction| match advice.value(direction) {
        Some(value) => format!("{:08x}", value.to_bits()),
        None => "-".to_owned(),
    });
    let best = advice.best().expect("a move is legal");
    format!("{best} values={} depth={} spent={}", bits.join(","), advice.depth(), advice.effort())
}

fn advice_lines(ai: &Ai, boards: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, board) in boards.iter().enumerate() {
        let board: Board = board.parse().unwrap();
        for effort in [0, 300, 4000, 60_000] {
            let advice = ai.clone().with_effort(effort).advise(&board);
            lines.push(format!("board={number} effort={effort}: {}", describe(&advice)));
        }
    }
    lines
}

#[test]
fn the_learned_search() {
    assert_pinned("learned", |backend| advice_lines(&ai(backend), &STANDARD_BOARDS));
}

#[test]
fn the_heuristic_search() {
    let boards = [&OTHER_BOARDS[..], &STANDARD_BOARDS[1..4]].concat();
    assert_pinned("heuristic", |_| advice_lines(&Ai::without_network(), &boards));
}

fn game_lines(backend: Backend) -> Vec<String> {
    let mut lines = Vec::new();
    for (size, fours, effort, moves) in [
        ("4x4", "1/10", 0, 6000),
        ("4x4", "1/10", 500, 600),
        ("4x4", "1/1", 200, 100),
        ("3x3", "1/8", 500, 200),
        ("5x4", "0/1", 200, 100),
    ] {
        let fours: Odds = fours.parse().unwrap();
        let rules = Rules::new(Preset::Original, size.parse().unwrap()).with_fours(fours);
        let ai = ai(backend).with_rules(rules).with_effort(effort);
        let mut game = Game::new(rules, 5);
        let mut digest = Digest::new();
        while game.moves().len() < moves && !game.is_over() {
            let advice = ai.advise(game.board());
            digest.text(&describe(&advice));
            game.play(advice.best().unwrap()).unwrap();
        }
        let score = game.score();

        game.seek(20);
        let mut review = ai.with_effort(800).review(&game);
        review.run();
        lines.push(format!(
            "{size} fours={fours} effort={effort}: score={score} advice={:016x} cost={:08x} luck={:08x}",
            digest.0,
            review.cost().to_bits(),
            review.luck().to_bits()
        ));
    }
    lines
}

#[test]
fn games_of_the_ai_and_their_reviews() {
    assert_pinned("game", game_lines);
}

/// Adds all that a batch shows to `digest`, and returns how many games the last step ended.
fn digest_batch(batch: &mut Batch, digest: &mut Digest) -> usize {
    let seen = batch.observe();
    digest.bytes(seen.boards.iter().chain(seen.legal).copied());
    digest.numbers(seen.scores);
    digest.numbers(seen.rewards);
    digest.bytes(seen.actions.iter().map(|&action| action as u8));
    digest.bytes(seen.ended.iter().chain(seen.illegal).map(|&flag| u8::from(flag)));

    let finished: Vec<_> = (0..batch.len()).filter_map(|game| batch.finished(game)).collect();
    for (board, score) in &finished {
        digest.text(&format!("{board} {score}"));
    }
    finished.len()
}

/// Steps batches of sizes on both sides of every vector's width. Some games start with large tiles.
fn batch_lines(backend: Backend, step: impl Fn(&mut Batch, u64)) -> Vec<String> {
    let large: Board =
        "32768 32768 2048 2048/131072 131072 0 0/64 64 1024 1024/0 0 0 2".parse().unwrap();
    let mut lines = Vec::new();
    for preset in [Preset::Original, Preset::OneInEight] {
        for games in [1, 15, 17, 32, 33, 63, 65, 200, 1100] {
            let mut batch =
                Batch::with_preset(games, 7 + games as u64, preset).with_backend(backend);
            for game in (5..games).step_by(41) {
                batch.set_board(game, &large).unwrap();
            }
            let mut digest = Digest::new();
            let mut ended = digest_batch(&mut batch, &mut digest);
            for number in 0..400 {
                step(&mut batch, number);
                ended += digest_batch(&mut batch, &mut digest);
            }
            lines.push(format!("{preset} games={games}: ended={ended} seen={:016x}", digest.0));
        }
    }
    lines
}

#[test]
fn a_batch_with_random_actions() {
    assert_pinned("random", |backend| batch_lines(backend, |batch, _| batch.step_random()));
}

#[test]
fn a_batch_with_given_actions() {
    let step = |batch: &mut Batch, number: u64| {
        let action = |game: u64| {
            let mut digest = Digest::new();
            digest.bytes([number, game].map(u64::to_le_bytes).concat());
            Direction::ALL[(digest.0 >> 32) as usize % 4]
        };
        let actions: Vec<_> = (0..batch.len() as u64).map(action).collect();
        batch.step(&actions).unwrap();
    };
    assert_pinned("given", |backend| batch_lines(backend, step));
}

/// The digest of a model's checkpoint and weight file.
fn files(model: &Model) -> u64 {
    let mut digest = Digest::new();
    digest.bytes(model.to_checkpoint(&[]));
    digest.bytes(model.network(14).to_bytes());
    digest.0
}

fn learner_lines(backend: Backend) -> Vec<String> {
    let tuples = [
        vec![0, 1, 2, 3],
        vec![4, 5, 6, 7],
        vec![0, 1, 2, 4, 5],
        vec![5, 6, 9],
        vec![0, 4],
        vec![1, 2, 5, 6],
        vec![0, 5, 10, 15],
        vec![3],
    ];
    let mut lines = Vec::new();
    for (count, coherence, rate) in [(4, true, 1.0), (8, false, 0.1)] {
        let model = TupleModel::new(Shape::new(tuples[..count].to_vec(), 7, 11).unwrap());
        let recipe = Recipe { rate, lambda: 0.5, coherence, lives: 2, rewind: 50, promotion: 200 };
        let moves = Actor::new(recipe, 3).with_backend(backend).train(&model, 50_000);
        lines.push(format!(
            "tuples={count}: moves={moves} files={:016x}",
            files(&Model::Tuples(model))
        ));
    }
    for channels in [128, 256] {
        let mut model = NeuralModel::new(channels, 2).unwrap().with_backend(backend);
        let mut player = Player::new(Recipe::FRESH, 3);
        let mut moves = 0;
        for _ in 0..3 {
            let mut examples = Vec::new();
            player.play(&model, 100, &mut examples);
            model.learn(&examples, 1.0);
            moves += examples.len();
        }
        lines.push(format!(
            "channels={channels}: moves={moves} files={:016x}",
            files(&Model::Neural(Box::new(model)))
        ));
    }
    lines
}

#[test]
fn the_learner() {
    assert_pinned("learner", learner_lines);
}
