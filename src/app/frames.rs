//! The boards of the current line, for an animated picture.

use super::{App, board_view::BoardView, move_list::Jump};
use takeback_coach::Crop;

/// A longer line is shown at even steps.
const MAX_FRAMES: usize = 300;

impl App {
    /// Steps a copy of the state through the line, so every mode is drawn as it draws itself.
    pub fn frames(&self, is_numbered: bool, now: u64) -> impl Iterator<Item = BoardView> + use<> {
        let mut copy = self.clone();
        copy.profile.settings.move_numbers = is_numbered;
        let line = self.mode.move_list().line;
        // Counted from the end, so that the last position is among them.
        let ids: Vec<_> = line.iter().rev().step_by(line.len().div_ceil(MAX_FRAMES)).copied().collect();
        ids.into_iter().rev().filter_map(move |id| {
            let board = copy.reduce(Jump::To(id).into(), now, copy.instant)?.board();
            Some(BoardView { crop: Crop::whole(board.size), ..board })
        })
    }
}
