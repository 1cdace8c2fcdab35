//! Keeps the library in step with the store: plans each request, and applies responses and other tabs' updates.

use super::{
    evaluations::Evaluations,
    game_list::{GameList, is_worth_persisting},
    import::Import,
    needs::Needs,
    state::Library,
};
use crate::store::{Change, Query, QueryResult, Request, Response, StoreUpdate};
use std::{mem, rc::Rc};
use takeback_records::game::GameId;

impl Library {
    /// Makes a request of what is unsaved and the most pressing query, unless a request is under way.
    pub fn plan_request(&mut self, urgent: Option<Query>, is_visible: bool, needs: &Needs) {
        if self.request.is_some() {
            return;
        }
        let has_changes = !self.unsaved.is_empty() && !self.has_given_up;
        let query = urgent.or_else(|| self.next_query(is_visible, needs));
        let request = if query.is_some() || has_changes {
            Request { changes: self.unsaved.clone(), query }
        } else {
            // An import goes alone, so that a batch with no room cannot hold up the player's own moves.
            let Some(query) = self.import.as_ref().and_then(Import::query) else { return };
            Request { changes: Vec::new(), query: Some(query) }
        };
        self.has_missed_updates = false;
        self.request = Some(Rc::new(request));
    }

    pub fn plan_catalog_request(&mut self, is_listing: bool, needs: Needs, now: u64) {
        self.catalog.plan(is_listing, needs.games_at, || self.import.as_mut()?.take_step(), now);
    }

    fn next_query(&mut self, is_visible: bool, needs: &Needs) -> Option<Query> {
        if !mem::replace(&mut self.is_profile_current, true) {
            return Some(Query::Profile);
        }
        if let Some(watched) = self.watched.as_mut().filter(|watched| watched.may_be_stale && is_visible) {
            watched.may_be_stale = false;
            return Some(Query::Game(watched.id, Some(watched.revision)));
        }
        let backup = self.backup.query();
        let achievements = (needs.achievements && self.achievements.is_none()).then_some(Query::Achievements);
        let trash = self.trash.query(self.game_list.is_some(), self.watched.map(|watched| watched.id));
        let evaluations = self.evaluations.query(&needs.evaluations);
        evaluations.or(backup).or_else(|| self.game_list.as_ref()?.query()).or(achievements).or(trash)
    }

    /// Applies what concerns the library, and returns a result that concerns the board, the settings or
    /// the notices.
    pub fn on_response(&mut self, response: Response) -> Option<(Query, QueryResult)> {
        let request = self.request.take()?;
        let Response { error, read_error, update, written, result, .. } = response;
        // The game on the board has the changes that were taken from it, but not those that the store works out.
        let is_by_the_store = |change: &Rc<Change>| matches!(**change, Change::RestoreBranch(..) | Change::Purge(..));
        let is_foreseen =
            !matches!(request.query, Some(Query::Import(_))) && !request.changes.iter().any(is_by_the_store);
        if error.is_none() {
            if is_foreseen {
                self.count_revisions(&written);
            }
            self.is_worth_persisting |= update.games.iter().flat_map(|(_, listed)| listed).any(is_worth_persisting);
        }
        if let Some(Query::Import(_)) = request.query {
            if let Some(import) = &mut self.import {
                import.on_batch_stored(result, error);
            }
            if error.is_none() {
                // For the game on the board and the settings, an import is like a save by another tab.
                self.on_other_tab_saved(Some(update));
                self.evaluations = Evaluations::default();
            }
            return None;
        }
        if !request.changes.is_empty() {
            // Whatever was read while storage was failing may be incomplete.
            if mem::replace(&mut self.error, error).or(self.read_error).is_some() && error.is_none() {
                self.invalidate();
            }
            self.has_given_up = error.is_some() && self.unsaved.len() == request.changes.len();
        }
        if error.is_none() {
            self.unsaved.drain(..request.changes.len());
            self.held.retain(|&id, _| self.unsaved.iter().any(|change| change.game_id() == Some(id)));
        }
        self.apply_update(update);
        if matches!(request.query, Some(Query::List { .. } | Query::Achievements)) {
            self.read_error = read_error.or(self.read_error);
        }
        match (request.query.clone()?, result?) {
            (query, QueryResult::List { games, next, has_collections }) => {
                self.catalog.has_collections |= has_collections;
                self.game_list.as_mut()?.on_page(&query, games, next);
            }
            (query, QueryResult::Files(files)) => self.import.as_mut()?.on_files_read(&query, files),
            (_, QueryResult::Evaluations(read)) => {
                self.evaluations.on_read(read);
                for change in &self.unsaved {
                    if let Change::Evaluation(position, evaluation) = &**change {
                        self.evaluations.merge(*position, evaluation);
                    }
                }
            }
            (_, QueryResult::Achievements(all)) => self.achievements = Some(Rc::new(all.into_iter().collect())),
            (query, QueryResult::Backup(part)) => self.backup.on_part(&query, part, read_error),
            other => return Some(other),
        }
        None
    }

    /// A gap in the watched game's revisions means that another tab has written to it.
    fn count_revisions(&mut self, written: &[(GameId, u32)]) {
        let Some(watched) = &mut self.watched else { return };
        for &(_, before) in written.iter().filter(|(id, _)| *id == watched.id) {
            if before == watched.revision {
                watched.revision = before.wrapping_add(1);
            } else {
                watched.may_be_stale = true;
            }
        }
    }

    /// With `None`, anything may have changed.
    pub fn on_other_tab_saved(&mut self, update: Option<StoreUpdate>) {
        self.has_missed_updates = true;
        let Some(update) = update else { return self.invalidate() };
        self.is_profile_current &= !update.has_profile;
        if let Some(watched) = &mut self.watched {
            // Every game that was written to is among these, even if only a purge changed it.
            watched.may_be_stale |= update.trash.iter().any(|&(id, _)| id == watched.id);
        }
        // A purge in the other tab may have made room.
        self.has_given_up &= update.purged.is_empty();
        self.apply_update(update);
    }

    /// Has everything read from the store again.
    pub fn invalidate(&mut self) {
        self.read_error = None;
        self.catalog.invalidate();
        self.evaluations = Evaluations::default();
        self.is_profile_current = false;
        self.achievements = None;
        self.trash.invalidate();
        self.game_list = self.game_list.take().map(GameList::reloading);
        if let Some(watched) = &mut self.watched {
            watched.may_be_stale = true;
        }
        self.retry();
    }

    pub fn retry_failed_reads(&mut self) {
        if self.read_error.is_some() {
            self.invalidate();
        }
    }

    fn apply_update(&mut self, update: StoreUpdate) {
        if let Some(known) = self.achievements.as_mut().filter(|_| !update.achievements.is_empty()) {
            Rc::make_mut(known).extend(update.achievements);
        }
        // Every game that was written to is among the trash's updates.
        self.catalog.on_games_changed(update.trash.iter().map(|&(id, _)| id));
        if update.has_collections {
            self.catalog.has_collections = true;
            self.catalog.mark_stale();
            // A purge may have made room.
            self.retry();
        }
        if let Some(list) = &mut self.game_list {
            list.update(update.games);
        }
        self.trash.update(update.trash);
    }
}
