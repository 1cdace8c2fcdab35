//! The client against scripted relays.

use super::*;
use crate::nostr::{Keys, Token};
use nostr::message::{ClientMessage, SubscriptionId};
use serde_json::{Value, json};

const NOW: u64 = 1_800_000_000_000;

fn codec(secret: u128, player: u8) -> EventCodec {
    EventCodec::new(Keys { secret: Token(secret), signing: [player; 32] }).unwrap()
}

fn event_of(player: u8, text: &str) -> Event {
    codec(1, player).seal(ENTRY, &plaintext(text), [7; 32]).unwrap()
}

fn plaintext(text: &str) -> Plaintext {
    Plaintext { text: text.into(), at: NOW }
}

/// A client, with the commands that it has returned and no test has taken yet.
struct Rig {
    client: Client,
    commands: Vec<Command>,
}

impl Rig {
    fn new(saved_events: &[Event], relays: usize) -> Self {
        let saved_events =
            saved_events.iter().map(|event| SavedEvent { json: event.as_json(), is_unsent: true }).collect();
        let mut client = Client::new(codec(1, 1), saved_events, relays, NOW);
        let commands = client.refresh();
        Self { client, commands }
    }

    fn connected(saved_events: &[Event]) -> Self {
        let mut rig = Self::new(saved_events, 1);
        rig.connect(0);
        rig
    }

    fn connect(&mut self, relay: usize) {
        self.happens(relay, SocketEvent::Opened);
        self.happens(relay, SocketEvent::Text(json!(["EOSE", self.last_request(relay)]).to_string()));
    }

    fn last_request(&self, relay: usize) -> Value {
        let request = |command: &Command| match command {
            Command::Socket(to, SocketCommand::Send(text)) if *to == relay && text.starts_with(r#"["REQ""#) => {
                Some(serde_json::from_str::<Value>(text).unwrap()[1].take())
            }
            _ => None,
        };
        self.commands.iter().rev().find_map(request).unwrap()
    }

    fn reports(&self, report: &ClientReport) -> usize {
        self.commands.iter().filter(|command| matches!(command, Command::Report(made) if made == report)).count()
    }

    fn connections(&self) -> usize {
        self.commands.iter().filter(|&command| *command == Command::Socket(0, SocketCommand::Connect)).count()
    }

    fn happens(&mut self, relay: usize, event: SocketEvent) {
        self.commands.extend(self.client.handle(relay, event, NOW));
    }

    fn says(&mut self, message: Value) {
        self.happens(0, SocketEvent::Text(message.to_string()));
    }

    fn sent(&mut self) -> Vec<ClientMessage<'static>> {
        let sent =
            self.commands.extract_if(.., |command| matches!(command, Command::Socket(_, SocketCommand::Send(_))));
        let text =
            |command| if let Command::Socket(_, SocketCommand::Send(text)) = command { Some(text) } else { None };
        sent.filter_map(text).map(|text| ClientMessage::from_json(text).unwrap()).collect()
    }

    fn published(&mut self) -> Vec<EventId> {
        let id = |message| if let ClientMessage::Event(event) = message { Some(event.id) } else { None };
        self.sent().into_iter().filter_map(id).collect()
    }

    fn received(&self) -> Vec<&str> {
        let decrypted_events = self.commands.iter().flat_map(|command| match command {
            Command::Report(ClientReport::Received(decrypted_events)) => &decrypted_events[..],
            _ => &[],
        });
        decrypted_events.map(|decrypted| decrypted.text.as_str()).collect()
    }

    fn timer(&self) -> u32 {
        self.commands
            .iter()
            .rev()
            .find_map(|command| match command {
                Command::Socket(_, SocketCommand::Timer(timer)) => Some(*timer),
                _ => None,
            })
            .unwrap()
    }
}

#[test]
fn an_event_passes_the_nostr_crates_own_check_expires_and_shows_nothing() {
    let event = event_of(1, "a move to h8");
    event.verify().unwrap();
    assert_eq!(event.tags.expiration().unwrap().as_secs(), NOW / 1000 + 7 * 24 * 3600);
    assert!(!event.as_json().contains("a move") && !event.as_json().contains(&Token(1).to_string()));
    assert_eq!((codec(1, 2).open(&event).unwrap().as_str(), codec::author(&event)), ("a move to h8", codec(1, 1).me()));
}

