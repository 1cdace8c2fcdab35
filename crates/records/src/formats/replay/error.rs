//! What can be wrong with a replay.

use super::MAX_CLICKS;
use serde::{Deserialize, Serialize};
use takeback_mines::FieldError;
use takeback_rules::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum ReplayFormat {
    Avf,
    Rmv,
    Mvf,
    Evf,
    Rawvf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("This {format} replay cannot be opened. {kind}")]
pub struct ReplayError {
    pub format: ReplayFormat,
    pub kind: ReplayErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReplayErrorKind {
    #[error("It is cut short: its end is missing.")]
    CutShort,
    #[error("It is in a version of the format that cannot be read.")]
    Version,
    #[error("Its header is damaged.")]
    Header,
    #[error("Its board is {0}, and each side must be from 2 to 100.")]
    Size(Size),
    #[error("Its board has no mine, or no safe square.")]
    OneSided,
    #[error("Mine {0} is outside the board, or on another mine.")]
    Mine(usize),
    #[error("Its header says {stated} mines, but its board has {found}.")]
    MineCount { stated: usize, found: usize },
    #[error("It has a mouse event of an unknown kind, {0}.")]
    Event(u8),
    #[error("No square is opened in it.")]
    NoClicks,
    #[error("It has more than {MAX_CLICKS} clicks, the most that can be opened.")]
    TooManyClicks,
}

impl From<FieldError> for ReplayErrorKind {
    fn from(error: FieldError) -> Self {
        if let FieldError::Size(size) = error { Self::Size(size) } else { Self::OneSided }
    }
}

/// A sign of damage in a replay that opens all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReplayWarning {
    #[error("The file gives a 3BV of {stated}, but its board has {found}, so it may be damaged.")]
    OtherBbbv { stated: usize, found: usize },
    #[error("The file says that the game was won, but its clicks do not clear the board, so it may be damaged.")]
    NotWon,
    #[error("The replay stops before the game ends.")]
    Unfinished,
}
