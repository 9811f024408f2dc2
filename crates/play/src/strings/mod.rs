//! Every word that the program shows, in English and Simplified Chinese.
//!
//! Each entry becomes a method of [`Language`], so a missing translation, a forgotten argument and
//! an unused string are all caught by the compiler.

macro_rules! strings {
    (@method $name:ident $english:literal $chinese:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::English => $english,
                Self::Chinese => $chinese,
            }
        }
    };
    (@method $name:ident $english:literal $chinese:literal $($argument:ident)+) => {
        pub fn $name(self, $($argument: impl std::fmt::Display),+) -> String {
            match self {
                Self::English => format!($english, $($argument = $argument),+),
                Self::Chinese => format!($chinese, $($argument = $argument),+),
            }
        }
    };
    ($($name:ident $(($($argument:ident),+))? = $english:literal | $chinese:literal;)*) => {
        impl super::Language {
            $(strings!(@method $name $english $chinese $($($argument)+)?);)*
        }

        #[cfg(test)]
        pub const ALL: &[[&str; 2]] = &[$([$english, $chinese]),*];
    };
}

mod common;
mod database;
mod engines;
mod gomoku;
mod language;
mod names;
mod openings;
mod study;
mod tiles;
mod trainer;

pub use language::Language;
pub use names::{grouped, spaced};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::fonts;

    #[test]
    fn every_string_has_its_glyphs() {
        let table = [
            common::ALL,
            database::ALL,
            engines::ALL,
            openings::ALL,
            gomoku::ALL,
            study::ALL,
            tiles::ALL,
            trainer::ALL,
        ]
        .concat();
        let openings = gomoku_core::NamedOpening::all()
            .flat_map(|opening| [opening.name(), opening.chinese_name()]);
        for text in table.into_iter().flatten().chain(openings) {
            for character in text.chars().filter(|&character| character != '\n') {
                assert!(
                    [false, true].iter().all(|&bold| fonts::glyph(character, bold).is_some()),
                    "{character} in {text}"
                );
            }
        }
    }

    #[test]
    fn the_language_follows_the_locale() {
        for (tag, language) in [
            ("zh-CN", Language::Chinese),
            ("zh_TW.UTF-8", Language::Chinese),
            ("zhx", Language::English),
            ("", Language::English),
        ] {
            assert_eq!(Language::of_locale(tag), language);
        }
    }

    #[test]
    fn thousands_are_set_off() {
        assert_eq!([0, 999, 1000, 1_020_003].map(grouped), ["0", "999", "1,000", "1,020,003"]);
    }
}
