//! The puzzle screen.

use gomoku_core::{Game, Move, Point, Puzzle, Rule, Rules, WinBy};

use super::controller::Ui;
use super::controller::{Command, Phase, Posed, Puzzles, State};
use super::save::Pile;
use crate::boards::Goban;
use crate::boards::status;
use crate::common::choices;
use crate::common::{Route, Transition};
use crate::platform::Key;
use crate::strings::spaced;
use crate::ui::theme::board::BEST;
use crate::ui::{Button, Column, Icon, Stage};
use gomoku_core::plies_to_moves;

pub fn view(puzzles: &Puzzles, ui: &mut Ui) {
    let (say, stage) = (ui.say, Stage::new(ui.size, 960.0, 220.0));
    let posed = if let State::Posed(posed) = &puzzles.state { Some(&**posed) } else { None };
    let empty = Game::new(Rules::renju());
    let game = posed.map_or(&empty, |posed| &posed.shown);
    let goban = Goban::new(stage.board, game.rules().size());
    goban.game(ui, game, false);
    let aimed = puzzles.crosshair.view(ui, goban, true, |aim| Command::Aim(aim).into());
    if let Some(Posed { phase: Phase::Asking { hint }, rest, .. }) = posed {
        if *hint {
            goban.ghost(ui, rest.proof().point(), game.to_move(), 0.45);
            goban.halo(ui, rest.proof().point(), BEST);
        }
        aimed
            .into_iter()
            .filter(|&point| game.is_legal(point))
            .for_each(|point| goban.ghost(ui, point, game.to_move(), 0.5));
    }
    if let Some(Posed { phase: Phase::Shown, rest, .. }) = posed {
        goban.preview(ui, &solution(rest), game.to_move());
    }
    ui.scroll("puzzles", stage.panel, |ui, column| {
        ui.card(column, |ui, column| match posed {
            Some(posed) => question(posed, ui, column),
            None if matches!(puzzles.state, State::Empty)
                && puzzles.progress.pile == Pile::Missed =>
            {
                ui.body(column, say.no_missed_wins())
            }
            None if matches!(puzzles.state, State::Empty) => ui.body(column, say.no_puzzle_found()),
            None => status::heading(ui, column, None, say.thinking(), say.making_puzzle()),
        });
        let solved = posed.is_some_and(|posed| matches!(posed.phase, Phase::Solved));
        ui.buttons(
            column,
            [
                Button::tool(Icon::Hint, say.hint(), Command::Hint)
                    .enabled(posed.is_some() && !solved),
                Button::tool(Icon::Undo, say.retry(), Command::Retry).enabled(posed.is_some_and(
                    |posed| {
                        posed.shown != *posed.start.game() || matches!(posed.phase, Phase::Shown)
                    },
                )),
                Button::tool(Icon::Search, say.analysis_board(), Command::Study)
                    .enabled(posed.is_some()),
                Button::tool(Icon::Right, say.next_puzzle(), Command::Next).selected(solved),
            ],
        );
        piles(puzzles, ui, column);
        let link = posed.map(|posed| {
            Transition::CopyLink(Route::Puzzles, Box::new(posed.start.game().clone()), usize::MAX)
        });
        ui.buttons(column, [Button::maybe(say.copy_link(), link).quiet()]);
    });
    ui.key(Key::H, Command::Hint, say.hint());
    ui.keys([(Key::R, Command::Retry), (Key::Z, Command::Retry)], say.retry());
    ui.key(Key::N, Command::Next, say.next_puzzle());
}

/// The main line of the win, as far as it is stones.
fn solution(puzzle: &Puzzle) -> Vec<Point> {
    puzzle.proof().main_line(puzzle.game()).into_iter().map_while(Move::point).collect()
}

fn question(posed: &Posed, ui: &mut Ui, column: &mut Column) {
    let (say, game) = (ui.say, posed.start.game());
    let side = say.colour(game.to_move());
    let begun = posed.rest.game() != game;
    let (title, text) = match posed.phase {
        Phase::Solved => (
            say.solved().into(),
            posed.shown.outcome().map_or_else(String::new, |outcome| say.ending(outcome)),
        ),
        Phase::Shown => (say.solution().into(), spaced(&solution(&posed.rest))),
        Phase::Judging(..) => (say.thinking().into(), say.checking_move().into()),
        Phase::Wrong { proved, reply } => {
            let verdict = if proved { say.no_longer_wins() } else { say.could_not_prove() };
            let reply = reply.map(|reply| say.answered_by(reply));
            (
                say.not_that().into(),
                [verdict, &reply.unwrap_or_default()].join(say.between_sentences()),
            )
        }
        Phase::Asking { hint: true } => (say.to_win(side), say.hint_is(posed.rest.proof().point())),
        Phase::Asking { .. } => {
            let moves = plies_to_moves(posed.rest.proof().plies());
            let text = if posed.rest.win_by() == WinBy::Fours {
                say.win_by_fours(moves)
            } else {
                say.win_by_threats(moves)
            };
            (if begun { say.right_go_on().into() } else { say.to_win(side) }, text)
        }
    };
    status::heading(ui, column, Some(game.to_move()), &title, &say.rules(game.rules()));
    ui.body(column, &text);
    if matches!(posed.phase, Phase::Wrong { .. }) {
        ui.buttons(column, [Button::new(say.show_solution(), Command::ShowSolution)]);
    }
}

fn piles(puzzles: &Puzzles, ui: &mut Ui, column: &mut Column) {
    let (say, progress) = (ui.say, &puzzles.progress);
    let grades = [
        (Pile::Easy, say.easy()),
        (Pile::Medium, say.medium()),
        (Pile::Hard, say.hard()),
        (Pile::Expert, say.expert()),
    ];
    ui.choice(column, (say.level(), 4), grades, progress.pile, Command::Pile);
    let missed =
        Button::new(say.my_missed_wins(progress.missed.len()), Command::Pile(Pile::Missed));
    ui.buttons(column, [missed.selected(progress.pile == Pile::Missed)]);
    if progress.pile != Pile::Missed {
        let rules = [Rule::Renju, Rule::Freestyle, Rule::Standard];
        choices::rule(ui, column, &rules, progress.rule, Command::Rule);
    }
    ui.card(column, |ui, column| ui.fact(column, say.solved_count(), &progress.solved.to_string()));
}
