//! One page's part in a live game: all that it does by itself, between the player's own actions.

use super::{
    LiveEnding, LogEntry, PlayerAction, Room, Session, SharedClock, Whereabouts,
    presence::{AWAY_MILLISECONDS, Presence},
};
use crate::nostr::{Author, ClientReport, Connection, DecryptedEvent, EntryId, Plaintext};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use takeback_records::{
    game::{GameClock, Instant},
    settings::Seat,
};
use takeback_rules::row::Move;

// In milliseconds.
/// How long the other player's entry may take to come.
const GRACE: u32 = 3000;
/// How long a player may be away from a game with a clock, and how long an ending waits for them.
const MAX_ABSENCE: u32 = 60_000;
/// A step that takes longer than this to reach a relay was delayed.
const MAX_DELIVERY: u32 = 1000;
/// With no game under way, heartbeats stop this long after the last step.
const MAX_IDLE: u32 = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Heartbeat {
    /// The sender's [`SharedClock`].
    at: u64,
    age: u64,
    /// The sender's last step, if a relay has it.
    head: Option<EntryId>,
    /// The sender has just connected, and asks for a heartbeat at once.
    hello: bool,
}

#[derive(Clone)]
pub struct Peer {
    pub session: Session,
    pub clock: SharedClock,
    presence: Presence,
    /// Since when the connection has been up and the last step has stood. Nothing is decided in the first [`GRACE`].
    steady_since: Option<Instant>,
    was_out_of_time: bool,
    /// When the latest heartbeat that came back was sent. Whatever a relay had by then has come before it.
    heard_up_to: Option<Instant>,
    /// The friend's step that the relays were last asked for.
    missing: Option<EntryId>,
    /// The Nostr worker sends this whenever it changes.
    pub heartbeat: Option<Plaintext>,
    /// The Nostr worker asks its relays again whenever this changes.
    pub refreshes: u32,
}

impl Peer {
    pub fn new(session: Session, clock: SharedClock) -> Self {
        Self {
            session,
            clock,
            presence: Presence::default(),
            steady_since: None,
            was_out_of_time: false,
            heard_up_to: None,
            missing: None,
            heartbeat: None,
            refreshes: 0,
        }
    }

    pub fn room(&self) -> Option<&Rc<Room>> {
        self.session.room()
    }

    /// Reads the device's clocks. This comes before any other change.
    pub fn advance(&mut self, date: u64, instant: Instant, was_visible: bool) {
        if self.clock.advance(date, instant, was_visible) {
            self.presence.on_break();
            self.heard_up_to = None;
            self.unsettle();
            self.refreshes += 1;
            self.beat(true);
        }
    }

    fn unsettle(&mut self) {
        self.steady_since = self.steady_since.and(Some(self.clock.instant()));
    }

    fn is_steady(&self) -> bool {
        let has_waited = self.steady_since.is_some_and(|since| self.clock.instant().since(since) >= GRACE);
        has_waited && self.room().is_some_and(|room| self.session.is_delivered(room.head))
    }

    pub fn post(&mut self, action: PlayerAction) {
        self.session.post(action, self.clock.now());
    }

    /// Makes a legal move in this player's turn, unless their time has run out.
    pub fn play(&mut self, played: Move) {
        let Some(room) = self.room() else { return };
        let spent = room.seat_on_the_clock().map_or(0, |_| room.turn_length(self.clock.now()));
        self.post(if self.overdue().is_some() {
            PlayerAction::OutOfTime
        } else {
            PlayerAction::Play { played, spent }
        });
    }

    /// Answers an offer, unless the time has run out, which no takeback mends.
    pub fn accept(&mut self) {
        if self.overdue().is_none() {
            self.post(PlayerAction::Accept);
        }
    }

