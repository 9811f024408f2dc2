//! The steps of the opening rules.

strings! {
    black_one = "a black stone" | "一颗黑子";
    white_one = "a white stone" | "一颗白子";
    place_anywhere(stone) = "Place {stone}, anywhere." | "摆{stone}，位置不限。";
    place_centre = "Place a black stone on the centre." | "在天元摆一颗黑子。";
    place_inside(stone, side) = "Place {stone} in the central {side}×{side}." | "在中央 {side}×{side} 之内摆{stone}。";
    place_outside(stone, side) = "Place {stone} outside the central {side}×{side}." | "在中央 {side}×{side} 之外摆{stone}。";
    choose_side = "Choose your colour." | "请选择执黑还是执白。";
    declare = "Declare how many fifth moves Black must offer." | "请指定黑方第五手的打点数。";
    offer(remaining) = "Offer a fifth move ({remaining} to go)." | "请给出第五手打点（还需 {remaining} 个）。";
    pick = "Pick the fifth move that stays." | "请选择保留哪个打点。";

    nth_move(number, task) = "Move {number}: {task}" | "第 {number} 手：{task}";
    nth_stone(number, count, task) = "Stone {number} of {count}: {task}" | "第 {number} 子（共 {count} 子）：{task}";
    nth_offer(number, count) = "Offer {number} of {count}: mark a point for Black’s move 5." | "第 {number} 个打点（共 {count} 个）：标出黑方第五手的落点。";
    pick_among(count) = "Pick Black’s move 5 from the {count} on offer." | "从 {count} 个打点中选出黑方的第五手。";
    colours_open = "colours not settled" | "黑白未定";

    why_even = "The other player can still take either colour, so keep the position even." | "对方仍可选择任一方，所以要让局面保持均势。";
    why_zone = "The rule offsets Black’s head start." | "此规则用于平衡黑方的先手优势。";
    why_fourth = "Black then offers several fifth moves, and White picks one." | "随后黑方给出多个第五手打点，由白方选择其一。";
    why_swap(next) = "Take the side that you think stands better. {next} moves next." | "选择你认为占优的一方。下一手轮到{next}。";
    why_swap2(next) = "Take the side that stands better; {next} moves next. Or add two stones, and let the other player choose." | "选择占优的一方，下一手轮到{next}。也可以再摆两手，让对方选择。";
    why_soosyrv_swap = "Whoever is White plays move 4 and declares how many fifth moves Black must offer. Black may then swap again." | "执白者下第四手，并指定黑方第五手的打点数。之后执黑者还可以再交换。";
    why_declared(count) = "Whoever is Black must offer {count} for move 5, and White picks the one that stays." | "执黑者须给出 {count} 个第五手打点，由白方选择保留哪个。";
    why_ten = "Black plays move 5, and White may then swap. Or stay Black and offer ten, of which White picks one." | "黑方下第五手，之后白方可以交换。也可以继续执黑并给出十个打点，由白方选择其一。";
    why_declare = "The more, the harder for Black. The other player then takes either colour, so keep it fair." | "打点越多，黑方越难下。随后对方可选择任一方，所以要保持公平。";
    why_offer = "White keeps the one that is worst for you. No two may mirror each other." | "白方会保留对你最不利的一个。打点不得互相对称。";
    why_pick = "Choose the one that is worst for Black. The others go, and you play move 6." | "选择对黑方最不利的一个。其余打点将被拿走，随后由你下第六手。";

    take_colour(colour) = "Take {colour}" | "执{colour}";
    offer_ten = "Offer ten" | "给出十个打点";
    same_offer(offer, earlier) = "{offer} is the same offer as {earlier}" | "{offer} 与 {earlier} 是同一打点";
    no_pass_in_opening = "There is no passing in the opening" | "开局阶段不能停着";

    swapped(name) = "{name} swapped colours." | "{name}选择了交换。";
    kept(name) = "{name} did not swap." | "{name}没有交换。";
    added_two(name) = "{name} added two stones." | "{name}再摆了两手。";
    declared(name, count) = "{name} declared {count} for move 5." | "{name}指定了 {count} 个打点。";

    short_keep = "no swap" | "不交换";
    short_swap = "swap" | "交换";
    short_two = "two more" | "加两手";
    short_count(count) = "offer {count}" | "{count} 打";

    place_two = "Add two" | "再摆两手";
}
