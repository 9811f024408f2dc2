//! 2048.

strings! {
    score = "Score" | "得分";
    best = "Best" | "最高分";
    slide = "Slide the tiles" | "滑动方块";
    how_to_slide(target) = "Slide with the arrow keys or a swipe. Equal tiles merge: make {target}." | "用方向键或滑动手势移动方块，相同的数字会合并。目标是 {target}。";
    you_made(tile) = "You made {tile}!" | "合成了 {tile}！";
    keep_going = "Keep going" | "继续游戏";
    game_over = "Game over" | "游戏结束";
    rows = "Rows" | "行数";
    columns = "Columns" | "列数";
    preset = "New tiles" | "新方块";
    original = "Original" | "原版";
    one_in_eight = "One in eight" | "八分之一";
    original_about = "Two random tiles to start; one new tile in ten is a 4." | "开局两个随机方块；新方块有十分之一是 4。";
    one_in_eight_about = "Two 2s to start; one new tile in eight is a 4." | "开局两个 2；新方块有八分之一是 4。";
    best_scores = "Best scores" | "最高分";
    moves = "Moves" | "步数";
    seed = "Seed" | "种子";
    share = "Share" | "分享";
    share_about = "The same seed gives everyone the same tiles for the same moves. A replay holds your moves too." | "种子相同、走法相同，出现的方块就相同。录像还包含你的每一步。";
    copy_seed = "Copy invitation" | "复制邀请";
    enter_seed = "Play a seed" | "输入种子";
    copy_replay = "Copy replay" | "复制录像";
    autoplay = "Autoplay" | "自动";
    speed = "Speed" | "速度";
    per_second(moves) = "{moves} a second" | "每秒 {moves} 步";
    full_speed = "Full speed" | "全速";
    hint_about = "The AI’s estimate of how safe each move is." | "数字是 AI 估计的每种走法的安全程度。";
    exact_about = "Exact: the points still to come on average, with best play." | "精确值：此后按最佳走法平均还能得到的分数。";
    solve_exactly = "Solve it exactly" | "精确求解";
    solve_exactly_about = "That takes about half a minute and 300 MB of memory." | "大约需要半分钟和 300 MB 内存。";
    solving_board = "Solving this board…" | "正在求解此棋盘…";
    helped = "Score (with help)" | "得分（有辅助）";
    fetching = "Loading the AI…" | "正在加载 AI…";
    replay = "Replay" | "回放";
    play = "Play" | "播放";
    pause = "Pause" | "暂停";
    leap = "Leap back or forward" | "快退或快进";
    played_next = "Next move" | "下一步";
    good_luck = "Down to luck (good)" | "运气因素（好运）";
    bad_luck = "Down to luck (bad)" | "运气因素（坏运）";
    own_moves = "Down to your moves" | "走法因素";
    no_mistakes = "No mistakes found" | "未发现失误";
    safety = "Safety through the game" | "全局的安全程度";

    one_move = "1 move" | "1 步";
    many_moves(count) = "{count} moves" | "{count} 步";
    points_in_moves(points, moves) = "{points} points in {moves}" | "{moves}，共 {points} 分";
    not_a_seed = "A seed is a whole number of up to 19 digits. A size and a preset may follow it, as in 42 3x5 one-in-eight." | "种子是不超过 19 位的整数，后面可加棋盘大小和新方块规则，如 42 3x5 one-in-eight。";
    no_weights = "The AI could not be downloaded. Check the connection." | "AI 下载失败，请检查网络连接。";
    better_than(better, played) = "played {played}, better {better}" | "走了 {played}，应走 {better}";

    costliest_exactly = "Costliest moves, by the points lost" | "损失分数最多的几步";
    points_to_come = "Points to come, through the game" | "全局的预期剩余得分";
    costliest = "Costliest moves, by the safety lost" | "损失安全程度最多的几步";
}
