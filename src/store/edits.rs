//! A history as a log of edits. Saving a move adds one edit, however large the game is.

use super::{Timestamp, branches, branches::KeyedMove};
use serde::{Deserialize, Serialize};
use std::{
    collections::HashSet,
    fmt::{Display, Write},
};
use takeback_records::game::Key;
use takeback_rules::history::{History, NodeId, Note, Snapshot};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EditContent {
    /// A line from the position: each move follows the one before.
    Moves(Vec<String>),
    /// Lines that fork, in the form of [`branches`].
    Branches(String),
    Comment(String),
    Property(String, String),
    Attachment(String, String),
}

/// Adds something at a position, or removes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub at: Timestamp,
    pub node: Key,
    pub content: EditContent,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removes: bool,
}

impl Edit {
    /// The edit's moves. An edit of a note has none.
    pub(super) fn keyed_moves(&self) -> Box<dyn Iterator<Item = KeyedMove<'_>> + '_> {
        match &self.content {
            EditContent::Moves(moves) => Box::new(moves.iter().scan(self.node, |end, played| {
                let node = std::mem::replace(end, end.then(played));
                Some(KeyedMove { node, played, key: *end })
            })),
            EditContent::Branches(text) => Box::new(branches::keyed_moves(self.node, text)),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// How many moves, or parts of a note, the edit has.
    pub(super) fn size(&self) -> usize {
        match &self.content {
            EditContent::Moves(moves) => moves.len(),
            EditContent::Branches(text) => branches::move_count(text),
            _ => 1,
        }
    }
}

/// Packs moves and notes into as few edits as it can.
#[derive(Default)]
pub(super) struct LogBuilder {
    moves: Vec<Edit>,
    /// Notes come last, so that they do not break the moves up.
    notes: Vec<Edit>,
    /// The positions from the last edit's own to that of its last move.
    path: Vec<Key>,
}

impl LogBuilder {
    /// A move that goes on from the last one, or from one on the way to it, joins its edit.
    pub fn push_move(&mut self, KeyedMove { node, played, key }: KeyedMove, at: Timestamp, removes: bool) {
        let can_join = branches::can_hold(played);
        let last = self.moves.last_mut().filter(|last| can_join && last.at == at && last.removes == removes);
        match last.zip(self.path.iter().rev().position(|&on_the_way| on_the_way == node)) {
            Some((Edit { content, .. }, back)) => {
                if let (EditContent::Moves(line), 1..) = (&*content, back) {
                    *content = EditContent::Branches(branches::of_line(line));
                }
                match content {
                    EditContent::Branches(text) => branches::push(text, back, played),
                    EditContent::Moves(line) => line.push(played.into()),
                    _ => {}
                }
                self.path.truncate(self.path.len() - back);
                self.path.push(key);
            }
            None => {
                self.moves.push(Edit { at, node, content: EditContent::Moves(vec![played.into()]), removes });
                self.path = if can_join { vec![node, key] } else { Vec::new() };
            }
        }
    }

    pub fn push_note(&mut self, edit: Edit) {
        self.notes.push(edit);
    }

    pub fn into_edits(mut self) -> Vec<Edit> {
        self.moves.append(&mut self.notes);
        self.moves
    }

    fn push_branch<S: Snapshot<Move: Display>>(
        &mut self,
        history: &History<S>,
        root: NodeId,
        at: Timestamp,
        removes: bool,
    ) {
        let before = history.parent(root).map_or(Key::START, |parent| Key::of_node(history, parent));
        let mut stack = vec![(root, before)];
        let mut word = String::new();
        while let Some((id, mut node)) = stack.pop() {
            if let Some(played) = history.move_to(id) {
                word.clear();
                write!(word, "{played}").ok();
                let key = node.then(&word);
                self.push_move(KeyedMove { node, played: &word, key }, at, removes);
                node = key;
            }
            for content in contents(history.note(id)) {
                self.push_note(Edit { at, node, content, removes });
            }
            stack.extend(history.children(id).iter().rev().map(|&child| (child, node)));
        }
    }
}

fn contents(note: Option<&Note>) -> Vec<EditContent> {
    let Some(note) = note else { return Vec::new() };
    let comment = (!note.comment.is_empty()).then(|| EditContent::Comment(note.comment.clone()));
    let properties = note.properties.iter().map(|(name, value)| EditContent::Property(name.clone(), value.clone()));
    let attachments = note.attachments.iter().map(|(name, json)| EditContent::Attachment(name.clone(), json.clone()));
    comment.into_iter().chain(properties).chain(attachments).collect()
}

pub(super) fn of_whole<S: Snapshot<Move: Display>>(history: &History<S>, at: Timestamp) -> Vec<Edit> {
    let mut log = LogBuilder::default();
    log.push_branch(history, NodeId::START, at, false);
    log.into_edits()
}

/// The edits from one history to another. A deletion lists every move that it takes, so it cannot take
/// one that another tab added unseen.
pub(super) fn between<S: Snapshot<Move: Display>>(before: &History<S>, after: &History<S>, at: Timestamp) -> Vec<Edit> {
    let changes = after.changes_since(before);
    let mut log = LogBuilder::default();
    for branch in changes.removed {
        log.push_branch(before, branch, at, true);
    }
    for branch in changes.added {
        log.push_branch(after, branch, at, false);
    }
    for id in changes.annotated {
        let node = Key::of_node(after, id);
        let (old, new) = (contents(before.note(id)), contents(after.note(id)));
        for (only, other, removes) in [(&old, &new, true), (&new, &old, false)] {
            let other: HashSet<&EditContent> = other.iter().collect();
            for content in only.iter().filter(|content| !other.contains(content)) {
                log.push_note(Edit { at, node, content: content.clone(), removes });
            }
        }
    }
    log.into_edits()
}
