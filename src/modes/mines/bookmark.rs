//! What a reload must keep that is no part of the saved game.

use super::{DealState, MinesMode};
use crate::store::ModeState;
use takeback_mines::recording::ClickKind;

/// The first square, while its mines are being laid.
const DEALING: &str = "dealing";
const WATCHING: &str = "watching";

impl MinesMode {
    pub(super) fn to_bookmark(&self) -> ModeState {
        let entry = match self.overlay.deal_state {
            DealState::Waiting(start) => Some((DEALING.into(), start.to_string().into())),
            _ => self.playback.is_some().then(|| (WATCHING.into(), true.into())),
        };
        entry.into_iter().collect()
    }

    /// `None` if the bookmark adds nothing to the restored game.
    pub(super) fn resumed(&self, state: &ModeState) -> Option<Self> {
        let mut mode = self.clone();
        if state.contains_key(WATCHING) {
            mode.playback = Some(self.new_playback()?);
        } else {
            let needs_a_deal = |&start: &_| self.game.interpret(ClickKind::Open, start) == Ok(None);
            let start = state.get(DEALING)?.as_str()?.parse().ok().filter(needs_a_deal)?;
            mode.overlay.deal_state = DealState::Waiting(start);
        }
        Some(mode)
    }
}
