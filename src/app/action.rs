//! Everything that can happen to the page.

use super::{
    dialog::Dialog,
    files::FileAction,
    input::Input,
    library::LibraryAction,
    mode::{Lane, ModeAction},
    move_list::{Jump, Navigation},
    notices::{Alert, WorkerFault},
    route::{Destination, HistoryUpdate},
};
use crate::{
    store::{Response, Settings, StoreUpdate},
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_mines::Field;
use takeback_records::{link::Fragment, settings::RowOptions};

/// The reducer's input.
pub enum Message {
    Action(Action),
    EffectEvent(EffectEvent),
}

/// What the player asks for. A button holds an action as a prop, so actions can be cloned and compared.
#[derive(Clone, PartialEq)]
pub enum Action {
    // For the mode on the board.
    Input(Input),
    Navigate(Navigation),
    Hint,
    Mode(Rc<dyn ModeAction>),

    // In any mode.
    Start(NewGame),
    /// Starts a game against a friend on another device.
    StartOnline(NewGame, Transport),
    PlayAgain,
    /// Starts the same board again, as a new game.
    Replay,
    Open(Destination, HistoryUpdate),
    File(FileAction),
    Library(Box<LibraryAction>),
    SetSettings(Settings),
    Shared(ShareOutcome),
    Exported,
    /// Opens a menu or a sheet, or with `None` closes it.
    SetDialog(Option<Dialog>),
    ShowHome(bool),
    /// Keeps the box for typed moves beside the board.
    ShowMoveBox(bool),
    ShowAlert(Alert),
    DismissAlert,
    DismissNote,
    Retry,
}

/// What the workers, the store and the browser report.
pub enum EffectEvent {
    Reported(Lane, Rc<Job>, Box<Report>),
    WorkerFault(Lane, WorkerFault),
    /// Queues what has changed for the store. This event comes after paint, so that saving never delays a move.
    Save,
    Stored(Box<Response>),
    /// Another tab has saved something. With `None`, anything may have changed.
    StoreUpdated(Option<StoreUpdate>),
    /// An action that a mode's own effects have sent.
    Mode(Box<dyn ModeAction>),
    Visible(bool),
    /// A language has been fetched, unless the one with this name is `missing`.
    LanguageLoaded {
        missing: Option<String>,
    },
    /// A timer has run out. The mode finds out which in `Mode::after_update`.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    Row(RowOptions),
    Mines(Field),
}

/// What carries the moves to a friend on another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Relay,
    /// The players send each other a link after each move.
    Link,
}

impl NewGame {
    pub fn last_chosen(settings: &Settings) -> Self {
        if settings.chose_mines { Self::Mines(settings.mines) } else { Self::Row(settings.row) }
    }

    /// Makes this the game that the next visit starts with.
    pub fn remember(self, settings: &mut Settings) {
        settings.chose_mines = matches!(self, Self::Mines(_));
        match self {
            Self::Row(options) => settings.choose_row(options),
            Self::Mines(field) => settings.mines = field,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Sent,
    Copied,
    /// The code of an embed has been copied.
    CodeCopied,
    /// The browser would neither send nor copy the link.
    Refused,
}

impl Action {
    pub fn open_link(link: &Fragment) -> Self {
        Self::Open(Destination::Link(link.to_string(), None), HistoryUpdate::Push)
    }

    /// Whether the player has moved on, so that the last alert can go and an open menu can close.
    pub(super) fn is_deliberate(&self) -> bool {
        match self {
            Self::Input(Input::Typing(text)) => !text.is_empty(),
            Self::Library(action) => **action != LibraryAction::BackupDownloaded,
            Self::Input(Input::Press(_)) | Self::DismissAlert | Self::DismissNote => false,
            _ => true,
        }
    }

    pub(super) fn closes_menus(&self) -> bool {
        match self {
            // The box for typed moves starts in the menu.
            Self::Input(Input::Typing(_)) => false,
            Self::Mode(action) => action.closes_menus(),
            _ => self.is_deliberate(),
        }
    }
}

impl<A: ModeAction> From<A> for Action {
    fn from(action: A) -> Self {
        Self::Mode(Rc::new(action))
    }
}

impl<A: Into<Action>> From<A> for Message {
    fn from(action: A) -> Self {
        Self::Action(action.into())
    }
}

impl From<EffectEvent> for Message {
    fn from(event: EffectEvent) -> Self {
        Self::EffectEvent(event)
    }
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::SetDialog(Some(dialog))
    }
}

impl From<LibraryAction> for Action {
    fn from(action: LibraryAction) -> Self {
        Self::Library(Box::new(action))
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

impl From<Navigation> for Action {
    fn from(navigation: Navigation) -> Self {
        Self::Navigate(navigation)
    }
}

impl From<Jump> for Action {
    fn from(jump: Jump) -> Self {
        Navigation::Jump(jump).into()
    }
}
