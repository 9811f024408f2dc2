//! Changes to the record on the board, and the prompts that ask for their texts.

use gomoku_core::{Action, Edit, EditError, GameResult, MergeError, NodeId, Record};

use super::command::{Amend, Browse, FileCommand, Question, Walk};
use super::controller::Study;
use super::document::FileDialog;
use super::mode::Mode;
use crate::common::{Context, Prompt, Transition};
use crate::platform::Sound;
use crate::ui::TEXT_LIMIT;

/// The lines of the box in which a comment is typed.
const COMMENT_ROWS: usize = 7;

impl Study {
    /// Follows the continuation that does `action`, or adds it if it is legal.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let (record, node) = (self.shown().record(), self.shown().node());
        let known = record.children(node).find(|&child| record.action(child) == Some(action));
        if let Some(child) = known {
            self.walk(Walk::To(child));
        } else if self.mode.proof().is_some() {
            return cx.toast(cx.say().not_in_proof());
        } else if self.sheet().live_game().is_some_and(|game| game.check(action).is_ok()) {
            self.edit(cx, |record, node| record.add(node, action));
        } else {
            return;
        }
        cx.sound(Sound::Stone);
    }

    pub(super) fn amend(&mut self, amend: Amend, cx: &mut Context) {
        match amend {
            Amend::Play(played) => self.act(played.into(), cx),
            Amend::Delete => {
                if let Some(parent) = self.sheet().record().parent(self.sheet().node()) {
                    self.edit(cx, |record, node| record.remove(node).map(|()| parent));
                }
            }
            Amend::Promote => self.edit(cx, |record, node| record.promote(node).map(|()| node)),
            Amend::Rule(rule) => {
                self.document.source.assumed_rule = false;
                self.edit_whole(cx, |record| record.set_rule(rule));
            }
            Amend::Transform(symmetry) => self.edit_whole(cx, |record| record.transform(symmetry)),
            Amend::Result(winner) => self.edit_whole(cx, |record| {
                let result = &mut record.info_mut().result;
                // The same winner keeps the words about how.
                if result.as_ref().map(|result| result.winner) != winner {
                    *result = winner.map(|winner| GameResult { winner, detail: String::new() });
                }
            }),
            Amend::KeepProof => {
                let Some(shown) = self.mode.proof() else { return };
                let (from, line) = shown.followed_line(self.sheet());
                self.edit(cx, |record, _| {
                    line.into_iter().try_fold(from, |node, next| record.add(node, next))
                });
            }
            Amend::Undo | Amend::Redo => {
                if self.document.step_history(matches!(amend, Amend::Undo)) {
                    self.changed_records();
                }
                self.edited();
            }
        }
    }

    /// Adds the lines of all these records as one edit, or of none.
    pub(super) fn merge(&mut self, others: &[Record], cx: &mut Context) {
        let say = cx.say();
        let mut refusal = None;
        let merged = self.document.folio.sheet_mut().cursor.edit(|record, node| {
            refusal = others.iter().find_map(|other| record.merge(other).err());
            // Any error takes the whole edit back.
            refusal.map_or(Ok(node), |_| Err(EditError::Full))
        });
        match refusal {
            Some(MergeError::Size(_, theirs)) => {
                cx.notify(say.cannot_merge(), say.other_size(theirs))
            }
            Some(MergeError::Start) => cx.notify(say.cannot_merge(), say.other_start()),
            Some(other) => cx.notify(say.cannot_merge(), other.to_string()),
            None => cx.toast(say.merged(others.len())),
        }
        if merged.is_ok() {
            self.edited();
        }
    }

    fn edit(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Edit<'_>, NodeId) -> Result<NodeId, EditError>,
    ) {
        if let Err(error) = self.document.folio.sheet_mut().cursor.edit(change) {
            cx.toast(error.to_string());
        }
        self.edited();
    }

    fn edit_whole(&mut self, cx: &mut Context, change: impl FnOnce(&mut Edit<'_>)) {
        self.edit(cx, |record, node| {
            change(record);
            Ok(node)
        });
    }

    fn edited(&mut self) {
        self.document.unkept = true;
        if self.review.as_ref().is_some_and(|review| !review.fits(self.sheet().record())) {
            self.drop_review();
        }
        self.enter(Mode::Browsing);
    }

    pub(super) fn ask(&mut self, question: Question, cx: &mut Context) -> Transition {
        let say = cx.say();
        let (record, node) = (self.sheet().record(), self.sheet().node());
        let prompt = match question {
            Question::Comment => {
                Prompt { rows: COMMENT_ROWS, ..Prompt::line(say.comment(), record.comment(node)) }
            }
            Question::GameNumber => Prompt::line(say.game_number(), ""),
            Question::FileName => {
                let Some(FileDialog::Choose(chooser)) = &self.document.dialog else {
                    return Transition::Stay;
                };
                Prompt::line(say.file_name(), chooser.name())
            }
            Question::Label(point) => {
                let label = record.labels(node).iter().find(|label| label.0 == point);
                Prompt::line(&say.label_of(point), label.map_or("", |label| &label.1))
            }
            Question::Detail(detail) => Prompt::line(detail.title(say), detail.of(record.info())),
            Question::Filter(term) => Prompt::line(term.title(say), self.explorer.term(term)),
        };
        if prompt.text.len() > TEXT_LIMIT {
            cx.toast(say.text_too_long(TEXT_LIMIT >> 10));
            return Transition::Stay;
        }
        self.question = Some(question);
        Transition::Ask(prompt)
    }

    pub(super) fn take_answer(&mut self, text: Option<String>, cx: &mut Context) {
        let Some((question, text)) = self.question.take().zip(text) else { return };
        match question {
            Question::Comment => {
                self.edit(cx, |record, node| record.set_comment(node, &text).map(|()| node))
            }
            Question::GameNumber => {
                let count = self.document.folio.sheets().len();
                match text.trim().parse().ok().filter(|number| (1..=count).contains(number)) {
                    Some(number) => self.walk(Walk::Game(number - 1)),
                    None => cx.toast(cx.say().game_numbers(count)),
                }
            }
            Question::FileName => self.handle_file(FileCommand::Browse(Browse::Rename(text)), cx),
            Question::Label(point) => {
                let mode = std::mem::replace(&mut self.mode, Mode::Browsing);
                self.edit(cx, |record, node| {
                    record.set_label(node, point, text.trim()).map(|()| node)
                });
                self.mode = mode;
            }
            Question::Detail(detail) => {
                self.edit_whole(cx, |record| detail.set(record.info_mut(), text.trim().to_owned()))
            }
            Question::Filter(term) => {
                if self.explorer.set_term(term, &text).is_err() {
                    cx.notify(term.title(cx.say()), cx.say().not_a_date());
                }
            }
        }
    }
}
