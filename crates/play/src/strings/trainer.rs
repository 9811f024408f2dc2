//! The 2048 trainer.

strings! {
    trainer = "Trainer" | "训练";
    position = "Position" | "局面";
    drills = "Drills" | "练习";
    notebook(count) = "Mistakes ({count})" | "错题（{count}）";
    examine = "Examine" | "分析局面";
    play_on = "Play on" | "从此继续";

    editor_about = "Tap tiles in, or type or paste a board, to see what each move is worth. The arrow keys or a swipe make a move." | "点击放入方块，或输入、粘贴一个局面，即可看到每种走法的价值。用方向键或滑动手势走棋。";
    tap_to_place = "Tap a cell to place" | "点击格子放入";
    place_new_tile = "Tap an empty cell for the new tile" | "点击空格放入新方块";
    spawns_by_hand = "Place new tiles by hand" | "手动放置新方块";
    type_it = "Type" | "输入";
    type_board = "Type a board, row by row" | "逐行输入局面";
    play_this = "Play from here" | "从此局面开始";
    copy = "Copy" | "复制";
    flip = "Flip" | "上下翻转";

    make_tile(tile) = "Make {tile}" | "合成 {tile}";
    target = "Target" | "目标";
    next_drill = "Next drill" | "下一题";
    this_drill = "This drill" | "本题";
    all_drills = "All drills" | "累计";
    accuracy(percent, right, moves) = "{percent}% right ({right} of {moves})" | "正确率 {percent}%（{right}/{moves}）";
    drills_about = "A move is right if the AI finds it almost as safe as the best. The others go to your mistakes." | "与 AI 的最佳走法几乎同样安全即为正确，其余记入错题。";
    last_move(grade) = "Last move: {grade}" | "上一步：{grade}";
    best_move = "Best" | "最佳走法";
    good_move = "Good" | "好棋";
    inaccuracy = "Inaccuracy" | "不够精确";
    tile_mistake = "Mistake" | "失误";
    blunder = "Blunder" | "严重失误";

    find_better(played) = "You played {played} here. Find a better move." | "你在这里走了 {played}，请找出更好的走法。";
    notebook_about = "A right answer takes the position off this list." | "答对后，该局面会从错题中移除。";
    notebook_empty = "No mistakes wait. Those of your drills come here, and any that you retry from a review." | "暂无错题。练习中的失误，以及在复盘中重试的失误，都会记在这里。";
}
