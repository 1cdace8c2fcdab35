//! Opens a game once the store has said whether it has it.

use crate::{
    app::{
        loading::{Loading, Lookup},
        mode::Mode,
        mode_factory::LinkedGame,
        notices::Alert,
        route::HistoryUpdate,
        state::App,
    },
    store::{Bookmark, Change, Cursor, GameLookup, Query, SavedGame, StorageError, next_copy},
};
use takeback_records::{
    game::{GameId, Key},
    link::Fragment,
};

/// A game that the store has.
struct StoredGame {
    saved: SavedGame,
    revision: u32,
    is_damaged: bool,
}

/// A stored game's mode, ready for the board.
struct Restored {
    mode: Box<dyn Mode>,
    revision: u32,
    is_damaged: bool,
}

impl App {
    /// With an `error`, the store could look only at what this tab holds.
    pub(super) fn finish_loading(
        &mut self,
        found: GameLookup,
        error: Option<StorageError>,
        now: u64,
    ) -> Result<(), Alert> {
        let Some(Loading::Game(lookup, history_update)) = self.loading.take() else { return Ok(()) };
        let why_missing = match (&found, error) {
            (GameLookup::Damaged, _) => Alert::GameUnreadable,
            (_, Some(error)) => Alert::StorageUnavailable(error),
            (_, None) => Alert::GameNotFound,
        };
        let stored = match found {
            GameLookup::Game { saved, revision, is_damaged } => {
                let mut saved = self.library.with_unsaved(saved);
                if let Some(upgrade) = saved.upgrade() {
                    self.library.save(Change::Game(upgrade));
                }
                Some(StoredGame { saved, revision, is_damaged })
            }
            GameLookup::Unchanged | GameLookup::Damaged | GameLookup::NotFound => None,
        };
        let was_deleted = stored.as_ref().is_some_and(|stored| stored.saved.is_deleted());
        let stored = stored.filter(|stored| stored.saved.is_whole && !was_deleted);
        let opened = match (lookup, stored) {
            (Lookup::File(file), stored) => self.open_file(&file, stored, history_update, now),
            (Lookup::Saved(_), Some(stored)) => self.open_stored(&stored, history_update, now),
            (Lookup::Saved(_), None) => Err(why_missing),
            (Lookup::Bookmark(_, bookmark), Some(stored)) => self.resume(&bookmark, &stored, history_update, now),
            // A borrowed game needs another id than its deleted copy, which an edit would bring back.
            (Lookup::Bookmark(id, bookmark), None) if was_deleted && bookmark.is_borrowed() => {
                self.look_up(Lookup::Bookmark(next_copy(id), bookmark), history_update, now);
                return Ok(());
            }
            // A visit that starts at a deleted game gets a new game, and needs no alert.
            (Lookup::Bookmark(..), None) if was_deleted && self.is_starting() => Ok(()),
            (Lookup::Bookmark(..), None) if was_deleted => {
                self.start_last_chosen(history_update, now);
                Err(Alert::GameNotFound)
            }
            (Lookup::Bookmark(id, bookmark), None) => self.recover(id, &bookmark, history_update, now),
            (Lookup::Link(link, _), Some(stored)) => self.open_link_in(&link, &stored, history_update, now),
            (Lookup::Link(link, query), None) => {
                let id = if let Query::Game(id, _) = query { id } else { Key(self.rng.u64(..)) };
                self.open_as(&link, LinkedGame { was_deleted, ..LinkedGame::new(id) }, history_update, now)
            }
        };
        if self.is_starting() {
            self.start_last_chosen(history_update, now);
        }
        opened
    }

    /// The mode for a saved game, and whether some of its moves could not be read.
    fn mode_for(&mut self, saved: &SavedGame, cursor: Option<Cursor>) -> Result<(Box<dyn Mode>, bool), Alert> {
        let restored =
            self.factories.iter().find_map(|factory| factory.restore(saved, cursor, &*self.mode, &mut self.rng));
        restored.ok_or(Alert::GameUnreadable)
    }

    fn restore(&mut self, stored: &StoredGame, cursor: Option<Cursor>) -> Result<Restored, Alert> {
        let (mut mode, is_damaged) = self.mode_for(&stored.saved, cursor)?;
        if let Some(game) = mode.saveable_mut() {
            game.mark_saved();
        }
        Ok(Restored { mode, revision: stored.revision, is_damaged: is_damaged || stored.is_damaged })
    }

