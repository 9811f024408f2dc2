//! What a manager can say, and how it is written.

use std::fmt::{self, Display};

use gomoku_core::{Action, Colour, Game, OpeningRule, Rule};

use super::coordinate::Coordinate;
use super::rule::code_of;
use super::text::one_line;

/// Whose stone a line of `BOARD` gives. It says nothing of the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The engine's, written as 1.
    Own,
    /// The opponent's, written as 2.
    Opponent,
}

/// What a manager can say.
///
/// It prints and parses as the protocol's text, without the last line end. A command with a list
/// of points takes several lines.
///
/// ```
/// use gomocup::Command;
///
/// let command: Command = "board\r\n7,7,2\r\ndone".parse()?;
/// assert_eq!(command.to_string(), "BOARD\n7,7,2\nDONE");
/// # Ok::<(), gomocup::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `START` or `RECTSTART` begins a new game.
    Start {
        /// The number of columns.
        width: u8,
        /// The number of rows.
        height: u8,
    },
    /// `RESTART` begins a new game of the same size.
    Restart,
    /// `INFO` gives a setting.
    Info {
        /// One word, in lower case.
        key: String,
        /// The rest of the line.
        value: String,
    },
    /// `BEGIN` asks for a move on the empty board.
    Begin,
    /// `TURN` gives the opponent's move, and asks for the answer.
    Turn(Coordinate),
    /// `BOARD` asks for a move in this position.
    Board(Vec<(Coordinate, Owner)>),
    /// `TAKEBACK` removes a stone.
    TakeBack(Coordinate),
    /// `PLAY` places the engine's stone here.
    Play(Coordinate),
    /// `ABOUT` asks who the engine is.
    About,
    /// `END` tells the engine to exit.
    End,
    /// `SWAP2BOARD` asks for the next step of a Swap2 opening that has these stones.
    Swap2Board(Vec<Coordinate>),
    /// `OPENING` asks for the next steps of any opening rule, after these actions. It is this
    /// crate's own extension.
    Opening(OpeningRule, Vec<Action>),
    /// `YXSWAP2STEP1` to `YXSWAP2STEP3` ask for a step of Swap2, in the position that is set.
    Swap2Step(u8),
    /// `YXSOOSORVSTEP1` to `YXSOOSORVSTEP6` ask for a step of Soosyrv-8.
    SoosyrvStep {
        /// From 1 to 6.
        step: u8,
        /// The number of fifth moves, which steps 4 and 5 give.
        declared: Option<u8>,
        /// The stones so far, and in step 6 the fifth moves on offer.
        stones: Vec<Coordinate>,
    },
    /// `YXBOARD` sets this position, and asks for nothing.
    SetBoard(Vec<(Coordinate, Owner)>),
    /// `YXNBEST` asks for a move, and for this many lines in messages.
    Best(usize),
    /// `YXSEARCHDEFEND` asks for a move, and for a verdict on every other.
    SearchDefences,
    /// `YXBALANCEONE` asks for the move whose score is nearest to this.
    Balance(i32),
    /// `YXSTOP` asks for the move that is owed, now.
    Stop,
    /// `YXSHOWFORBID` asks for Black's fouls.
    ShowForbidden,
    /// `YXHASHCLEAR` tells the engine to forget its earlier searches.
    ClearHash,
    /// `YXSHOWINFO` is Yixin-Board's greeting. From then on, points have their row first.
    ShowInfo,
    /// `YXBLOCK` tells the engine not to play these points.
    Block(Vec<Coordinate>),
    /// `YXBLOCKUNDO` allows these points again.
    Unblock(Vec<Coordinate>),
    /// `YXBLOCKRESET` allows every point again.
    UnblockAll,
}

impl Command {
    /// `INFO` with this key and value.
    pub fn info(key: &str, value: impl Display) -> Self {
        Self::Info { key: key.to_ascii_lowercase(), value: value.to_string() }
    }

    /// `INFO rule` for this rule, if the protocol has a number for it.
    pub fn rule(rule: Rule) -> Option<Self> {
        code_of(rule).map(|code| Self::info("rule", code))
    }

