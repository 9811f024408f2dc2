use super::*;

/// A hundred each of three games, of which the first two are alike but for a symmetry.
pub fn games() -> String {
    let three = "(;RU[Renju]PB[Ann]PW[Bo]EV[Cup]DT[2023-05-01]RE[B+];B[hh];W[ig];B[jh];W[aa])\
                 (;RU[Renju]PB[Bo]PW[Cy]DT[2024-02-03]RE[W+];B[hh];W[gi];B[fh];W[bb])\
                 (;RU[Standard]PB[Cy]PW[Di]RE[0];B[hh];W[hg])";
    three.repeat(100)
}

#[test]
fn a_large_file_loads_with_progress_and_is_there_after_a_relaunch() {
    let mut run = study::opened(&games());
    run.expect("opens as the database")
        .expect("Games read so far")
        .settle()
        .expect("h8 300 33% 33% 33%");
    let mut run = run.relaunch("?analysis");
    run.click("Database")
        .settle()
        .expect("game.sgf")
        .expect("Games: 300")
        .click("Close the database");
    run.relaunch("?analysis").click("Database").settle().expect("Open a file of games");
}

#[test]
fn an_opening_is_prepared_from_the_moves_that_were_played() {
    let mut run = study::opened(&games());
    run.settle().click("h8").points("g9").expect("f8 200 50% 50%").expect("Games: 200");
    run.click("Bo – Cy")
        .click("Add it as a variation")
        .click("Ann – Bo")
        .click("Add it as a variation");
    run.expect("3 f8").expect("or 4 ").click("Ann – Bo").click("Open it").click("Discard");
    assert_eq!(
        run.expect("1–0 Ann – Bo").moves(),
        "h8g9",
        "it is turned to match, and at the position"
    );
    assert_eq!(run.keys([Key::End]).moves(), "h8g9f8o15");
}

#[test]
fn games_are_searched_filtered_and_paged() {
    let mut run = study::opened(&games());
    run.settle()
        .click("Next page")
        .expect("2 / 50")
        .click("Search")
        .enter("bO")
        .expect("Games: 200")
        .expect("1 / 34");
    run.click("Filters (1)")
        .click("From")
        .enter("2024")
        .expect("Games: 100")
        .click("Until")
        .enter("soon");
    run.expect("A date is a year").click("OK").click("1–0").expect("Games: 0").click("Clear");
    run.click("Standard").click("Done").expect("Games: 100").expect("Cy – Di");
    run.points("a1")
        .expect("No game goes on")
        .expect("Games: 0")
        .click("Only games with this position")
        .expect("Games: 100");
}

#[test]
fn a_tree_serves_as_a_book_in_any_orientation() {
    let mut run = run("?analysis");
    run.add_file("book.sgf", "(;B[hh];W[ig]C[Indirect]LB[jh:A](;B[jh])(;B[aa]C[Far\naway]))");
    run.click("Database").click("Open a database").click("book.sgf").settle();
    run.points("h8 g9").expect("f8 A o15 Far Indirect").click("f8").expect("no move here");
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_database_that_was_open() {
    let mut run = study::opened(&games());
    run.settle().add_file("bad.sgf", "(;B[zz])").click("Open a database").click("bad.sgf");
    run.expect("bad.sgf: game 1").click("OK").settle().expect("Games: 300");
}
