//! An entry of the log: one thing that a player has done.

use super::Terms;
use crate::nostr::{Author, DecryptedEvent, EntryId, Token};
use serde::{Deserialize, Serialize};
use takeback_mines::Layout;
use takeback_rules::row::Move;

/// What the first entry names as the one before it.
pub(super) const NO_PARENT: EntryId = Token(0);

const MAX_NAME_LENGTH: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Takeback,
    Draw,
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerAction {
    // Steps. Each follows the last step, and only one can.
    Start(Terms),
    /// Takes the free seat, with the guest's name.
    Join(String),
    /// `spent` is in milliseconds, by the mover's device.
    Play {
        played: Move,
        spent: u32,
    },
    Deal(Layout),
    Resign,
    /// The time of the seat that is to act has run out. Either player may say so.
    OutOfTime,
    Cleared,
    Exploded,
    /// Follows the offer's entry, and is a step from where the offer was made.
    Accept,

    // Remarks. Any number can follow one step, so that they never get in the way of a move.
    /// The host's answer to a `Join`, with the host's name. It confirms who has the seat.
    Welcome(String),
    Offer(Offer),
    /// Follows the offer's entry.
    Decline,
    /// How much of the minefield is open, in percent.
    Progress(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub id: EntryId,
    pub author: Author,
    pub payload: Payload,
    /// When this device first had the entry. That differs between devices, so only the displayed clocks use it.
    pub received_at: u64,
}

/// The part of an entry that is encrypted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payload {
    pub after: EntryId,
    /// In milliseconds since 1970, as its author claims.
    pub at: u64,
    #[serde(rename = "act")]
    pub action: PlayerAction,
}

impl LogEntry {
    /// `None` if the event holds nothing that this release knows.
    pub fn read(event: &DecryptedEvent) -> Option<Self> {
        Some(Self {
            id: event.id,
            author: event.author,
            payload: serde_json::from_str(&event.text).ok()?,
            received_at: event.received_at,
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string(&self.payload).unwrap_or_default()
    }

    pub fn action(&self) -> &PlayerAction {
        &self.payload.action
    }
}

/// One short line, without the marks that would turn the text around it backwards.
pub fn clean_name(name: &str) -> String {
    let is_printable = |character: &char| {
        !character.is_control() && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.trim().chars().filter(is_printable).take(MAX_NAME_LENGTH).collect()
}
