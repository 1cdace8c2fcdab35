//! A game in play: its history, and all that must outlast an undo.

mod annotations;
mod clock;
mod daily;
mod info;
mod instant;
mod key;
mod line;
mod main_line;
mod mines;
mod mines_stats;
mod remote;
mod result;
mod row;
mod stars;
mod stopwatch;
mod summary;
mod upgrade;

pub use annotations::{Annotations, MAX_LINK_MOVES};
pub use clock::GameClock;
pub use daily::{Daily, Day, MinesPreset};
pub(crate) use info::RESULT;
pub use info::{GameInfo, GameInfoField, StatedResult};
pub use instant::Instant;
pub use key::{GameId, Key};
pub use line::Line;
pub use mines::{MinesGame, MinesState, Statistics};
pub use mines_stats::{MinesStats, PatternPause, PatternTime, PlayedBoard};
pub use remote::{ByLink, Online};
pub use result::{Achievement, Ending, GameResult, MinesResult, RowResult, Termination};
pub use row::{HelpUsed, RowGame, RowState};
use serde::{Serialize, de::DeserializeOwned};
pub use stars::Stars;
use std::{fmt::Display, str::FromStr};
pub use stopwatch::Stopwatch;
pub use summary::{Summary, Thumbnail, ThumbnailCell};
use takeback_rules::history::{History, Snapshot};
pub use upgrade::Origin;

/// What one kind of game keeps beside its history. Each of its fields is saved and merged on its own.
pub trait GameState: Clone + PartialEq + Serialize + DeserializeOwned {
    /// Moves are saved as text, so a new kind of move is a new word and not a new format.
    type Position: Clone + Snapshot<Move: Display + FromStr>;

    /// The first position. `None` if the state, which may come from a damaged file, describes no position.
    fn start(&self) -> Option<Self::Position>;

    /// Whether both states have the same first position, so that one history serves for both.
    fn starts_like(&self, other: &Self) -> bool;

    fn summary(game: &GameRecord<Self>) -> Summary;

    /// A game with nothing in it is left out of the library.
    fn is_worth_keeping(game: &GameRecord<Self>) -> bool;

    /// The key by which a link that has no id finds this game.
    fn line_key(_game: &GameRecord<Self>) -> Option<Key> {
        None
    }
}

/// A game of either kind, as a file holds it.
#[derive(Clone)]
pub enum AnyGame {
    Row(RowGame),
    Mines(MinesGame),
}

/// A game of one kind: a [`RowGame`] or a [`MinesGame`]. Cloning is cheap, since the history is shared.
#[derive(Clone)]
pub struct GameRecord<V: GameState> {
    pub id: GameId,
    /// Empty until the player or a file names the game.
    pub name: String,
    pub history: History<V::Position>,
    pub state: V,
    /// Set through [`GameRecord::finish`] alone, so that exploring never changes it.
    result: Option<GameResult>,
}

impl<V: GameState> GameRecord<V> {
    pub fn with_history(id: GameId, state: V, history: History<V::Position>) -> Self {
        Self { id, name: String::new(), history, state, result: None }
    }

    pub fn position(&self) -> &V::Position {
        self.history.position()
    }

    pub fn shown_key(&self) -> Key {
        Key::of_node(&self.history, self.history.shown())
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.result.as_ref()
    }

    /// Records how the game ended, unless an earlier result [stands](GameResult::outranks). Tells whether it did.
    pub fn finish(&mut self, result: GameResult) -> bool {
        let is_recorded = result.outranks(self.result.as_ref());
        if is_recorded {
            self.result = Some(result);
        }
        is_recorded
    }

    /// Whether this is a copy of `other` with no change since.
    pub fn is_same(&self, other: &Self) -> bool {
        let has_same_header = self.name == other.name && self.result == other.result;
        has_same_header && self.history.is_same(&other.history) && self.state == other.state
    }

    pub fn is_worth_keeping(&self) -> bool {
        V::is_worth_keeping(self)
    }
}
