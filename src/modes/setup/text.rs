//! Words for the position editor.

use super::SetupFault;
use crate::app::notices::Wording;

impl Wording for SetupFault {
    fn text(&self) -> String {
        match *self {
            SetupFault::NoHint => t!("study-setup-no-hint"),
            SetupFault::TwoStonesOn(square) => t!("study-setup-two-stones", square),
            SetupFault::AlreadyWon(side) => t!("study-setup-already-won", side),
            SetupFault::BothHaveWon => t!("study-setup-both-won"),
            SetupFault::Overline(square) => t!("study-setup-overline", square),
            SetupFault::NoRoom => t!("study-setup-no-room"),
        }
    }
}
