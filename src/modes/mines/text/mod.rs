//! The wording of Minesweeper.

pub mod game;
pub mod proof;
pub mod replay;
pub mod stats;

use crate::app::notices::ModeNotice;
use takeback_records::game::Day;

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

/// A link asks for the board of a day that has not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FutureDay {
    pub day: Day,
    pub today: Day,
}

impl ModeNotice for FutureDay {
    fn text(&self) -> String {
        t!("daily-not-yet", number = self.day.0.to_string(), today = self.today.0.to_string())
    }
}
