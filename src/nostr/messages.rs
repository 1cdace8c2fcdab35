//! The messages between the page and the Nostr worker.

use super::{Author, EntryId, Invite, RelayUrl, Secret};
use crate::qr_code::QrCode;
use serde::{Deserialize, Serialize};

/// How often the worker reports a [`ClientReport::Tick`].
pub const TICK_MILLISECONDS: u32 = 4000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientRequest {
    /// The first request, which is sent once.
    Open {
        /// The page's address, without its fragment.
        page: String,
        keys: Keys,
        /// `None` for a game that this device is about to start.
        host: Option<Author>,
        /// A relay to use in place of the site's.
        relay: Option<RelayUrl>,
        saved_events: Vec<SavedEvent>,
    },
    /// `draft` is the page's own name for the entry, until it has an id.
    Post { draft: EntryId, entry: Plaintext },
    /// Goes out once, as an ephemeral event, which no relay stores.
    Heartbeat(Plaintext),
    /// Something may have been missed, so every relay is to be asked again at once.
    Refresh,
    /// Both seats are taken, so nobody else's events are wanted from now on.
    SetPlayers([Author; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plaintext {
    pub text: String,
    /// The event's date, in milliseconds since 1970. The page supplies it, since the device's own may be wrong.
    pub at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub secret: Secret,
    /// A random private key, for this game and this device alone.
    pub signing: [u8; 32],
}

/// An event as this device keeps it, to resume from and to refill a relay with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedEvent {
    pub json: String,
    /// This device made the event, and no relay is known to have had it.
    #[serde(default)]
    pub is_unsent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientReport {
    Ready {
        me: Author,
        invite: Invite,
        qr_code: QrCode,
        site_date: Option<u64>,
    },
    NoRelay(NoRelay),
    Received(Vec<DecryptedEvent>),
    /// A relay has an event that was unsent. `is_new` if it got the event just now.
    Delivered {
        id: EntryId,
        is_new: bool,
    },
    /// A heartbeat has come, which may be this page's own.
    Heartbeat {
        author: Author,
        text: String,
    },
    /// The worker keeps the page's pace, since a hidden page's own timers are slowed to one a minute.
    Tick,
    /// The date by the site's clock, read again after a [`ClientRequest::Refresh`].
    SiteDate(u64),
    Connection(Connection),
    /// A relay has just sent all that it has, and those events have been reported.
    UpToDate,
    /// The worker could not be loaded, or has stopped.
    Failed,
}

/// An event whose signature holds, decrypted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DecryptedEvent {
    pub id: EntryId,
    pub author: Author,
    pub text: String,
    pub is_unsent: bool,
    /// The draft that the event was made from, if this page posted it.
    pub draft: Option<EntryId>,
    /// The signed event, to be saved. `None` if it came from this device's storage.
    pub json: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoRelay {
    NoneListed,
    /// `relays.json` is not a list of addresses.
    ListUnreadable,
}

/// The state of the best connection, since one relay is enough.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Connection {
    #[default]
    Connecting,
    Connected,
    Lost,
    /// The relay refused a request, for this reason of its own.
    Refused(String),
    /// The relay refused an event for its date.
    WrongDate,
}
