//! The protocol of a live game. The cryptography and the sockets are in `crate::nostr`.
//!
//! A game is a log of [`LogEntry`]s, each naming the one before it. The [`Room`] is a function of the set of entries
//! alone, so devices that have the same entries show the same game, in whatever order they came. A [`Peer`] is one
//! page's part: it keeps the time, watches the friend, and posts what the rules call for.

mod clock;
mod entry;
mod game;
mod log;
mod peer;
mod presence;
mod room;
mod session;
mod terms;
#[cfg(test)]
mod tests;

pub use clock::SharedClock;
pub use entry::{LogEntry, Offer, Phrase, PlayerAction, clean_name};
pub use game::{LiveEnding, LiveGame, LiveRowGame, Race};
pub use peer::Peer;
pub use presence::Whereabouts;
pub use room::Room;
pub use session::Session;
pub use terms::Terms;
