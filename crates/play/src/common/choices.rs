//! The choices that several gomoku screens offer.

use gomoku_core::{Rule, Rules};

use super::Transition;
use crate::common::{Listed, ProgramId, Settings};
use crate::platform::Key;
use crate::ui::Message;
use crate::ui::{Column, Style, Ui};

/// The sizes on offer. The command line takes any other.
const SIZES: [u8; 7] = [9, 13, 15, 16, 19, 20, 26];

pub fn rule<M: Message, A: Into<M>>(
    ui: &mut Ui<M>,
    column: &mut Column,
    offered: &[Rule],
    chosen: Rule,
    choose: impl Fn(Rule) -> A,
) {
    let say = ui.say;
    let names = offered.iter().map(|&rule| (rule, say.rule_named(rule).0));
    let per_row = if column.w > 400.0 { offered.len() } else { 3 };
    ui.choice(column, (say.rule(), per_row), names, chosen, choose);
}

pub fn size<M: Message, A: Into<M>>(
    ui: &mut Ui<M>,
    column: &mut Column,
    rules: Rules,
    choose: impl Fn(Rules) -> A,
) {
    let resize = |size| choose(Rules::new(rules.rule(), size).unwrap_or(rules));
    let names = SIZES.map(|size| (size, size.to_string()));
    ui.choice(column, (ui.say.board(), SIZES.len()), names, rules.size(), resize);
}

/// Our engine, or one of those that the user has added.
pub fn engine<M: Message, A: Into<M>>(
    ui: &mut Ui<M>,
    column: &mut Column,
    caption: &str,
    programs: &[Listed],
    chosen: Option<ProgramId>,
    choose: impl Fn(Option<ProgramId>) -> A,
) {
    let name = |program: &Listed| Style::LABEL.elide(&program.name(), column.w / 3.0);
    let added: Vec<_> = programs.iter().map(|program| (Some(program.id), name(program))).collect();
    let all = [(None, ui.say.built_in().to_owned())].into_iter().chain(added);
    ui.choice(column, (caption, 3), all, chosen, choose);
}

fn toggle_numbers(settings: Settings) -> Transition {
    Transition::Configure(Settings { move_numbers: !settings.move_numbers, ..settings })
}

pub fn numbers(
    ui: &mut Ui<impl Message + From<Transition>>,
    column: &mut Column,
    settings: Settings,
) {
    ui.switch(column, ui.say.move_numbers(), settings.move_numbers, toggle_numbers(settings));
}

pub fn numbers_key(ui: &mut Ui<impl Message + From<Transition>>, settings: Settings) {
    ui.key(Key::L, toggle_numbers(settings), ui.say.move_numbers());
}
