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
    typed: Option<String>,
}

impl RowMode {
    pub(super) fn update_comment(&mut self, action: CommentAction) {
        match action {
            CommentAction::Edit => {
                self.save_comment();
                self.study.editor = Some(Editor { node: self.game.history.shown(), typed: None });
            }
            CommentAction::Type(text) => {
                if let Some(editor) = &mut self.study.editor {
                    editor.typed = Some(text);
                }
            }
            CommentAction::Save => self.save_comment(),
            CommentAction::Close => self.close_comment(),
        }
    }

    pub fn comment(&self, id: NodeId) -> &str {
        let typed =
            self.study.editor.as_ref().filter(|editor| editor.node == id).and_then(|editor| editor.typed.as_deref());
        typed.or_else(|| Some(&self.game.history.note(id)?.comment)).unwrap_or_default()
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
            && let Some(text) = typed.take()
        {
            let comment = if text.trim().is_empty() { String::new() } else { text };
            self.game.history.edit_note(*node, |note| note.comment = comment);
        }
    }

    pub(in crate::modes::row) fn close_comment(&mut self) {
        self.save_comment();
        self.study.editor = None;
    }
}
