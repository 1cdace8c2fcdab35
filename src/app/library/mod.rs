//! This tab's side of the store: what is still to be saved, and what it knows of the saved games.
//!
//! One [request](Library::request) is under way at a time. So when an answer comes, everything that this tab has
//! changed is either in that answer or still in `unsaved`.

mod explorer;
mod game_list;
mod import;
pub mod mines_stats;
mod needs;

use super::pending::Pending;
use crate::{
    store::{
        Change, Profile, Query, QueryResult, Request, Response, SavedGame, SavedProfile, StorageError, StoreUpdate,
        Timestamp,
    },
    worker::Job,
};
pub use explorer::Explorer;
pub use game_list::GameList;
pub use import::{Import, Stop};
pub use needs::Needs;
use std::{collections::HashMap, rc::Rc};
use takeback_coach::{Puzzle, PuzzleTheme};
use takeback_records::game::{Achievement, GameId, MinesStats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    Rename(GameId, String),
    Delete(Vec<GameId>),
    UndoDelete,
    Keep(MinesStats),
    BackUp,
    BackupTaken,
    CancelImport,
}

pub type Achievements = Rc<HashMap<GameId, Achievement>>;

/// The game on the board, which follows what other tabs do to it.
#[derive(Clone, Copy)]
struct Followed {
    id: GameId,
    /// The store's revision of it, as far as this tab knows.
    revision: u32,
    may_be_behind: bool,
}

/// Some games that were deleted together.
#[derive(Clone)]
struct Deletion {
    at: Timestamp,
    /// Empty until the store hands them back.
    games: Rc<HashMap<GameId, SavedGame>>,
    undone_at: Option<Timestamp>,
}

#[derive(Clone, Default)]
pub struct Library {
    /// The latest change that this tab has made or seen.
    clock: Timestamp,
    unsaved: Vec<Rc<Change>>,
    request: Option<Rc<Request>>,
    /// Why the last save failed.
    fault: Option<StorageError>,
    /// What failed is not tried again until something changes.
    has_given_up: bool,
    saved_profile: Profile,
    knows_profile: bool,
    followed: Option<Followed>,
    /// Whether another tab has saved something since the last request was made.
    has_missed_news: bool,
    /// The latest last.
    deletions: Vec<Deletion>,

    /// The list of games, while it is on show.
    pub list: Option<GameList>,
    pub achievements: Option<Achievements>,
    /// The coach's collection, which a worker loads when it is first needed.
    pub problems: Option<Rc<Vec<Puzzle>>>,
    /// The theme that the player last picked problems by, in this visit.
    pub problem_theme: Option<PuzzleTheme>,
    pub explorer: Option<Explorer>,
    pub import: Option<Import>,
    pub backup: Pending<Rc<str>>,
    /// Whether the store holds enough to be worth asking the browser never to evict it.
    pub is_valuable: bool,
}

impl Library {
    /// What the store should be doing. It is a new `Rc` each time, and stands until its response comes.
    pub fn request(&self) -> Option<&Rc<Request>> {
        self.request.as_ref()
    }

    /// Whether the achievements and the problems are loaded, as far as they are needed.
    pub fn has(&self, needs: &Needs) -> bool {
        (!needs.achievements || self.achievements.is_some()) && (!needs.problems || self.problems.is_some())
    }

    /// What a worker should be reading for the library.
    pub fn reading_job(&self, needs: &Needs) -> Option<Job> {
        let problems = (needs.problems && self.problems.is_none()).then_some(Job::LoadPuzzles);
        self.explorer.as_ref().and_then(Explorer::job).or(problems)
    }

    pub fn unsaved(&self) -> &[Rc<Change>] {
        &self.unsaved
    }

    /// Why something that the player did is not being saved.
    pub fn fault(&self) -> Option<StorageError> {
        self.fault.filter(|_| !self.unsaved.is_empty())
    }

    pub fn has_refused_moves(&self) -> bool {
        self.fault.is_some()
            && self.unsaved.iter().filter_map(|change| change.game()).any(|game| !game.edits.is_empty())
    }

    /// How many games the last deletion took, if it can be undone.
    pub fn last_deleted(&self) -> Option<usize> {
        self.deletions.iter().map(|deletion| deletion.games.len()).rfind(|&games| games > 0)
    }

    pub fn stamp(&mut self, now: u64) -> Timestamp {
        self.clock = self.clock.next(now);
        self.clock
    }

    pub fn stamp_after_listed(&mut self, ids: &[GameId], now: u64) -> Timestamp {
        self.clock = self.clock.max(self.list.as_ref().map_or(self.clock, |list| list.latest_change(ids)));
        self.stamp(now)
    }

