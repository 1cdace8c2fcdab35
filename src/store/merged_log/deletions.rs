//! The deleted branches of a log: adding them back, and dropping them for good.

use super::{ItemKind, LogItem, MergedLog};
use crate::store::{
    Timestamp,
    edits::{Edit, LogBuilder, NotePart},
};
use std::collections::HashSet;
use takeback_records::game::Key;

impl LogItem<'_> {
    /// The earliest edit that outranks the item's removal.
    fn add_back_to(&self, log: &mut LogBuilder) {
        Self { at: self.at.next(0), ..*self }.add_to(log, false);
    }
}

impl MergedLog<'_> {
    /// Whether the latest edit of a move or a note adds it.
    pub fn adds(&self, key: Key) -> bool {
        self.items.get(&key).is_some_and(|item| !item.removes)
    }

    /// Whether an item went with the branch that was deleted at a time. A note that was removed from an older move was
    /// only edited then.
    fn was_taken(&self, item: &LogItem, at: Timestamp) -> bool {
        let is_of_the_branch = || item.parent.is_some_and(|parent| self.items[parent as usize].at >= at);
        item.removes && item.at == at && (matches!(item.kind, ItemKind::Move(_)) || is_of_the_branch())
    }

    /// The first move or note of a deleted branch that has not come back.
    pub fn first_missing(&self, at: Timestamp) -> Option<Key> {
        let is_missing = |(item, is_live): &(&LogItem, bool)| {
            !is_live && self.was_taken(item, at) && !matches!(item.kind, ItemKind::Note(NotePart::Attachment(..)))
        };
        self.items.values().zip(self.liveness()).find(is_missing).map(|(item, _)| item.key)
    }

    /// The edits that bring a deleted branch back.
    pub fn undoing(&self, at: Timestamp) -> Vec<Edit> {
        let mut log = LogBuilder::default();
        self.items.values().filter(|item| self.was_taken(item, at)).for_each(|item| item.add_back_to(&mut log));
        log.into_edits()
    }

    /// The edits that bring back the deleted moves which another copy has, with the notes that they had when they were
    /// deleted. A note that had been replaced before stays replaced.
    pub fn reviving(&self, copy: &MergedLog) -> Vec<Edit> {
        let mut log = LogBuilder::default();
        let is_live = self.liveness();
        let mut is_revived = vec![false; self.items.len()];
        for (index, item) in self.items.values().enumerate().filter(|(_, item)| item.removes) {
            is_revived[index] = match (item.kind, item.parent.map(|parent| parent as usize)) {
                (ItemKind::Move(_), _) => !is_live[index] && copy.adds(item.key),
                (ItemKind::Note(_), Some(parent)) => is_revived[parent] && self.items[parent].at == item.at,
                (ItemKind::Note(_), None) => false,
            };
            if is_revived[index] {
                item.add_back_to(&mut log);
            }
        }
        log.into_edits()
    }

    /// The notes that were changed or cleared, and not deleted with their branch. `edits` are those of this log.
    pub fn replaced_notes(&self, edits: &[Edit]) -> HashSet<Key> {
        let deletes_moves = |edit: &&Edit| edit.removes && edit.keyed_moves().next().is_some();
        let branch_deletions: Vec<Timestamp> = edits.iter().filter(deletes_moves).map(|edit| edit.at).collect();
        let is_replaced = |item: &&LogItem| {
            matches!(item.kind, ItemKind::Note(_)) && item.removes && !branch_deletions.contains(&item.at)
        };
        self.items.values().filter(is_replaced).map(|item| item.key).chain(self.erased_comments()).collect()
    }

    /// The log without a deleted branch, and without all that was ever on it.
    pub fn without(&self, at: Timestamp) -> Vec<Edit> {
        let mut log = LogBuilder::default();
        let mut is_dropped = vec![false; self.items.len()];
        for (index, (item, is_live)) in self.items.values().zip(self.liveness()).enumerate() {
            let follows_dropped = item.parent.is_some_and(|parent| is_dropped[parent as usize]);
            // An erased comment would come back once the removal that erased it is dropped.
            let is_erased = !is_live && !item.removes;
            is_dropped[index] = follows_dropped || is_erased || !is_live && self.was_taken(item, at);
            if !is_dropped[index] {
                item.add_to(&mut log, item.removes);
            }
        }
        log.into_edits()
    }
}
