//! A game in play: its history, and all that must outlast an undo.

mod clock;
mod daily;
mod header;
mod key;
mod mines;
mod result;
mod row;
mod stopwatch;
mod summary;
mod sweeping;

pub use clock::GameClock;
pub use daily::{Daily, Day, Preset};
pub use header::{Header, HeaderPart, StatedResult};
pub use key::{GameId, Key};
pub use mines::{Mines, MinesGame, Statistics};
pub use result::{Achievement, Cause, GameResult, MinesResult, RowResult};
pub use row::{Help, Row, RowGame};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt::Display, str::FromStr};
pub use stopwatch::Stopwatch;
pub use summary::{Dot, Summary, Thumbnail};
pub use sweeping::{MinesStats, Paused, Played, Spotted};
use takeback_rules::history::{History, Snapshot};

/// What one kind of game keeps beside its history. Each of its fields is saved and merged on its own.
pub trait Variant: Clone + PartialEq + Serialize + DeserializeOwned {
    /// Moves are saved as text, so a new kind of move is a new word and not a new format.
    type Position: Clone + Snapshot<Move: Display + FromStr>;

    /// `None` if the state, which may come from a damaged file, describes no position.
    fn start(&self) -> Option<Self::Position>;

    /// Whether one history would serve for both.
    fn starts_like(&self, other: &Self) -> bool;

    fn summary(game: &Game<Self>) -> Summary;

    /// A game with nothing in it is left out of the library.
    fn is_worth_keeping(game: &Game<Self>) -> bool;

    /// How a link that names no game can find this one.
    fn line_key(_game: &Game<Self>) -> Option<Key> {
        None
    }
}

/// Cloning is cheap: the history is shared.
#[derive(Clone)]
pub struct Game<V: Variant> {
    pub id: GameId,
    /// Empty until the player or a file names it.
    pub name: String,
    pub history: History<V::Position>,
    pub state: V,
    /// Set through [`Game::finish`] alone, so that exploring never changes it.
    result: Option<GameResult>,
}

impl<V: Variant> Game<V> {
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

    /// Records how the game ended, unless its record stands. Tells whether it did.
    pub fn finish(&mut self, result: GameResult) -> bool {
        let is_recorded = result.outranks(self.result.as_ref());
        if is_recorded {
            self.result = Some(result);
        }
        is_recorded
    }

    /// Whether this is a copy of `other` with no change since.
    pub fn is_same(&self, other: &Self) -> bool {
        let has_same_record = self.name == other.name && self.result == other.result;
        has_same_record && self.history.is_same(&other.history) && self.state == other.state
    }

    pub fn is_worth_keeping(&self) -> bool {
        V::is_worth_keeping(self)
    }
}
