//! The nodes and the depth that an engine reports in its messages.

/// What an engine says of its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub nodes: u64,
    pub depth: Option<u16>,
}

impl Effort {
    /// Reads `depth 15 nodes 264310` and `Depth 15-34 | Node 264K` alike.
    pub fn parse(message: &str) -> Option<Self> {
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
            ("depth 12 score +35 nodes 123456 time 98 line h8 n1", 123_456, Some(12)),
            ("Speed 979K | Depth 15-34 | Eval 194 | Node 264K | Time 270ms", 264_500, Some(15)),
            ("depth 3-4 ev 5 n 900 n/ms 80 tm 11", 900, Some(3)),
            ("nodes=12M,", 12_500_000, None),
        ] {
            assert_eq!(Effort::parse(line), Some(Effort { nodes, depth }), "{line}");
        }
    }

    #[test]
    fn other_messages_give_none() {
        for message in ["", "7,7", "nodes many", "n 99999999999G"] {
            assert_eq!(Effort::parse(message), None, "{message}");
        }
    }
}
