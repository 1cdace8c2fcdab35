//! The games that were deleted in this visit, kept so that each deletion can be undone.

use crate::store::{SavedGame, Timestamp};
use std::{collections::HashMap, rc::Rc};
use takeback_records::game::GameId;

#[derive(Clone, Default)]
pub struct Trash {
    /// Oldest first.
    deletions: Vec<Deletion>,
}

/// Games that were deleted together.
#[derive(Clone)]
struct Deletion {
    at: Timestamp,
    /// Empty until the store has returned the games.
    games: Rc<HashMap<GameId, SavedGame>>,
    undone_at: Option<Timestamp>,
}

impl Trash {
    pub fn add_deletion(&mut self, at: Timestamp) {
        self.deletions.push(Deletion { at, games: Rc::default(), undone_at: None });
    }

    /// How many games [`Self::undo`] would restore.
    pub fn undoable_count(&self) -> Option<usize> {
        self.deletions.iter().map(|deletion| deletion.games.len()).rfind(|&games| games > 0)
    }

    /// Undoes the last deletion, and returns its games for saving.
    pub fn undo(&mut self, at: Timestamp) -> Vec<SavedGame> {
        let Some(deletion) = self.deletions.iter_mut().rfind(|deletion| !deletion.games.is_empty()) else {
            return Vec::new();
        };
        deletion.undone_at = Some(at);
        std::mem::take(&mut deletion.games).values().map(|game| game.clone().undeleted(at)).collect()
    }

    /// Keeps a game that the store has deleted. If the deletion is undone already, returns the game for saving.
    pub fn on_deleted(&mut self, game: SavedGame) -> Option<SavedGame> {
        let deletion = self.deletions.iter_mut().rfind(|deletion| Some(deletion.at) == game.deleted_at())?;
        if let Some(at) = deletion.undone_at {
            return Some(game.undeleted(at));
        }
        let games = Rc::make_mut(&mut deletion.games);
        match games.get_mut(&game.id) {
            // A deletion that storage refuses is tried again, and each try may find other parts of a game.
            Some(known) => known.absorb(&game),
            None => games.extend(game.is_whole.then_some((game.id, game))),
        }
        None
    }
}
