//! What can be open over the game, and sharing, which may open something.

use super::{Action, App, Input, notices::Note, row::CommentAction};
use takeback_mines::Field;
use takeback_records::settings::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    /// A phone's menu of the whole page. A desktop has its buttons on screen.
    Menu,
    /// A phone's menu of the game on the board.
    More,
    NewGame,
    Seat(Seat),
    Settings,
    Library,
    Puzzles,
    Lessons,
    /// Minesweeper's figures and best times, beginning with this board's.
    Figures(Field),
    Daily,
    Patterns,
    Export,
    /// The link, to copy by hand.
    Link,
    Keys,
    ChooseGame,
    /// The menu of the tools for studying a game.
    Study,
    GameDetails,
    Diagram,
    /// What was played from the shown position in the library.
    Played,
}

/// How the link was handed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    Sent,
    Copied,
    /// The browser would do neither.
    Refused,
}

impl App {
    pub(super) fn show(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.library.set_open(dialog == Some(Dialog::Library));
    }

    /// Whatever is picked from a menu closes it.
    pub(super) fn close_menu_for(&mut self, action: &Action) {
        if !matches!(action, Action::Input(Input::Typing(_))) && *action != CommentAction::Keep.into() {
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Menu | Dialog::More | Dialog::Study));
        }
    }

    pub(super) fn shared(&mut self, sharing: Sharing) {
        let caveat = self.mode.share();
        self.notices.note = match sharing {
            Sharing::Copied => Some(Note::LinkCopied(caveat)),
            Sharing::Sent | Sharing::Refused => caveat.map(Note::LinkCaveat),
        };
        self.show((sharing == Sharing::Refused).then_some(Dialog::Link));
    }
}
