//! Everything that can happen to the page.

use super::{
    Dialog, Lane,
    dialog::Sharing,
    files::FileAction,
    library::LibraryAction,
    mode::ModeAction,
    notices::{Alert, WorkerFault},
    opening::{Destination, Entrance},
    puzzle::Pick,
    setup::SetupStep,
    timeline::Navigation,
};
use crate::{
    live,
    store::{News, Receipt},
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_mines::Field;
use takeback_records::{
    Terms,
    settings::{RowOptions, Settings},
};
use takeback_rules::grid::Point;

pub(crate) enum Message {
    Action(Action),
    Signal(Signal),
}

/// What the player asks for. A button holds one as a prop, so it can be cloned and compared.
#[derive(Clone, PartialEq)]
pub(crate) enum Action {
    // For the mode on the board.
    Input(Input),
    Navigate(Navigation),
    Hint,
    Mode(ModeAction),

    // In any mode.
    Start(NewGame),
    /// Starts a live game.
    Host(Terms),
    PlayAgain,
    /// The same board again, as a new game.
    Replay,
    Open(Destination, Entrance),
    PickPuzzle(Pick),
    Setup(SetupStep),
    File(FileAction),
    Library(LibraryAction),
    SetSettings(Settings),
    Shared(Sharing),
    Exported,
    Show(Option<Dialog>),
    Refuse(Alert),
    Dismiss,
    DismissNote,
    Retry,
}

/// What the workers, the store and the browser tell.
pub(crate) enum Signal {
    Reported(Lane, Rc<Job>, Box<Report>),
    WorkerFault(Lane, WorkerFault),
    /// Gathers what has changed, for the store. It comes after paint, so that it never delays a move.
    Save,
    Stored(Box<Receipt>),
    /// Another tab has saved something. Without details, anything may have changed.
    News(Option<News>),
    /// From the courier of a live game, by its number.
    Courier(u64, live::News),
    Visible(bool),
    /// Something is due by a clock. The mode finds out what as it settles.
    Tick,
}

/// What was done to the board. Each mode gives it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A click on a square, or Enter on it.
    Click(Point),
    /// A tap on a minefield, or on a square that is too small to trust.
    Tap(Point),
    Hold(Point, Hold),
    RightClick(Point),
    /// The middle button, or both.
    Chord(Point),
    /// The square that is held down.
    Press(Option<Point>),
    Typing(String),
    Typed(String),
}

impl Input {
    /// Whether it asks for a move, and does not only aim at one or finish a gesture.
    pub(super) fn is_a_move(&self) -> bool {
        !matches!(self, Self::Press(_) | Self::Typing(_) | Self::Hold(_, Hold::Released | Hold::Abandoned))
    }
}

/// A long press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Begun,
    Released,
    /// It was the slow start of a pan or a pinch after all.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewGame {
    Row(RowOptions),
    Mines(Field),
}

impl Action {
    /// Whether the player has moved on from whatever was last refused.
    pub(super) fn is_the_players(&self) -> bool {
        match self {
            Self::Input(Input::Typing(text)) => !text.is_empty(),
            Self::Input(Input::Press(_))
            | Self::Library(LibraryAction::BackupTaken)
            | Self::Dismiss
            | Self::DismissNote => false,
            _ => true,
        }
    }
}

impl<A: Into<Action>> From<A> for Message {
    fn from(action: A) -> Self {
        Self::Action(action.into())
    }
}

impl From<Signal> for Message {
    fn from(signal: Signal) -> Self {
        Self::Signal(signal)
    }
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Show(Some(dialog))
    }
}

impl From<LibraryAction> for Action {
    fn from(action: LibraryAction) -> Self {
        Self::Library(action)
    }
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        Self::File(action)
    }
}

impl From<NewGame> for Action {
    fn from(new_game: NewGame) -> Self {
        Self::Start(new_game)
    }
}

impl From<Pick> for Action {
    fn from(pick: Pick) -> Self {
        Self::PickPuzzle(pick)
    }
}
