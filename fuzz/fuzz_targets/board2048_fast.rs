//! The packed board and the batch against the plain board.
#![no_main]

use board2048::{Batch, Board, Direction, PackedBoard, Size, Tile};

libfuzzer_sys::fuzz_target!(|input: ([u8; 16], u8, u64, Vec<u8>)| {
    let (cells, lane, seed, moves) = input;
    let mut board = Board::from_fn(Size::STANDARD, |cell| {
        Tile::from_exponent(cells[usize::from(4 * cell.row + cell.column)] % 49)
    });
    let lane = usize::from(lane % 40);
    let mut batch = Batch::new(lane + 1, seed);
    let mut in_batch = batch.set_board(lane, &board).is_ok();

    for direction in moves.iter().take(200).map(|&number| Direction::ALL[usize::from(number % 4)]) {
        let packed = PackedBoard::try_from(board).unwrap();
        let slid = board.slide(direction).map(|slide| (slide.board(), slide.gained()));
        assert_eq!(packed.slide(direction).map(|(after, gained)| (after.into(), gained)), slid);
        assert_eq!(packed.legal_moves(), board.legal_moves());
        assert!(packed.empty_cells().eq(board.empty_cells()));

        let (after, gained) = slid.unwrap_or((board, 0));
        board = after;
        if in_batch {
            batch.step(&vec![direction; lane + 1]).unwrap();
            let finished = batch.finished(lane).map(|(board, _)| board);
            board = finished.or(batch.board(lane)).unwrap();
            assert!(after.tiles().all(|(cell, tile)| board.get(cell) == Some(tile)));
            assert_eq!(after.empty_count() - board.empty_count(), usize::from(slid.is_some()));
            assert_eq!(board.is_over(), finished.is_some());
            in_batch = finished.is_none();

            let seen = batch.observe();
            assert_eq!((seen.rewards[lane].into(), seen.illegal[lane]), (gained, slid.is_none()));
            assert!(!in_batch || seen.legal[lane] == board.legal_moves().bits());
        }
    }
});
