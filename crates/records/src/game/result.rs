//! How a game ended.

use super::StatedResult;
use super::{Day, HelpUsed, Key, MinesStats};
use crate::settings::{RowOptions, Seat};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use takeback_engine::Level;
use takeback_mines::Field;
use takeback_rules::row::{Finish, Rules, Side};
use takeback_rules::{keywords, row::Position};

/// A game's result, with its players and their help as they were when it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Row(RowResult),
    Mines(MinesResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowResult {
    /// When the game ended, in milliseconds since 1970.
    pub ended: u64,
    pub winner: Option<Side>,
    /// Who played. A computer has the lowest level that moved for it, or the highest if it won.
    pub options: RowOptions,
    pub help: HelpUsed,
    /// Where the game ended. `None` if a file only states the result.
    pub position: Option<Key>,
    /// Why the game ended, if the board does not show that.
    #[serde(default)]
    pub cause: Option<Termination>,
    /// Whether the opener ended with the second side.
    #[serde(default)]
    pub is_swapped: bool,
}

/// What ends a game that could have gone on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Termination {
    Resignation,
    Time,
    Agreement,
    /// The loser left a live game.
    Forfeit,
}

keywords!(Termination, "way to end a game");

/// How a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub cause: Option<Termination>,
}

impl Ending {
    pub fn on_the_board(position: &Position) -> Option<Self> {
        position.is_over().then(|| Self { winner: position.winner(), cause: None })
    }

    /// Reads a result as SGF writes it: `B+`, `W+Resign`, `B+T`, `0`. `None` if it is unknown.
    pub fn read(result: &str) -> Option<Self> {
        let winner = StatedResult::read(result)?.winner()?;
        let cause = match result.split_once('+').map_or("", |(_, cause)| cause).trim().to_ascii_lowercase().as_str() {
            "r" | "resign" | "resignation" => Some(Termination::Resignation),
            "t" | "time" => Some(Termination::Time),
            "f" | "forfeit" => Some(Termination::Forfeit),
            _ => None,
        };
        Some(Self { winner, cause: winner.and(cause) })
    }

    pub fn sgf_text(self) -> String {
        let cause = match self.winner.and(self.cause) {
            Some(Termination::Resignation) => "R",
            Some(Termination::Time) => "T",
            Some(Termination::Forfeit) => "F",
            Some(Termination::Agreement) | None => "",
        };
        [self.winner.map_or(StatedResult::Draw, StatedResult::Won).text(), cause].concat()
    }
}

impl RowResult {
    pub fn ending(&self) -> Ending {
        Ending { winner: self.winner, cause: self.cause }
    }

    /// A seat's side at the end of the game.
    pub fn side_of(&self, seat: Seat) -> Side {
        self.options.side_of(if self.is_swapped { !seat } else { seat })
    }

    pub fn winning_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.winner == Some(self.side_of(seat)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesResult {
    pub ended: u64,
    pub is_won: bool,
    pub assisted: bool,
    pub milliseconds: u32,
    pub clicks: u32,
    /// The position that the figures are of.
    pub position: Key,
    pub layout: Key,
}

impl GameResult {
    /// The first ending stands, with one exception: a minefield cleared after a loss is won.
    pub fn outranks(&self, other: Option<&Self>) -> bool {
        let rank = |result: &Self| match result {
            Self::Row(row) => (false, Reverse(row.ended)),
            Self::Mines(mines) => (mines.is_won, Reverse(mines.ended)),
        };
        other.is_none_or(|other| rank(self) > rank(other))
    }
}

/// Something that counts towards the player's statistics. An achievement stays even if its game is deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Achievement {
    Versus {
        level: Level,
        finish: Finish,
        helped: bool,
        /// The game, and the side that the player had. Older results have neither.
        #[serde(default)]
        rules: Option<Rules>,
        #[serde(default)]
        side: Option<Side>,
    },
    Cleared {
        field: Field,
        milliseconds: u32,
    },
    /// A puzzle, by its link.
    Solved {
        puzzle: String,
    },
    /// The first attempt at a puzzle of the collection. Its key tells which.
    Attempt {
        /// When it was tried, in milliseconds since 1970.
        at: u64,
        /// The puzzle's rating.
        rating: u16,
        /// Solved with no hint and no wrong try.
        is_solved: bool,
        /// Whether it was the puzzle of that day. Release 0.1 did not say.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        is_daily: Option<bool>,
    },
    /// The puzzle of this day was solved on its day.
    #[serde(rename = "daily-puzzle")]
    DailyPuzzle(Day),
    /// A score that was the best so far in a puzzle run.
    #[serde(rename = "puzzle-run")]
    PuzzleRun(u32),
    /// A puzzle that a review found in one of the player's games, by its link.
    #[serde(rename = "own-puzzle")]
    OwnPuzzle {
        at: u64,
        puzzle: String,
    },
    /// A finished lesson, by its keyword.
    Lesson(String),
    #[serde(rename = "sweeping")]
    MinesStats(MinesStats),
}

impl Achievement {
    /// Whether this is an earlier try at the same board than another. The first try counts, on whichever device it was made.
    pub fn precedes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::MinesStats(MinesStats::Board(own)), Self::MinesStats(MinesStats::Board(other))) => own.at < other.at,
            _ => false,
        }
    }
}
