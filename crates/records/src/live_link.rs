//! What the links of a live game say.

use crate::settings::{RowOptions, Seat};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};
use takeback_mines::{Deal, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveLink {
    /// A game's own link, with `friend` in a seat. Whoever opens it is the host.
    Host(Terms),
    Join(Invite),
    /// An invitation of which a part is missing.
    Cut,
    /// It has `friend` in a seat, but also stones or a fixed board.
    Prepared,
}

/// What the host has chosen to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terms {
    Row { options: RowOptions, host: Seat },
    Race(Field),
}

impl Terms {
    /// A race is fair only if neither player has to guess.
    pub fn race(field: Field) -> Self {
        Self::Race(field.dealt_as(Deal::NoGuess))
    }

    pub fn host(self) -> Seat {
        match self {
            Self::Row { host, .. } => host,
            Self::Race(_) => Seat::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    /// Named here, so that nobody else who has the link can pose as the host.
    pub host: Author,
    pub secret: Secret,
}

/// The fragment of its link.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#/live?host={}&key={}", self.host, self.secret)
    }
}

/// 128 bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Token(pub u128);

/// The first half of a public key.
pub type Author = Token;

/// Whoever has it can find the game on a relay, and read it.
pub type Secret = Token;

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
