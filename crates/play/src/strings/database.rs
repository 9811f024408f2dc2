//! The database on the analysis board.

strings! {
    database = "Database" | "棋谱库";
    database_about = "Open a file of games to see what was played in this position and how it scored. A library or a .db file serves as a book." | "打开对局集，即可查看此局面的实战着法和胜率。lib 或 db 文件可作为开局库。";
    open_database = "Open a database" | "打开棋谱库";
    close_database = "Close the database" | "关闭棋谱库";
    opened_as_database(count) = "It has more than {count} games, so it opens as the database" | "对局超过 {count} 局，已作为棋谱库打开";
    database_gone(name) = "The copy of {name} is no longer there. Open that file again." | "{name} 的副本已不存在，请重新打开该文件。";
    reading_games(count) = "Games read so far: {count}" | "已读取 {count} 局";
    nothing_played = "No game goes on from this position." | "没有对局从此局面继续。";
    out_of_book = "The book has no move here." | "开局库中没有此局面的着法。";
    games_found(count) = "Games: {count}" | "共 {count} 局";
    nth_game(number) = "Game {number}" | "第 {number} 局";
    only_this_position = "Only games with this position" | "仅限出现此局面的对局";
    search = "Search" | "搜索";
    filters(count) = "Filters ({count})" | "筛选（{count}）";
    filter_games = "Filter the games" | "筛选对局";
    clear_filters = "Clear" | "清除";
    either_player = "Player" | "棋手";
    since = "From" | "起始日期";
    until = "Until" | "截止日期";
    any = "Any" | "不限";
    not_a_date = "A date is a year, a month or a day, as in 2024, 2024-05 or 2024-05-01." | "日期可以是年、月或日，如 2024、2024-05 或 2024-05-01。";
    previous_page = "Previous page" | "上一页";
    next_page = "Next page" | "下一页";
    open_game = "Open it" | "打开此局";
    merge_game = "Add it as a variation" | "作为分支加入";
}
