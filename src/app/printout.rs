//! What goes on paper, as plain values.

use super::board_view::BoardView;
use crate::qr_code::QrCode;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printout {
    pub title: String,
    /// The lines under the title.
    pub details: Vec<String>,
    pub figures: Vec<Figure>,
    /// A worksheet has an answer for each figure, and sets six figures on a page.
    pub answers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub board: BoardView,
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub qr_code: Option<QrCode>,
}
