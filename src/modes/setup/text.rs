//! Words for the position editor.

use crate::app::notices::Wording;
use crate::i18n::board::full_move;
use crate::app::board_view::Piece;
use crate::modes::row::GraphNode;
use crate::modes::row::Pen;
use crate::modes::setup::SetupFault;
use takeback_records::game::StatedResult;
use takeback_rules::markup::Shape;
use takeback_rules::row::BySide;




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
