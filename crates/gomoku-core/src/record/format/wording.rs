//! The words in which files give rules and results, and the properties that keep other things.

use crate::record::tree::GameResult;
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

/// The SGF properties that carry what other formats hold and a record has no field for.
pub(super) mod property {
    /// The milliseconds spent on a move.
    pub(in crate::record::format) const TIME: &str = "MS";
    /// RenLib's mark on a move; SGF's own "hot spot".
    pub(in crate::record::format) const MARK: &str = "HO";
    /// RenLib's start position.
    pub(in crate::record::format) const START: &str = "START";
}

/// Parts of the names of renju's opening rules, and of the game itself.
const RENJU_WORDS: [&str; 13] = [
    "renju",
    "guchi",
    "soosy",
    "tarannikov",
    "sakata",
    "jonsson",
    "yamasyrv",
    "lianhuan",
    "rejection",
    "swap-5",
    "连珠",
    "連珠",
    "有禁",
];

/// The rule that a free text names: a league, a tournament rule, or a protocol number. The word
/// "gomoku" alone names none, since it does not say whether six in a row win.
pub(super) fn rule_named(text: &str) -> Option<Rule> {
    let text = text.trim().to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
    text.parse().ok().or(match text.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" | "rif" | "classic" | "experimental" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        "gomoku" => None,
        _ if mentions(&["无禁"]) => Some(Rule::Freestyle),
        // RenjuNet's gomoku, under any opening rule, is played to exactly five.
        _ if text.starts_with("gomoku") && !mentions(&["free", "caro", "renju"]) => {
            Some(Rule::Standard)
        }
        _ if mentions(&RENJU_WORDS) => Some(Rule::Renju),
        _ if mentions(&["caro"]) => Some(Rule::Caro),
        _ if mentions(&["free", "fastgame"]) => Some(Rule::Freestyle),
        _ if mentions(&["standard"]) => Some(Rule::Standard),
        _ => None,
    })
}

/// A result with nothing said of how it came about.
pub(super) fn plain_result(winner: Option<Colour>) -> GameResult {
    GameResult { winner, detail: String::new() }
}

/// The result that a score such as `1-0` gives. Black's points come first.
pub(super) fn result_of_score(word: &str) -> Option<GameResult> {
    Some(plain_result(match word.split_once(['-', '–', ':'])? {
        ("1", "0") => Some(Colour::Black),
        ("0", "1") => Some(Colour::White),
        ("1/2", "1/2") | ("0.5", "0.5") | ("0,5", "0,5") | ("½", "½") => None,
        _ => return None,
    }))
}

/// Results in words, or as SGF has them, with the winner and the detail.
const VERDICTS: [(&str, Option<Colour>, &str); 14] = [
    ("black wins", Some(Colour::Black), ""),
    ("white wins", Some(Colour::White), ""),
    ("draw", None, ""),
    ("黑胜", Some(Colour::Black), ""),
    ("白胜", Some(Colour::White), ""),
    ("和棋", None, ""),
    ("B+", Some(Colour::Black), ""),
    ("W+", Some(Colour::White), ""),
    ("B+R", Some(Colour::Black), "R"),
    ("W+R", Some(Colour::White), "R"),
    ("B+Resign", Some(Colour::Black), "R"),
    ("W+Resign", Some(Colour::White), "R"),
    ("B+T", Some(Colour::Black), "T"),
    ("W+T", Some(Colour::White), "T"),
];

/// The list before the one of [`VERDICTS`] that ends it, and that result.
fn without_verdict(list: &str) -> Option<(&str, GameResult)> {
    let list = list.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '+');
    VERDICTS.into_iter().find_map(|(words, winner, detail)| {
        let (before, end) = list.split_at_checked(list.len().checked_sub(words.len())?)?;
        (end.eq_ignore_ascii_case(words) && !before.ends_with(char::is_alphabetic))
            .then(|| (before, GameResult { winner, detail: detail.to_owned() }))
    })
}

/// A move list without the score or the verdict that may end it, and the result that it gives.
pub(super) fn without_score(list: &str) -> (&str, Option<GameResult>) {
    let whole = list;
    if let Some((list, result)) = without_verdict(list) {
        return (list, Some(result));
    }
    let list = list.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_boundary = |c: char| c.is_whitespace() || matches!(c, ';' | '"' | '(' | '[' | '|');
    let word = list.rsplit(is_boundary).next().unwrap_or(list);
    let after_comma = word.rsplit(',').next().unwrap_or(word);
    let found =
        [word, after_comma].into_iter().find_map(|word| Some((word, result_of_score(word)?)));
    found.map_or((whole, None), |(word, result)| (&list[..list.len() - word.len()], Some(result)))
}
