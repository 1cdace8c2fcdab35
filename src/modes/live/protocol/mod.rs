//! The protocol of a live game, with no cryptography and no sockets in it. Those are the courier's.
//!
//! A game is a log of [`Entry`]s, each naming the one before it. The [`Table`] is a function of the set of entries
//! alone, so devices that have the same entries show the same game, in whatever order they came.

mod contest;
mod entry;
mod log;
mod session;
mod table;
mod terms;
#[cfg(test)]
mod tests;

pub use contest::{Contest, Ending, Race, RowContest};
pub use entry::{Act, Entry, Offer, clean_name};
pub use session::Session;
pub use table::Table;
pub use terms::Terms;
