use gomoku_core::Colour::Black;
use gomoku_core::{Direction, Point, Rule, Shape, ShapeKind};

use crate::support::{diagram, point, points, position};

fn names(rule: Rule, row: &str) -> String {
    let (game, point) = diagram(rule, row);
    let name =
        |shape: &Shape| shape.to_string().replace(&format!(" {}", spaced(shape.stones())), "");
    game.explain(point, Black).unwrap().shapes().iter().map(name).collect::<Vec<_>>().join(", ")
}

fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn shapes_are_named_by_the_rule_in_force() {
    // Freestyle, standard, renju, caro, caro with overlines.
    for (row, expected) in [
        ("..XX*XX..", ["five"; 5]),
        ("..XXX*...", ["open four"; 5]),
        (".OXXX*...", ["four"; 5]),
        ("..XX.*X..", ["broken four"; 5]),
        ("..XX*....", ["open three"; 5]),
        ("..X.*X...", ["broken three"; 5]),
        (".OXX*....", [""; 5]),
        ("XX*......", [""; 5]),
        ("O.XX*.O..", [""; 5]),
        (".X.*.X...", [""; 5]),
        (".X.X*X.X.", ["broken four, broken four"; 5]),
        (".XXX*XX..", ["five", "overline", "overline", "overline", "five"]),
        ("OXX*XXO..", ["five", "five", "five", "", ""]),
        ("OXXX*.O..", ["four", "four", "four", "", ""]),
        (".X.XXX*..", ["open four", "four", "four", "four", "open four"]),
        ("O.XX*..X.", ["open three", "", "", "", "open three"]),
    ] {
        assert_eq!(
            Vec::from_iter(Rule::ALL.iter().map(|&rule| names(rule, row))),
            expected,
            "{row}"
        );
    }
}

#[test]
fn a_shape_has_its_line_its_stones_and_what_completes_it() {
    let (game, point) = diagram(
        Rule::Renju,
        ". . . . . . .
         . X . . . . .
         . . . . . . .
         O X X * X . .
         . . . . X . .
         . . . . . . .",
    );
    let why = game.explain(point, Black).unwrap();
    let [four, three] = why.shapes() else { panic!("{why}") };
    assert_eq!((four.kind(), four.direction()), (ShapeKind::Four, Direction::Horizontal));
    assert_eq!(
        (four.stones(), four.completions()),
        (&points("b3 c3 d3 e3")[..], &points("f3")[..])
    );
    assert_eq!((three.kind(), three.direction()), (ShapeKind::OpenThree, Direction::Falling));
    assert_eq!((three.stones(), three.completions()), (&points("b5 d3 e2")[..], &points("c4")[..]));
    assert!(three.is_broken() && !four.is_broken() && !why.wins());
}

#[test]
fn three_stones_against_the_edge_are_not_even_a_false_three() {
    let why = position(Rule::Renju, "a5 b5", "").explain(point("c5"), Black).unwrap();
    assert!(why.shapes().is_empty() && why.false_threes().is_empty(), "{why}");
}
