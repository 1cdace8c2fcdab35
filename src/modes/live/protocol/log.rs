//! Finds the one line of play in a set of entries.

use super::{LogEntry, PlayerAction, Room, entry::NO_PARENT};
use crate::nostr::{Author, EntryId};
use std::{cmp::Reverse, collections::HashMap};
use takeback_rules::sort::sort_by_key;

/// The entries, by the one that each follows.
pub(super) struct Log<'a>(HashMap<EntryId, Vec<&'a LogEntry>>);

impl<'a> Log<'a> {
    pub fn new(entries: impl IntoIterator<Item = &'a LogEntry>) -> Self {
        let mut followers: HashMap<_, Vec<&LogEntry>> = HashMap::new();
        for entry in entries {
            followers.entry(entry.payload.after).or_default().push(entry);
        }
        for rivals in followers.values_mut() {
            sort_by_key(rivals, |entry| (entry.payload.at, entry.id));
        }
        Self(followers)
    }

    /// The entries that follow `id`, the earliest first.
    fn after(&self, id: EntryId) -> impl Iterator<Item = &'a LogEntry> {
        self.0.get(&id).into_iter().flatten().copied()
    }

    /// `None` until the host's first entry is there.
    pub fn room(&self, host: Author) -> Option<Room> {
        let starts = self.after(NO_PARENT).filter(|entry| entry.author == host);
        let mut room = self.best(starts.filter_map(|entry| Some((entry, Room::new(entry)?))).collect())?;
        loop {
            let mut steps = Vec::new();
            for entry in self.after(room.head) {
                room.apply_remark(entry, self.after(entry.id));
            }
            for entry in self.after(room.head) {
                steps.extend(room.after_step(entry).map(|next| (entry, next)));
                steps.extend(
                    self.after(entry.id).filter_map(|reply| Some((reply, room.after_acceptance(entry, reply)?))),
                );
            }
            match self.best(steps) {
                Some(next) => room = next,
                None => return Some(room),
            }
        }
    }

    /// Resolves a fork. A step that the other player has built on stands, so nobody can rewrite the game by
    /// backdating an entry. After that the order is: a step that leads to a confirmed ending, an ending, an accepted
    /// offer, a move, and the earlier entry first.
    fn best(&self, mut steps: Vec<(&LogEntry, Room)>) -> Option<Room> {
        if steps.len() > 1 {
            sort_by_key(&mut steps, |(entry, next)| {
                let rank = (self.support(entry, next), next.ending.is_some(), *entry.action() == PlayerAction::Accept);
                (Reverse(rank), entry.payload.at, entry.id)
            });
        }
        steps.into_iter().next().map(|(_, next)| next)
    }

    fn support(&self, step: &LogEntry, next: &Room) -> Support {
        let mut support = Support::None;
        let mut waiting: Vec<&LogEntry> = self.after(step.id).collect();
        while let Some(entry) = waiting.pop() {
            if entry.author != step.author && next.seat_of(entry.author).is_some() {
                return Support::Answered;
            }
            if entry.author == step.author && *entry.action() == PlayerAction::Confirm {
                support = Support::Confirmed;
            }
            waiting.extend(self.after(entry.id));
        }
        support
    }
}

/// What has been built on a step, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    None,
    /// The step's own author has made an ending final, while the other player was away.
    Confirmed,
    Answered,
}
