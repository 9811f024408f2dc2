use board2048::{Ai, Batch, Board, Direction, Exact, Game, Preset, Rules};

#[test]
fn a_slide_and_a_whole_game() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = "2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0".parse()?; // rows from the top
    let slide = board.slide(Direction::Left).ok_or("nothing moved")?;
    assert_eq!(slide.gained(), 4);
    assert_eq!(slide.board().to_string(), "4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert!(!board.is_over());

    let mut game = Game::new(Rules::default(), 42); // the seed fixes every spawn
    while let Some(direction) =
        Direction::ALL.into_iter().find(|&d| game.board().slide(d).is_some())
    {
        game.play(direction)?;
    }
    assert!(game.board().is_over() && game.score() > 0);
    Ok(())
}

#[test]
fn the_ai_and_a_batch() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = "2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0".parse()?;
    assert_eq!(Ai::new().choose(&board), Some(Direction::Down)); // default effort; None when over

    let mut batch = Batch::new(1024, 7); // standard 4×4 games, and a seed
    batch.step_random(); // one random legal move each; a finished game starts again
    assert!(!batch.board(0).ok_or("no such game")?.is_over());
    Ok(())
}

#[test]
fn a_small_board_is_solved_exactly() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::new(Preset::Original, "2x3".parse()?);
    assert!((Exact::solve(rules)?.mean_score() - 480.258).abs() < 0.01);
    Ok(())
}