    pub fn on_report(&mut self, report: ClientReport) {
        match report {
            ClientReport::Received(events) => self.on_entries(&events),
            ClientReport::Delivered { id, is_new } => self.on_delivered(id, is_new),
            ClientReport::Heartbeat { author, text } => self.on_heartbeat(author, &text),
            ClientReport::Tick => self.on_tick(),
            ClientReport::SiteDate(date) => self.clock.on_site_date(date),
            ClientReport::Connection(Connection::Connected) => {
                self.steady_since = Some(self.clock.instant());
                self.beat(true);
            }
            ClientReport::Connection(_) | ClientReport::Failed | ClientReport::NoRelay(_) => {
                self.steady_since = None;
                self.presence.on_break();
            }
            ClientReport::UpToDate if self.is_out_of_time() => self.post(PlayerAction::OutOfTime),
            ClientReport::UpToDate | ClientReport::Ready { .. } => {}
        }
        if let Some(started) = self.room().map(|room| room.turn_started_at) {
            self.clock.catch_up(started);
        }
    }

    fn on_entries(&mut self, events: &[DecryptedEvent]) {
        let head = self.room().map(|room| room.head);
        if self.session.receive(events) {
            self.refreshes += 1;
        }
        let Some(room) = self.room().cloned() else { return };
        if head != Some(room.head) {
            self.unsettle();
            self.refuse_delay(&room);
        }
        for entry in events.iter().filter_map(LogEntry::read) {
            let is_fresh = entry.payload.at.abs_diff(self.clock.now()) < AWAY_MILLISECONDS.into();
            if let Some(seat) = room.seat_of(entry.author).filter(|_| is_fresh) {
                self.presence.on_heard(seat, self.clock.instant());
            }
        }
        let is_the_friends = self.session.seat().is_some() && room.head_author != self.session.me();
        let is_unconfirmed = room.ending.is_some() && room.confirmation.is_none();
        if is_the_friends && (is_unconfirmed || room.unaware == self.session.seat()) {
            self.post(PlayerAction::Confirm);
        }
    }

    /// The friend's page may never learn that its move was held up, so this one starts its own turn where it can prove.
    fn refuse_delay(&mut self, room: &Room) {
        let is_own_turn = room.seat_on_the_clock().is_some_and(|seat| Some(seat) == self.session.seat());
        let Some(heard) = self.heard_up_to.filter(|_| is_own_turn && room.head_author != self.session.me()) else {
            return;
        };
        let at = self.clock.now().saturating_sub(self.clock.instant().since(heard).into());
        if room.turn_length(at) > MAX_DELIVERY {
            self.session.post(PlayerAction::Delayed, at);
        }
    }

    fn on_delivered(&mut self, id: EntryId, is_new: bool) {
        self.session.on_delivered(id);
        let Some(room) = self.room().filter(|room| room.head == id) else { return };
        let is_the_friends_time = room.seat_on_the_clock().is_some_and(|seat| Some(seat) != self.session.seat());
        if is_new && is_the_friends_time && room.turn_length(self.clock.now()) > MAX_DELIVERY {
            self.post(PlayerAction::Delayed);
        }
        self.unsettle();
    }

    fn on_heartbeat(&mut self, author: Author, text: &str) {
        let Some(seat) = self.room().and_then(|room| room.seat_of(author)) else { return };
        let Ok(Heartbeat { at, age, head, hello }) = serde_json::from_str(text) else { return };
        self.presence.on_heard(seat, self.clock.instant());
        // A page's own heartbeat, back from the relay, proves that the friend's would come too.
        if author == self.session.me() || self.session.seat().is_none() {
            self.presence.on_proof(self.clock.instant());
        }
        if self.heartbeat.as_ref().is_some_and(|own| own.text == text) {
            let sent = self.clock.instant().0.saturating_sub(self.clock.now().saturating_sub(at));
            self.heard_up_to = Some(Instant(sent));
            return;
        }
        match self.session.seat() {
            Some(_) => self.clock.follow(at, age),
            // No player hears of a watcher's time, however long it has been kept.
            None => self.clock.set(at),
        }
        if head.is_some_and(|head| !self.session.has(head)) && std::mem::replace(&mut self.missing, head) != head {
            self.refreshes += 1;
        }
        if hello {
            self.beat(false);
        }
    }

