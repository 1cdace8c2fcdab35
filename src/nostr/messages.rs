//! What the page and the courier say to each other.

use super::{Author, EntryId, Invite, Secret};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Comes first, and once.
    Open {
        /// The page's address, without its fragment.
        page: String,
        keys: Keys,
        /// `None` for a game that this device is about to start.
        host: Option<Author>,
        copies: Vec<SavedEvent>,
    },
    /// `draft` is the page's own name for the entry, until it has an id.
    Post { draft: EntryId, text: String },
    /// Something may have been missed, so every relay is to be asked again at once.
    Refresh,
    /// From now on nobody else's events are wanted.
    Seated([Author; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub secret: Secret,
    /// Random, for this game and this device alone.
    pub signing: [u8; 32],
}

/// An event as this device keeps it, to resume from and to refill a relay with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedEvent {
    pub heard_at: u64,
    pub json: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Ready {
        me: Author,
        invite: Invite,
        code: QrCode,
    },
    NoRelay(NoRelay),
    Heard(Vec<Letter>),
    Connection(Connection),
    /// A relay has just been asked for all that it has, and that has been told.
    UpToDate,
    /// The courier could not be loaded, or has stopped.
    Failed,
}

/// An event whose signature holds, decrypted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub id: EntryId,
    pub author: Author,
    pub text: String,
    pub heard_at: u64,
    /// The draft that it was made from, if this page posted it.
    pub draft: Option<EntryId>,
    /// The event itself, unless it came from this device's copies.
    pub json: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoRelay {
    NoneListed,
    /// `relays.json` is not a list of addresses.
    ListUnreadable,
}

/// Of the best relay, since one is enough.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Connection {
    #[default]
    Connecting,
    Connected,
    Lost,
    /// With the relay's own words.
    Refused(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub width: usize,
    /// In reading order.
    pub is_dark: Vec<bool>,
}