    /// `BOARD` for a game in which the engine is to move. The stones come in the order of play.
    pub fn board(game: &Game) -> Self {
        let first = game.first_to_move();
        let colours = [first, first.opponent()].into_iter().cycle();
        let played = game.moves().iter().zip(colours);
        let played = played.filter_map(|(played, colour)| Some((played.point()?, colour)));
        let owner =
            |colour: Colour| if colour == game.to_move() { Owner::Own } else { Owner::Opponent };
        let stones = game.setup().iter().copied().chain(played);
        let size = game.rules().size();
        Self::Board(
            stones.map(|(point, colour)| (Coordinate::of(point, size), owner(colour))).collect(),
        )
    }

    /// Whether the engine thinks before it answers.
    pub(crate) fn is_request(&self) -> bool {
        matches!(
            self,
            Self::Begin
                | Self::Turn(_)
                | Self::Board(_)
                | Self::Swap2Board(_)
                | Self::Opening(..)
                | Self::Swap2Step(_)
                | Self::SoosyrvStep { .. }
                | Self::Best(_)
                | Self::SearchDefences
                | Self::Balance(_)
        )
    }
}

impl Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start { width, height } if width == height => write!(f, "START {width}"),
            Self::Start { width, height } => write!(f, "RECTSTART {width},{height}"),
            Self::Restart => f.write_str("RESTART"),
            Self::Info { key, value } => write!(f, "INFO {} {}", one_line(key), one_line(value)),
            Self::Begin => f.write_str("BEGIN"),
            Self::Turn(at) => write!(f, "TURN {at}"),
            Self::Board(stones) => write_list(f, "BOARD", stones.iter().map(stone)),
            Self::TakeBack(at) => write!(f, "TAKEBACK {at}"),
            Self::Play(at) => write!(f, "PLAY {at}"),
            Self::About => f.write_str("ABOUT"),
            Self::End => f.write_str("END"),
            Self::Swap2Board(stones) => write_list(f, "SWAP2BOARD", stones),
            Self::Opening(rule, actions) => {
                write!(f, "OPENING {rule}")?;
                actions.iter().try_for_each(|action| write!(f, " {action}"))
            }
            Self::Swap2Step(step) => write!(f, "YXSWAP2STEP{step}"),
            Self::SoosyrvStep { step: 1, .. } => f.write_str("YXSOOSORVSTEP1"),
            Self::SoosyrvStep { step, declared, stones } => {
                let count = declared.map(|count| format!(" {count}")).unwrap_or_default();
                write_list(f, &format!("YXSOOSORVSTEP{step}{count}"), stones)
            }
            Self::SetBoard(stones) => write_list(f, "YXBOARD", stones.iter().map(stone)),
            Self::Best(lines) => write!(f, "YXNBEST {lines}"),
            Self::SearchDefences => f.write_str("YXSEARCHDEFEND"),
            Self::Balance(score) => write!(f, "YXBALANCEONE {score}"),
            Self::Stop => f.write_str("YXSTOP"),
            Self::ShowForbidden => f.write_str("YXSHOWFORBID"),
            Self::ClearHash => f.write_str("YXHASHCLEAR"),
            Self::ShowInfo => f.write_str("YXSHOWINFO"),
            Self::Block(points) => write_list(f, "YXBLOCK", points),
            Self::Unblock(points) => write_list(f, "YXBLOCKUNDO", points),
            Self::UnblockAll => f.write_str("YXBLOCKRESET"),
        }
    }
}

fn stone(&(at, owner): &(Coordinate, Owner)) -> String {
    match owner {
        Owner::Own => format!("{at},1"),
        Owner::Opponent => format!("{at},2"),
    }
}

fn write_list(
    f: &mut fmt::Formatter,
    head: &str,
    items: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    writeln!(f, "{head}")?;
    items.into_iter().try_for_each(|item| writeln!(f, "{item}"))?;
    f.write_str("DONE")
}
