//! What a record keeps of a game against someone on another device.

use super::Key;
use crate::settings::Seat;
use serde::{Deserialize, Serialize};

/// A live game. The invitation's secret is not here, so no backup or export has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Online {
    /// The seat of the player whose record this is.
    pub seat: Seat,
    /// Empty if the friend gave no name.
    pub friend: String,
    pub is_running: bool,
    /// A race is not decided on the player's own board, so its winner is no part of that board's result.
    pub race_winner: Option<Seat>,
}

/// A game whose players send each other a link after each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLink {
    /// The position of the friend's latest link.
    pub received: Option<Key>,
}