    fn on_tick(&mut self) {
        self.beat(false);
        self.was_out_of_time = false;
        self.check_time();
        if self.may_confirm_alone() {
            self.post(PlayerAction::Confirm);
        }
    }

    /// Sends a heartbeat, if this page has a seat and a connection.
    pub fn beat(&mut self, hello: bool) {
        let Some(room) = self.room().filter(|_| self.session.seat().is_some() && self.steady_since.is_some()) else {
            return;
        };
        let (at, age) = (self.clock.now(), self.clock.age());
        if room.is_under_way() || room.turn_length(at) < MAX_IDLE {
            let head = Some(room.head).filter(|&head| self.session.is_delivered(head));
            let text = serde_json::to_string(&Heartbeat { at, age, head, hello }).unwrap_or_default();
            self.heartbeat = Some(Plaintext { text, at });
        }
    }

    /// By how many milliseconds the player to act has overstepped their time, if they have.
    fn overdue(&self) -> Option<u32> {
        let room = self.room()?;
        let left = room.clock(None)?.banked()[room.seat_on_the_clock()?];
        let length = room.turn_length(self.clock.now());
        let is_own = room.seat_on_the_clock() == self.session.seat();
        if is_own { length } else { self.clock.certain_part(length) }.checked_sub(left)
    }

    fn is_out_of_time(&self) -> bool {
        let Some((room, seat)) = self.room().zip(self.session.seat()) else { return false };
        let grace = if room.seat_on_the_clock() == Some(seat) { 0 } else { GRACE };
        self.is_steady() && self.overdue().is_some_and(|overdue| overdue >= grace)
    }

    /// A move may have been missed, so time is called only once a relay has been asked again.
    pub fn check_time(&mut self) {
        let is_out_of_time = self.is_out_of_time();
        if !std::mem::replace(&mut self.was_out_of_time, is_out_of_time) && is_out_of_time {
            self.refreshes += 1;
        }
    }

    /// A move counts once a relay has it. Until then its player's time runs on, as it does on every other page.
    pub fn game_clock(&self) -> Option<GameClock> {
        let room = self.room()?;
        let mover = room.seat_of(room.head_author).filter(|_| !self.session.is_delivered(room.head));
        room.clock(room.seat_on_the_clock().map(|seat| mover.unwrap_or(seat)))
    }

    pub fn whereabouts(&self, seat: Seat) -> Option<Whereabouts> {
        self.presence.of(seat, self.clock.instant())
    }

    fn friends_absence(&self) -> Option<u32> {
        match self.whereabouts(!self.session.seat()?)? {
            Whereabouts::Here => None,
            Whereabouts::Away(milliseconds) => Some(milliseconds),
        }
    }

    pub fn may_claim(&self) -> bool {
        let is_timed = self.room().is_some_and(|room| room.seat_on_the_clock().is_some());
        is_timed && self.is_steady() && self.friends_absence().is_some_and(|absence| absence >= MAX_ABSENCE)
    }

    /// An ending that a relay has does not wait for ever. One on the board waits longest, since the friend may have
    /// finished first without a connection.
    fn may_confirm_alone(&self) -> bool {
        let Some(room) = self.room().filter(|room| room.confirmation.is_none()) else { return false };
        let Some(ending) = room.ending.filter(|_| room.head_author == self.session.me()) else { return false };
        let is_due =
            ending.cause.and(self.friends_absence()).is_some() || room.turn_length(self.clock.now()) >= MAX_ABSENCE;
        is_due && self.is_steady()
    }

    /// The ending, once no entry that is still on its way can change it.
    pub fn result(&self) -> Option<LiveEnding> {
        let room = self.room()?;
        let (confirmation, author) = room.confirmation?;
        room.ending.filter(|_| author != room.head_author || self.session.is_delivered(confirmation))
    }
}
