//! The text that invites someone to the same game.

use board2048::{Game, Rules};

/// In bytes.
const LONGEST: usize = 8 << 10;

/// Whether a seed, a size and a preset start this game. They do not if it came from elsewhere.
pub fn can_start(game: &Game) -> bool {
    let seeded = Game::new(game.rules(), game.seed());
    game.rules().preset().is_some() && seeded.first_board() == game.first_board()
}

/// A link to the page at `address`, or else a command, that starts this game afresh.
pub fn write(game: &Game, address: Option<String>) -> String {
    let (seed, size) = (game.seed(), game.rules().size());
    let preset = game.rules().preset().unwrap_or_default();
    match address {
        Some(address) => format!("{address}?2048&seed={seed}&size={size}&preset={preset}"),
        None => format!("play 2048 --seed {seed} --size {size} --preset {preset}"),
    }
}

/// The seed, and after it the size and the preset unless they are the usual ones.
pub fn code(game: &Game) -> String {
    let (rules, usual) = (game.rules(), Rules::default());
    let size = (rules.size() != usual.size()).then(|| rules.size().to_string());
    let preset = rules
        .preset()
        .filter(|_| rules.preset() != usual.preset())
        .map(|preset| preset.to_string());
    [game.seed().to_string()].into_iter().chain(size).chain(preset).collect::<Vec<_>>().join(" ")
}

/// Reads a command or a [`code`]. What it leaves out is the usual, whatever was played last.
pub fn read(text: &str) -> Option<(Rules, u64)> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST)?;
    let (seed, size, preset) = match text.strip_prefix("play 2048 ") {
        Some(options) => {
            let words: Vec<_> =
                options.split_whitespace().flat_map(|word| word.split('=')).collect();
            if !words.chunks(2).all(|pair| matches!(pair, ["--seed" | "--size" | "--preset", _])) {
                return None;
            }
            let value =
                |name| words.chunks_exact(2).find(|pair| pair[0] == name).map(|pair| pair[1]);
            (value("--seed")?, value("--size"), value("--preset"))
        }
        None => match text.split_whitespace().collect::<Vec<_>>()[..] {
            [seed] => (seed, None, None),
            [seed, size] if size.starts_with(char::is_numeric) => (seed, Some(size), None),
            [seed, preset] => (seed, None, Some(preset)),
            [seed, size, preset] => (seed, Some(size), Some(preset)),
            _ => return None,
        },
    };
    let size = size.map(str::parse).transpose().ok()?.unwrap_or_default();
    let preset = preset.map(str::parse).transpose().ok()?.unwrap_or_default();
    Some((Rules::new(preset, size), seed.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use board2048::{Preset, Size};

    use super::*;

    #[test]
    fn a_command_and_a_code_give_the_same_game() {
        for size in [Size::STANDARD, Size::new(3, 5).unwrap()] {
            for &preset in Preset::ALL {
                let game = Game::new(Rules::new(preset, size), u64::MAX);
                for text in [write(&game, None), code(&game)] {
                    assert_eq!(read(&text), Some((game.rules(), u64::MAX)), "{text}");
                }
            }
        }
        assert_eq!(read(" 42\n"), Some((Rules::default(), 42)));
        assert_eq!(read("play 2048 --seed=1  --size 4\n"), Some((Rules::default(), 1)));
        assert_eq!(read("play 2048 --seed 1 --size 9"), None);
        assert_eq!(read("play 2048 --seed 1 --sise 5"), None);
    }
}