    pub fn save(&mut self, change: Change) {
        self.has_given_up = false;
        // While storage refuses, a game's moves gather in one change, and not in one each.
        let sent = self.request.as_ref().map_or(0, |request| request.changes.len());
        if let (Change::Game(new), Some(last)) = (&change, self.unsaved[sent..].last_mut())
            && matches!(&**last, Change::Game(old) if old.id == new.id && !old.is_whole && !old.is_deleted())
            && !new.is_deleted()
            && let Change::Game(old) = Rc::make_mut(last)
        {
            return old.merge(new);
        }
        self.unsaved.push(Rc::new(change));
    }

    pub fn lacks(&self, profile: &Profile) -> bool {
        *profile != self.saved_profile
    }

    pub fn save_profile(&mut self, profile: &Profile, now: u64) {
        if self.lacks(profile) {
            let at = self.stamp(now);
            self.save(Change::Profile(SavedProfile::between(&self.saved_profile, profile, at)));
            self.saved_profile = profile.clone();
        }
    }

    pub fn achieve(&mut self, id: GameId, achievement: Option<Achievement>) {
        if let Some(achievement) = achievement {
            self.save(Change::Achievement(id, achievement));
        }
    }

    pub fn keep(&mut self, entry: MinesStats) {
        self.achieve(entry.key(), Some(Achievement::MinesStats(entry)));
    }

    pub fn delete(&mut self, ids: Vec<GameId>, now: u64) {
        let at = self.stamp_after_listed(&ids, now);
        for &id in &ids {
            self.save(Change::Game(SavedGame::deletion(id, at)));
        }
        self.deletions.push(Deletion { at, games: Rc::default(), undone_at: None });
    }

    pub fn undo_delete(&mut self, now: u64) {
        let at = self.stamp(now);
        let Some(deletion) = self.deletions.iter_mut().rfind(|deletion| !deletion.games.is_empty()) else { return };
        deletion.undone_at = Some(at);
        for game in std::mem::take(&mut deletion.games).values() {
            self.save(Change::Game(game.clone().undeleted(at)));
        }
    }

    pub fn ask_for_backup(&mut self) {
        self.backup = Pending::Waiting;
    }

    pub fn forget_backup(&mut self) {
        self.backup = Pending::Idle;
    }

    pub fn retry(&mut self) {
        self.has_given_up = false;
    }

    pub fn set_open(&mut self, is_open: bool) {
        if is_open {
            self.list.get_or_insert_default();
        } else {
            self.list = None;
            self.import.take_if(|import| import.is_over() && import.stop.is_none_or(|stop| stop == Stop::Cancelled));
        }
    }

    pub fn follow(&mut self, id: Option<GameId>, revision: u32) {
        // StoreUpdate that came while the game was being read may be later than what was read.
        let may_be_behind = revision > 0 && self.has_missed_news;
        self.followed = id.map(|id| Followed { id, revision, may_be_behind });
    }

    pub fn invalidate(&mut self) {
        self.knows_profile = false;
        self.achievements = None;
        self.list = self.list.take().map(GameList::reloading);
        self.doubt_followed();
        self.retry();
    }

    fn doubt_followed(&mut self) {
        if let Some(followed) = &mut self.followed {
            followed.may_be_behind = true;
        }
    }

    pub fn on_other_tab_saved(&mut self, news: Option<StoreUpdate>) {
        self.has_missed_news = true;
        let Some(news) = news else { return self.invalidate() };
        self.knows_profile &= !news.has_profile;
        if news.games.iter().any(|&(id, _)| self.followed.is_some_and(|followed| followed.id == id)) {
            self.doubt_followed();
        }
        // The other tab may have made room.
        self.has_given_up &= news.games.iter().all(|(_, listed)| listed.is_some());
        self.take_news(news);
    }

    fn take_news(&mut self, news: StoreUpdate) {
        if let Some(known) = self.achievements.as_mut().filter(|_| !news.achievements.is_empty()) {
            Rc::make_mut(known).extend(news.achievements);
        }
        if let Some(list) = &mut self.list {
            list.update(news.games);
        }
    }

