//! The state machine for one relay: read what it has, send what it lacks, and then stay silent.

use super::SocketCommand;
use crate::nostr::Connection;
use nostr::{
    event::{Event, EventId},
    filter::Filter,
    message::{ClientMessage, MachineReadablePrefix, RelayMessage, SubscriptionId},
    types::Timestamp,
};
use std::collections::{HashMap, HashSet};

// In milliseconds.
/// There is no heartbeat, so an answer that does not come is how a dead connection shows.
const TIMEOUT: u32 = 8000;
const FIRST_BACKOFF: u32 = 250;
const MAX_RECONNECT_BACKOFF: u32 = 8000;
const MAX_REFUSAL_BACKOFF: u32 = 32_000;
/// After a connection that lasted this long, the backoff starts again from the shortest.
const STABLE_CONNECTION: u64 = 5000;

/// Relays cut their answers short, each at its own length. An answer with this many events may have been cut.
const FULL_PAGE: usize = 100;
const MAX_REASON_LENGTH: usize = 120;

const GAME: &str = "game";
const OLDER: &str = "older";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RelayState {
    /// There is no socket until the timer fires.
    Disconnected,
    Connecting,
    Reading(Page),
    Idle,
    /// Events go one at a time, which a relay's rate limit bears better.
    Sending(EventId),
    /// The relay has refused an event, and nothing is sent until the timer fires.
    BackingOff,
}

/// The stored events that one request has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Page {
    count: usize,
    oldest: Option<Timestamp>,
    has_new_events: bool,
}

pub(super) struct Relay {
    filter: Filter,
    state: RelayState,
    connection: Connection,
    /// The events that the relay is known to have.
    stored: HashSet<EventId>,
    /// How often the relay has refused each event.
    refused: HashMap<EventId, u32>,
    opened_at: Option<u64>,
    is_up_to_date: bool,
    failures: u32,
    refusals: u32,
    commands: Vec<SocketCommand>,
}

fn backoff(attempts: u32, longest: u32) -> u32 {
    FIRST_BACKOFF.saturating_mul(2_u32.saturating_pow(attempts)).min(longest)
}

