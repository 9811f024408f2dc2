//! What a line printed by an engine means.

use pbrain::parser::close_up_commas;
use pbrain::protocol::Coordinate;

use crate::console::printable;

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    /// The answer to `ABOUT`.
    About,
    /// A move, or several stones of an opening.
    Points(Vec<Coordinate>),
    Swap,
    Suggest(Coordinate),
    /// A whole `ERROR` or `UNKNOWN` line.
    Error(String),
    Effort(Effort),
}

/// What an engine says of its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub nodes: u64,
    pub depth: Option<u16>,
}

impl Reply {
    /// `None` for a line that a referee can skip.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match word.to_ascii_uppercase().as_str() {
            "OK" => Some(Self::Ok),
            "SWAP" if rest.is_empty() => Some(Self::Swap),
            "SUGGEST" => rest.parse().ok().map(Self::Suggest),
            "ERROR" | "UNKNOWN" => Some(Self::Error(printable(line))),
            "MESSAGE" | "DEBUG" => Effort::parse(rest).map(Self::Effort),
            _ if line.contains("name=") => Some(Self::About),
            _ => {
                let tight = close_up_commas(line);
                let points: Option<Vec<_>> =
                    tight.split_whitespace().map(|point| point.parse().ok()).collect();
                points.filter(|points| !points.is_empty()).map(Self::Points)
            }
        }
    }
}

impl Effort {
    /// Reads `depth 15 nodes 264310` and `Depth 15-34 | Node 264K` alike.
    fn parse(message: &str) -> Option<Self> {
        let words =
            || message.split([' ', '\t', '|', '=', ':', ';']).filter(|word| !word.is_empty());
        let after = |keys: &[&str]| {
            words().skip_while(|word| !keys.iter().any(|key| word.eq_ignore_ascii_case(key))).nth(1)
        };
        let nodes = count(after(&["nodes", "node", "n"])?)?;
        let depth =
            after(&["depth"]).and_then(|depth| depth.split(['-', '/', ',']).next()?.parse().ok());
        Some(Self { nodes, depth })
    }
}

/// An abbreviated count is rounded down, so the middle of its range is the fair reading.
fn count(word: &str) -> Option<u64> {
    let word = word.trim_end_matches(',');
    let digits = word.trim_end_matches(char::is_alphabetic);
    let unit = match &word[digits.len()..] {
        "" => 1,
        "K" | "k" => 1_000,
        "M" => 1_000_000,
        "G" => 1_000_000_000,
        _ => return None,
    };
    digits.parse::<u64>().ok()?.checked_mul(unit)?.checked_add(unit / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effort_is_read_from_each_style_of_message() {
        for (line, nodes, depth) in [
            ("MESSAGE depth 12 score +35 nodes 123456 time 98 line h8 n1", 123_456, Some(12)),
            (
                "MESSAGE Speed 979K | Depth 15-34 | Eval 194 | Node 264K | Time 270ms",
                264_500,
                Some(15),
            ),
            ("MESSAGE depth 3-4 ev 5 n 900 n/ms 80 tm 11", 900, Some(3)),
            ("debug nodes=12M,", 12_500_000, None),
        ] {
            assert_eq!(Reply::parse(line), Some(Reply::Effort(Effort { nodes, depth })), "{line}");
        }
    }

    #[test]
    fn chatter_is_never_a_move() {
        for line in [
            "",
            "MESSAGE 7,7",
            "best is 7,7",
            "7,7,1",
            "7",
            "MESSAGE nodes many",
            "MESSAGE n 99999999999G",
        ] {
            assert_eq!(Reply::parse(line), None, "{line}");
        }
    }

    #[test]
    fn moves_may_be_loosely_spaced_or_off_the_board() {
        let points = ["7,8", "-1,300"].map(|text| text.parse().unwrap()).to_vec();
        assert_eq!(Reply::parse(" 7 , 8  -1,300\r\n"), Some(Reply::Points(points)));
    }
}
