//! The wording of k in a row.

pub mod books;
pub mod game;
pub(super) mod preparation;
pub(super) mod review;
pub(super) mod study;

use crate::app::notices::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowNote {
    TryingAgain,
    LinkHasOneLine,
}

impl Wording for RowNote {
    fn text(&self) -> String {
        match self {
            Self::TryingAgain => t!("note-trying-again"),
            Self::LinkHasOneLine => t!("link-only-shown-line"),
        }
    }
}
