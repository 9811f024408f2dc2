//! 2048.

strings! {
    score = "Score" | "得分";
    best = "Best" | "最高分";
    slide = "Slide the tiles" | "滑动方块";
    how_to_slide(target) = "Slide with the arrow keys or a swipe. Equal tiles merge: make {target}." | "用方向键或滑动手势移动方块，相同的数字会合并。目标是 {target}。";
    you_made(tile) = "You made {tile}!" | "合成了 {tile}！";
    keep_going = "Keep going" | "继续游戏";
    game_over = "Game over" | "游戏结束";
    points_in_moves(points, moves) = "{points} points in {moves} moves" | "{moves} 步，共 {points} 分";
    rows = "Rows" | "行数";
    columns = "Columns" | "列数";
    preset = "New tiles" | "新方块";
    original = "Original" | "原版";
    one_in_eight = "One in eight" | "八分之一";
    original_about = "Two random tiles to start; one new tile in ten is a 4." | "开局两个随机方块；新方块有十分之一是 4。";
    one_in_eight_about = "Two 2s to start; one new tile in eight is a 4." | "开局两个 2；新方块有八分之一是 4。";
    best_here = "Best on this board" | "此设置的最高分";
    moves = "Moves" | "步数";
    seed = "Seed" | "种子";
    share = "Share" | "分享";
    share_about = "The same seed gives everyone the same tiles for the same moves. A replay holds your moves too." | "种子相同、走法相同，出现的方块就相同。录像还包含你的每一步。";
    copy_seed = "Copy invitation" | "复制邀请";
    enter_seed = "Play a seed" | "输入种子";
    copy_replay = "Copy replay" | "复制录像";
    not_a_seed = "A seed is a whole number of up to 19 digits." | "种子是不超过 19 位的整数。";
}
