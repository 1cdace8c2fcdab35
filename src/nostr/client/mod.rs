//! The Nostr client. It is a worker of its own, loaded when a live game starts.
//!
//! The client knows nothing of games. [`Client`] takes events and returns [`Command`]s, so it is tested natively;
//! only `worker` touches the browser.

mod codec;
mod relay;
#[cfg(test)]
mod tests;
mod worker;

pub use worker::start;

use super::{Author, ClientReport, Connection, DecryptedEvent, EntryId, Plaintext, SavedEvent};
use codec::{ENTRY, EventCodec, HEARTBEAT};
use nostr::{
    event::{Event, EventId},
    message::{MachineReadablePrefix, RelayMessage},
    types::Timestamp,
};
use relay::Relay;
use std::collections::HashSet;

/// In bytes. The largest entry, a 100x100 minefield, takes a quarter of this.
const MAX_MESSAGE_BYTES: usize = 16_000;
const MAX_EVENTS: usize = 10_000;

/// What the client asks of the browser. A number is a relay's index in the list.
#[derive(Debug, PartialEq, Eq)]
enum Command {
    Socket(usize, SocketCommand),
    Report(ClientReport),
}

#[derive(Debug, PartialEq, Eq)]
enum SocketCommand {
    /// Opens a socket, in place of any that the relay has.
    Connect,
    Disconnect,
    Send(String),
    /// Sets the relay's timer to so many milliseconds.
    Timer(u32),
}

#[derive(Debug, PartialEq, Eq)]
enum SocketEvent {
    Opened,
    Text(String),
    Closed,
    Timer,
}

/// Its methods take `now` from a clock that cannot step, in milliseconds.
struct Client {
    codec: EventCodec,
    /// The game's entries, in the order in which they arrived.
    events: Vec<Event>,
    ids: HashSet<EventId>,
    /// This device's events that no relay is known to have had.
    unsent: HashSet<EventId>,
    /// Tells which events have expired.
    date: Timestamp,
    players: Option<[Author; 2]>,
    relays: Vec<Relay>,
    /// What a relay has stored goes to the page in one piece, so that the page shows no state on the way.
    unreported: Vec<DecryptedEvent>,
    reports: Vec<ClientReport>,
    reported_connection: Connection,
}

impl Client {
    fn new(codec: EventCodec, saved_events: Vec<SavedEvent>, relays: usize, date: u64) -> Self {
        let relays = (0..relays).map(|_| Relay::new(codec.filter())).collect();
        let mut client = Self {
            codec,
            events: Vec::new(),
            ids: HashSet::new(),
            unsent: HashSet::new(),
            date: Timestamp::from_secs(date / 1000),
            players: None,
            relays,
            unreported: Vec::new(),
            reports: Vec::new(),
            reported_connection: Connection::default(),
        };
        for SavedEvent { json, is_unsent } in saved_events {
            let Ok(event) = Event::from_json(json) else { continue };
            client.unsent.extend(is_unsent.then_some(event.id));
            let decrypted = client.admit(event);
            client.unreported.extend(decrypted.map(|decrypted| DecryptedEvent { json: None, is_unsent, ..decrypted }));
        }
        client.events.sort_by_key(|event| event.created_at);
        client
    }

    /// Stores an event, if it is new and belongs to this game.
    fn admit(&mut self, event: Event) -> Option<DecryptedEvent> {
        let is_wanted = !self.ids.contains(&event.id) && self.ids.len() < MAX_EVENTS;
        let decrypted = codec::decrypted(&event, is_wanted.then(|| self.open(&event))??);
        self.ids.insert(event.id);
        self.events.push(event);
        Some(decrypted)
    }

    fn open(&self, event: &Event) -> Option<String> {
        let is_a_players = self.players.is_none_or(|players| players.contains(&codec::author(event)));
        is_a_players.then(|| self.codec.open(event))?
    }

    /// `nonce` must be random.
    fn post(&mut self, draft: EntryId, entry: Plaintext, nonce: [u8; 32]) -> Vec<Command> {
        let Some(event) = self.codec.seal(ENTRY, &entry, nonce) else {
            return vec![Command::Report(ClientReport::Failed)];
        };
        let decrypted = codec::decrypted(&event, entry.text);
        self.unreported.push(DecryptedEvent { draft: Some(draft), is_unsent: true, ..decrypted });
        self.date = event.created_at;
        self.ids.insert(event.id);
        self.unsent.insert(event.id);
        self.events.push(event);
        self.commands(true)
    }

    fn send_heartbeat(&mut self, heartbeat: &Plaintext, nonce: [u8; 32], now: u64) -> Vec<Command> {
        if let Some(event) = self.codec.seal(HEARTBEAT, heartbeat, nonce) {
            self.relays.iter_mut().for_each(|relay| relay.send_heartbeat(&event, now));
        }
        self.commands(false)
    }

