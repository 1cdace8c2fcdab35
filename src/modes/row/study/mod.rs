//! Writing on a game, and looking at it in other ways. Nothing here plays a move.

mod comment;
mod graph;
mod marking;

use super::{RowAction, RowMode};
use crate::app::{
    Action,
    board_view::{BoardView, Mark},
    timeline::HasHistory,
};
pub use comment::CommentAction;
use comment::Editor;
pub use graph::{Cell, Graph, GraphNode};
pub use marking::Pen;
use takeback_records::game::{GameInfoField, RowGame};
use takeback_rules::symmetry::Symmetry;

/// A smaller board is for casual play, until something has been played on it.
const SHORTEST_CLUB_SIDE: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Comment(CommentAction),
    /// Opens a tool in place of the last, or closes it.
    Use(Option<Tool>),
    TakePen(Pen),
    TypeLabel(String),
    ToggleNextMoves,
    Orient(Symmetry),
    Promote,
    EditHeader(GameInfoField, String),
}

/// What stays open beside the board, one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// While it is open, a click marks a square and plays nothing.
    Marks,
    Tree,
    Turning,
}

#[derive(Clone, Default)]
pub struct Study {
    editor: Option<Editor>,
    pub tool: Option<Tool>,
    pub pen: Pen,
    /// What the label pen writes. While it is empty, that is the next free letter.
    pub label: String,
    pub shows_next_moves: bool,
    /// Only a view: every square keeps its name.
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
            StudyAction::Use(tool) => {
                self.study.tool = tool;
                // A previewed line would hide the marks.
                self.overlay.preview.take_if(|_| tool == Some(Tool::Marks));
            }
            StudyAction::TakePen(pen) => self.study.pen = pen,
            StudyAction::TypeLabel(text) => self.study.label = text,
            StudyAction::ToggleNextMoves => self.study.shows_next_moves = !self.study.shows_next_moves,
            StudyAction::Orient(orientation) => self.study.orientation = orientation,
            StudyAction::Promote => self.game.history.promote_line(),
            StudyAction::EditHeader(part, text) => self.game.edit_info(part, &text),
        }
    }

    pub fn offers_study(&self) -> bool {
        !self.is_unplayed()
            || self.game.is_worth_keeping()
            || self.game.position().size().longer_side() >= SHORTEST_CLUB_SIDE
    }

    pub fn is_on_the_main_line(&self) -> bool {
        self.game.history.line().eq(self.game.history.main_line())
    }

    pub(super) fn draw_study(&self, mut board: BoardView) -> BoardView {
        board.orientation = self.study.orientation;
        if self.study.tool == Some(Tool::Marks) {
            board.next = None;
        }
        let history = &self.game.history;
        let has_marks = history.note(history.shown()).is_some_and(|note| !note.properties.is_empty());
        let is_covered = self.overlay.preview.is_some() || self.task.is_some();
        if (has_marks || self.study.shows_next_moves) && !is_covered {
            self.draw_marks(&mut board)
        };
        board
    }

    fn draw_marks(&self, board: &mut BoardView) {
        let history = &self.game.history;
        if self.study.shows_next_moves {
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
