//! Passes what has changed to the library, and applies the store's responses.

use crate::{
    app::{
        library::{DeletionId, LibraryAction},
        loading::{Loading, Lookup},
        notices::{Alert, Note},
        route::HistoryUpdate,
        state::App,
    },
    store::{Change, GameLookup, Query, QueryResult, Response, SavedGame},
};
use takeback_records::game::GameId;

impl App {
    /// Why the library may not reopen or delete a game just now.
    pub(super) fn lock_reason(&self, id: GameId) -> Option<Alert> {
        self.mode.lock_reason().filter(|_| self.game_id() == Some(id))
    }

    pub(super) fn has_changes(&self) -> bool {
        self.mode.saveable().is_some_and(|game| game.has_changes()) || self.library.is_profile_unsaved(&self.profile)
    }

    pub(super) fn save(&mut self, now: u64) {
        self.library.save_profile(&self.profile, now);
        let Some(game) = self.mode.saveable_mut().filter(|game| game.has_changes()) else { return };
        if let Some(changes) = game.take_changes(now, self.library.next_timestamp(now)) {
            if !changes.is_whole && !changes.edits.is_empty() {
                self.files.on_edit();
            }
            self.library.save(Change::Game(changes));
        }
    }

    /// Stops the clocks first, since a clock's time is written into the game only when it stops.
    pub(super) fn pause_and_save(&mut self, now: u64) {
        self.update_mode(false, now);
        self.save(now);
        if let Some(game) = self.mode.saveable() {
            self.library.hold(game);
        }
    }

    pub(super) fn on_response(&mut self, response: Response, now: u64) -> Result<(), Alert> {
        if response.error.is_none()
            && let Some(game) = self.mode.saveable_mut().filter(|game| response.missing.contains(&game.id()))
        {
            game.mark_missing();
        }
        // Saving first lets the result be merged with whatever has changed since the request.
        self.save(now);
        let is_saved = response.error.is_none();
        let read_error = response.read_error;
        if read_error.is_none() {
            self.notices.alert.take_if(|alert| matches!(alert, Alert::StorageUnavailable(_)));
        }
        let Some((query, result)) = self.library.on_response(response) else { return Ok(()) };
        match result {
            QueryResult::Profile(saved) => {
                if read_error.is_none() || self.is_starting() {
                    self.profile = self.library.load_profile(saved);
                }
                self.open_first_game(now)
            }
            QueryResult::Game(found) if self.loading.as_ref().and_then(Loading::query).as_ref() == Some(&query) => {
                if let GameLookup::Game { saved, .. } = &found
                    && matches!(self.loading, Some(Loading::Game(Lookup::File(_) | Lookup::Link(..), _)))
                {
                    // A new game under the same id would be merged with the deleted one, so that comes back first.
                    self.library.revive(saved, now);
                }
                self.finish_loading(found, read_error, now)
            }
            QueryResult::Game(found) if is_saved => {
                self.merge_from_other_tab(&query, found, now);
                Ok(())
            }
            QueryResult::Trash(entries) => {
                self.library.on_trash_read(query, entries, now);
                Ok(())
            }
            QueryResult::BackupBatch(batch) => match &query {
                Query::ReadBackup(file) => self.library.on_backup_batch(file, batch),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn merge_from_other_tab(&mut self, query: &Query, found: GameLookup, now: u64) {
        let (&Query::Game(id, _), GameLookup::Game { saved, revision, .. }) = (query, found) else { return };
        let was_at = self.mode.shown();
        if let Some(game) = self.mode.saveable_mut().filter(|game| game.id() == id) {
            let saved = self.library.with_unsaved(saved);
            if game.update_from(&saved) {
                self.correct_listing(&saved, now);
            }
            self.library.watch(Some(id), revision);
            self.mode.on_merge(was_at);
        }
    }

    /// Each copy of a game summed itself up, so the list is wrong where copies have merged.
    pub(super) fn correct_listing(&mut self, saved: &SavedGame, now: u64) {
        let summary = self.mode.saveable().map(|game| game.summary());
        if let Some(summary) = summary.filter(|summary| !summary.reads_like(&saved.about().summary)) {
            let at = self.library.next_timestamp(now);
            self.library.save(Change::Game(SavedGame::listing(saved.id, &summary, at)));
        }
    }

    /// The branch that "Undo delete" has the store bring back, when the mode itself remembers none.
    pub fn last_stored_branch(&self) -> Option<DeletionId> {
        self.library.trash.last_branch(self.game_id().filter(|_| self.mode.shows_saved_history())?)
    }

    pub(super) fn restore_deleted(&mut self, deletion: DeletionId, now: u64) {
        self.notices.note.take_if(|note| matches!(note, Note::BranchDeleted(_)));
        self.library.restore(deletion, now);
    }

    pub(super) fn on_library_action(&mut self, action: LibraryAction, now: u64) -> Result<(), Alert> {
        self.save(now);
        match action {
            LibraryAction::Rename(id, name) => {
                let at = self.library.next_timestamp_for(&[id], now);
                self.library.save(Change::Game(SavedGame::renaming(id, &name, at)));
                if let Some(game) = self.mode.saveable_mut().filter(|game| game.id() == id) {
                    game.rename(&name);
                }
            }
            LibraryAction::Delete(ids) => {
                if let Some(alert) = ids.iter().find_map(|&id| self.lock_reason(id)) {
                    return Err(alert);
                }
                if self.game_id().is_some_and(|id| ids.contains(&id)) {
                    self.play_again(HistoryUpdate::Replace, now);
                }
                self.library.delete(ids, now);
            }
            LibraryAction::UndoDelete => self.library.undo_delete(now),
            LibraryAction::Restore(deletion) => self.restore_deleted(deletion, now),
            LibraryAction::Purge(deletions) => self.library.purge(deletions),
            LibraryAction::SaveStats(stats) => self.library.save_stats(stats),
            LibraryAction::BackUp => self.library.begin_backup(self.mode.saveable(), now),
            LibraryAction::BackupDownloaded => {
                if self.library.backup.on_downloaded() {
                    self.profile.settings.last_backup = Some(now);
                }
            }
            LibraryAction::CancelImport => self.library.cancel_import(),
            LibraryAction::Search(search) => self.library.catalog.search = search,
            LibraryAction::FilterExplorer(search) => self.library.catalog.explorer = search,
            LibraryAction::Catalog(task) => self.library.catalog.queue(task),
            LibraryAction::UseSelection(purpose, selection) => self.library.use_selection(purpose, selection),
            LibraryAction::CloseReview => self.library.review = None,
        }
        Ok(())
    }
}
