//! The values of `INFO rule`.

use gomoku_core::Rule;

/// Renju to Yixin-Board, and the continuous game to every other manager.
pub(crate) const YIXIN_RENJU: u8 = 2;
pub(crate) const RULE_CODES_IN_WORDS: &str = "0, 1, 2, 4, 5, 8 or 9";

/// The usual code for each rule comes first.
const CODES: [(u8, Rule); 7] = [
    (0, Rule::Freestyle),
    (1, Rule::Standard),
    (4, Rule::Renju),
    (8, Rule::CaroOverline),
    (9, Rule::Caro),
    (YIXIN_RENJU, Rule::Renju),
    (5, Rule::Renju),
];

pub(super) fn code_of(wanted: Rule) -> Option<u8> {
    CODES.into_iter().find_map(|(code, rule)| (rule == wanted).then_some(code))
}

pub(crate) fn rule_of(given: u8) -> Option<Rule> {
    CODES.into_iter().find_map(|(code, rule)| (code == given).then_some(rule))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_a_code() {
        let codes: Vec<_> = Rule::ALL.iter().filter_map(|&rule| code_of(rule)).collect();
        assert_eq!(codes, [0, 1, 4, 9, 8]);
        assert!(codes.into_iter().filter_map(rule_of).eq(Rule::ALL.iter().copied()));
    }
}
