//! What the host has chosen to play.

use serde::{Deserialize, Serialize};
use takeback_mines::{Deal, Field};
use takeback_records::settings::{RowOptions, Seat};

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
