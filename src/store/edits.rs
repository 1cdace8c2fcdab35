//! A history as a log of edits. Saving a move adds one edit, however large the game is.

use super::{Timestamp, branches, branches::KeyedMove, property_list};
use serde::{Deserialize, Serialize};
use std::{
    collections::HashSet,
    fmt::{Display, Write},
};
use takeback_records::game::Key;
use takeback_rules::history::{History, NodeId, Note, Snapshot};

/// After this many notes in one log, properties go into lists. A file's id is a hash of its edits, so a change to this
/// number would store some files a second time.
const MAX_SINGLE_NOTES: usize = 10_000;
/// The name of a [`property_list`]. It is saved as an attachment, which any reader of the format keeps.
const PROPERTY_LIST: &str = "properties";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EditContent {
    /// A line from the position: each move follows the one before.
    Moves(Vec<String>),
    /// Lines that fork, in the form of [`branches`].
    Branches(String),
    Comment(String),
    Property(String, String),
    /// A name and JSON, or [`PROPERTY_LIST`] and its text.
    Attachment(String, String),
}

/// What is added to a note, or removed from it, as one.
#[derive(Clone, Copy)]
pub(super) enum NotePart<'a> {
    Comment(&'a str),
    Property(&'a str, &'a str),
    Attachment(&'a str, &'a str),
}

impl NotePart<'_> {
    pub fn key(self, node: Key) -> Key {
        match self {
            Self::Comment(text) => node.then("comment").then(text),
            Self::Property(name, value) => node.then("property").then(name).then(value),
            Self::Attachment(name, json) => node.then("attachment").then(name).then(json),
        }
    }

    fn to_content(self) -> EditContent {
        match self {
            Self::Comment(text) => EditContent::Comment(text.into()),
            Self::Property(name, value) => EditContent::Property(name.into(), value.into()),
            Self::Attachment(name, json) => EditContent::Attachment(name.into(), json.into()),
        }
    }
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

    /// The edit's parts of notes, each with its position.
    pub(super) fn note_parts(&self) -> impl Iterator<Item = (Key, NotePart<'_>)> {
        let (single, list) = match &self.content {
            EditContent::Moves(_) | EditContent::Branches(_) => (None, ""),
            EditContent::Comment(text) => (Some(NotePart::Comment(text)), ""),
            EditContent::Property(name, value) => (Some(NotePart::Property(name, value)), ""),
            EditContent::Attachment(name, text) if name == PROPERTY_LIST => (None, text.as_str()),
            EditContent::Attachment(name, json) => (Some(NotePart::Attachment(name, json)), ""),
        };
        let listed = property_list::properties(list).map(|(node, name, value)| (node, NotePart::Property(name, value)));
        single.map(|part| (self.node, part)).into_iter().chain(listed)
    }

    /// How many moves, or parts of a note, the edit has.
    pub(super) fn size(&self) -> usize {
        match &self.content {
            EditContent::Moves(moves) => moves.len(),
            EditContent::Branches(text) => branches::move_count(text),
            EditContent::Attachment(name, text) if name == PROPERTY_LIST => property_list::count(text),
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
    /// The properties that came after [`MAX_SINGLE_NOTES`], in their order.
    properties: Vec<Edit>,
    /// The position of the last of those.
    listed_node: Key,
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

    pub fn push_note(&mut self, node: Key, part: NotePart, at: Timestamp, removes: bool) {
        let single = || Edit { at, node, content: part.to_content(), removes };
        match part {
            NotePart::Property(name, value) if self.notes.len() >= MAX_SINGLE_NOTES => {
                if property_list::can_hold(name, value) {
                    property_list::push(self.list_for(node, at, removes), name, value);
                } else {
                    self.properties.push(single());
                }
            }
            _ => self.notes.push(single()),
        }
    }

    /// A list of properties that ends with this position.
    fn list_for(&mut self, node: Key, at: Timestamp, removes: bool) -> &mut String {
        let can_join = |last: &mut Edit| {
            matches!(last.content, EditContent::Attachment(..)) && (last.at, last.removes) == (at, removes)
        };
        let empty = || EditContent::Attachment(PROPERTY_LIST.into(), String::new());
        let last = self.properties.pop_if(can_join).unwrap_or_else(|| Edit {
            at,
            node: Key::START,
            content: empty(),
            removes,
        });
        self.properties.push(last);
        let Some(Edit { content: EditContent::Attachment(_, text), .. }) = self.properties.last_mut() else {
            unreachable!("a list was just pushed")
        };
        if std::mem::replace(&mut self.listed_node, node) != node || text.is_empty() {
            property_list::push_position(text, node);
        }
        text
    }

    pub fn into_edits(mut self) -> Vec<Edit> {
        self.moves.append(&mut self.notes);
        self.moves.append(&mut self.properties);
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
            parts(history.note(id)).for_each(|part| self.push_note(node, part, at, removes));
            stack.extend(history.children(id).iter().rev().map(|&child| (child, node)));
        }
    }
}

fn parts(note: Option<&Note>) -> impl Iterator<Item = NotePart<'_>> {
    note.into_iter().flat_map(|note| {
        let comment = (!note.comment.is_empty()).then_some(NotePart::Comment(&note.comment));
        let properties = note.properties.iter().map(|(name, value)| NotePart::Property(name, value));
        let attachments = note.attachments.iter().map(|(name, json)| NotePart::Attachment(name, json));
        comment.into_iter().chain(properties).chain(attachments)
    })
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
        let (old, new) = (before.note(id), after.note(id));
        for (only, other, removes) in [(old, new, true), (new, old, false)] {
            let other: HashSet<Key> = parts(other).map(|part| part.key(node)).collect();
            for part in parts(only).filter(|part| !other.contains(&part.key(node))) {
                log.push_note(node, part, at, removes);
            }
        }
    }
    log.into_edits()
}
