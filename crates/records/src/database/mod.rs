//! An index of many games, to search by their details or by a position.
//!
//! Stones never leave the board, so a line is dropped at its first stone that the position lacks. That makes a scan of
//! every game take a few steps a game, and the index needs no table of positions.

mod entry;
mod explorer;
mod filter;
#[cfg(test)]
mod tests;

pub use entry::{GameDetails, IndexEntry};
pub use explorer::{Explorer, MoveStats};
pub use filter::{Filter, Matcher};
