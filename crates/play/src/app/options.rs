//! The command line.

use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Parser;
use gomoku_core::{Level, OpeningRule, Rule};

/// Play and study 2048 and gomoku.
///
/// Games save themselves and resume. An option that differs from the saved game starts a new one;
/// Undo brings the old one back.
#[derive(Debug, Default, Parser)]
#[command(name = "play", version)]
pub struct Options {
    /// `2048` or `gomoku` to skip the menu, or a game record or a link to open
    #[arg(value_name = "GAME|FILE|LINK")]
    pub target: Option<PathBuf>,
    /// Fixes 2048's new tiles, or the computer's choices in gomoku
    #[arg(long)]
    pub seed: Option<u64>,
    /// The board: 2 to 8 or ROWSxCOLUMNS in 2048, 5 to 26 in gomoku
    #[arg(long)]
    pub size: Option<String>,
    /// 2048: original or one-in-eight
    #[arg(long)]
    pub preset: Option<board2048::Preset>,
    /// Gomoku: renju, freestyle, standard, caro or caro-overline; also for a record that names none
    #[arg(long)]
    pub rule: Option<Rule>,
    /// Gomoku: the computer's strength, from 1
    #[arg(long)]
    pub level: Option<Level>,
    /// Gomoku: pro, long-pro, swap, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10
    #[arg(long)]
    pub opening: Option<OpeningRule>,
    /// Keeps saves in this folder instead of the user's data folder
    #[arg(long, value_name = "FOLDER")]
    pub saves: Option<PathBuf>,
    /// Prints the screen's text and controls as JSON whenever they change, for tests
    #[arg(long, hide = true)]
    pub trace: bool,
}

/// What the program opens with.
#[derive(Debug, PartialEq)]
pub enum Start {
    Home,
    Tiles { size: Option<board2048::Size> },
    Gomoku { size: Option<u8> },
    File(PathBuf),
}

impl Options {
    /// Where to start. An option that would have no effect there is an error.
    pub fn start(&self) -> anyhow::Result<Start> {
        let size = self.size.as_deref();
        let (start, name, allowed): (_, _, &[&str]) = match &self.target {
            None => (Start::Home, "the menu; name a game, as in `play 2048` or `play gomoku`", &[]),
            Some(game) if game.as_os_str() == "2048" => {
                let size = size.map(str::parse).transpose().context("--size")?;
                (Start::Tiles { size }, "2048", &["seed", "size", "preset"])
            }
            Some(game) if game.as_os_str() == "gomoku" => {
                let parse = |text: &str| {
                    let side = text
                        .split_once(['x', 'X', '×'])
                        .filter(|(a, b)| a == b)
                        .map_or(text, |(side, _)| side);
                    let rules = side
                        .parse()
                        .ok()
                        .and_then(|side| gomoku_core::Rules::new(Rule::Renju, side).ok());
                    rules.map(|rules| rules.size()).with_context(|| {
                        format!("--size: a gomoku board is square, from 5 to 26, not {text:?}")
                    })
                };
                (
                    Start::Gomoku { size: size.map(parse).transpose()? },
                    "gomoku",
                    &["seed", "size", "rule", "level", "opening"],
                )
            }
            Some(path) => (Start::File(path.clone()), "a record", &["rule"]),
        };
        self.allow_only(allowed, name)?;
        Ok(start)
    }

    /// Refuses any option that is not `allowed` for the start with this `name`.
    pub fn allow_only(&self, allowed: &[&str], name: &str) -> anyhow::Result<()> {
        let given = [
            ("seed", self.seed.is_some()),
            ("size", self.size.is_some()),
            ("preset", self.preset.is_some()),
            ("rule", self.rule.is_some()),
            ("level", self.level.is_some()),
            ("opening", self.opening.is_some()),
        ];
        if let Some((option, _)) =
            given.iter().find(|(option, given)| *given && !allowed.contains(option))
        {
            bail!("--{option} does not apply to {name}");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start(line: &str) -> Result<Start, String> {
        Options::try_parse_from(line.split(' '))
            .unwrap()
            .start()
            .map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn size_is_read_as_the_named_game_reads_it() {
        assert_eq!(
            start("play 2048 --size 3x5"),
            Ok(Start::Tiles { size: board2048::Size::new(3, 5).ok() })
        );
        assert_eq!(
            start("play 2048 --size 5"),
            Ok(Start::Tiles { size: board2048::Size::new(5, 5).ok() })
        );
        assert_eq!(start("play gomoku --size 19x19"), Ok(Start::Gomoku { size: Some(19) }));
        assert!(start("play gomoku --size 4").unwrap_err().contains("5 to 26"));
        assert!(start("play 2048 --size 15").unwrap_err().starts_with("--size"));
    }

    #[test]
    fn an_option_with_no_effect_is_refused() {
        assert_eq!(start("play 2048 --level 2").unwrap_err(), "--level does not apply to 2048");
        assert!(start("play --seed 2").unwrap_err().contains("name a game"));
    }

    #[test]
    fn the_names_in_the_help_are_accepted() {
        for rule in ["renju", "freestyle", "standard", "caro", "caro-overline"] {
            assert!(start(&format!("play gomoku --rule {rule}")).is_ok());
        }
        for name in
            ["pro", "long-pro", "swap", "swap2", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"]
        {
            assert!(start(&format!("play gomoku --opening {name}")).is_ok());
        }
    }
}
