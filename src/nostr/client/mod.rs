//! Carries a live game's entries through Nostr relays. It is a worker of its own, loaded when such a game starts.
//!
//! It knows nothing of games. `Courier` is told what happens and answers with `Command`s, so it is tested natively;
//! only `thread` touches the browser.

mod envelope;
mod relay;
#[cfg(test)]
mod tests;
mod thread;

use super::{Author, Connection, EntryId, Letter, News, SavedEvent};
use envelope::Envelope;
use nostr::{
    event::{Event, EventId},
    message::RelayMessage,
};
use relay::Relay;
use std::collections::HashSet;
pub use thread::start;

/// In bytes. The largest entry, a 100x100 minefield, takes a quarter of this.
const LARGEST_MESSAGE: usize = 16_000;
const MAX_EVENTS: usize = 10_000;

/// What the courier asks of the browser. A number is a relay's place in the list.
#[derive(Debug, PartialEq, Eq)]
enum Command {
    Socket(usize, SocketCommand),
    Tell(News),
}

#[derive(Debug, PartialEq, Eq)]
enum SocketCommand {
    /// In place of any socket that the relay has.
    Connect,
    Disconnect,
    Send(String),
    /// In so many milliseconds, in place of any earlier alarm.
    Alarm(Option<u32>),
}

#[derive(Debug, PartialEq, Eq)]
enum SocketEvent {
    Opened,
    Text(String),
    Closed,
    Alarm,
}

struct Courier {
    envelope: Envelope,
    /// In the order in which they came.
    events: Vec<Event>,
    ids: HashSet<EventId>,
    players: Option<[Author; 2]>,
    relays: Vec<Relay>,
    /// What a relay has stored goes to the page in one piece, so that the page shows no state on the way.
    untold: Vec<Letter>,
    told: Connection,
}

impl Courier {
    fn new(envelope: Envelope, copies: Vec<SavedEvent>, relays: usize) -> Self {
        let relays = (0..relays).map(|_| Relay::new(envelope.filter())).collect();
        let mut courier = Self {
            envelope,
            events: Vec::new(),
            ids: HashSet::new(),
            players: None,
            relays,
            untold: Vec::new(),
            told: Connection::default(),
        };
        for SavedEvent { heard_at, json } in copies {
            let letter = Event::from_json(json).ok().and_then(|event| courier.admit(event, heard_at));
            courier.untold.extend(letter.map(|letter| Letter { json: None, ..letter }));
        }
        courier
    }

    /// Keeps an event, if it is a new one of this game's.
    fn admit(&mut self, event: Event, now: u64) -> Option<Letter> {
        let is_wanted = !self.ids.contains(&event.id) && self.is_a_players(&event) && self.ids.len() < MAX_EVENTS;
        let letter = is_wanted.then(|| self.envelope.open(&event, now))??;
        self.ids.insert(event.id);
        self.events.push(event);
        Some(letter)
    }

    fn is_a_players(&self, event: &Event) -> bool {
        self.players.is_none_or(|players| players.contains(&envelope::author(event)))
    }

    /// `nonce` must be random.
    fn post(&mut self, draft: EntryId, text: String, nonce: [u8; 32], now: u64) -> Vec<Command> {
        let Some(event) = self.envelope.seal(&text, nonce, now) else { return vec![Command::Tell(News::Failed)] };
        self.untold.push(Letter { draft: Some(draft), ..envelope::letter(&event, text, now) });
        self.ids.insert(event.id);
        self.events.push(event);
        self.commands(true, now)
    }

    fn refresh(&mut self, now: u64) -> Vec<Command> {
        self.relays.iter_mut().for_each(Relay::refresh);
        self.commands(true, now)
    }

    fn seat(&mut self, players: [Author; 2]) {
        self.players = Some(players);
        self.events.retain(|event| players.contains(&envelope::author(event)));
        self.ids = self.events.iter().map(|event| event.id).collect();
    }

    fn handle(&mut self, relay: usize, event: SocketEvent, now: u64) -> Vec<Command> {
        match event {
            SocketEvent::Opened => self.relays[relay].opened(now),
            SocketEvent::Closed => self.relays[relay].lost(now),
            SocketEvent::Alarm => self.relays[relay].alarm(now),
            SocketEvent::Text(text) if text.len() > LARGEST_MESSAGE => {}
            SocketEvent::Text(text) => match RelayMessage::from_json(text) {
                Ok(RelayMessage::Event { event, .. }) => self.receive(relay, event.into_owned(), now),
                Ok(message) => self.relays[relay].hear(message),
                Err(_) => {}
            },
        }
        let is_up_to_date = self.relays[relay].take_up_to_date();
        let mut commands = self.commands(!self.relays[relay].is_reading(), now);
        commands.extend(is_up_to_date.then_some(Command::Tell(News::UpToDate)));
        commands
    }

    fn receive(&mut self, relay: usize, event: Event, now: u64) {
        let (id, created_at) = (event.id, event.created_at);
        let letter = self.admit(event, now);
        self.untold.extend(letter);
        self.relays[relay].has_sent(self.ids.contains(&id).then_some(id), created_at);
    }

    fn commands(&mut self, may_tell: bool, now: u64) -> Vec<Command> {
        let mut commands = Vec::new();
        for (index, relay) in self.relays.iter_mut().enumerate() {
            relay.publish(&self.events, now);
            commands.extend(relay.take_commands().into_iter().map(|command| Command::Socket(index, command)));
        }
        if may_tell && !self.untold.is_empty() {
            commands.push(Command::Tell(News::Heard(std::mem::take(&mut self.untold))));
        }
        let connection = self.connection();
        if connection != self.told {
            self.told = connection.clone();
            commands.push(Command::Tell(News::Connection(connection)));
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
