//! The wording of k in a row.

pub mod books;
pub mod game;
pub(super) mod preparation;
pub(super) mod review;
pub(super) mod study;

use crate::app::notices::ModeNotice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowNote {
    TryingAgain,
    SeatedForLater,
}

impl ModeNotice for RowNote {
    fn text(&self) -> String {
        match self {
            Self::TryingAgain => t!("note-trying-again"),
            Self::SeatedForLater => t!("note-seated-for-later"),
        }
    }
}