    fn refresh(&mut self) -> Vec<Command> {
        self.relays.iter_mut().for_each(Relay::refresh);
        self.commands(true)
    }

    fn set_players(&mut self, players: [Author; 2]) {
        self.players = Some(players);
        self.events.retain(|event| players.contains(&codec::author(event)));
        self.ids = self.events.iter().map(|event| event.id).collect();
    }

    fn handle(&mut self, relay: usize, event: SocketEvent, now: u64) -> Vec<Command> {
        match event {
            SocketEvent::Opened => self.relays[relay].on_open(now),
            SocketEvent::Closed => self.relays[relay].on_lost(now),
            SocketEvent::Timer => self.relays[relay].on_timer(now),
            SocketEvent::Text(text) if text.len() > MAX_MESSAGE_BYTES => {}
            SocketEvent::Text(text) => self.on_text(relay, &text, now),
        }
        let is_up_to_date = self.relays[relay].take_up_to_date();
        let mut commands = self.commands(!self.relays[relay].is_reading());
        commands.extend(is_up_to_date.then_some(Command::Report(ClientReport::UpToDate)));
        commands
    }

    fn on_text(&mut self, relay: usize, text: &str, now: u64) {
        self.relays[relay].on_sign_of_life();
        match RelayMessage::from_json(text) {
            Ok(RelayMessage::Event { event, .. }) if event.kind == HEARTBEAT => self.on_heartbeat(relay, &event),
            Ok(RelayMessage::Event { event, .. }) => self.on_entry(relay, event.into_owned()),
            Ok(RelayMessage::Ok { event_id, status, message }) => {
                let is_duplicate = MachineReadablePrefix::parse(&message) == Some(MachineReadablePrefix::Duplicate);
                if status || is_duplicate {
                    self.relays[relay].on_accepted(event_id);
                    self.on_delivered(event_id, !is_duplicate);
                } else {
                    self.relays[relay].on_refused(Some(event_id), &message, now);
                }
            }
            Ok(RelayMessage::EndOfStoredEvents(subscription)) => self.relays[relay].on_end_of_stored(&subscription),
            Ok(RelayMessage::Closed { subscription_id, message }) => {
                self.relays[relay].on_closed(&subscription_id, &message);
            }
            Ok(_) => {}
            // PyPI's nostr-relay refuses with an empty id, which NIP-01 does not allow.
            Err(_) => {
                if let Ok(("OK", "", false, reason)) = serde_json::from_str::<(&str, &str, bool, String)>(text) {
                    self.relays[relay].on_refused(None, &reason, now);
                }
            }
        }
    }

    /// Some relays keep ephemeral events for minutes, and those that come with the stored ones prove nothing.
    fn on_heartbeat(&mut self, relay: usize, event: &Event) {
        if let Some(text) = (!self.relays[relay].is_reading()).then(|| self.open(event)).flatten() {
            self.reports.push(ClientReport::Heartbeat { author: codec::author(event), text });
        }
    }

    fn on_entry(&mut self, relay: usize, event: Event) {
        let (id, created_at) = (event.id, event.created_at);
        let decrypted = self.admit(event);
        self.unreported.extend(decrypted);
        // An event that comes back live may overtake the relay's answer to it.
        self.on_delivered(id, !self.relays[relay].is_reading());
        self.relays[relay].on_event(self.ids.contains(&id).then_some(id), created_at);
    }

    fn on_delivered(&mut self, id: EventId, is_new: bool) {
        if self.unsent.remove(&id) {
            self.reports.push(ClientReport::Delivered { id: codec::entry_id(id), is_new });
        }
    }

    fn commands(&mut self, may_report_entries: bool) -> Vec<Command> {
        let mut commands = Vec::new();
        for (index, relay) in self.relays.iter_mut().enumerate() {
            relay.publish(&self.events, self.date);
            commands.extend(relay.take_commands().into_iter().map(|command| Command::Socket(index, command)));
        }
        if may_report_entries && !self.unreported.is_empty() {
            commands.push(Command::Report(ClientReport::Received(std::mem::take(&mut self.unreported))));
        }
        commands.extend(self.reports.drain(..).map(Command::Report));
        let connection = self.connection();
        if connection != self.reported_connection {
            self.reported_connection = connection.clone();
            commands.push(Command::Report(ClientReport::Connection(connection)));
        }
        commands
    }

    fn connection(&self) -> Connection {
        let rank = |connection: &&Connection| match connection {
            Connection::Connected => 0,
            Connection::Refused(_) | Connection::WrongDate => 1,
            Connection::Connecting => 2,
            Connection::Lost => 3,
        };
        self.relays.iter().map(Relay::connection).min_by_key(rank).cloned().unwrap_or_default()
    }
}
