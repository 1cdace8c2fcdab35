//! A history as a log of edits. Saving a move adds one edit, however large the game is.

use super::Stamp;
use super::branches;
use super::branches::Step;
use serde::Deserialize;
use serde::Serialize;
use std::collections::HashSet;
use std::fmt::Display;
use std::fmt::Write;
use takeback_records::game::Key;
use takeback_rules::history::History;
use takeback_rules::history::NodeId;
use takeback_rules::history::Note;
use takeback_rules::history::Snapshot;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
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
    pub at: Stamp,
    pub node: Key,
    pub content: Content,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removes: bool,
}

impl Edit {
    /// None, if it is part of a note.
    pub(super) fn steps(&self) -> Box<dyn Iterator<Item = Step<'_>> + '_> {
        match &self.content {
            Content::Moves(moves) => Box::new(moves.iter().scan(self.node, |end, played| {
                let node = std::mem::replace(end, end.then(played));
                Some(Step { node, played, key: *end })
            })),
            Content::Branches(text) => Box::new(branches::steps(self.node, text)),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// How many moves, or parts of a note, it speaks of.
    pub(super) fn size(&self) -> usize {
        match &self.content {
            Content::Moves(moves) => moves.len(),
            Content::Branches(text) => branches::move_count(text),
            _ => 1,
        }
    }
}

#[derive(Default)]
pub(super) struct Log {
    moves: Vec<Edit>,
    /// They come last, so that they do not break the moves up.
    notes: Vec<Edit>,
    /// The positions from the last edit's own to that of its last move.
    path: Vec<Key>,
}

impl Log {
    /// A move that goes on from the last one, or from one on the way to it, joins its edit.
    pub fn push_move(&mut self, Step { node, played, key }: Step, at: Stamp, removes: bool) {
        let can_join = branches::can_hold(played);
        let last = self.moves.last_mut().filter(|last| can_join && last.at == at && last.removes == removes);
        match last.zip(self.path.iter().rev().position(|&on_the_way| on_the_way == node)) {
            Some((Edit { content, .. }, back)) => {
                if let (Content::Moves(line), 1..) = (&*content, back) {
                    *content = Content::Branches(branches::of_line(line));
                }
                match content {
                    Content::Branches(text) => branches::push(text, back, played),
                    Content::Moves(line) => line.push(played.into()),
                    _ => {}
                }
                self.path.truncate(self.path.len() - back);
                self.path.push(key);
            }
            None => {
                self.moves.push(Edit { at, node, content: Content::Moves(vec![played.into()]), removes });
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
        at: Stamp,
        removes: bool,
    ) {
        let before = history.parent(root).map_or(Key::START, |parent| Key::of_node(history, parent));
        let mut waiting = vec![(root, before)];
        let mut word = String::new();
        while let Some((id, mut node)) = waiting.pop() {
            if let Some(played) = history.move_to(id) {
                word.clear();
                write!(word, "{played}").ok();
                let key = node.then(&word);
                self.push_move(Step { node, played: &word, key }, at, removes);
                node = key;
            }
            for content in contents(history.note(id)) {
                self.push_note(Edit { at, node, content, removes });
            }
            waiting.extend(history.children(id).iter().rev().map(|&child| (child, node)));
        }
    }
}

fn contents(note: Option<&Note>) -> Vec<Content> {
    let Some(note) = note else { return Vec::new() };
    let comment = (!note.comment.is_empty()).then(|| Content::Comment(note.comment.clone()));
    let properties = note.properties.iter().map(|(name, value)| Content::Property(name.clone(), value.clone()));
    let attachments = note.attachments.iter().map(|(name, json)| Content::Attachment(name.clone(), json.clone()));
    comment.into_iter().chain(properties).chain(attachments).collect()
}

pub(super) fn of_whole<S: Snapshot<Move: Display>>(history: &History<S>, at: Stamp) -> Vec<Edit> {
    let mut log = Log::default();
    log.push_branch(history, NodeId::START, at, false);
    log.into_edits()
}

/// A deletion lists every move that it takes, so it cannot take one that another tab added unseen.
pub(super) fn between<S: Snapshot<Move: Display>>(before: &History<S>, after: &History<S>, at: Stamp) -> Vec<Edit> {
    let changes = after.changes_since(before);
    let mut log = Log::default();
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
            let other: HashSet<&Content> = other.iter().collect();
            for content in only.iter().filter(|content| !other.contains(content)) {
                log.push_note(Edit { at, node, content: content.clone(), removes });
            }
        }
    }
    log.into_edits()
}
