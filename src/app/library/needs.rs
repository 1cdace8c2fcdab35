//! What a mode, a sheet or an action wants the library to load.

use crate::worker::PositionData;
use takeback_records::game::Key;

#[derive(Clone, Default)]
pub struct Needs {
    /// The player's results: best times, lessons done, puzzles solved.
    pub achievements: bool,
    /// The puzzle collection.
    pub puzzles: bool,
    /// What was played from this position in the saved games.
    pub games_at: Option<PositionData>,
    /// The saved evaluations of these positions.
    pub evaluations: Vec<Key>,
}

impl Needs {
    pub const ACHIEVEMENTS: Self = Self { achievements: true, puzzles: false, games_at: None, evaluations: Vec::new() };

    pub fn and(self, other: Self) -> Self {
        Self {
            achievements: self.achievements || other.achievements,
            puzzles: self.puzzles || other.puzzles,
            games_at: self.games_at.or(other.games_at),
            evaluations: [self.evaluations, other.evaluations].concat(),
        }
    }
}
