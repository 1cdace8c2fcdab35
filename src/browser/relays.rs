//! The relay that the player has named, and whether there is any to play through.

use super::{local_storage, sharing::page_address};
use crate::nostr::{NoRelay, RelayUrl, site};

const OWN_RELAY: &str = "takeback:live-relay";

pub fn own_relay() -> Option<RelayUrl> {
    local_storage::read(OWN_RELAY)?.parse().ok()
}

/// Returns whether the choice was kept.
pub fn set_own_relay(relay: Option<&RelayUrl>) -> bool {
    local_storage::write(OWN_RELAY, &relay.map(ToString::to_string).unwrap_or_default())
}

/// A list that cannot be read counts, so that starting a game says what is wrong with it.
pub async fn has_relay() -> bool {
    own_relay().is_some()
        || site::relays(&page_address()).await.is_some_and(|listed| listed != Err(NoRelay::NoneListed))
}
