//! Writing on a game, and looking at it in other ways. Nothing here plays a move.

mod comment;
mod graph;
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
use takeback_records::game::{GameInfoField, RowGame};
use takeback_rules::symmetry::Symmetry;

/// A smaller board is for casual play, until something has been played on it.
const MIN_CLUB_BOARD_SIDE: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Comment(CommentAction),
    /// Opens a tool in place of the last, or closes it.
    SelectTool(Option<StudyTool>),
    SelectMarkupTool(MarkupTool),
    TypeLabel(String),
    ToggleNextMoves,
    Orient(Symmetry),
    Promote,
    EditInfo(GameInfoField, String),
}

/// What stays open beside the board, one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyTool {
    /// While this tool is open, a click marks a square and plays nothing.
    Markup,
    Tree,
    Orientation,
}

#[derive(Clone, Default)]
pub struct Study {
    editor: Option<Editor>,
    pub tool: Option<StudyTool>,
    pub markup_tool: MarkupTool,
    /// The text for the label tool. While this is empty, the tool writes the next free letter.
    pub label: String,
    pub shows_next_moves: bool,
    /// Only the view turns: every square keeps its name.
    pub orientation: Symmetry,
}

impl Study {
    /// A tree with more moves than its board has squares is a book, which is read by its next moves.
    pub(super) fn of(game: &RowGame) -> Self {
        Self { shows_next_moves: game.history.move_count() > game.position().size().area(), ..Self::default() }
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
            StudyAction::SelectTool(tool) => {
                self.study.tool = tool;
                // A previewed line would hide the marks.
                self.overlay.preview.take_if(|_| tool == Some(StudyTool::Markup));
            }
            StudyAction::SelectMarkupTool(markup_tool) => self.study.markup_tool = markup_tool,
            StudyAction::TypeLabel(text) => self.study.label = text,
            StudyAction::ToggleNextMoves => self.study.shows_next_moves = !self.study.shows_next_moves,
            StudyAction::Orient(orientation) => self.study.orientation = orientation,
            StudyAction::Promote => self.game.promote(),
            StudyAction::EditInfo(field, text) => self.game.edit_info(field, &text),
        }
    }

    pub fn offers_study(&self) -> bool {
        !self.is_unplayed()
            || self.game.is_worth_keeping()
            || self.game.position().size().longer_side() >= MIN_CLUB_BOARD_SIDE
    }

    pub(super) fn draw_study(&self, board: &mut BoardView) {
        board.orientation = self.study.orientation;
        if self.study.tool == Some(StudyTool::Markup) {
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
        if let Some(note) = history.note(history.shown()) {
            for (point, shape) in note.shapes(board.size) {
                board.shape(point, shape);
            }
            for (point, text) in note.labels(board.size) {
                board.label(point, text);
            }
        }
    }
}
