//! What a list shows of a game. The summary is saved with the game, so that listing never replays one.

use super::{Day, GameInfo, Online};
use crate::settings::RowOptions;
use serde::{Deserialize, Serialize};
use std::ops::Not;
use takeback_mines::Field;
use takeback_rules::grid::{Point, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Summary {
    Row {
        options: RowOptions,
        /// The stones and passes of the main line, or all the moves of a book.
        moves: usize,
        thumbnail: Thumbnail,
        /// The result is empty where it is the one that was played, since that merges on its own.
        #[serde(rename = "header", default, skip_serializing_if = "GameInfo::is_empty")]
        info: GameInfo,
        /// Whether the opener has the second side at the end of the main line.
        #[serde(default, skip_serializing_if = "Not::not")]
        is_swapped: bool,
        /// Whether the game's first ending is no longer the main line's.
        #[serde(default, skip_serializing_if = "Not::not")]
        has_ended_elsewhere: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        is_book: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        online: Option<Online>,
    },
    Mines {
        field: Field,
        is_fixed: bool,
        /// A replay comes from a file, and so is no game of the player's.
        #[serde(default)]
        is_replay: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        day: Option<Day>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        online: Option<Online>,
        moves: usize,
        thumbnail: Thumbnail,
    },
    /// A game that is damaged, or saved in the format `newer`. It is kept, and goes into backups.
    Unreadable { newer: Option<u32> },
}

impl Default for Summary {
    fn default() -> Self {
        Self::Unreadable { newer: None }
    }
}

impl Summary {
    /// Whether a list says the same of both. Their pictures may differ, since each tab shows its own position.
    pub fn reads_like(&self, other: &Self) -> bool {
        let without_picture = |summary: &Self| {
            let mut summary = summary.clone();
            if let Self::Row { thumbnail, .. } | Self::Mines { thumbnail, .. } = &mut summary {
                *thumbnail = "".into();
            }
            summary
        };
        without_picture(self) == without_picture(other)
    }

    pub fn online(&self) -> Option<&Online> {
        match self {
            Self::Row { online, .. } | Self::Mines { online, .. } => online.as_ref(),
            Self::Unreadable { .. } => None,
        }
    }

    pub fn is_running_online(&self) -> bool {
        self.online().is_some_and(|online| online.is_running)
    }

    pub fn is_book(&self) -> bool {
        matches!(self, Self::Row { is_book: true, .. })
    }

    pub fn moves(&self) -> usize {
        match *self {
            Self::Row { moves, .. } | Self::Mines { moves, .. } => moves,
            Self::Unreadable { .. } => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum ThumbnailCell {
    Empty = b'.',
    FirstSide = b'1',
    SecondSide = b'2',
    Covered = b'#',
    Flag = b'f',
    Mine = b'*',
}

/// The part of a board around its last move: a character for each [`ThumbnailCell`], top row first,
/// with `/` between rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumbnail(String);

impl From<&str> for Thumbnail {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl Thumbnail {
    const MAX_SIDE: u8 = 9;

    pub fn around(size: Size, centre: Point, cell: impl Fn(Point) -> ThumbnailCell) -> Self {
        let window = |centre: u8, side: u8| {
            let length = side.min(Self::MAX_SIDE);
            let first = centre.saturating_sub(length / 2).min(side - length);
            first..first + length
        };
        let row = |y| window(centre.x, size.width).map(|x| char::from(cell(Point { x, y }) as u8)).collect();
        Self(window(centre.y, size.height).rev().map(row).collect::<Vec<String>>().join("/"))
    }

    pub fn rows(&self) -> Vec<Vec<ThumbnailCell>> {
        let side = Self::MAX_SIDE.into();
        let cells = |row: &str| row.bytes().take(side).filter_map(ThumbnailCell::from_repr).collect();
        self.0.split('/').take(side).map(cells).collect()
    }
}
