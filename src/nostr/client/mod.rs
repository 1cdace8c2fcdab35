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

use super::{Author, ClientReport, Connection, DecryptedEvent, EntryId, SavedEvent};
use codec::EventCodec;
use nostr::{
    event::{Event, EventId},
    message::RelayMessage,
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
    /// Sets the relay's timer to so many milliseconds, or clears it.
    Timer(Option<u32>),
}

#[derive(Debug, PartialEq, Eq)]
enum SocketEvent {
    Opened,
    Text(String),
    Closed,
    Timer,
}

struct Client {
    codec: EventCodec,
    /// The game's events, in the order in which they arrived.
    events: Vec<Event>,
    ids: HashSet<EventId>,
    players: Option<[Author; 2]>,
    relays: Vec<Relay>,
    /// What a relay has stored goes to the page in one piece, so that the page shows no state on the way.
    unreported: Vec<DecryptedEvent>,
    reported_connection: Connection,
}

impl Client {
    fn new(codec: EventCodec, saved_events: Vec<SavedEvent>, relays: usize) -> Self {
        let relays = (0..relays).map(|_| Relay::new(codec.filter())).collect();
        let mut client = Self {
            codec,
            events: Vec::new(),
            ids: HashSet::new(),
            players: None,
            relays,
            unreported: Vec::new(),
            reported_connection: Connection::default(),
        };
        for SavedEvent { received_at, json } in saved_events {
            let decrypted = Event::from_json(json).ok().and_then(|event| client.admit(event, received_at));
            client.unreported.extend(decrypted.map(|decrypted| DecryptedEvent { json: None, ..decrypted }));
        }
        client
    }

    /// Stores an event, if it is new and belongs to this game.
    fn admit(&mut self, event: Event, now: u64) -> Option<DecryptedEvent> {
        let is_wanted = !self.ids.contains(&event.id) && self.is_a_players(&event) && self.ids.len() < MAX_EVENTS;
        let decrypted = is_wanted.then(|| self.codec.open(&event, now))??;
        self.ids.insert(event.id);
        self.events.push(event);
        Some(decrypted)
    }

    fn is_a_players(&self, event: &Event) -> bool {
        self.players.is_none_or(|players| players.contains(&codec::author(event)))
    }

    /// `nonce` must be random.
    fn post(&mut self, draft: EntryId, text: String, nonce: [u8; 32], now: u64) -> Vec<Command> {
        let Some(event) = self.codec.seal(&text, nonce, now) else {
            return vec![Command::Report(ClientReport::Failed)];
        };
        self.unreported.push(DecryptedEvent { draft: Some(draft), ..codec::decrypted(&event, text, now) });
        self.ids.insert(event.id);
        self.events.push(event);
        self.commands(true, now)
    }

    fn refresh(&mut self, now: u64) -> Vec<Command> {
        self.relays.iter_mut().for_each(Relay::refresh);
        self.commands(true, now)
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
            SocketEvent::Text(text) => match RelayMessage::from_json(text) {
                Ok(RelayMessage::Event { event, .. }) => self.receive(relay, event.into_owned(), now),
                Ok(message) => self.relays[relay].on_message(message),
                Err(_) => {}
            },
        }
        let is_up_to_date = self.relays[relay].take_up_to_date();
        let mut commands = self.commands(!self.relays[relay].is_reading(), now);
        commands.extend(is_up_to_date.then_some(Command::Report(ClientReport::UpToDate)));
        commands
    }

    fn receive(&mut self, relay: usize, event: Event, now: u64) {
        let (id, created_at) = (event.id, event.created_at);
        let decrypted = self.admit(event, now);
        self.unreported.extend(decrypted);
        self.relays[relay].on_event(self.ids.contains(&id).then_some(id), created_at);
    }

    fn commands(&mut self, may_report: bool, now: u64) -> Vec<Command> {
        let mut commands = Vec::new();
        for (index, relay) in self.relays.iter_mut().enumerate() {
            relay.publish(&self.events, now);
            commands.extend(relay.take_commands().into_iter().map(|command| Command::Socket(index, command)));
        }
        if may_report && !self.unreported.is_empty() {
            commands.push(Command::Report(ClientReport::Received(std::mem::take(&mut self.unreported))));
        }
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
            Connection::Refused(_) => 1,
            Connection::Connecting => 2,
            Connection::Lost => 3,
        };
        self.relays.iter().map(Relay::connection).min_by_key(rank).cloned().unwrap_or_default()
    }
}
