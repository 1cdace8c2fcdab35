//! The order of a position's continuations: the one that was promoted last comes first, and otherwise the oldest.

use super::{History, NodeId, Snapshot};
use crate::sort::sort_by_key;
use std::cmp::Reverse;

/// The name of the attachment that ranks a promoted move above its siblings. Keeping the rank in the note lets it be
/// saved and merged with no code of its own.
const RANK: &str = "rank";

impl<S: Snapshot> History<S> {
    fn rank(&self, id: NodeId) -> u32 {
        self.note(id).and_then(|note| note.attachments.get(RANK)?.parse().ok()).unwrap_or(0)
    }

    /// The continuations of a position, in their order.
    pub fn variations(&self, id: NodeId) -> Vec<NodeId> {
        let mut children = self.children(id).to_vec();
        sort_by_key(&mut children, |&child| Reverse(self.rank(child)));
        children
    }

    /// The end of the line from a position that always takes the first variation.
    pub fn end_after(&self, id: NodeId) -> NodeId {
        let first = |&id: &NodeId| self.children(id).iter().copied().min_by_key(|&child| Reverse(self.rank(child)));
        std::iter::successors(Some(id), first).last().unwrap_or(id)
    }

    /// The end of the first line, if any move on that line was promoted.
    pub fn end_of_promoted_line(&self) -> Option<NodeId> {
        Some(self.end_after(NodeId::START)).filter(|&end| self.ancestry(end).any(|id| self.rank(id) > 0))
    }

    /// Promotes the line to a position, so that it comes first at each of its forks.
    pub fn put_first(&mut self, end: NodeId) {
        let line: Vec<NodeId> = self.ancestry(end).collect();
        for (&child, &parent) in line.iter().zip(&line[1..]) {
            if let Some(&first) = self.variations(parent).first().filter(|&&first| first != child) {
                let rank = self.rank(first).saturating_add(1);
                self.edit_note(child, |note| drop(note.attachments.insert(RANK.into(), rank.to_string())));
            }
        }
    }
}
