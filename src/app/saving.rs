//! Passes what has changed to the library, and hands out what the store answers.

use super::{App, Dialog, Mode, library::LibraryAction, live::LiveFault, notices::Alert, opening::Entrance};
use crate::store::{Answer, Bookmark, Change, Fault, Found, Query, Receipt, SavedGame};
use takeback_records::game::GameId;

impl App {
    pub fn game_id(&self) -> Option<GameId> {
        self.mode.saveable().map(|game| game.id())
    }

    pub fn bookmark(&self) -> Bookmark {
        let game = self.mode.saveable();
        Bookmark {
            id: self.game_id(),
            link: self.mode.link_to_resume().to_string(),
            cursor: game.map(|game| game.cursor()),
            unplayed: game.and_then(|game| game.unplayed()),
            drill: if let Mode::Drill(drill) = &self.mode { Some(drill.deck.side) } else { None },
        }
    }

    pub(super) fn has_changes(&self) -> bool {
        self.mode.saveable().is_some_and(|game| game.has_changes()) || self.library.lacks(&self.profile)
    }

    pub(super) fn save(&mut self, now: u64) {
        self.library.save_profile(&self.profile, now);
        let Some(game) = self.mode.saveable_mut().filter(|game| game.has_changes()) else { return };
        if let Some(changes) = game.take_changes(now, self.library.stamp(now)) {
            if !changes.is_whole && !changes.edits.is_empty() {
                self.files.note_edit();
            }
            self.library.save(Change::Game(changes));
        }
    }

    /// A clock's time is in the game only once it has stopped.
    pub(super) fn pause_and_save(&mut self, now: u64) {
        self.mode.settle(false, now);
        self.save(now);
    }

    pub(super) fn ask_the_store(&mut self) {
        let wants_achievements =
            matches!(self.dialog, Some(Dialog::Library | Dialog::Lessons | Dialog::Figures(_) | Dialog::Daily))
                || self.wants_puzzles()
                || self.mode.wants_achievements();
        let urgent = self.opening.as_ref().and_then(|opening| opening.query());
        self.library.plan(urgent, self.is_visible, wants_achievements);
    }

    pub(super) fn take_receipt(&mut self, receipt: Receipt, now: u64) -> Result<(), Alert> {
        if receipt.fault.is_none()
            && let Some(game) = self.mode.saveable_mut().filter(|game| receipt.missing.contains(&game.id()))
        {
            game.mark_missing();
        }
        // The answer is merged with whatever was changed after it was asked for.
        self.save(now);
        let is_saved = receipt.fault.is_none();
        // A database that is only full can still be read.
        let unread = receipt.fault.filter(|&fault| fault != Fault::Full);
        let Some((query, answer)) = self.library.take_receipt(receipt) else { return Ok(()) };
        match answer {
            Answer::Profile(saved) => {
                if unread.is_none() || self.arrival.count == 0 {
                    self.profile = self.library.take_profile(saved);
                }
                self.open_after_settings(now)
            }
            Answer::Game(found) if self.is_opening_by(&query) => self.finish_opening(found, unread, now),
            Answer::Game(found) if is_saved => {
                self.merge_from_elsewhere(&query, found, now);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn merge_from_elsewhere(&mut self, query: &Query, found: Found, now: u64) {
        let (&Query::Game(id, _), Found::Game { saved, revision, .. }) = (query, found) else { return };
        let was_at = self.mode.shown();
        if let Some(game) = self.mode.saveable_mut().filter(|game| game.id() == id) {
            let saved = self.library.with_unsaved(saved);
            if game.update_from(&saved) {
                self.correct_listing(&saved, now);
            }
            self.library.follow(Some(id), revision);
            self.mode.merged(was_at);
        }
    }

    /// Each copy of a game counted its own moves, so the count in the list is wrong where copies have merged.
    pub(super) fn correct_listing(&mut self, saved: &SavedGame, now: u64) {
        let summary = self.mode.saveable().map(|game| game.summary());
        if let Some(summary) = summary.filter(|summary| summary.moves() != saved.about().summary.moves()) {
            let at = self.library.stamp(now);
            self.library.save(Change::Game(SavedGame::listing(saved.id, &summary, at)));
        }
    }

    pub(super) fn update_library(&mut self, action: LibraryAction, now: u64) -> Result<(), Alert> {
        self.save(now);
        match action {
            LibraryAction::Rename(id, name) => {
                let at = self.library.stamp_after_listed(&[id], now);
                self.library.save(Change::Game(SavedGame::renaming(id, &name, at)));
                if let Some(game) = self.mode.saveable_mut().filter(|game| game.id() == id) {
                    game.rename(&name);
                }
            }
            LibraryAction::Delete(ids) if ids.iter().any(|&id| self.is_playing_live(id)) => {
                return Err(LiveFault::NotUntilTheEnd.into());
            }
            LibraryAction::Delete(ids) => {
                if self.game_id().is_some_and(|id| ids.contains(&id)) {
                    self.play_again(Entrance::Replacing, now);
                }
                self.library.delete(ids, now);
            }
            LibraryAction::UndoDelete => self.library.undo_delete(now),
            LibraryAction::Keep(entry) => self.library.keep(entry),
            LibraryAction::BackUp => self.library.ask_for_backup(),
            LibraryAction::BackupTaken => {
                self.library.forget_backup();
                self.profile.settings.last_backup = Some(now);
            }
            LibraryAction::CancelImport => self.library.cancel_import(),
        }
        Ok(())
    }
}