    /// Sends what is unsaved, with the most pressing question, unless a request is under way.
    pub fn plan(&mut self, urgent: Option<Query>, is_visible: bool, needs: Needs) {
        self.explore(needs.games_at);
        if self.request.is_some() {
            return;
        }
        let has_changes = !self.unsaved.is_empty() && !self.has_given_up;
        let query = urgent.or_else(|| self.next_query(is_visible, needs.achievements));
        let request = match (query, self.import.as_ref().and_then(Import::next_batch)) {
            // An import goes alone, so that what it has no room for cannot hold up the player's own moves.
            (None, Some(batch)) if !has_changes => Request { changes: Vec::new(), query: Some(Query::Import(batch)) },
            (None, _) if !has_changes => return,
            (query, _) => Request { changes: self.unsaved.clone(), query },
        };
        self.has_missed_news = false;
        self.request = Some(Rc::new(request));
    }

    fn next_query(&mut self, is_visible: bool, wants_achievements: bool) -> Option<Query> {
        if !std::mem::replace(&mut self.knows_profile, true) {
            return Some(Query::Profile);
        }
        if let Some(followed) = self.followed.as_mut().filter(|followed| followed.may_be_behind && is_visible) {
            followed.may_be_behind = false;
            return Some(Query::Game(followed.id, Some(followed.revision)));
        }
        let backup = self.backup.is_waiting().then_some(Query::Backup);
        let achievements = (wants_achievements && self.achievements.is_none()).then_some(Query::Achievements);
        backup.or_else(|| self.list.as_ref()?.query()).or_else(|| self.explorer.as_ref()?.query()).or(achievements)
    }

    /// Takes in what concerns the library, and passes on an answer that concerns the board or the settings.
    pub fn on_response(&mut self, response: Response) -> Option<(Query, QueryResult)> {
        let request = self.request.take()?;
        let Response { error: fault, update: news, written, deleted, result: answer, .. } = response;
        if fault.is_none() {
            self.count_revisions(&written);
            self.is_valuable |= news.games.iter().flat_map(|(_, listed)| listed).any(game_list::is_valuable);
        }
        if let Some(Query::Import(_)) = request.query {
            self.take_imported(answer, fault, news);
            return None;
        }
        if !request.changes.is_empty() {
            // What was read while storage was in trouble may have been only part of it.
            if std::mem::replace(&mut self.fault, fault).is_some() && fault.is_none() {
                self.invalidate();
            }
            self.has_given_up = fault.is_some() && self.unsaved.len() == request.changes.len();
        }
        if fault.is_none() {
            self.unsaved.drain(..request.changes.len());
        }
        self.keep_for_undo(deleted);
        self.take_news(news);
        match (request.query.clone()?, answer?) {
            (query, QueryResult::List { games, next }) => self.list.as_mut()?.take_page(&query, games, next),
            (query, QueryResult::GamesByRules { json, next }) => self.explorer.as_mut()?.take_games(&query, json, next),
            (_, QueryResult::Achievements(achievements)) => {
                self.achievements = Some(Rc::new(achievements.into_iter().collect()))
            }
            (_, QueryResult::Backup(text)) => self.backup = Pending::Ready(text.into()),
            other => return Some(other),
        }
        None
    }

    /// A gap in the count is another tab's write.
    fn count_revisions(&mut self, written: &[(GameId, u32)]) {
        let Some(followed) = &mut self.followed else { return };
        for &(_, before) in written.iter().filter(|(id, _)| *id == followed.id) {
            if before == followed.revision {
                followed.revision = before.wrapping_add(1);
            } else {
                followed.may_be_behind = true;
            }
        }
    }

    /// A deletion that storage refuses is tried again, and each try may find other parts of a game.
    fn keep_for_undo(&mut self, deleted: Vec<SavedGame>) {
        for game in deleted {
            let Some(deletion) = self.deletions.iter_mut().rfind(|deletion| Some(deletion.at) == game.deleted_at())
            else {
                continue;
            };
            if let Some(at) = deletion.undone_at {
                self.save(Change::Game(game.undeleted(at)));
                continue;
            }
            let games = Rc::make_mut(&mut deletion.games);
            match games.get_mut(&game.id) {
                Some(known) => known.absorb(&game),
                None => games.extend(game.is_whole.then_some((game.id, game))),
            }
        }
    }

    /// A stored game with this tab's later changes to it.
    pub fn with_unsaved(&mut self, mut saved: SavedGame) -> SavedGame {
        for change in &self.unsaved {
            match &**change {
                Change::Game(change) if change.id == saved.id => saved.merge(change),
                _ => {}
            }
        }
        self.clock = self.clock.max(saved.latest());
        saved
    }

    pub fn take_profile(&mut self, mut saved: SavedProfile) -> Profile {
        for change in &self.unsaved {
            if let Change::Profile(change) = &**change {
                saved.merge(change);
            }
        }
        self.clock = self.clock.max(saved.latest());
        self.saved_profile = saved.restore();
        self.saved_profile.clone()
    }
}
