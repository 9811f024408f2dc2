//! The libraries as another project's debug build has them: unoptimised, which the workspace never is,
//! and on the 512 KB stack that macOS gives a thread.

use std::error::Error;

type Result = std::result::Result<(), Box<dyn Error + Send + Sync>>;

fn main() -> Result {
    for work in [tiles, stones] {
        std::thread::Builder::new()
            .stack_size(512 << 10)
            .spawn(work)?
            .join()
            .or(Err("a panic"))??;
    }
    Ok(())
}

fn tiles() -> Result {
    use board2048::{Ai, Batch, Game, PackedBoard, Replay, Rules};

    let (mut game, ai) = (Game::new(Rules::default(), 1), Ai::new().with_effort(100));
    for _ in 0..20 {
        let packed = PackedBoard::try_from(*game.board())?;
        let direction = ai.choose(game.board()).ok_or("the game is over")?;
        let (after, _) = packed.slide(direction).ok_or("nothing moved")?;
        assert_eq!(game.play(direction)?.slide().board(), after.into());
    }
    let mut review = ai.review(Replay::from(game).to_string().parse::<Replay>()?.game());
    review.run();
    assert_eq!(review.moves().len(), 20);

    let mut batch = Batch::new(40, 1);
    (0..20).for_each(|_| batch.step_random());
    assert!(batch.observe().scores.iter().all(|&score| score > 0));
    Ok(())
}

fn stones() -> Result {
    use gomoku_core::{
        Engine, Format, Game, Limits, OpeningRule, ReadOptions, Record, Review, Rules, Solver,
        WinBy, parse_moves,
    };

    let mut engine = Engine::new();
    let mut game = Game::with_opening(Rules::renju(), OpeningRule::Swap2)?;
    while game.opening_step().is_some() {
        game.act(engine.decide(&game, Limits::nodes(1), 1)?)?;
    }
    let report = engine.think(&game, Limits::nodes(50_000))?;
    assert!(game.is_legal(report.best()));
    let mut review = Review::new(&game).with_nodes(300);
    review.run();
    assert_eq!(review.moves().len(), game.moves().len());

    let game = Game::from_moves(Rules::renju(), parse_moves("h9j11i6k11i7j12i8i9j7k6")?)?;
    let verdict = Solver::new(&game, WinBy::Threats)?.run();
    let record = verdict.proof().ok_or("no win")?.to_record(&game);
    for &format in Format::ALL {
        let reading = Record::read(record.write(format)?.bytes(), ReadOptions::default())?;
        assert_eq!(reading.format(), format);
    }
    Ok(())
}
