//! The state machine for one relay: read what it has, send what it lacks, and keep proving the connection.

use super::{
    SocketCommand,
    codec::{ENTRY, HEARTBEAT},
};
use crate::nostr::Connection;
use nostr::{
    event::{Event, EventId},
    filter::Filter,
    message::{ClientMessage, MachineReadablePrefix, SubscriptionId},
    types::Timestamp,
};
use std::collections::{HashMap, HashSet};

// In milliseconds.
const CONNECT_TIMEOUT: u32 = 8000;
const ANSWER_TIMEOUT: u32 = 6000;
/// After this much silence the relay is probed. The answers to a player's heartbeats come sooner.
const MAX_SILENCE: u32 = 5000;
const FIRST_BACKOFF: u32 = 250;
const MAX_BACKOFF: u32 = 8000;
/// Leaves a tight rate limit to the moves, and is well short of the absence after which a game can be claimed.
const HEARTBEAT_PAUSE: u64 = 15_000;
/// After a connection that lasted this long, the backoff starts again from the shortest.
const STABLE_CONNECTION: u64 = 5000;

/// Relays cut their answers short, each at its own length. An answer with this many events may have been cut.
const FULL_PAGE: usize = 100;
const MAX_REASON_LENGTH: usize = 120;
/// NIP-01 has no prefix for a refused date. These are the words of strfry, nostr-rs-relay, khatru and nostr-relay.
const WORDS_FOR_A_WRONG_DATE: [&str; 4] = ["created_at", "future", "too old", "expired"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RelayState {
    /// There is no socket until the timer fires.
    Disconnected,
    Connecting,
    Reading(Page),
    Idle,
    /// A request that matches nothing is out, since a dead connection gives no sign by itself.
    Probing,
    /// Events go one at a time, which a relay's rate limit bears better.
    Sending(EventId),
    /// The relay has refused an event, and nothing is sent until the timer fires.
    BackingOff,
}

/// The stored events that one request has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Page {
    /// The number of the request.
    request: u32,
    count: usize,
    oldest: Option<Timestamp>,
    has_new_events: bool,
}

pub(super) struct Relay {
    /// Matches the game's events of any kind.
    filter: Filter,
    state: RelayState,
    connection: Connection,
    /// Each request has a new number, since nostr-rs-relay ignores one that repeats an open one.
    requests: u32,
    /// The request that stays open for new events.
    subscription: Option<u32>,
    needs_reading: bool,
    /// The events that the relay is known to have.
    stored: HashSet<EventId>,
    /// How often the relay has refused each event.
    refused: HashMap<EventId, u32>,
    opened_at: Option<u64>,
    is_up_to_date: bool,
    failures: u32,
    refusals: u32,
    heartbeats_paused_until: u64,
    commands: Vec<SocketCommand>,
}

fn backoff(failures: u32) -> u32 {
    FIRST_BACKOFF.saturating_mul(2_u32.saturating_pow(failures)).min(MAX_BACKOFF)
}

fn subscription_id(request: u32) -> SubscriptionId {
    SubscriptionId::new(request.to_string())
}

impl Relay {
    /// The first `refresh` connects.
    pub fn new(filter: Filter) -> Self {
        Self {
            filter,
            state: RelayState::Disconnected,
            connection: Connection::Connecting,
            requests: 0,
            subscription: None,
            needs_reading: false,
            stored: HashSet::new(),
            refused: HashMap::new(),
            opened_at: None,
            is_up_to_date: false,
            failures: 0,
            refusals: 0,
            heartbeats_paused_until: 0,
            commands: Vec::new(),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.state, RelayState::Reading(_))
    }

