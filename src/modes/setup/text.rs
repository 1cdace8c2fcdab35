//! The wording of the position editor.

use super::SetupError;
use crate::app::notices::ModeNotice;

impl ModeNotice for SetupError {
    fn text(&self) -> String {
        match *self {
            Self::NoHint => t!("study-setup-no-hint"),
            Self::Floating(square) => t!("gravity-discs-have-fallen", square),
            Self::TwoStonesOn(square) => t!("study-setup-two-stones", square),
            Self::AlreadyWon(side) => t!("study-setup-already-won", side),
            Self::BothHaveWon => t!("study-setup-both-won"),
            Self::Overline(square) => t!("study-setup-overline", square),
            Self::NoWin(side) => t!("study-setup-no-win", side),
            Self::NoRoom => t!("study-setup-no-room"),
        }
    }
}
