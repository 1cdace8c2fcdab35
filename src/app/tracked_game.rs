//! A game on the board, with a copy as it was last saved. The difference between the two is what needs saving.

use crate::store::ListedGame;
use crate::store::{Cursor, SavedGame, Timestamp};
use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
};
use takeback_records::game::{GameId, GameRecord, GameState, Summary};

#[derive(Clone)]
pub struct TrackedGame<V: GameState> {
    game: GameRecord<V>,
    stored: Stored<V>,
}

#[derive(Clone)]
enum Stored<V: GameState> {
    Never,
    As(GameRecord<V>),
    /// The game was removed for good while it stood like this. An edit saves it again; looking does not.
    Purged(GameRecord<V>),
    /// The game came like this from a collection or the atlas. An edit saves it too.
    Borrowed(GameRecord<V>),
}

/// An open game of any kind.
pub trait Saveable {
    fn id(&self) -> GameId;

    fn name(&self) -> &str;

    fn rename(&mut self, name: &str);

    fn cursor(&self) -> Cursor;

    fn summary(&self) -> Summary;
    /// The game's line in the library, unless the library does not keep it.
    fn listing(&self) -> Option<ListedGame>;

    /// The whole game, if it is one that the library does not keep.
    fn unplayed(&self) -> Option<SavedGame>;

    /// The whole game, if the library keeps it. It is dated back, so that it outranks nothing in a stored copy.
    fn backup_copy(&self, now: u64) -> Option<SavedGame>;

    fn snapshot(&self) -> Rc<dyn Saveable>;

    fn has_changes(&self) -> bool;

    /// What has changed since the last save. The game then counts as saved.
    fn take_changes(&mut self, now: u64, at: Timestamp) -> Option<SavedGame>;

    /// Records that the store has the game as it stands.
    fn mark_saved(&mut self);

    /// Records that the store does not have the game, so that the next save writes all of it.
    fn mark_missing(&mut self);

    /// Records that the library is to keep the game only once it is edited.
    fn mark_borrowed(&mut self);

    /// Merges in the store's copy, which must include every change taken from this game. Returns whether the game
    /// now has exactly the moves of `saved`.
    fn update_from(&mut self, saved: &SavedGame) -> bool;
}

impl<V: GameState> TrackedGame<V> {
    pub fn new(game: GameRecord<V>) -> Self {
        Self { game, stored: Stored::Never }
    }
}

impl<V: GameState + 'static> Saveable for TrackedGame<V> {
    fn id(&self) -> GameId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn rename(&mut self, name: &str) {
        self.name = name.into();
    }

    fn cursor(&self) -> Cursor {
        Cursor::of(&self.game)
    }

    fn summary(&self) -> Summary {
        V::summary(&self.game)
    }

    fn listing(&self) -> Option<ListedGame> {
        self.is_worth_keeping().then(|| ListedGame {
            id: self.id,
            name: self.name.clone(),
            summary: self.summary(),
            result: self.result().copied(),
            ..ListedGame::default()
        })
    }

    fn unplayed(&self) -> Option<SavedGame> {
        let is_unplayed = matches!(self.stored, Stored::Never) && !self.is_worth_keeping()
            || matches!(self.stored, Stored::Borrowed(_));
        is_unplayed.then(|| SavedGame::whole(&self.game, 0, Timestamp::EARLIEST))
    }

    fn backup_copy(&self, now: u64) -> Option<SavedGame> {
        matches!(self.stored, Stored::As(_)).then(|| SavedGame::first_copy(&self.game, now, Timestamp::EARLIEST))
    }

    fn snapshot(&self) -> Rc<dyn Saveable> {
        Rc::new(self.clone())
    }

    fn has_changes(&self) -> bool {
        match &self.stored {
            Stored::Never => self.is_worth_keeping(),
            Stored::As(before) => !self.is_same(before),
            Stored::Purged(before) | Stored::Borrowed(before) => SavedGame::is_edited(before, &self.game),
        }
    }

    fn take_changes(&mut self, now: u64, at: Timestamp) -> Option<SavedGame> {
        let changes = self.has_changes().then(|| match &self.stored {
            Stored::As(before) => SavedGame::between(before, &self.game, now, at),
            Stored::Never | Stored::Purged(_) | Stored::Borrowed(_) => SavedGame::first_copy(&self.game, now, at),
        })?;
        self.mark_saved();
        Some(changes)
    }

    fn mark_saved(&mut self) {
        self.stored = Stored::As(self.game.clone());
    }

    fn mark_missing(&mut self) {
        self.stored = Stored::Never;
    }

    fn mark_borrowed(&mut self) {
        self.stored = Stored::Borrowed(self.game.clone());
    }

    fn update_from(&mut self, saved: &SavedGame) -> bool {
        if !saved.is_whole {
            if saved.is_deleted() {
                self.stored = Stored::Purged(self.game.clone());
            }
            return false;
        }
        let has_all_moves = saved.update(&mut self.game);
        self.mark_saved();
        has_all_moves
    }
}

impl<V: GameState> Deref for TrackedGame<V> {
    type Target = GameRecord<V>;

    fn deref(&self) -> &GameRecord<V> {
        &self.game
    }
}

impl<V: GameState> DerefMut for TrackedGame<V> {
    fn deref_mut(&mut self) -> &mut GameRecord<V> {
        &mut self.game
    }
}
