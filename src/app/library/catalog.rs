//! This tab's side of the catalog, which is a worker that searches the collections and the player's games.
//!
//! One request is under way at a time. The next is planned from what is wanted then, so a search that the player has
//! typed past is never run.

use crate::worker::{
    Job, PositionData,
    catalog::{CatalogRequest, CatalogTask, Found, Search},
};
use std::{collections::VecDeque, mem, rc::Rc};
use takeback_records::game::GameId;

/// How many games a search lists at first, and how many more on each request.
pub const PAGE_SIZE: usize = 30;
/// With more changed games than this, the catalog looks at them all.
const MAX_CHANGED: usize = 500;

#[derive(Clone)]
struct Answer {
    search: Search,
    found: Rc<Found>,
    is_stale: bool,
}

#[derive(Clone)]
pub struct CatalogClient {
    request: Option<Rc<CatalogRequest>>,
    requests: u32,
    /// The games that were saved since the last request. With `None`, any may have been.
    changed: Option<Vec<GameId>>,
    /// Whether anything was saved since the last request.
    has_changes: bool,
    tasks: VecDeque<CatalogTask>,
    pub(super) has_collections: bool,
    /// How often this tab has changed the collections. The browser's effects watch this to tell other tabs.
    pub edits: u32,
    /// What "My games" looks for.
    pub search: Search,
    /// Which games the explorer counts. Its position is the board's.
    pub explorer: Search,
    listed: Option<Answer>,
    explored: Option<Answer>,
}

impl Default for CatalogClient {
    fn default() -> Self {
        let search = Search { limit: PAGE_SIZE, ..Search::default() };
        Self {
            request: None,
            requests: 0,
            changed: None,
            has_changes: false,
            tasks: VecDeque::new(),
            has_collections: false,
            edits: 0,
            explorer: search.clone(),
            search,
            listed: None,
            explored: None,
        }
    }
}

impl CatalogClient {
    pub fn job(&self) -> Option<Job> {
        self.request.clone().map(Job::Catalog)
    }

    /// The last answer for "My games", which stays on show while the next is sought.
    pub fn listed(&self) -> Rc<Found> {
        self.listed.as_ref().map(|answer| answer.found.clone()).unwrap_or_default()
    }

    /// Whether "My games" has all that its search finds.
    pub fn is_list_current(&self) -> bool {
        !self.is_needed_for_list() || self.listed.as_ref().is_some_and(|answer| answer.search == self.search)
    }

    fn is_needed_for_list(&self) -> bool {
        self.has_collections || self.search.filter.has_fields()
    }

    /// What was played from a position, if that is known yet.
    pub fn explored(&self, position: &PositionData) -> Option<&Rc<Found>> {
        let answer = self.explored.as_ref().filter(|answer| answer.search.position.as_ref() == Some(position))?;
        Some(&answer.found)
    }

    /// The explorer's last answer, whatever its position.
    pub fn last_explored(&self) -> Option<&Rc<Found>> {
        self.explored.as_ref().map(|answer| &answer.found)
    }

    pub fn clear_search(&mut self) {
        if self.search != Self::default().search {
            (self.search, self.listed) = (Self::default().search, None);
        }
    }

    pub fn queue(&mut self, task: CatalogTask) {
        self.tasks.push_back(task);
    }

    pub(super) fn on_games_changed(&mut self, ids: impl Iterator<Item = GameId>) {
        for id in ids {
            self.mark_stale();
            self.changed.take_if(|changed| changed.len() > MAX_CHANGED);
            self.changed.iter_mut().filter(|changed| !changed.contains(&id)).for_each(|changed| changed.push(id));
        }
    }

    pub(super) fn invalidate(&mut self) {
        self.changed = None;
        self.mark_stale();
    }

    pub(super) fn on_edited(&mut self) {
        self.edits = self.edits.wrapping_add(1);
        self.mark_stale();
    }

    pub(super) fn mark_stale(&mut self) {
        self.has_changes = true;
        [&mut self.listed, &mut self.explored].into_iter().flatten().for_each(|answer| answer.is_stale = true);
    }

    /// The player's own requests come first. A search that is only stale waits for an import to end.
    pub(super) fn plan(
        &mut self,
        is_listing: bool,
        games_at: Option<PositionData>,
        import_step: impl FnOnce() -> Option<CatalogTask>,
        now: u64,
    ) {
        if self.request.is_some() {
            return;
        }
        let explorer = games_at.map(|position| Search { position: Some(position), ..self.explorer.clone() });
        let list = (is_listing && self.is_needed_for_list()).then(|| self.search.clone());
        let unanswered = |minds_stale: bool| {
            let is_answered = |search: &Search, answer: &Option<Answer>| {
                answer.as_ref().is_some_and(|answer| answer.search == *search && !(minds_stale && answer.is_stale))
            };
            let wanted = [(&explorer, &self.explored), (&list, &self.listed)];
            let search =
                wanted.into_iter().find_map(|(search, answer)| search.clone().filter(|it| !is_answered(it, answer)));
            search.map(CatalogTask::Search)
        };
        let task =
            self.tasks.pop_front().or_else(|| unanswered(false)).or_else(import_step).or_else(|| unanswered(true));
        let Some(task) = task else { return };
        self.requests = self.requests.wrapping_add(1);
        self.has_changes = false;
        let changed = self.changed.replace(Vec::new());
        self.request = Some(Rc::new(CatalogRequest { number: self.requests, now, changed, task }));
    }

    /// Ends the request that is under way.
    pub(super) fn take_request(&mut self) -> Option<Rc<CatalogRequest>> {
        self.request.take()
    }

    pub(super) fn on_found(&mut self, search: Search, found: Found) {
        // A collection that is gone would leave a filter that nothing matches, and that no list shows.
        for own in [&mut self.search, &mut self.explorer] {
            if !found.has_scope(own.scope) {
                mem::take(&mut own.scope);
            }
        }
        let slot = if search.position.is_some() { &mut self.explored } else { &mut self.listed };
        *slot = Some(Answer { search, found: Rc::new(found), is_stale: self.has_changes });
    }

    /// A search that fails is not run again until something changes.
    pub(super) fn on_search_failed(&mut self, search: Search) {
        let collections = self.listed().collections.clone();
        let slot = if search.position.is_some() { &mut self.explored } else { &mut self.listed };
        *slot = Some(Answer { search, found: Rc::new(Found { collections, ..Found::default() }), is_stale: false });
    }
}
