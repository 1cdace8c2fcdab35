//! Finds the main line of a game from saved format 1 or 2, which kept none.

use super::{Line, RESULT, RowGame};
use takeback_rules::history::NodeId;

/// What the store can tell of where an old game came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Played,
    /// With the file's main line, where that can be told from what was added later.
    File(Option<Line>),
    Unknown,
}

impl RowGame {
    /// The end of the line that takes the oldest move at each fork, as a file's main line does.
    pub fn end_of_oldest_line(&self) -> NodeId {
        let line = std::iter::successors(Some(NodeId::START), |&id| self.history.children(id).first().copied());
        line.last().unwrap_or_default()
    }

    /// Does nothing to a game that has a main line already.
    pub fn upgrade(&mut self, origin: &Origin) {
        let (history, state) = (&self.history, &self.state);
        let is_stated = state.detail(RESULT).is_some();
        let has_main_line = state.last_played.is_some() || state.recorded.is_some() || state.promoted.is_some();
        if has_main_line || !history.has_moves() && !is_stated {
            return;
        }
        let promoted = history.end_of_promoted_line();
        let is_played = match origin {
            Origin::Played => true,
            Origin::File(_) => false,
            // A player's branches come from takebacks. Without any, they are a file's.
            Origin::Unknown => state.used_takebacks || history.move_count() == history.ply(history.end()),
        };
        let in_the_file = if let Origin::File(Some(line)) = origin { line.end_in(history).ok() } else { None };
        let ending = self.node_of_played_result();
        let end = in_the_file.or(ending).unwrap_or(if is_played { history.end() } else { self.end_of_oldest_line() });
        let line = Some(Line::to(history, end));
        // The names were those of the sides that the players ended with.
        if history.position_at(end).is_swapped() {
            self.state.swap_names();
        }
        if is_stated || !is_played {
            self.state.recorded = line;
        } else {
            self.state.last_played = line;
        }
        if let Some(promoted) = promoted {
            self.set_main_end(promoted);
        }
    }
}
