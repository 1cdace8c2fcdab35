//! A player's Minesweeper statistics, which outlast the games. Each entry has a key that follows from it, so tabs
//! and backups can repeat one.

use super::{Day, GameId, Key, MinesGame, Statistics};
use crate::settings::mines_preset;
use serde::{Deserialize, Serialize};
use takeback_mines::{Field, pattern::Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MinesStats {
    #[serde(rename = "played")]
    Board(PlayedBoard),
    /// A game's time was deleted or restored for the `count`th time. While the highest count is odd, it is deleted.
    #[serde(rename = "struck")]
    TimeDeleted { game: GameId, count: u32 },
    #[serde(rename = "spotted")]
    PatternTime(PatternTime),
    #[serde(rename = "paused")]
    PatternPause(PatternPause),
}

/// The first ending of a fresh deal of a preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedBoard {
    pub game: GameId,
    /// When the game ended, in milliseconds since 1970.
    pub at: u64,
    pub field: Field,
    /// The day, if this was a board of the day.
    pub day: Option<Day>,
    pub is_cleared: bool,
    pub assisted: bool,
    pub milliseconds: u32,
    pub clicks: u32,
    pub bbbv: u32,
    pub bbbv_done: u32,
}

/// How long the player took over a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternTime {
    /// When the pattern was practised, in milliseconds since 1970.
    pub at: u64,
    pub pattern: Pattern,
    /// `None` after a wrong answer or a hint.
    pub milliseconds: Option<u32>,
}

/// How long the player paused over a pattern in one game, as its review found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternPause {
    /// When the game ended, in milliseconds since 1970.
    pub at: u64,
    pub pattern: Pattern,
    pub milliseconds: u32,
}

impl MinesStats {
    pub fn key(&self) -> Key {
        match *self {
            Self::Board(played) => PlayedBoard::key_of(played.game),
            Self::TimeDeleted { game, count } => game.then(&format!("struck {count}")),
            Self::PatternTime(PatternTime { at, pattern, .. }) => Key(at).then(pattern.keyword()),
            Self::PatternPause(PatternPause { at, pattern, .. }) => Key(at).then("paused").then(pattern.keyword()),
        }
    }
}

impl PlayedBoard {
    pub fn key_of(game: GameId) -> Key {
        game.then("played")
    }

    /// `None` unless the game shows its ending, on a preset that nobody had seen before.
    pub fn of(game: &MinesGame) -> Option<Self> {
        let field = game.state.field;
        let result = game.shown_result().filter(|_| game.state.fixed.is_none() && mines_preset(field).is_some())?;
        let statistics = game.statistics_at(game.history.shown())?;
        Some(Self {
            game: game.id,
            at: result.ended,
            field,
            day: game.state.day,
            is_cleared: result.is_won,
            assisted: result.assisted,
            milliseconds: result.milliseconds,
            clicks: result.clicks,
            bbbv: statistics.bbbv as u32,
            bbbv_done: statistics.bbbv_done as u32,
        })
    }

    pub fn is_won(&self) -> bool {
        self.is_cleared && !self.assisted
    }

    /// The same figures as the game's own result gives.
    pub fn statistics(&self) -> Statistics {
        Statistics::new(self.bbbv as usize, self.bbbv_done as usize, self.milliseconds, self.clicks)
    }
}
