//! Where the page can be sent, and what going there does to the browser's history.

use crate::store::Bookmark;
use std::rc::Rc;
use takeback_records::game::GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A new game as the player last chose it.
    LastChosen,
    Saved(GameId),
    Bookmark(Rc<Bookmark>),
    /// At start-up, a link that cannot be played leads to the bookmark instead.
    Link(String, Option<Rc<Bookmark>>),
}

/// What opening a game does to the browser's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HistoryUpdate {
    /// The game gets an entry of its own, so that Back returns to the game before.
    Push,
    /// The game takes the entry of the game before, and any dialog stays open.
    Replace,
    /// The browser has moved to the game's entry already.
    #[default]
    Keep,
}

/// The last time that a mode took the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ModeChange {
    /// How many modes have been on the board. The browser's effects watch this to notice a new game.
    pub count: u32,
    pub history_update: HistoryUpdate,
}
