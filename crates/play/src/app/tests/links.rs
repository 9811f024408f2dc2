use super::*;
use crate::app::link::Link;

#[test]
fn every_route_has_an_address_that_leads_to_it() {
    let mut run = run("2048");
    for route in Route::ALL {
        run.send([Event::Address(format!("?{route}&fbclid=x"))]);
        assert_eq!(run.app.router.route(), route);
    }
}

#[test]
fn a_link_carries_a_game_with_its_opening_its_set_up_and_the_move_shown() {
    for record in [
        "(;SZ[19]RU[Caro]AB[aa]AW[bb]PL[W];W[cc];B[];W[dd])",
        "(;SZ[15]RU[Renju];B[hh];W[hg];B[ig])",
    ] {
        let mut first = study::opened(record);
        let link = first.keys([Key::Left]).click("File").click("Copy link").clipboard();
        let mut second = run(link.strip_prefix("play ").unwrap().trim_matches('"'));
        assert_eq!(second.moves(), first.moves());
        assert_eq!(second.keys([Key::End]).moves(), first.keys([Key::End]).moves());
    }
    let mut duel = two_players("").relaunch("gomoku --opening yamaguchi");
    duel.points("h8 h9 h7")
        .click("2")
        .click("Take Black")
        .points("h6 g8")
        .click("More")
        .click("Copy link");
    let (game, _) = Link::find(&duel.clipboard()).unwrap().game().unwrap().unwrap();
    assert_eq!(&game, duel.duel());
}

#[test]
fn a_pasted_link_may_have_other_peoples_parameters() {
    let mut run = run("gomoku");
    run.paste("https://example.org/play/?fbclid=IwAR3&2048&seed=7&size=3x5&utm_source=a%20b#top");
    run.expect("Seed 7 3x5")
        .click("Share")
        .click("Play a seed")
        .enter("https://example.org/?2048&seed=8&fbclid=x")
        .expect("Seed 8");
    assert_eq!(run.paste("https://example.org/?analysis&moves=h8%2Ci9&fbclid=x").moves(), "h8i9");
    assert_eq!(run.paste("(;B[aa]C[why?analysis&moves=h8])").moves(), "a15");
}

#[test]
fn a_damaged_link_says_what_is_wrong_and_leaves_a_working_screen() {
    for (link, cause) in [
        ("?2048&seed=x", "invalid value 'x' for 'seed"),
        ("?2048&seed=%3Cb%3E%0A1", r"invalid value '<b>\n1' for 'seed"),
        (&format!("?analysis&moves={}", "h8,".repeat(6000)), "longer than 16 KB"),
        ("?gomoku&size=4", "5 to 26"),
        ("?analysis&moves=h8,h8", "move 2: h8 is occupied"),
        ("?analysis&moves=h8&at=2", "ends at move 1"),
        ("?analysis&black=h8,pass", "a pass is not a stone"),
        ("?analysis&opening=none", "opening"),
        ("?puzzles&rule=go", "not a rule"),
    ] {
        run("").paste(link).expect("This link is damaged").expect(cause).click("OK").click("Menu");
    }
}

#[test]
fn a_link_pasted_on_any_screen_leaves_saves_that_load() {
    for screen in 0..Route::ALL.len() as u8 {
        assert!(crate::audit_paste(screen, "?analysis&black=a1&first=white&moves=h8,pass&at=1"));
        assert!(!crate::audit_paste(screen, "?puzzles&moves=h8,h8"));
    }
}