#[test]
fn only_a_signed_readable_event_of_a_player_is_heard_and_only_once() {
    let mut rig = Rig::connected(&[]);
    rig.client.set_players([1, 2].map(|player| codec(1, player).me()));
    let good = event_of(2, "good");
    let changed = |field: &str, value: Value| {
        let mut event = json!(good);
        event[field] = value;
        event
    };
    let events = [
        changed("sig", json!(event_of(2, "other").sig)),
        changed("sig", json!("00".repeat(64))),
        changed("sig", Value::Null),
        changed("pubkey", json!(event_of(1, "mine").pubkey)),
        changed("content", json!(event_of(2, "swapped").content)),
        changed("content", json!("Ag==")),
        json!(codec(2, 2).seal(ENTRY, &plaintext("another game's"), [7; 32])),
        json!(event_of(3, "a watcher's")),
        json!(event_of(2, &"long".repeat(4000))),
        json!(good),
        json!(good),
    ];
    for event in events {
        rig.says(json!(["EVENT", "1", event]));
    }
    assert_eq!(rig.received(), ["good"]);
}

#[test]
fn a_relay_that_restarts_empty_is_refilled_newest_first() {
    let events = [event_of(1, "first"), event_of(2, "second")];
    let mut rig = Rig::new(&events, 1);
    rig.happens(0, SocketEvent::Opened);
    events.iter().for_each(|event| rig.says(json!(["EVENT", "1", event])));
    rig.says(json!(["EOSE", "1"]));
    assert_eq!(rig.published(), []);

    rig.happens(0, SocketEvent::Closed);
    assert_eq!(rig.client.reported_connection, Connection::Lost);
    rig.happens(0, SocketEvent::Timer);
    rig.connect(0);
    for event in events.iter().rev() {
        assert_eq!(rig.published(), [event.id]);
        rig.says(json!(["OK", event.id, true, ""]));
    }
    assert_eq!((rig.published(), &rig.client.reported_connection), (vec![], &Connection::Connected));
    // The relay had the event at first, so putting it back is no late delivery.
    let delivered = |is_new| rig.reports(&ClientReport::Delivered { id: codec::entry_id(events[0].id), is_new });
    assert_eq!([false, true].map(delivered), [1, 0]);
}

#[test]
fn a_refusal_is_told_and_tried_again_after_ever_longer_pauses() {
    let event = event_of(1, "move");
    let mut rig = Rig::connected(std::slice::from_ref(&event));
    for pause in [500, 1000, 2000] {
        assert_eq!(rig.published(), [event.id]);
        rig.says(json!(["OK", event.id, false, "rate-limited: slow down"]));
        assert_eq!(rig.client.reported_connection, Connection::Refused("rate-limited: slow down".into()));
        assert_eq!((rig.published(), rig.timer()), (vec![], pause));
        rig.happens(0, SocketEvent::Timer);
    }
    rig.says(json!(["OK", event.id, false, "duplicate: it is here"]));
    assert_eq!(rig.client.reported_connection, Connection::Connected);
}

#[test]
fn a_closed_subscription_and_an_answer_that_never_comes_both_lead_to_a_new_connection() {
    let mut rig = Rig::connected(&[event_of(1, "move")]);
    rig.happens(0, SocketEvent::Timer);
    assert_eq!(rig.client.reported_connection, Connection::Lost);
    rig.happens(0, SocketEvent::Timer);
    rig.connect(0);
    rig.says(json!(["CLOSED", "2", "error: shutting down"]));
    assert_eq!(
        (rig.connections(), &rig.client.reported_connection),
        (2, &Connection::Refused("error: shutting down".into()))
    );
    rig.happens(0, SocketEvent::Timer);
    assert_eq!(rig.connections(), 3);
}

#[test]
fn one_relay_of_several_is_enough_and_the_others_get_what_it_brings() {
    let mut rig = Rig::new(&[], 3);
    rig.happens(2, SocketEvent::Closed);
    rig.connect(0);
    rig.connect(1);
    let event = event_of(2, "move");
    rig.says(json!(["EVENT", "1", event]));
    let to_the_second = Command::Socket(1, SocketCommand::Send(ClientMessage::event(event).as_json()));
    assert!(rig.commands.contains(&to_the_second));
    assert_eq!((rig.published().len(), &rig.client.reported_connection), (1, &Connection::Connected));
}

