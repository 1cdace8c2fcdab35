//! One device's view of a live game: the entries that it has, and those that it is sending.

use super::{
    Act, Entry, Table,
    entry::{Content, NOTHING},
    log::Log,
};
use crate::nostr::{Author, EntryId, Letter, Token};
use std::{collections::HashMap, rc::Rc};
use takeback_records::settings::Seat;

/// Cloning is cheap: the entries are shared.
#[derive(Clone)]
pub struct Session {
    host: Author,
    me: Author,
    entries: Rc<HashMap<EntryId, Rc<Entry>>>,
    /// Entries that are not signed yet, the oldest first. They count at once, so that a move never waits.
    drafts: Vec<Entry>,
    drafts_made: u32,
    table: Option<Rc<Table>>,
}

impl Session {
    pub fn new(host: Author, me: Author) -> Self {
        Self { host, me, entries: Rc::default(), drafts: Vec::new(), drafts_made: 0, table: None }
    }

    pub fn table(&self) -> Option<&Rc<Table>> {
        self.table.as_ref()
    }

    pub fn me(&self) -> Author {
        self.me
    }

    /// `None` for someone who watches, or has yet to join.
    pub fn seat(&self) -> Option<Seat> {
        self.table()?.seat_of(self.me)
    }

    /// Only one can be signed at a time, since the next has to name it.
    pub fn next_to_sign(&self) -> Option<&Entry> {
        self.drafts.first()
    }

    /// Adds an entry after the last step, or if it is a reply, after the other player's offer.
    pub fn post(&mut self, act: Act, now: u64) {
        let offer = || self.table()?.open_offer(!self.seat()?);
        let after = match act {
            Act::Accept | Act::Decline => offer().map(|offered| offered.id),
            _ => Some(self.table().map_or(NOTHING, |table| table.head)),
        };
        let Some(after) = after else { return };
        // An entry is later than the player's own before it, even if the device's clock has been set back.
        let own = self.all().filter(|entry| entry.author == self.me).map(|entry| entry.content.at.saturating_add(1));
        let content = Content { after, at: own.fold(now, u64::max), act };
        self.drafts_made += 1;
        self.drafts.push(Entry { id: Token(self.drafts_made.into()), author: self.me, content, heard_at: now });
        self.replay();
    }

    /// Tells whether a player's entry follows one that has not come.
    pub fn hear(&mut self, letters: &[Letter]) -> bool {
        let entries = Rc::make_mut(&mut self.entries);
        for letter in letters {
            if let Some(draft) = letter.draft {
                self.drafts.retain(|entry| entry.id != draft);
                for follower in self.drafts.iter_mut().filter(|entry| entry.content.after == draft) {
                    follower.content.after = letter.id;
                }
            }
            if let Some(entry) = Entry::read(letter) {
                entries.entry(entry.id).or_insert_with(|| entry.into());
            }
        }
        self.replay();
        letters.iter().filter_map(|letter| self.entries.get(&letter.id)).any(|entry| self.is_stranded(entry))
    }

    fn is_stranded(&self, entry: &Entry) -> bool {
        let is_a_players =
            entry.author == self.host || self.table().is_some_and(|table| table.seat_of(entry.author).is_some());
        is_a_players && entry.content.after != NOTHING && !self.entries.contains_key(&entry.content.after)
    }

    fn all(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().map(Rc::as_ref).chain(&self.drafts)
    }

    fn replay(&mut self) {
        self.table = Log::new(self.all()).table(self.host).map(Rc::new);
    }
}
