//! One thing that a player has done.

use super::Terms;
use crate::nostr::{Author, EntryId, Letter, Token};
use serde::{Deserialize, Serialize};
use takeback_mines::Layout;
use takeback_rules::row::Move;

/// What the first entry names as the one before it.
pub(super) const NOTHING: EntryId = Token(0);

const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Takeback,
    Draw,
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    // Steps. Each follows the last step, and only one can.
    Start(Terms),
    /// With the guest's name.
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
    /// It follows its offer, and is a step from where that was made.
    Accept,

    // Remarks. Any number can follow one step, so that they never get in the way of a move.
    /// The host's answer to a `Join`, with the host's name. It settles who has the seat.
    Welcome(String),
    Offer(Offer),
    /// It follows its offer.
    Decline,
    /// How much of the minefield is open, in hundredths.
    Progress(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub author: Author,
    pub content: Content,
    /// When this device first had it. Only the clocks on show rest on this, since it differs between devices.
    pub heard_at: u64,
}

/// The part of an entry that is encrypted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub after: EntryId,
    /// In milliseconds since 1970, as its author claims.
    pub at: u64,
    pub act: Act,
}

impl Entry {
    /// `None` if it says nothing that this release knows.
    pub fn read(letter: &Letter) -> Option<Self> {
        Some(Self {
            id: letter.id,
            author: letter.author,
            content: serde_json::from_str(&letter.text).ok()?,
            heard_at: letter.heard_at,
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string(&self.content).unwrap_or_default()
    }

    pub fn act(&self) -> &Act {
        &self.content.act
    }
}

/// One short line, without the marks that would turn the text around it backwards.
pub fn clean_name(name: &str) -> String {
    let is_printable =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.trim().chars().filter(is_printable).take(LONGEST_NAME).collect()
}
