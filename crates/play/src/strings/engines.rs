//! The settings of the analysis, and other people's engines.

strings! {
    options = "Options" | "选项";
    engine_options = "Engine options" | "分析选项";
    lines = "Lines" | "显示的变化数";
    threads = "Threads" | "线程数";
    hash_size = "Hash size, in MB" | "置换表大小（MB）";
    exclude = "Exclude" | "排除";
    exclude_about = "Click the points that the engine must not choose here." | "点击此局面下不让引擎考虑的点。";
    excluded(points) = "Excluded: {points}" | "已排除：{points}";
    engine = "Engine" | "引擎";
    first_engine = "First player’s engine" | "先手方引擎";
    second_engine = "Second player’s engine" | "后手方引擎";
    built_in = "Built-in" | "内置";
    other_engines = "Other engines" | "其他引擎";
    engines_about = "Any program that speaks the Gomocup protocol can play you, analyse, or play another. It runs with your rights, so add only one that you trust." | "任何支持 Gomocup 协议的程序都可以与你对弈、分析局面或互相对弈。程序将以你的权限运行，请只添加可信的程序。";
    add_engine = "Add an engine" | "添加引擎";
    remove_engine = "Remove" | "移除";
    type_path = "Type its path" | "输入路径";
    engine_path = "The path of the engine’s program" | "引擎程序的路径";
    no_such_program = "there is no such program" | "找不到此程序";
    engine_removed = "it is no longer among your engines" | "它已不在引擎列表中";
    engine_failed(name, cause) = "{name} did not answer: {cause}" | "{name} 没有应答：{cause}";
    use_built_in = "Use the built-in" | "改用内置引擎";
    engine_plays(name, action) = "{name} plays {action}" | "{name} 下在 {action}";
    engine_thinks(name) = "{name} is thinking" | "{name} 正在思考";
}
