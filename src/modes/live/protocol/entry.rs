//! An entry of the log: one thing that a player has done.

use super::Terms;
use crate::nostr::{Author, DecryptedEvent, EntryId, Plaintext, Token};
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

/// A player can say only these, so that each reader has them in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
    Bye,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerAction {
    // Steps. Each follows the last step, and only one can.
    Start(Terms),
    /// Takes the free seat, with the guest's name.
    Join(String),
    /// `spent` is in milliseconds.
    Play {
        played: Move,
        spent: u32,
    },
    Deal(Layout),
    Resign,
    /// The time of the seat that is to act has run out. Either player may say so.
    OutOfTime,
    /// Wins a game with a clock, which the other player has left.
    Claim,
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
    /// The step before this reached a relay only now. The wait is on that step's player, and the next turn starts here.
    Delayed,
    /// Gives the other player more time.
    MoreTime,
    Say(Phrase),
    /// Makes the ending before this final, or tells that an accepted rematch has been seen.
    Confirm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub id: EntryId,
    pub author: Author,
    pub payload: Payload,
}

/// The part of an entry that is encrypted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payload {
    pub after: EntryId,
    /// In milliseconds since 1970, by the game's [`SharedClock`](super::SharedClock).
    pub at: u64,
    #[serde(rename = "act")]
    pub action: PlayerAction,
}

impl LogEntry {
    /// `None` if the event holds nothing that this release knows.
    pub fn read(event: &DecryptedEvent) -> Option<Self> {
        Some(Self { id: event.id, author: event.author, payload: serde_json::from_str(&event.text).ok()? })
    }

    pub fn plaintext(&self) -> Plaintext {
        Plaintext { text: serde_json::to_string(&self.payload).unwrap_or_default(), at: self.payload.at }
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
