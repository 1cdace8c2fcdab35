//! Carries a live game through Nostr relays.
//!
//! The client is a worker of its own, so that the page need not download the cryptography. The page knows only the
//! messages that it exchanges with that worker.

#[cfg(feature = "live")]
mod client;
mod invite;
mod messages;

#[cfg(feature = "live")]
pub use client::start;
pub use invite::Author;
pub use invite::EntryId;
pub use invite::Invite;
pub use invite::Secret;
pub use invite::Token;
pub use messages::Connection;
pub use messages::Keys;
pub use messages::Letter;
pub use messages::News;
pub use messages::NoRelay;
pub use messages::Order;
pub use messages::QrCode;
pub use messages::SavedEvent;
