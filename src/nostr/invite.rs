//! The names and keys that an invitation to a live game carries.

use super::RelayUrl;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};
use takeback_records::link::Fragment;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    /// Named here, so that nobody else who has the link can pose as the host.
    pub host: Author,
    pub secret: Secret,
    /// The host's own relay, which takes the place of the site's.
    pub relay: Option<RelayUrl>,
}

impl Invite {
    pub const ROUTE: &str = "live";

    pub fn link(&self) -> Fragment {
        let link = Fragment::new(Self::ROUTE).with("host", self.host).with("key", self.secret);
        link.with_some("relay", self.relay.as_ref())
    }
}

/// 128 bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Token(pub u128);

/// The first half of a public key.
pub type Author = Token;

/// Whoever has the secret can find the game on a relay, and read it.
pub type Secret = Token;

/// The first half of an event's id, which is a hash of all that the event says.
pub type EntryId = Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token has 32 hexadecimal digits")]
pub struct NotAToken;

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32).map(Self).ok_or(NotAToken)
    }
}
