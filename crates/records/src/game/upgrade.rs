//! Finds the main line of a game from saved format 1 or 2, which kept none.

use super::{Line, RESULT, RowGame};
use takeback_rules::history::NodeId;

impl RowGame {
    /// Does nothing to a game that has a main line already.
    pub fn upgrade(&mut self) {
        let history = &self.history;
        if self.state.last_played.is_some() || self.state.promoted.is_some() {
            return;
        }
        let promoted = history.end_of_promoted_line();
        if self.state.recorded.is_some() {
            // The game's file was opened again, which brings the file's main line.
            self.state.promoted = promoted.map(|end| Line::to(history, end));
            return;
        }
        let is_stated = self.state.detail(RESULT).is_some();
        if !history.has_moves() && !is_stated {
            return;
        }
        let ending = self.node_of_played_result();
        // A player's branches come from takebacks. Without any, they are a file's, whose first line is the main one.
        let is_played = self.state.used_takebacks || history.move_count() == history.ply(history.end());
        let first_line = std::iter::successors(Some(NodeId::START), |&id| history.children(id).first().copied());
        let end = ending.unwrap_or(if is_played { history.end() } else { first_line.last().unwrap_or_default() });
        let line = Some(Line::to(history, end));
        // The names were those of the sides that the players ended with.
        if history.position_at(end).is_swapped() {
            self.state.swap_names();
        }
        if is_stated || !is_played && ending.is_none() {
            self.state.recorded = line;
        } else {
            self.state.last_played = line;
        }
        if let Some(promoted) = promoted {
            self.set_main_end(promoted);
        }
    }
}
