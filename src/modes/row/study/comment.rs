//! Typing a comment. Every saved version stays in the game's log, so a comment is saved at pauses, not at each key.

use crate::{
    app::Action,
    modes::row::{RowMode, StudyAction},
};
use takeback_rules::history::NodeId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommentAction {
    Edit,
    Type(String),
    /// The typing has paused.
    Save,
    Close,
}

impl From<CommentAction> for Action {
    fn from(action: CommentAction) -> Self {
        StudyAction::Comment(action).into()
    }
}

#[derive(Clone)]
pub(super) struct Editor {
    /// The move that is being commented on. It stays the same if the computer replies meanwhile.
    node: NodeId,
    /// Text that has been typed and not yet saved.
    typed: Option<Draft>,
}

#[derive(Clone)]
struct Draft {
    text: String,
    /// The comment as it was when the typing began. Another tab may have changed it since.
    base: String,
}

impl Draft {
    /// The typed text, and below it the lines that another tab has written meanwhile.
    fn merged_with(&self, current: &str) -> String {
        let is_new = |line: &&str| !self.text.contains(line) && self.base.lines().all(|known| known != *line);
        let own = Some(self.text.as_str()).filter(|text| !text.trim().is_empty());
        own.into_iter().chain(current.lines().filter(is_new)).collect::<Vec<_>>().join("\n")
    }
}

impl RowMode {
    pub(super) fn update_comment(&mut self, action: CommentAction) {
        match action {
            CommentAction::Edit => {
                self.save_comment();
                self.study.editor = Some(Editor { node: self.game.history.shown(), typed: None });
            }
            CommentAction::Type(text) => {
                if let Some(Editor { node, typed }) = &mut self.study.editor {
                    let saved = || self.game.history.note(*node).map(|note| note.comment.clone()).unwrap_or_default();
                    *typed = Some(Draft { text, base: typed.take().map_or_else(saved, |draft| draft.base) });
                }
            }
            CommentAction::Save => self.save_comment(),
            CommentAction::Close => self.close_comment(),
        }
    }

    pub fn comment(&self, id: NodeId) -> &str {
        let typed =
            self.study.editor.as_ref().filter(|editor| editor.node == id).and_then(|editor| editor.typed.as_ref());
        typed
            .map(|draft| draft.text.as_str())
            .or_else(|| Some(&self.game.history.note(id)?.comment))
            .unwrap_or_default()
    }

    /// The move whose comment is being edited.
    pub fn commented_move(&self) -> Option<NodeId> {
        self.study.editor.as_ref().map(|editor| editor.node)
    }

    pub fn has_unsaved_comment(&self) -> bool {
        self.study.editor.as_ref().is_some_and(|editor| editor.typed.is_some())
    }

    pub(in crate::modes::row) fn save_comment(&mut self) {
        if let Some(Editor { node, typed }) = &mut self.study.editor
            && let Some(draft) = typed.take()
        {
            let history = &mut self.game.history;
            // If another tab has deleted the move, the comment brings it back, as a later move would.
            if !history.contains(*node) {
                let line: Vec<_> = history.moves_to(*node).into_iter().copied().collect();
                *node = line.into_iter().try_fold(NodeId::START, |at, played| history.add(at, played)).unwrap_or(*node);
            }
            history.edit_note(*node, |note| note.comment = draft.merged_with(&note.comment));
        }
    }

    pub(in crate::modes::row) fn close_comment(&mut self) {
        self.save_comment();
        self.study.editor = None;
    }
}
