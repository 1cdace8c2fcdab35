//! The wording of Minesweeper.

pub mod game;
pub mod proof;
pub mod replay;
pub mod stats;

use crate::app::notices::ModeNotice;

/// What a player might not expect of a board's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesCaveat {
    NotDealt,
    GivesTheMinesAway,
}

impl ModeNotice for MinesCaveat {
    fn text(&self) -> String {
        match self {
            Self::NotDealt => t!("link-not-dealt"),
            Self::GivesTheMinesAway => t!("link-gives-mines-away"),
        }
    }
}
