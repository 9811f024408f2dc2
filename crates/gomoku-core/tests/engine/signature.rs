//! The search's signature. A refactoring keeps it; whatever moves it needs a match to support it.

use gomoku_core::Rule;

use super::*;

#[test]
fn a_fixed_depth_gives_the_same_search_everywhere() {
    let signature = Rule::ALL.iter().map(|&rule| {
        let game = game(Rules::new(rule, 15).unwrap(), "c12g10f10e12e11g9");
        let report = think(&game, Limits::depth(7));
        format!("{} {} {}", report.best(), report.score(), report.nodes())
    });
    assert_eq!(
        Vec::from_iter(signature),
        ["g11 +0 1499", "g11 -1 1243", "g11 -118 1378", "g11 +89 1914", "g11 +70 2444"]
    );
}
