//! One client's socket: NIP-01's `EVENT`, `REQ` and `CLOSE`, within limits.

use super::hub::{SharedHub, Subscription};
use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use nostr::{
    event::Event,
    filter::Filter,
    message::{ClientMessage, RelayMessage, SubscriptionId},
    types::Timestamp,
};
use std::{
    borrow::Cow,
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{
    sync::mpsc::{Sender, channel},
    time::timeout,
};

const MAX_MESSAGE_BYTES: usize = 16_000;
const MAX_SUBSCRIPTIONS: usize = 8;
const MAX_FILTERS: usize = 8;
/// A player may have a whole game to put back at once.
const MAX_MESSAGES_A_MINUTE: u32 = 2000;
const MAX_UNREAD_MESSAGES: usize = 256;
/// A page sends or is sent something every few seconds, so a socket that is quiet for this long is dead.
const MAX_SILENCE: Duration = Duration::from_secs(600);
const SEND_TIMEOUT: Duration = Duration::from_secs(30);

pub fn accept(upgrade: WebSocketUpgrade, hub: SharedHub) -> Response {
    // The default buffer is 128 kB a socket, and is cleared before each read.
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).read_buffer_size(2048);
    upgrade.on_upgrade(async |socket| serve(socket, hub).await.unwrap_or_default())
}

/// Ends when the socket does.
async fn serve(mut socket: WebSocket, hub: SharedHub) -> Option<()> {
    let (outbox, mut passed_on) = channel(MAX_UNREAD_MESSAGES);
    let mut client = Client { hub, outbox, subscriptions: HashMap::new(), minute: (Instant::now(), 0) };
    loop {
        let messages = tokio::select! {
            message = passed_on.recv() => vec![message?],
            message = timeout(MAX_SILENCE, socket.recv()) => match message.ok()??.ok()? {
                Message::Text(text) => client.answer(&text),
                _ => Vec::new(),
            },
        };
        for message in messages {
            timeout(SEND_TIMEOUT, socket.send(message.into())).await.ok()?.ok()?;
        }
    }
}

struct Client {
    hub: SharedHub,
    outbox: Sender<String>,
    subscriptions: HashMap<SubscriptionId, Arc<Subscription>>,
    /// When the current minute began, and the messages in it.
    minute: (Instant, u32),
}

impl Drop for Client {
    fn drop(&mut self) {
        let mut hub = self.hub.lock();
        self.subscriptions.values().for_each(|subscription| hub.unsubscribe(subscription));
    }
}

impl Client {
    fn answer(&mut self, text: &str) -> Vec<String> {
        let answer = match ClientMessage::from_json(text) {
            Ok(ClientMessage::Event(event)) => {
                let id = event.id;
                match self.publish(event.into_owned()) {
                    Ok(true) => RelayMessage::ok(id, true, ""),
                    Ok(false) => RelayMessage::ok(id, true, "duplicate: it is here already"),
                    Err(reason) => RelayMessage::ok(id, false, reason),
                }
            }
            Ok(ClientMessage::Req { subscription_id, filters }) => {
                let id = subscription_id.into_owned();
                match self.subscribe(id.clone(), filters.into_iter().map(Cow::into_owned).collect()) {
                    Ok(messages) => return messages,
                    Err(reason) => RelayMessage::closed(id, reason),
                }
            }
            Ok(ClientMessage::Close(id)) => {
                self.unsubscribe(&id);
                return Vec::new();
            }
            Ok(_) => RelayMessage::notice("unsupported: this relay knows EVENT, REQ and CLOSE"),
            Err(error) => RelayMessage::notice(format!("invalid: {error}")),
        };
        vec![answer.as_json()]
    }

    fn count_message(&mut self) -> Result<(), &'static str> {
        if self.minute.0.elapsed() >= Duration::from_secs(60) {
            self.minute = (Instant::now(), 0);
        }
        self.minute.1 += 1;
        if self.minute.1 <= MAX_MESSAGES_A_MINUTE { Ok(()) } else { Err("rate-limited: slow down") }
    }

    /// Returns whether the event is new.
    fn publish(&mut self, event: Event) -> Result<bool, &'static str> {
        self.count_message()?;
        event.verify().map_err(|_| "invalid: the id or the signature is wrong")?;
        if event.is_expired() {
            return Err("invalid: the event has expired");
        }
        Ok(self.hub.lock().publish(event))
    }

    fn subscribe(&mut self, id: SubscriptionId, filters: Vec<Filter>) -> Result<Vec<String>, &'static str> {
        self.unsubscribe(&id);
        self.count_message()?;
        if self.subscriptions.len() >= MAX_SUBSCRIPTIONS || filters.len() > MAX_FILTERS {
            return Err("blocked: too many subscriptions or filters");
        }
        let subscription = Arc::new(Subscription { id: id.clone(), filters, outbox: self.outbox.clone() });
        self.subscriptions.insert(id.clone(), subscription.clone());
        let stored = self.hub.lock().subscribe(subscription.clone(), Timestamp::now());
        Ok(stored.iter().map(|event| subscription.message(event)).chain([RelayMessage::eose(id).as_json()]).collect())
    }

    fn unsubscribe(&mut self, id: &SubscriptionId) {
        if let Some(subscription) = self.subscriptions.remove(id) {
            self.hub.lock().unsubscribe(&subscription);
        }
    }
}
