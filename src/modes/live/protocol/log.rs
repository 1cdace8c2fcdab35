//! Finds the one line of play in a set of entries.

use super::{Act, Entry, Table, entry::NOTHING};
use crate::nostr::{Author, EntryId};
use std::{cmp::Reverse, collections::HashMap};

/// The entries, by the one that each follows.
pub(super) struct Log<'a>(HashMap<EntryId, Vec<&'a Entry>>);

impl<'a> Log<'a> {
    pub fn new(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut followers: HashMap<_, Vec<&Entry>> = HashMap::new();
        for entry in entries {
            followers.entry(entry.content.after).or_default().push(entry);
        }
        for rivals in followers.values_mut() {
            rivals.sort_by_key(|entry| (entry.content.at, entry.id));
        }
        Self(followers)
    }

    /// The earliest first.
    fn after(&self, id: EntryId) -> impl Iterator<Item = &'a Entry> {
        self.0.get(&id).into_iter().flatten().copied()
    }

    /// `None` until the host's first entry is there.
    pub fn table(&self, host: Author) -> Option<Table> {
        let starts = self.after(NOTHING).filter(|entry| entry.author == host);
        let mut table = self.best(starts.filter_map(|entry| Some((entry, Table::new(entry)?))).collect())?;
        loop {
            let mut steps = Vec::new();
            for entry in self.after(table.head) {
                table.note(entry, self.after(entry.id));
            }
            for entry in self.after(table.head) {
                steps.extend(table.after(entry).map(|next| (entry, next)));
                steps.extend(self.after(entry.id).filter_map(|reply| Some((reply, table.accepted(entry, reply)?))));
            }
            match self.best(steps) {
                Some(next) => table = next,
                None => return Some(table),
            }
        }
    }

    /// Settles a fork. A step that the other player has built on stands, so nobody can rewrite the game by
    /// backdating an entry. Then an ending outranks an agreement, that a move, and an earlier entry a later one.
    fn best(&self, mut steps: Vec<(&Entry, Table)>) -> Option<Table> {
        if steps.len() > 1 {
            steps.sort_by_cached_key(|(entry, next)| {
                let rank = (self.is_answered(entry, next), next.ending.is_some(), *entry.act() == Act::Accept);
                (Reverse(rank), entry.content.at, entry.id)
            });
        }
        steps.into_iter().next().map(|(_, next)| next)
    }

    fn is_answered(&self, step: &Entry, next: &Table) -> bool {
        let mut waiting: Vec<&Entry> = self.after(step.id).collect();
        while let Some(entry) = waiting.pop() {
            if entry.author != step.author && next.seat_of(entry.author).is_some() {
                return true;
            }
            waiting.extend(self.after(entry.id));
        }
        false
    }
}
