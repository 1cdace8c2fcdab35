//! Writing on a game, and looking at it in other ways. Nothing here plays a move.

mod comment;
mod graph;
mod lookups;
mod markup;

pub use comment::CommentAction;
pub use graph::{Graph, GraphCell, GraphNode};
pub use markup::MarkupTool;

use super::{RowAction, RowMode};
use crate::app::{
    Action,
    board_view::{BoardView, Mark},
    move_list::HasHistory,
};
use comment::Editor;
use lookups::Lookups;
use serde::{Deserialize, Serialize};
use takeback_records::game::{GameInfoField, RowGame};
use takeback_rules::symmetry::Symmetry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Comment(CommentAction),
    /// Opens Study at a tab, or closes it.
    Show(Option<StudyTab>),
    ToggleMarking,
    SelectMarkupTool(MarkupTool),
    TypeLabel(String),
    ToggleNextMoves,
    Orient(Symmetry),
    Promote,
    EditInfo(GameInfoField, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum StudyTab {
    Engine,
    Explorer,
    Notes,
    Tree,
}

#[derive(Clone, Default)]
pub struct Study {
    editor: Option<Editor>,
    /// `None` while the game is being played, and not studied.
    pub tab: Option<StudyTab>,
    /// While this is set, a click marks a square and plays nothing.
    pub is_marking: bool,
    pub markup_tool: MarkupTool,
    /// The text for the label tool. While this is empty, the tool writes the next free letter.
    pub label: String,
    pub shows_next_moves: bool,
    /// Only the view turns: every square keeps its name.
    pub orientation: Symmetry,
    pub lookups: Lookups,
}

impl Study {
    /// A game from a file starts in Study.
    pub(super) fn of(game: &RowGame) -> Self {
        let is_from_a_file = game.state.recorded.is_some() && game.state.last_played.is_none();
        // A tree with more moves than its board has squares is a book, which is read by its next moves.
        let shows_next_moves = game.history.move_count() > game.position().size().area();
        Self { tab: is_from_a_file.then_some(StudyTab::Notes), shows_next_moves, ..Self::default() }
    }
}

impl From<StudyAction> for Action {
    fn from(action: StudyAction) -> Self {
        RowAction::Study(action).into()
    }
}

impl RowMode {
    pub(super) fn update_study(&mut self, action: StudyAction) {
        match action {
            StudyAction::Comment(action) => self.update_comment(action),
            StudyAction::Show(tab) => self.show_study(tab),
            StudyAction::ToggleMarking => {
                self.study.is_marking ^= true;
                // A previewed line would hide the marks.
                self.overlay.preview = None;
            }
            StudyAction::SelectMarkupTool(markup_tool) => self.study.markup_tool = markup_tool,
            StudyAction::TypeLabel(text) => self.study.label = text,
            StudyAction::ToggleNextMoves => self.study.shows_next_moves = !self.study.shows_next_moves,
            StudyAction::Orient(orientation) => self.study.orientation = orientation,
            StudyAction::Promote => self.game.promote(),
            StudyAction::EditInfo(field, text) => self.game.edit_info(field, &text),
        }
    }

    /// Each tab's tools end with it, so that nothing goes on out of sight.
    pub(super) fn show_study(&mut self, tab: Option<StudyTab>) {
        if std::mem::replace(&mut self.study.tab, tab) != tab {
            self.study.is_marking = false;
            self.set_analysing(tab == Some(StudyTab::Engine));
        }
        if tab.is_none() {
            self.close_comment();
        }
    }

    pub(super) fn draw_study(&self, board: &mut BoardView) {
        board.orientation = self.study.orientation;
        if self.study.is_marking {
            board.next = None;
        }
        if self.are_marks_hidden() {
            return;
        }
        let history = &self.game.history;
        if self.study.shows_next_moves {
            let history = self.game.history_with_main_line_first();
            let mut letters = 'a'..='z';
            for point in history.variations(history.shown()).into_iter().filter_map(|id| self.label_of(id)?.square) {
                board.mark([point], Mark::NextMove);
                board.label(point, &letters.next().map(String::from).unwrap_or_default());
            }
        }
        self.study.lookups.draw(board);
        if let Some(note) = history.note(history.shown()) {
            board.draw_markup(note);
        }
    }
}
