//! One device's view of a live game: the entries that it has, and those that it is sending.

use super::{
    LogEntry, PlayerAction, Room,
    entry::{NO_PARENT, Payload},
    log::Log,
};
use crate::nostr::{Author, DecryptedEvent, EntryId, Token};
use std::{collections::HashMap, rc::Rc};
use takeback_records::settings::Seat;

/// Cloning is cheap: the entries are shared.
#[derive(Clone)]
pub struct Session {
    host: Author,
    me: Author,
    entries: Rc<HashMap<EntryId, Rc<LogEntry>>>,
    /// Entries that are not signed yet, the oldest first. They count at once, so that a move never waits.
    drafts: Vec<LogEntry>,
    drafts_made: u32,
    /// This device's signed entries that no relay has had yet.
    unsent: Vec<EntryId>,
    room: Option<Rc<Room>>,
}

impl Session {
    pub fn new(host: Author, me: Author) -> Self {
        Self { host, me, entries: Rc::default(), drafts: Vec::new(), drafts_made: 0, unsent: Vec::new(), room: None }
    }

    pub fn room(&self) -> Option<&Rc<Room>> {
        self.room.as_ref()
    }

    pub fn me(&self) -> Author {
        self.me
    }

    /// `None` for someone who watches, or has yet to join.
    pub fn seat(&self) -> Option<Seat> {
        self.room()?.seat_of(self.me)
    }

    /// Only one draft can be signed at a time, since the next has to name its id.
    pub fn next_to_sign(&self) -> Option<&LogEntry> {
        self.drafts.first()
    }

    pub fn has(&self, id: EntryId) -> bool {
        self.entries.contains_key(&id)
    }

    /// Whether an entry has left this device.
    pub fn is_delivered(&self, id: EntryId) -> bool {
        self.has(id) && !self.unsent.contains(&id)
    }

    pub fn on_delivered(&mut self, id: EntryId) {
        self.unsent.retain(|&unsent| unsent != id);
    }

    /// Adds an entry after the last step, or if it is a reply, after the other player's offer.
    pub fn post(&mut self, action: PlayerAction, now: u64) {
        let offer = || self.room()?.open_offer(!self.seat()?);
        let after = match action {
            PlayerAction::Accept | PlayerAction::Decline => offer().map(|offered| offered.id),
            _ => Some(self.room().map_or(NO_PARENT, |room| room.head)),
        };
        let Some(after) = after else { return };
        // A player's remarks on one step keep their order, even if the shared clock has been set back.
        let own = self.all().filter(|entry| entry.author == self.me && entry.payload.after == after);
        let at = own.map(|entry| entry.payload.at.saturating_add(1)).fold(now, u64::max);
        let payload = Payload { after, at, action };
        self.drafts_made += 1;
        self.drafts.push(LogEntry { id: Token(self.drafts_made.into()), author: self.me, payload });
        self.replay();
    }

    /// Adds entries from the worker. Returns whether a player's entry follows one that has not arrived.
    pub fn receive(&mut self, events: &[DecryptedEvent]) -> bool {
        let entries = Rc::make_mut(&mut self.entries);
        for event in events {
            if let Some(draft) = event.draft {
                self.drafts.retain(|entry| entry.id != draft);
                for follower in self.drafts.iter_mut().filter(|entry| entry.payload.after == draft) {
                    follower.payload.after = event.id;
                }
            }
            if let Some(entry) = LogEntry::read(event) {
                entries.entry(entry.id).or_insert_with(|| entry.into());
                self.unsent.extend(event.is_unsent.then_some(event.id));
            }
        }
        self.replay();
        events.iter().filter_map(|event| self.entries.get(&event.id)).any(|entry| self.is_orphan(entry))
    }

    fn is_orphan(&self, entry: &LogEntry) -> bool {
        let is_a_players =
            entry.author == self.host || self.room().is_some_and(|room| room.seat_of(entry.author).is_some());
        is_a_players && entry.payload.after != NO_PARENT && !self.has(entry.payload.after)
    }

    fn all(&self) -> impl Iterator<Item = &LogEntry> {
        self.entries.values().map(Rc::as_ref).chain(&self.drafts)
    }

    fn replay(&mut self) {
        self.room = Log::new(self.all()).room(self.host).map(Rc::new);
    }
}