impl Relay {
    /// The first `refresh` connects.
    pub fn new(filter: Filter) -> Self {
        Self {
            filter,
            state: RelayState::Disconnected,
            connection: Connection::Connecting,
            stored: HashSet::new(),
            refused: HashMap::new(),
            opened_at: None,
            is_up_to_date: false,
            failures: 0,
            refusals: 0,
            commands: Vec::new(),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.state, RelayState::Reading(_))
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.commands)
    }

    /// Whether the relay has finished sending its stored events since this was last asked.
    pub fn take_up_to_date(&mut self) -> bool {
        std::mem::take(&mut self.is_up_to_date)
    }

    fn enter(&mut self, state: RelayState, timer: Option<u32>) {
        self.state = state;
        self.commands.push(SocketCommand::Timer(timer));
    }

    fn send(&mut self, message: &ClientMessage) {
        self.commands.push(SocketCommand::Send(message.as_json()));
    }

    fn connect(&mut self) {
        self.commands.push(SocketCommand::Connect);
        self.enter(RelayState::Connecting, Some(TIMEOUT));
    }

    fn subscribe(&mut self, subscription: &str, filter: Filter) {
        self.send(&ClientMessage::req(SubscriptionId::new(subscription), filter));
        self.enter(RelayState::Reading(Page::default()), Some(TIMEOUT));
    }

    /// The relay may have restarted empty, so what it was known to have is forgotten.
    fn read_all(&mut self) {
        self.stored.clear();
        self.subscribe(GAME, self.filter.clone());
    }

    pub fn refresh(&mut self) {
        match self.state {
            RelayState::Disconnected => self.connect(),
            RelayState::Connecting | RelayState::Reading(_) | RelayState::BackingOff => {}
            RelayState::Idle | RelayState::Sending(_) => self.read_all(),
        }
    }

    pub fn on_open(&mut self, now: u64) {
        self.opened_at = Some(now);
        self.read_all();
    }

    pub fn on_lost(&mut self, now: u64) {
        if self.opened_at.take().is_some_and(|since| now.saturating_sub(since) >= STABLE_CONNECTION) {
            self.failures = 0;
        }
        self.connection = Connection::Lost;
        self.commands.push(SocketCommand::Disconnect);
        self.enter(RelayState::Disconnected, Some(backoff(self.failures, MAX_RECONNECT_BACKOFF)));
        self.failures += 1;
    }

    pub fn on_timer(&mut self, now: u64) {
        match self.state {
            RelayState::Disconnected => self.connect(),
            RelayState::BackingOff => self.state = RelayState::Idle,
            RelayState::Idle => {}
            RelayState::Connecting | RelayState::Reading(_) | RelayState::Sending(_) => self.on_lost(now),
        }
    }

    /// `id` is `None` if the event is not one of the game's.
    pub fn on_event(&mut self, id: Option<EventId>, created_at: Timestamp) {
        let is_new = id.is_some_and(|id| self.stored.insert(id));
        if let RelayState::Reading(page) = self.state {
            let oldest = Some(page.oldest.map_or(created_at, |oldest| oldest.min(created_at)));
            let page = Page { count: page.count + 1, oldest, has_new_events: page.has_new_events || is_new };
            self.state = RelayState::Reading(page);
            if is_new {
                self.commands.push(SocketCommand::Timer(Some(TIMEOUT)));
            }
        }
    }

    pub fn on_message(&mut self, message: RelayMessage) {
        match (message, self.state) {
            (RelayMessage::EndOfStoredEvents(subscription), RelayState::Reading(page)) => {
                if subscription.as_str() == OLDER {
                    self.send(&ClientMessage::close(SubscriptionId::new(OLDER)));
                }
                self.finish_page(page);
            }
            (RelayMessage::Ok { event_id, status, message }, RelayState::Sending(sent)) if event_id == sent => {
                if status || MachineReadablePrefix::parse(&message) == Some(MachineReadablePrefix::Duplicate) {
                    self.stored.insert(sent);
                    self.refusals = 0;
                    self.connection = Connection::Connected;
                    self.enter(RelayState::Idle, None);
                } else {
                    *self.refused.entry(sent).or_default() += 1;
                    self.back_off(RelayState::BackingOff, &message);
                }
            }
            (RelayMessage::Closed { subscription_id, message }, _) if subscription_id.as_str() == GAME => {
                self.commands.push(SocketCommand::Disconnect);
                self.back_off(RelayState::Disconnected, &message);
            }
            _ => {}
        }
    }

    fn finish_page(&mut self, page: Page) {
        match page.oldest.filter(|_| page.count >= FULL_PAGE && page.has_new_events) {
            Some(oldest) => self.subscribe(OLDER, self.filter.clone().until(oldest)),
            None => {
                self.is_up_to_date = true;
                self.connection = Connection::Connected;
                self.enter(RelayState::Idle, None);
            }
        }
    }

    fn back_off(&mut self, state: RelayState, reason: &str) {
        self.connection = Connection::Refused(reason.chars().take(MAX_REASON_LENGTH).collect());
        self.refusals += 1;
        self.enter(state, Some(backoff(self.refusals, MAX_REFUSAL_BACKOFF)));
    }

    /// Sends an event that the relay lacks. The newest goes first, since the other player is waiting for that one.
    pub fn publish(&mut self, events: &[Event], now: u64) {
        if self.state != RelayState::Idle {
            return;
        }
        let now = Timestamp::from_secs(now / 1000);
        let refusals = |event: &&Event| self.refused.get(&event.id).copied().unwrap_or(0);
        let lacking = events.iter().rev().filter(|event| !self.stored.contains(&event.id) && !event.is_expired_at(now));
        // An event that is refused again and again holds up no other.
        if let Some(event) = lacking.min_by_key(refusals) {
            self.send(&ClientMessage::event(event.clone()));
            self.enter(RelayState::Sending(event.id), Some(TIMEOUT));
        } else {
            self.connection = Connection::Connected;
        }
    }
}
