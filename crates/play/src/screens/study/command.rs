//! What the analysis board can be told to do, by the part of it that does it.

use std::path::PathBuf;

use gomoku_core::{Colour, Encoding, NodeId, Point, Rule, Rules};

use super::output::Output;
use crate::boards::Aim;
use crate::common::{ScreenCommand, ScreenUi};
use crate::ui::Edit;

#[derive(Clone, Debug)]
pub enum Command {
    Aim(Aim),
    Walk(Walk),
    Amend(Amend),
    Tool(Tool),
    Setup(SetupCommand),
    File(FileCommand),
    Show(Menu),
    Ask(Question),
    Copy(Excerpt),
    /// Leaves the set-up or the proof.
    Leave,
}

impl ScreenCommand for Command {}

pub type Ui<'a> = ScreenUi<'a, Command>;

/// A step through the record on the board.
#[derive(Clone, Copy, Debug)]
pub enum Walk {
    To(NodeId),
    /// Goes to an index of the current line.
    Seek(usize),
    PreviousVariation,
    NextVariation,
}

/// A change to the record.
#[derive(Clone, Copy, Debug)]
pub enum Amend {
    Pass,
    Delete,
    Promote,
    Rule(Rule),
    /// Adds the main line of the proof that is shown.
    KeepProof,
    Undo,
    Redo,
}

/// Help from the engine.
#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Analyse,
    /// Keeps the line that starts here on the board.
    Pin(Point),
    Solve,
    Review,
    /// Shows the proof behind the review's remark.
    Evidence,
    /// Takes the review's missed wins to the puzzles.
    Practise,
}

#[derive(Clone, Copy, Debug)]
pub enum SetupCommand {
    Begin,
    Change(SetupChange),
    Finish,
}

#[derive(Clone, Copy, Debug)]
pub enum SetupChange {
    Brush(Option<Colour>),
    ToMove(Colour),
    Rules(Rules),
    Clear,
}

#[derive(Clone, Debug)]
pub enum FileCommand {
    New,
    Open,
    Save,
    SaveAs,
    Browse(Browse),
    /// Answers yes to the question that is open.
    Confirm,
    /// Opens another game of the same file.
    OpenGame(usize),
    /// Reads the same file again, in this encoding.
    Reread(Encoding),
}

/// What is done in the file chooser.
#[derive(Clone, Debug)]
pub enum Browse {
    Type(Edit),
    Output(Output),
    Pick(PathBuf),
    /// Takes the name that was typed.
    Accept,
}

#[derive(Clone, Copy, Debug)]
pub enum Menu {
    Edit,
    File,
    Encoding,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    Comment,
    GameNumber,
}

/// What is copied to the clipboard.
#[derive(Clone, Copy, Debug)]
pub enum Excerpt {
    Moves,
    Diagram,
}
