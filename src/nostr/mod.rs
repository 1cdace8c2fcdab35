//! Carries a live game through Nostr relays.
//!
//! The client is a worker of its own, so that the page need not download the cryptography. The page knows only the
//! messages that it exchanges with that worker.

#[cfg(feature = "live")]
mod client;
mod invite;
mod messages;
mod relay_url;
pub mod site;

#[cfg(feature = "live")]
pub use client::start;
pub use invite::{Author, EntryId, Invite, Secret, Token};
pub use messages::{
    ClientReport, ClientRequest, Connection, DecryptedEvent, Keys, NoRelay, Plaintext, SavedEvent, TICK_MILLISECONDS,
};
pub use relay_url::{NotARelayUrl, RelayUrl};
