//! The talk with one relay: read what it has, send what it lacks, and then stay silent.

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
const PATIENCE: u32 = 8000;
const FIRST_PAUSE: u32 = 250;
const LONGEST_PAUSE_TO_RECONNECT: u32 = 8000;
const LONGEST_PAUSE_AFTER_REFUSAL: u32 = 32_000;
/// A connection that lasted this long was sound, and the pauses start again from the shortest.
const SOUND_CONNECTION: u64 = 5000;

/// Relays cut their answers short, each at its own length. One this long may have been.
const FULL_PAGE: usize = 100;
const LONGEST_REASON: usize = 120;

const GAME: &str = "game";
const OLDER: &str = "older";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// There is no socket until the alarm.
    Away,
    Connecting,
    Reading(Page),
    Idle,
    /// Events go one at a time, which a relay's rate limit bears better.
    Sending(EventId),
    /// After a refusal, until the alarm.
    Paused,
}

/// The stored events that one request has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Page {
    count: usize,
    oldest: Option<Timestamp>,
    has_news: bool,
}

pub(super) struct Relay {
    filter: Filter,
    state: State,
    connection: Connection,
    /// The events that it is known to have.
    held: HashSet<EventId>,
    /// How often it has refused each event.
    refused: HashMap<EventId, u32>,
    opened_at: Option<u64>,
    is_up_to_date: bool,
    failures: u32,
    refusals: u32,
    commands: Vec<SocketCommand>,
}

fn pause(tries: u32, longest: u32) -> u32 {
    FIRST_PAUSE.saturating_mul(2_u32.saturating_pow(tries)).min(longest)
}

impl Relay {
    /// It connects when it is first refreshed.
    pub fn new(filter: Filter) -> Self {
        Self {
            filter,
            state: State::Away,
            connection: Connection::Connecting,
            held: HashSet::new(),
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
        matches!(self.state, State::Reading(_))
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.commands)
    }

    /// Whether it has finished sending its stored events since this was last asked.
    pub fn take_up_to_date(&mut self) -> bool {
        std::mem::take(&mut self.is_up_to_date)
    }

    fn enter(&mut self, state: State, alarm: Option<u32>) {
        self.state = state;
        self.commands.push(SocketCommand::Alarm(alarm));
    }

    fn send(&mut self, message: &ClientMessage) {
        self.commands.push(SocketCommand::Send(message.as_json()));
    }

    fn connect(&mut self) {
        self.commands.push(SocketCommand::Connect);
        self.enter(State::Connecting, Some(PATIENCE));
    }

    fn ask(&mut self, subscription: &str, filter: Filter) {
        self.send(&ClientMessage::req(SubscriptionId::new(subscription), filter));
        self.enter(State::Reading(Page::default()), Some(PATIENCE));
    }

    /// It may have restarted empty, so nothing is taken for granted.
    fn read_all(&mut self) {
        self.held.clear();
        self.ask(GAME, self.filter.clone());
    }

    pub fn refresh(&mut self) {
        match self.state {
            State::Away => self.connect(),
            State::Connecting | State::Reading(_) | State::Paused => {}
            State::Idle | State::Sending(_) => self.read_all(),
        }
    }

    pub fn opened(&mut self, now: u64) {
        self.opened_at = Some(now);
        self.read_all();
    }

    pub fn lost(&mut self, now: u64) {
        if self.opened_at.take().is_some_and(|since| now.saturating_sub(since) >= SOUND_CONNECTION) {
            self.failures = 0;
        }
        self.connection = Connection::Lost;
        self.commands.push(SocketCommand::Disconnect);
        self.enter(State::Away, Some(pause(self.failures, LONGEST_PAUSE_TO_RECONNECT)));
        self.failures += 1;
    }

    pub fn alarm(&mut self, now: u64) {
        match self.state {
            State::Away => self.connect(),
            State::Paused => self.state = State::Idle,
            State::Idle => {}
            State::Connecting | State::Reading(_) | State::Sending(_) => self.lost(now),
        }
    }

    /// The relay has sent an event. It has an `id` here if it is one of the game's.
    pub fn has_sent(&mut self, id: Option<EventId>, created_at: Timestamp) {
        let is_news = id.is_some_and(|id| self.held.insert(id));
        if let State::Reading(page) = self.state {
            let oldest = Some(page.oldest.map_or(created_at, |oldest| oldest.min(created_at)));
            let page = Page { count: page.count + 1, oldest, has_news: page.has_news || is_news };
            self.state = State::Reading(page);
            if is_news {
                self.commands.push(SocketCommand::Alarm(Some(PATIENCE)));
            }
        }
    }

    pub fn hear(&mut self, message: RelayMessage) {
        match (message, self.state) {
            (RelayMessage::EndOfStoredEvents(subscription), State::Reading(page)) => {
                if subscription.as_str() == OLDER {
                    self.send(&ClientMessage::close(SubscriptionId::new(OLDER)));
                }
                self.finish_page(page);
            }
            (RelayMessage::Ok { event_id, status, message }, State::Sending(sent)) if event_id == sent => {
                if status || MachineReadablePrefix::parse(&message) == Some(MachineReadablePrefix::Duplicate) {
                    self.held.insert(sent);
                    self.refusals = 0;
                    self.connection = Connection::Connected;
                    self.enter(State::Idle, None);
                } else {
                    *self.refused.entry(sent).or_default() += 1;
                    self.back_off(State::Paused, &message);
                }
            }
            (RelayMessage::Closed { subscription_id, message }, _) if subscription_id.as_str() == GAME => {
                self.commands.push(SocketCommand::Disconnect);
                self.back_off(State::Away, &message);
            }
            _ => {}
        }
    }

    fn finish_page(&mut self, page: Page) {
        match page.oldest.filter(|_| page.count >= FULL_PAGE && page.has_news) {
            Some(oldest) => self.ask(OLDER, self.filter.clone().until(oldest)),
            None => {
                self.is_up_to_date = true;
                self.connection = Connection::Connected;
                self.enter(State::Idle, None);
            }
        }
    }

    fn back_off(&mut self, state: State, reason: &str) {
        self.connection = Connection::Refused(reason.chars().take(LONGEST_REASON).collect());
        self.refusals += 1;
        self.enter(state, Some(pause(self.refusals, LONGEST_PAUSE_AFTER_REFUSAL)));
    }

    /// Sends an event that the relay lacks. The newest goes first, since the other player is waiting for that one.
    pub fn publish(&mut self, events: &[Event], now: u64) {
        if self.state != State::Idle {
            return;
        }
        let now = Timestamp::from_secs(now / 1000);
        let refusals = |event: &&Event| self.refused.get(&event.id).copied().unwrap_or(0);
        let lacking = events.iter().rev().filter(|event| !self.held.contains(&event.id) && !event.is_expired_at(now));
        // One that is refused again and again holds up no other.
        if let Some(event) = lacking.min_by_key(refusals) {
            self.send(&ClientMessage::event(event.clone()));
            self.enter(State::Sending(event.id), Some(PATIENCE));
        } else {
            self.connection = Connection::Connected;
        }
    }
}
