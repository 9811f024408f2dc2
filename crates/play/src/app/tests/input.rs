use super::*;

impl Run {
    fn tap(&mut self, at: Vec2) -> &mut Self {
        self.send([Event::Press { at, touch: true }, Event::Release(at)])
    }

    fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.send([
            Event::Press { at: from, touch: true },
            Event::Move(from + by),
            Event::Release(from + by),
        ])
    }

    fn on_a_phone(&mut self) -> &mut Self {
        self.size = PHONE;
        self.send([])
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_the_next_screen() {
    let mut run = run("");
    let at = run.place("Gomoku").point() + 20.0;
    assert!(run.tap(at).wait(150).tap(at + 3.0).duel().moves().is_empty());
    assert_eq!(run.wait(500).tap(at).duel().moves().len(), 1);

    let mut run = study::opened("h8 i9 j8");
    let at = run.place("Previous").center();
    run.tap(at).wait(150).tap(at).expect("Move 1");
}

#[test]
fn letters_go_by_their_character_and_steering_by_its_place() {
    let moved = |typed: Key, place| [Event::MovedKey { chord: typed.into(), place }];
    let mut run = run("2048 --seed 7 --size 8");
    // AZERTY has Q where A is, and W where Z is.
    run.send(moved(Key::Q, Key::A)).expect("Moves 1").send(moved(Key::W, Key::Z)).expect("Moves 1");
    run.send(moved(Key::Z, Key::W)).expect("Moves 2");
    run.send([Event::MovedKey { chord: Chord::ctrl(Key::Z), place: Key::W }]).expect("Moves 1");
    // QWERTZ has Z and Y the other way round.
    run.send(moved(Key::Z, Key::Y)).expect("Moves 0").send(moved(Key::Y, Key::Z)).expect("Moves 1");
}

#[test]
fn a_first_tap_says_to_tap_again() {
    let mut run = two_players("");
    let at = run.on_a_phone().place("Board").center();
    run.tap(at).expect("Tap h8 again").tap(at).expect_no("again").expect("White to play");
}

#[test]
fn a_swipe_slides_the_tiles_from_outside_the_board_too() {
    let mut run = run("2048 --seed 7 --size 8");
    let scores = run.on_a_phone().place("Board").center().with_y(80.0);
    assert_eq!(run.swipe(scores, vec2(-80.0, 0.0)).tiles().moves(), [board2048::Direction::Left]);
}

#[test]
fn a_finger_on_the_graph_scrolls_up_and_down_and_scrubs_across() {
    let mut run = study::opened(puzzles::SQUANDERED);
    run.on_a_phone().click("Review").settle().keys([Key::End]);
    let graph = run.place("Graph");
    let from = vec2(graph.center().x, graph.y + 4.0);
    run.swipe(from, vec2(3.0, -40.0));
    assert_eq!((run.place("Graph").y, run.moves().len()), (graph.y - 40.0, 21));
    run.swipe(run.place("Graph").center(), vec2(-200.0, 5.0));
    assert_eq!(run.moves(), "h8");
}
