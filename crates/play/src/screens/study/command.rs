//! What the analysis board can be told to do, by the part of it that does it.

use std::path::PathBuf;

use gomoku_core::{Colour, Encoding, GameId, Move, NodeId, Point, Rule, Rules, Symmetry};

use super::output::Output;
use crate::boards::Aim;
use crate::common::{AnalysisOptions, ScreenCommand, ScreenUi};
use crate::strings::Language;
use crate::ui::Edit;

#[derive(Clone, Debug)]
pub enum Command {
    Aim(Aim),
    Walk(Walk),
    Amend(Amend),
    Tool(Tool),
    Setup(SetupCommand),
    File(FileCommand),
    Explore(Explore),
    Draft(DraftCommand),
    /// Begins to choose points on the board.
    Pick(Pick),
    Show(Menu),
    Ask(Question),
    Copy(Excerpt),
    /// Leaves the set-up, the proof or the choosing of points.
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
    /// Goes to another game of the same file.
    Game(usize),
}

/// A change to the record.
#[derive(Clone, Copy, Debug)]
pub enum Amend {
    Play(Move),
    Delete,
    Promote,
    Rule(Rule),
    Transform(Symmetry),
    /// Sets the winner, or a draw, or with `None` no result.
    Result(Option<Option<Colour>>),
    /// Adds the line of the proof that is being followed.
    KeepProof,
    Undo,
    Redo,
}

/// Help from the engine.
#[derive(Clone, Copy, Debug)]
pub enum Tool {
    /// Opens a tab, or closes it if it is open.
    Toggle(Tab),
    Configure(AnalysisOptions),
    /// Keeps the line that starts here on the board.
    Pin(Point),
    Solve,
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
    /// Leaves it, whatever has been set up.
    Discard,
}

#[derive(Clone, Copy, Debug)]
pub enum SetupChange {
    Brush(Option<Colour>),
    ToMove(Colour),
    Rules(Rules),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Debug)]
pub enum FileCommand {
    New,
    Save,
    Choose(Purpose),
    /// Stops waiting for the system's chooser.
    UseOwnChooser,
    Browse(Browse),
    /// Answers yes to the question that is open.
    Confirm,

    /// Reads the same file again, in this encoding.
    Reread(Encoding),
}

/// What is done in the file chooser.
#[derive(Clone, Debug)]
pub enum Browse {
    Type(Edit),
    Rename(String),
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
    Details,
    /// All of a long comment.
    Notes,
    EngineOptions,
    Filters,
    /// What to do with a game of the database.
    Game(GameId),
    LeaveSetup,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    Comment,
    GameNumber,
    FileName,
    Label(Point),
    Detail(Detail),
    Filter(Term),
}

/// What is copied to the clipboard.
#[derive(Clone, Copy, Debug)]
pub enum Excerpt {
    Moves,
    Diagram,
    Link,
}

/// The tools that share the lower part of the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Engine,
    Review,
    Database,
}

/// What the points that are being chosen are for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Label,
    Exclusion,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Merge,
    Database,
}

impl Purpose {
    pub fn title(self, say: Language) -> &'static str {
        match self {
            Self::Open => say.open_record(),
            Self::Save => say.save_as(),
            Self::Merge => say.merge_file(),
            Self::Database => say.open_database(),
        }
    }
}

/// A text in a record's header.
#[derive(Clone, Copy, Debug)]
pub enum Detail {
    Name(Colour),
    Event,
    Date,
}

/// A text that the games of the database are filtered by.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    Player,
    Black,
    White,
    Event,
    Since,
    Until,
}

/// What is done with the database.
#[derive(Clone, Copy, Debug)]
pub enum Explore {
    Page(usize),
    /// Lists only the games that reach the position, or all.
    AtPosition(bool),
    Winner(Option<Option<Colour>>),
    Rule(Option<Rule>),
    ClearFilters,
    Open(GameId),
    Merge(GameId),
    Close,
}

/// What is done with one of the drafts that wait, by its index.
#[derive(Clone, Copy, Debug)]
pub enum DraftCommand {
    Open(usize),
    Discard(usize),
}
