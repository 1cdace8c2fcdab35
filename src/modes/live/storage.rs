//! What this device keeps of its live games, in `localStorage`: its key for each, and the events.
//!
//! Each event has an item of its own, so a move costs one small write, and two tabs overwrite nothing of each other's.
//! Where storage is blocked or full a game still plays, and only a reload loses the seat.

use super::{Origin, connection::SavedVisit};
use crate::{
    browser::{local_storage, now},
    nostr::{ClientReport, Invite, Keys, SavedEvent, Secret, Token},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cmp::Reverse;
use takeback_records::game::GameId;
use takeback_rules::sort::sort_by_key;

const NAME: &str = "takeback:live-name";
/// A prefix, followed by a game's secret.
const SEATS: &str = "takeback:live-seat:";
/// A prefix, followed by a game's secret and an entry's id.
const EVENTS: &str = "takeback:live-event:";

/// Only the latest games keep their events, since storage is small. The library has their moves.
const GAMES_KEPT: usize = 6;
const SEATS_KEPT: usize = 100;
/// How long a relay is asked to keep events.
const WEEK: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    signing: [u8; 32],
    opened_at: u64,
    #[serde(default)]
    place: Option<Place>,
}

/// What leads back into a game.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Place {
    pub invite: Invite,
    pub game: Option<GameId>,
    pub skew: i64,
}

fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&local_storage::read(key)?).ok()
}

fn write(key: &str, value: &impl Serialize) {
    local_storage::write(key, &serde_json::to_string(value).unwrap_or_default());
}

fn seat_key(secret: Secret) -> String {
    format!("{SEATS}{secret}")
}

fn event_keys(secret: Secret) -> Vec<String> {
    local_storage::keys_from(&format!("{EVENTS}{secret}"))
}

fn random<const LENGTH: usize>() -> Option<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

pub(super) fn save_name(name: &str) {
    local_storage::write(NAME, name);
}

pub(super) fn saved_visit(origin: &Origin) -> SavedVisit {
    let place = match origin {
        Origin::Hosting(_) => None,
        Origin::Invited(invite) => read(&seat_key(invite.secret)).and_then(|seat: SavedSeat| seat.place),
        &Origin::Saved(id) => place_of(id),
    };
    let (invite, skew) = place.map_or((None, 0), |place| (Some(place.invite), place.skew));
    SavedVisit { name: local_storage::read(NAME).unwrap_or_default(), invite, skew }
}

/// `None` too if neither this device nor a relay has the game's events any more.
fn place_of(id: GameId) -> Option<Place> {
    local_storage::keys_from(SEATS).iter().find_map(|key| {
        let SavedSeat { opened_at, place, .. } = read(key)?;
        let has_events = |place: &Place| now() < opened_at + WEEK || !event_keys(place.invite.secret).is_empty();
        place.filter(|place| place.game == Some(id) && has_events(place))
    })
}

#[derive(Clone, Copy)]
pub(super) struct SavedRoom {
    pub keys: Keys,
}

impl SavedRoom {
    /// With no secret, makes the keys of a new game. `None` if the browser has no randomness to give.
    pub fn of(secret: Option<Secret>) -> Option<Self> {
        let secret = secret.or_else(|| Some(Token(u128::from_be_bytes(random()?))))?;
        let signing = read(&seat_key(secret)).map(|seat: SavedSeat| seat.signing).or_else(random)?;
        Some(Self { keys: Keys { secret, signing } })
    }

    pub fn events(self) -> Vec<SavedEvent> {
        event_keys(self.keys.secret).iter().filter_map(|key| read(key)).collect()
    }

    pub fn save_place(self, mut place: Place) {
        let Keys { secret, signing } = self.keys;
        // Until the events are there, the page does not know which game it has.
        place.game = place.game.or_else(|| read::<SavedSeat>(&seat_key(secret))?.place?.game);
        write(&seat_key(secret), &SavedSeat { signing, opened_at: now(), place: Some(place) });
        forget_old_games();
    }

    pub fn save(self, report: &ClientReport) {
        let key = |id| format!("{EVENTS}{}:{id}", self.keys.secret);
        match report {
            ClientReport::Received(events) => {
                for event in events {
                    if let Some(json) = event.json.clone() {
                        write(&key(event.id), &SavedEvent { json, is_unsent: event.is_unsent });
                    }
                }
            }
            &ClientReport::Delivered { id, .. } => {
                if let Some(event) = read(&key(id)) {
                    write(&key(id), &SavedEvent { is_unsent: false, ..event });
                }
            }
            _ => {}
        }
    }
}

fn forget_old_games() {
    let mut seats = local_storage::keys_from(SEATS);
    sort_by_key(&mut seats, |key| Reverse(read(key).map(|seat: SavedSeat| seat.opened_at)));
    let kept: Vec<String> = seats.iter().take(GAMES_KEPT).map(|key| key.replace(SEATS, EVENTS)).collect();
    let old_events =
        local_storage::keys_from(EVENTS).into_iter().filter(|key| !kept.iter().any(|game| key.starts_with(game)));
    old_events.chain(seats.into_iter().skip(SEATS_KEPT)).for_each(|key| local_storage::remove(&key));
}
