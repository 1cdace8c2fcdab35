//! The menus and sheets that can be open over the game. A sheet is a modal dialog.

use super::GameKind;
use super::{
    library::Needs,
    mode::{Mode, SharedState},
};
use dyn_eq::DynEq;
use std::{fmt::Debug, rc::Rc};
use yew::Html;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The menu of the game on the board.
    More,
    NewGame,
    /// The New game sheet, with this game chosen.
    NewGameOf(GameKind),
    Settings,
    Library,
    Export,
    Share(ShareTab),
    /// A text that the browser would not copy.
    CopyByHand(Rc<str>),
    Keys,
    /// The games of a file that has several.
    ChooseGame,
    Mode(Rc<dyn ModeSheet>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareTab {
    Link,
    Embed,
    Picture,
    Print,
}

/// A sheet that a mode defines. `mode` is whatever is on the board, which need not be the sheet's own mode.
pub trait ModeSheet: Debug + DynEq {
    fn title(&self) -> String;

    fn body(&self, mode: &dyn Mode, page: SharedState) -> Html;

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        Needs::default()
    }

    /// Whether the sheet is a menu, which any choice closes.
    fn closes_on_action(&self) -> bool {
        false
    }
}

dyn_eq::eq_trait_object!(ModeSheet);

impl<S: ModeSheet> From<S> for Dialog {
    fn from(sheet: S) -> Self {
        Self::Mode(Rc::new(sheet))
    }
}

impl Dialog {
    pub fn closes_on_action(&self) -> bool {
        *self == Self::More || matches!(self, Self::Mode(sheet) if sheet.closes_on_action())
    }

    pub fn needs(&self, mode: &dyn Mode) -> Needs {
        match self {
            Self::Library => Needs::ACHIEVEMENTS,
            Self::Mode(sheet) => sheet.needs(mode),
            _ => Needs::default(),
        }
    }
}