#[test]
fn a_long_game_is_read_page_by_page_and_told_in_one_piece() {
    let mut rig = Rig::new(&[], 1);
    rig.happens(0, SocketEvent::Opened);
    let newer = event_of(2, "newer");
    for _ in 0..100 {
        rig.says(json!(["EVENT", "1", newer]));
    }
    rig.says(json!(["EOSE", "1"]));
    let older = ClientMessage::req(SubscriptionId::new("2"), codec(1, 1).filter().kind(ENTRY).until(newer.created_at));
    assert_eq!(rig.sent().pop(), Some(older));
    assert!(rig.received().is_empty());
    rig.says(json!(["EVENT", "2", event_of(2, "older")]));
    rig.says(json!(["EOSE", "2"]));
    assert_eq!(rig.received(), ["newer", "older"]);
}

#[test]
fn a_request_that_is_closed_while_paging_is_told_and_tried_again() {
    let mut rig = Rig::new(&[], 1);
    rig.happens(0, SocketEvent::Opened);
    let event = event_of(2, "move");
    (0..100).for_each(|_| rig.says(json!(["EVENT", "1", event])));
    rig.says(json!(["EOSE", "1"]));
    rig.says(json!(["CLOSED", "2", "rate-limited: too many requests"]));
    assert_eq!(rig.client.reported_connection, Connection::Refused("rate-limited: too many requests".into()));
    rig.happens(0, SocketEvent::Timer);
    assert_eq!((rig.connections(), rig.reports(&ClientReport::UpToDate)), (2, 0));
}

#[test]
fn a_silent_connection_is_replaced_within_fifteen_seconds_whatever_is_sent_meanwhile() {
    let mut rig = Rig::connected(&[]);
    rig.happens(0, SocketEvent::Timer);
    rig.says(json!(["EOSE", "2"]));
    assert_eq!(rig.sent().pop(), Some(ClientMessage::close(SubscriptionId::new("2"))));

    let mut waited = 0;
    while rig.connections() == 1 {
        waited += rig.timer();
        rig.happens(0, SocketEvent::Timer);
        let mut commands = rig.client.post(Token(1), plaintext(&waited.to_string()), [7; 32]);
        commands.extend(rig.client.send_heartbeat(&plaintext("here"), [7; 32], NOW));
        assert!(!commands.iter().any(|command| matches!(command, Command::Socket(_, SocketCommand::Timer(_)))));
    }
    assert_eq!(waited, 11_250);
}

#[test]
fn no_request_repeats_an_open_one() {
    let mut rig = Rig::connected(&[]);
    rig.commands = rig.client.refresh();
    assert_eq!(rig.last_request(0), "2");
    assert_eq!(rig.sent().pop(), Some(ClientMessage::close(SubscriptionId::new("1"))));
}

#[test]
fn a_refusal_with_no_id_is_told_and_one_for_the_date_names_the_clock() {
    for (reason, told) in [
        ("invalid: event is too large", Connection::Refused("invalid: event is too large".into())),
        ("invalid: created_at too late", Connection::WrongDate),
    ] {
        let mut rig = Rig::connected(&[event_of(1, "move")]);
        rig.says(json!(["OK", "", false, reason]));
        assert_eq!(rig.client.reported_connection, told);
    }
}

#[test]
fn a_heartbeat_is_ephemeral_counts_only_when_live_and_pauses_when_refused() {
    let heartbeat = codec(1, 2).seal(HEARTBEAT, &plaintext("here"), [7; 32]).unwrap();
    assert!(heartbeat.kind.is_ephemeral());
    let mut rig = Rig::new(&[], 1);
    rig.happens(0, SocketEvent::Opened);
    for message in [json!(["EVENT", "1", heartbeat]), json!(["EOSE", "1"]), json!(["EVENT", "1", heartbeat])] {
        rig.says(message);
    }
    assert_eq!(rig.reports(&ClientReport::Heartbeat { author: codec(1, 2).me(), text: "here".into() }), 1);
    assert!(rig.received().is_empty() && rig.published().is_empty());

    rig.says(json!(["OK", heartbeat.id, false, "rate-limited: slow down"]));
    let sent = [14_999, 15_000].map(|later| rig.client.send_heartbeat(&plaintext("here"), [7; 32], NOW + later).len());
    assert_eq!((sent, rig.client.reported_connection), ([0, 1], Connection::Connected));
}
