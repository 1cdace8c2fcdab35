//! The main line: at each position, the variation that was promoted last, or else the oldest.

use super::{History, NodeId, Snapshot};
use std::cmp::Reverse;

/// The name of the attachment that ranks a promoted move above its siblings. Keeping the rank in the note lets it be
/// saved and merged with no code of its own.
const RANK: &str = "rank";

impl<S: Snapshot> History<S> {
    fn rank(&self, id: NodeId) -> u32 {
        self.note(id).and_then(|note| note.attachments.get(RANK)?.parse().ok()).unwrap_or(0)
    }

    /// The continuations of a position, the main one first.
    pub fn variations(&self, id: NodeId) -> Vec<NodeId> {
        let mut children = self.children(id).to_vec();
        children.sort_by_key(|&child| Reverse(self.rank(child)));
        children
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::START), |&id| self.variations(id).first().copied())
    }

    /// The end of the main line, if any move on that line was promoted.
    pub fn end_of_promoted_line(&self) -> Option<NodeId> {
        self.main_line().last().filter(|&end| self.ancestry(end).any(|id| self.rank(id) > 0))
    }

    /// Makes the current line the main one.
    pub fn promote_line(&mut self) {
        let line: Vec<NodeId> = self.line().collect();
        for (&parent, &child) in line.iter().zip(&line[1..]) {
            if let Some(&first) = self.variations(parent).first().filter(|&&first| first != child) {
                let rank = self.rank(first).saturating_add(1);
                self.edit_note(child, |note| drop(note.attachments.insert(RANK.into(), rank.to_string())));
            }
        }
    }
}
