//! A game that is waiting for the store before it takes the board.

use super::route::{Destination, HistoryUpdate};
use crate::store::{Bookmark, Query, SavedGame};
use std::rc::Rc;
use takeback_records::{game::GameId, link::Fragment};

#[derive(Clone)]
pub enum Loading {
    /// At start-up, the settings are read first.
    Settings(Destination),
    Game(Lookup, HistoryUpdate),
}

/// Why the store is being asked for a game.
#[derive(Clone)]
pub enum Lookup {
    Saved(GameId),
    Bookmark(GameId, Rc<Bookmark>),
    Link(Fragment, Query),
    File(Rc<SavedGame>),
}

impl Loading {
    pub fn query(&self) -> Option<Query> {
        let Self::Game(lookup, _) = self else { return None };
        Some(match lookup {
            Lookup::Saved(id) | Lookup::Bookmark(id, _) => Query::Game(*id, None),
            Lookup::File(saved) => Query::Game(saved.id, None),
            Lookup::Link(_, query) => query.clone(),
        })
    }
}