    /// A damaged game takes the board too, with an alert.
    fn set_restored_mode(&mut self, restored: Restored, history_update: HistoryUpdate, now: u64) -> Result<(), Alert> {
        self.set_mode(restored.mode, history_update, now);
        self.library.watch(self.game_id(), restored.revision);
        if restored.is_damaged { Err(Alert::GameDamaged) } else { Ok(()) }
    }

    fn open_stored(&mut self, stored: &StoredGame, history_update: HistoryUpdate, now: u64) -> Result<(), Alert> {
        let restored = self.restore(stored, None)?;
        self.set_restored_mode(restored, history_update, now)?;
        self.correct_listing(&stored.saved, now);
        Ok(())
    }

    fn resume(
        &mut self,
        bookmark: &Bookmark,
        stored: &StoredGame,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        let mut restored = self.restore(stored, bookmark.cursor)?;
        // Moves that neither the store nor a journal had room for are still in the bookmark's link.
        if bookmark.cursor.is_some_and(|cursor| !stored.saved.has_ever_had(cursor.shown)) {
            restored.mode.follow_link(&Fragment::parse(&bookmark.link), now).transpose()?;
        }
        restored.mode = self.resumed(restored.mode, bookmark, now);
        self.set_restored_mode(restored, history_update, now)?;
        self.correct_listing(&stored.saved, now);
        Ok(())
    }

    /// The mode as the bookmark left it.
    fn resumed(&self, mode: Box<dyn Mode>, bookmark: &Bookmark, now: u64) -> Box<dyn Mode> {
        self.factories.iter().find_map(|factory| factory.resume(&*mode, &bookmark.mode_state, now)).unwrap_or(mode)
    }

    /// Opens as much as a bookmark holds of a game that the store does not have.
    fn recover(
        &mut self,
        id: GameId,
        bookmark: &Bookmark,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        let saved = bookmark.unplayed.clone().map(|saved| saved.with_id(id));
        if let Some((mut mode, _)) = saved.and_then(|saved| self.mode_for(&saved, None).ok()) {
            if let Some(game) = mode.saveable_mut().filter(|game| game.unplayed().is_none()) {
                game.mark_borrowed();
            }
            self.set_mode(self.resumed(mode, bookmark, now), history_update, now);
            return Ok(());
        }
        self.open_as(&Fragment::parse(&bookmark.link), LinkedGame::new(id), history_update, now)
    }

    fn open_link_in(
        &mut self,
        link: &Fragment,
        stored: &StoredGame,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        let restored = self.restore(stored, None);
        let is_unreadable = restored.is_err();
        if let Ok(mut restored) = restored
            && self.factory_for(&restored.mode.link()).is_ok_and(|factory| factory.handles(link))
            && let Some(followed) = restored.mode.follow_link(link, now)
        {
            let opened = self.set_restored_mode(restored, history_update, now);
            if opened.is_ok() && !self.has_changes() {
                self.correct_listing(&stored.saved, now);
            }
            return followed.and(opened);
        }
        // The link was edited into another game, which must not be saved over the stored one.
        let game = LinkedGame { is_unreadable, ..LinkedGame::new(Key(self.rng.u64(..))) };
        self.open_as(link, game, history_update, now)
    }

    /// A file that was opened before comes back whole, with whatever has been added to it since.
    fn open_file(
        &mut self,
        file: &SavedGame,
        stored: Option<StoredGame>,
        history_update: HistoryUpdate,
        now: u64,
    ) -> Result<(), Alert> {
        let opened_at = self.library.next_timestamp(now);
        let again = match &stored {
            Some(stored) => file.clone().reopened(&stored.saved, opened_at),
            None => file.clone().restamped(opened_at),
        };
        let mut merged = file.clone();
        merged.edits.clone_from(&again.edits);
        if let Some(stored) = &stored {
            merged.merge(&stored.saved);
        }
        let (mut mode, _) = self.mode_for(&merged, Some(file.about().cursor))?;
        match mode.saveable_mut() {
            // A bare board is a new game each time.
            Some(game) if game.unplayed().is_some() => return self.open_as_new(&mode.link(), history_update, now),
            Some(game) => game.mark_saved(),
            None => {}
        }
        let opened = self.files.pending.take();
        let earlier = self.files.open.clone();
        self.set_mode(mode, history_update, now);
        self.library.watch(self.game_id(), stored.as_ref().map_or(0, |stored| stored.revision));
        self.library.save(Change::Game(again));
        self.correct_listing(&merged, now);
        self.show_file(opened, earlier, stored.is_none(), opened_at);
        Ok(())
    }
}