    fn is_free(&self) -> bool {
        matches!(self.state, RelayState::Idle | RelayState::Probing)
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.commands)
    }

    /// Whether the relay has finished sending its stored events since this was last asked.
    pub fn take_up_to_date(&mut self) -> bool {
        std::mem::take(&mut self.is_up_to_date)
    }

    fn enter(&mut self, state: RelayState, timer: u32) {
        self.state = state;
        self.commands.push(SocketCommand::Timer(timer));
    }

    /// An unanswered probe keeps its deadline, so that nothing puts off finding a dead connection.
    fn await_answer(&mut self, state: RelayState) {
        if std::mem::replace(&mut self.state, state) != RelayState::Probing {
            self.commands.push(SocketCommand::Timer(ANSWER_TIMEOUT));
        }
    }

    fn send(&mut self, message: &ClientMessage) {
        self.commands.push(SocketCommand::Send(message.as_json()));
    }

    fn connect(&mut self) {
        self.commands.push(SocketCommand::Connect);
        self.enter(RelayState::Connecting, CONNECT_TIMEOUT);
    }

    fn request(&mut self, filters: Vec<Filter>) -> u32 {
        self.requests += 1;
        self.send(&ClientMessage::req(subscription_id(self.requests), filters));
        self.requests
    }

    fn read_page(&mut self, filters: Vec<Filter>) -> u32 {
        let request = self.request(filters);
        self.await_answer(RelayState::Reading(Page { request, ..Page::default() }));
        request
    }

    /// The relay may have restarted empty, so what it was known to have is forgotten.
    fn read_all(&mut self) {
        self.stored.clear();
        self.needs_reading = false;
        let request =
            self.read_page(vec![self.filter.clone().kind(ENTRY), self.filter.clone().kind(HEARTBEAT).limit(0)]);
        if let Some(old) = self.subscription.replace(request) {
            self.send(&ClientMessage::close(subscription_id(old)));
        }
    }

    pub fn refresh(&mut self) {
        match self.state {
            RelayState::Disconnected => self.connect(),
            RelayState::Connecting | RelayState::Reading(_) => {}
            _ => self.needs_reading = true,
        }
    }

    pub fn on_open(&mut self, now: u64) {
        self.opened_at = Some(now);
        self.subscription = None;
        self.read_all();
    }

    pub fn on_lost(&mut self, now: u64) {
        if self.opened_at.take().is_some_and(|since| now.saturating_sub(since) >= STABLE_CONNECTION) {
            self.failures = 0;
        }
        self.connection = Connection::Lost;
        self.commands.push(SocketCommand::Disconnect);
        self.enter(RelayState::Disconnected, backoff(self.failures));
        self.failures += 1;
    }

    pub fn on_timer(&mut self, now: u64) {
        match self.state {
            RelayState::Disconnected => self.connect(),
            RelayState::BackingOff => self.enter(RelayState::Idle, MAX_SILENCE),
            RelayState::Idle => {
                self.request(vec![Filter::new().id(EventId::from_byte_array([0; 32]))]);
                self.await_answer(RelayState::Probing);
            }
            RelayState::Connecting | RelayState::Reading(_) | RelayState::Probing | RelayState::Sending(_) => {
                self.on_lost(now);
            }
        }
    }

    pub fn on_sign_of_life(&mut self) {
        if self.is_free() {
            self.enter(RelayState::Idle, MAX_SILENCE);
        }
    }

    /// `id` is `None` if the event is not one of the game's.
    pub fn on_event(&mut self, id: Option<EventId>, created_at: Timestamp) {
        let is_new = id.is_some_and(|id| self.stored.insert(id));
        if let RelayState::Reading(page) = &mut self.state {
            page.count += 1;
            page.oldest = Some(page.oldest.map_or(created_at, |oldest| oldest.min(created_at)));
            page.has_new_events |= is_new;
            if is_new {
                self.commands.push(SocketCommand::Timer(ANSWER_TIMEOUT));
            }
        }
    }

    pub fn on_end_of_stored(&mut self, id: &SubscriptionId) {
        if self.subscription.is_none_or(|request| subscription_id(request) != *id) {
            self.send(&ClientMessage::close(id.clone()));
        }
        let Some(page) = self.page_of(id) else { return };
        match page.oldest.filter(|_| page.count >= FULL_PAGE && page.has_new_events) {
            Some(oldest) => drop(self.read_page(vec![self.filter.clone().kind(ENTRY).until(oldest)])),
            None => {
                self.is_up_to_date = true;
                self.connection = Connection::Connected;
                self.enter(RelayState::Idle, MAX_SILENCE);
            }
        }
    }

    fn page_of(&self, id: &SubscriptionId) -> Option<Page> {
        let RelayState::Reading(page) = self.state else { return None };
        (subscription_id(page.request) == *id).then_some(page)
    }

    pub fn on_closed(&mut self, id: &SubscriptionId, reason: &str) {
        if self.page_of(id).is_some() || self.subscription.is_some_and(|request| subscription_id(request) == *id) {
            self.commands.push(SocketCommand::Disconnect);
            self.back_off(RelayState::Disconnected, reason);
        }
    }

    pub fn on_accepted(&mut self, id: EventId) {
        if self.state == RelayState::Sending(id) {
            self.stored.insert(id);
            self.refusals = 0;
            self.connection = Connection::Connected;
            self.enter(RelayState::Idle, MAX_SILENCE);
        }
    }

    /// A refusal that is not of the entry being sent is of a heartbeat.
    pub fn on_refused(&mut self, id: Option<EventId>, reason: &str, now: u64) {
        if let RelayState::Sending(sent) = self.state
            && id.is_none_or(|id| id == sent)
        {
            *self.refused.entry(sent).or_default() += 1;
            self.back_off(RelayState::BackingOff, reason);
            if MachineReadablePrefix::parse(reason) != Some(MachineReadablePrefix::RateLimited) {
                return;
            }
        }
        self.heartbeats_paused_until = now + HEARTBEAT_PAUSE;
    }

    fn back_off(&mut self, state: RelayState, reason: &str) {
        self.connection = if WORDS_FOR_A_WRONG_DATE.iter().any(|word| reason.contains(word)) {
            Connection::WrongDate
        } else {
            Connection::Refused(reason.chars().take(MAX_REASON_LENGTH).collect())
        };
        self.refusals += 1;
        self.enter(state, backoff(self.refusals));
    }

    /// Nothing waits for the answer, since some relays give none to an ephemeral event.
    pub fn send_heartbeat(&mut self, event: &Event, now: u64) {
        if (self.is_free() || matches!(self.state, RelayState::Sending(_))) && now >= self.heartbeats_paused_until {
            self.send(&ClientMessage::event(event.clone()));
        }
    }

    /// Sends an event that the relay lacks. The newest goes first, since the other player is waiting for that one.
    pub fn publish(&mut self, events: &[Event], date: Timestamp) {
        if !self.is_free() {
            return;
        }
        if self.needs_reading {
            return self.read_all();
        }
        let refusals = |event: &&Event| self.refused.get(&event.id).copied().unwrap_or(0);
        let lacking =
            events.iter().rev().filter(|event| !self.stored.contains(&event.id) && !event.is_expired_at(date));
        // An event that is refused again and again holds up no other.
        if let Some(event) = lacking.min_by_key(refusals) {
            self.send(&ClientMessage::event(event.clone()));
            self.await_answer(RelayState::Sending(event.id));
        } else {
            self.connection = Connection::Connected;
        }
    }
}
