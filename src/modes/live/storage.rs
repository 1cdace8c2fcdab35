//! What this device keeps of its live games, in `localStorage`: its key for each, and the events.
//!
//! Each event has an item of its own, so a move costs one small write, and two tabs overwrite nothing of each other's.
//! Where storage is blocked or full a game still plays, and only a reload loses the seat.

use crate::{
    browser::now,
    nostr::{ClientReport, Keys, SavedEvent, Secret, Token},
};
use gloo::utils::window;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use web_sys::Storage;

const NAME: &str = "takeback:live-name";
/// A prefix, followed by a game's secret.
const SEATS: &str = "takeback:live-seat:";
/// A prefix, followed by a game's secret and an entry's id.
const EVENTS: &str = "takeback:live-event:";

/// Only the latest games keep their events, since storage is small. The library has their moves.
const GAMES_KEPT: usize = 6;
const SEATS_KEPT: usize = 100;

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    signing: [u8; 32],
    opened_at: u64,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn write(key: &str, text: &str) -> Option<()> {
    storage()?.set_item(key, text).ok()
}

fn keys_from(prefix: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(prefix)).collect()
}

fn random<const LENGTH: usize>() -> Option<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

pub(super) fn name() -> String {
    read(NAME).unwrap_or_default()
}

pub(super) fn save_name(name: &str) {
    write(NAME, name);
}

pub(super) struct SavedRoom {
    pub keys: Keys,
}

impl SavedRoom {
    /// With no secret, makes the keys of a new game. `None` if the browser has no randomness to give.
    pub fn of(secret: Option<Secret>) -> Option<Self> {
        let secret = secret.or_else(|| Some(Token(u128::from_be_bytes(random()?))))?;
        let saved = read(&format!("{SEATS}{secret}")).and_then(|json| serde_json::from_str::<SavedSeat>(&json).ok());
        Some(Self { keys: Keys { secret, signing: saved.map(|seat| seat.signing).or_else(random)? } })
    }

    /// The game's saved events, the oldest first.
    pub fn events(&self) -> Vec<SavedEvent> {
        let keys = keys_from(&format!("{EVENTS}{}", self.keys.secret));
        let mut events: Vec<SavedEvent> =
            keys.iter().filter_map(|key| serde_json::from_str(&read(key)?).ok()).collect();
        events.sort_by_key(|event| event.received_at);
        events
    }

    pub fn save(&self, report: &ClientReport) -> Option<()> {
        let Keys { secret, signing } = self.keys;
        match report {
            ClientReport::Ready { .. } => {
                let seat = serde_json::to_string(&SavedSeat { signing, opened_at: now() }).ok()?;
                write(&format!("{SEATS}{secret}"), &seat);
                forget_old_games()?;
            }
            ClientReport::Received(events) => {
                for event in events {
                    let Some(json) = event.json.clone() else { continue };
                    let saved = serde_json::to_string(&SavedEvent { received_at: event.received_at, json }).ok()?;
                    write(&format!("{EVENTS}{secret}:{}", event.id), &saved)?;
                }
            }
            _ => {}
        }
        Some(())
    }
}

fn forget_old_games() -> Option<()> {
    let storage = storage()?;
    let mut seats = keys_from(SEATS);
    seats.sort_by_cached_key(|key| {
        Reverse(read(key).and_then(|json| serde_json::from_str(&json).ok()).map(|seat: SavedSeat| seat.opened_at))
    });
    let kept: Vec<String> = seats.iter().take(GAMES_KEPT).map(|key| key.replace(SEATS, EVENTS)).collect();
    let old_events = keys_from(EVENTS).into_iter().filter(|key| !kept.iter().any(|game| key.starts_with(game)));
    old_events.chain(seats.into_iter().skip(SEATS_KEPT)).try_for_each(|key| storage.remove_item(&key).ok())
}
