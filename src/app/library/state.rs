//! The library's state, and the changes that the page queues in it. `requests` sends them to the store.

use super::{
    catalog::CatalogClient,
    evaluations::Evaluations,
    export::BackupExport,
    game_list::GameList,
    import::{Import, ImportSource, StopReason},
    needs::Needs,
    selection::{BatchReview, ExportedGames, SelectionUse},
    trash::{DeletionId, Trash},
};
use crate::{
    app::{notices::Alert, tracked_game::Saveable},
    store::{
        BackupBatch, Change, FileHandle, Profile, Query, Request, SavedEvaluation, SavedGame, SavedProfile,
        StorageError, Timestamp, TrashEntry,
    },
    worker::{
        Job, JobError, Report,
        catalog::{CatalogTask, Selection},
    },
};
use std::{collections::HashMap, rc::Rc};
use takeback_coach::{Puzzle, PuzzleTheme};
use takeback_records::game::{Achievement, GameId, Key, MinesStats};

/// The player's results: best times, lessons done, puzzles solved.
pub type Achievements = Rc<HashMap<GameId, Achievement>>;

/// The game on the board, which is read again when another tab changes it.
#[derive(Clone, Copy)]
pub(super) struct WatchedGame {
    pub id: GameId,
    /// The game's revision in the store, as far as this tab knows.
    pub revision: u32,
    pub may_be_stale: bool,
}

#[derive(Clone, Default)]
pub struct Library {
    /// The timestamp of the latest change that this tab has made or seen.
    clock: Timestamp,
    pub(super) unsaved: Vec<Rc<Change>>,
    pub(super) request: Option<Rc<Request>>,
    /// Why the last save failed.
    pub(super) error: Option<StorageError>,
    /// Why the list, the achievements or the explorer lack what is in the database, until they are read again.
    pub(super) read_error: Option<StorageError>,
    /// A failed save is not tried again until something changes.
    pub(super) has_given_up: bool,
    saved_profile: Profile,
    pub(super) is_profile_current: bool,
    pub(super) watched: Option<WatchedGame>,
    /// Whether another tab has saved something since the last request was made.
    pub(super) has_missed_updates: bool,
    /// Games that left the board with unsaved changes. Without the database, a backup could not be made of the
    /// changes alone.
    pub(super) held: HashMap<GameId, Rc<dyn Saveable>>,

    pub trash: Trash,
    /// `None` unless "My games" is open.
    pub game_list: Option<GameList>,
    pub achievements: Option<Achievements>,
    /// The puzzle collection, which a worker loads when it is first needed.
    pub puzzles: Option<Rc<Vec<Puzzle>>>,
    /// The theme that the player last picked puzzles by, in this visit.
    pub puzzle_theme: Option<PuzzleTheme>,
    /// The rating that they picked by. `None` follows their own.
    pub puzzle_rating: Option<u16>,
    pub catalog: CatalogClient,
    pub evaluations: Evaluations,
    /// What is to be done with the games that the catalog is writing.
    pub selection_use: Option<SelectionUse>,
    pub exported: Option<Rc<ExportedGames>>,
    pub review: Option<BatchReview>,
    pub import: Option<Import>,
    pub backup: BackupExport,
    /// Whether the store holds enough to be worth asking the browser never to evict it.
    pub is_worth_persisting: bool,
}

impl Library {
    /// What the store should be doing. Each request is a new `Rc`, and stays here until its response comes.
    pub fn request(&self) -> Option<&Rc<Request>> {
        self.request.as_ref()
    }

    /// Whether the achievements and the puzzles are loaded, as far as they are needed.
    pub fn has(&self, needs: &Needs) -> bool {
        (!needs.achievements || self.achievements.is_some()) && (!needs.puzzles || self.puzzles.is_some())
    }

    /// What a worker should be reading for the library.
    pub fn reading_job(&self, needs: &Needs) -> Option<Job> {
        (needs.puzzles && self.puzzles.is_none()).then_some(Job::LoadPuzzles)
    }

    pub fn unsaved(&self) -> &[Rc<Change>] {
        &self.unsaved
    }

    /// Why something that the player did is not being saved.
    pub fn save_error(&self) -> Option<StorageError> {
        self.error.filter(|_| !self.unsaved.is_empty())
    }

    /// Why something that is needed was loaded without the database.
    pub fn read_error(&self, needs: &Needs) -> Option<StorageError> {
        self.read_error.filter(|_| needs.achievements || needs.games_at.is_some() || self.game_list.is_some())
    }

    pub fn has_unsavable_moves(&self) -> bool {
        self.error.is_some()
            && self.unsaved.iter().filter_map(|change| change.game()).any(|game| !game.edits.is_empty())
    }

    /// A timestamp that is later than every change that this tab has made or seen.
    pub fn next_timestamp(&mut self, now: u64) -> Timestamp {
        self.clock = self.clock.next(now);
        self.clock
    }

    /// A timestamp that is also later than the listed changes to these games.
    pub fn next_timestamp_for(&mut self, ids: &[GameId], now: u64) -> Timestamp {
        if let Some(list) = &self.game_list {
            self.clock = self.clock.max(list.latest_change(ids));
        }
        self.next_timestamp(now)
    }

    /// Queues a change for the next request.
    pub fn save(&mut self, change: Change) {
        self.has_given_up = false;
        // A game's moves are merged into one change, so that the queue stays short while storage is failing.
        let sent = self.request.as_ref().map_or(0, |request| request.changes.len());
        if let (Change::Game(new), Some(last)) = (&change, self.unsaved[sent..].last_mut())
            && matches!(&**last, Change::Game(old) if old.id == new.id && !old.is_whole && !old.is_deleted())
            && !new.is_deleted()
            && let Change::Game(old) = Rc::make_mut(last)
        {
            return old.merge(new);
        }
        if let (Change::Evaluation(position, new), Some(last)) = (&change, self.unsaved[sent..].last_mut())
            && matches!(**last, Change::Evaluation(other, _) if other == *position)
            && let Change::Evaluation(_, old) = Rc::make_mut(last)
        {
            return old.merge(new);
        }
        self.unsaved.push(Rc::new(change));
    }

    pub fn is_profile_unsaved(&self, profile: &Profile) -> bool {
        *profile != self.saved_profile
    }

    pub fn save_profile(&mut self, profile: &Profile, now: u64) {
        if self.is_profile_unsaved(profile) {
            let at = self.next_timestamp(now);
            self.save(Change::Profile(SavedProfile::between(&self.saved_profile, profile, at)));
            self.saved_profile = profile.clone();
        }
    }

    pub fn save_achievement(&mut self, id: GameId, achievement: Option<Achievement>) {
        if let Some(achievement) = achievement {
            self.save(Change::Achievement(id, achievement));
        }
    }

    /// Keeps an evaluation, unless a better one is known.
    pub fn save_evaluation(&mut self, position: Key, evaluation: SavedEvaluation) {
        if self.evaluations.merge(position, &evaluation) {
            self.save(Change::Evaluation(position, evaluation));
        }
    }

    pub fn save_stats(&mut self, stats: MinesStats) {
        self.save(Change::Achievement(stats.key(), Achievement::MinesStats(stats)));
    }

    pub fn delete(&mut self, ids: Vec<GameId>, now: u64) {
        let at = self.next_timestamp_for(&ids, now);
        for id in ids {
            self.save(Change::Game(SavedGame::deletion(id, at)));
        }
        self.trash.on_games_deleted(at);
    }

    pub fn undo_delete(&mut self, now: u64) {
        for deletion in self.trash.last_games() {
            self.restore(deletion, now);
        }
    }

    pub fn restore(&mut self, deletion @ (id, at): DeletionId, now: u64) {
        let change = if self.trash.is_whole_game(deletion) {
            Change::Game(self.undeletion(id, at, now))
        } else {
            Change::RestoreBranch(id, at)
        };
        self.settle_deletion(deletion, change);
    }

    pub fn purge(&mut self, deletions: Vec<DeletionId>) {
        for deletion @ (id, at) in deletions {
            self.settle_deletion(deletion, Change::Purge(id, at));
        }
    }

    /// Brings a game back from the trash, if it is there. One that has been purged stays deleted.
    pub fn revive(&mut self, saved: &SavedGame, now: u64) {
        let mut header = SavedGame::empty(saved.id);
        header.about.clone_from(&saved.about);
        if let Some(at) = self.with_unsaved(header).deleted_at().filter(|_| saved.is_whole) {
            let change = self.undeletion(saved.id, at, now);
            self.save(Change::Game(change));
        }
    }

    fn undeletion(&mut self, id: GameId, deleted_at: Timestamp, now: u64) -> SavedGame {
        self.clock = self.clock.max(deleted_at);
        SavedGame::empty(id).undeleted(self.next_timestamp(now))
    }

    /// The store does the work, so the game on the board has to be read again.
    fn settle_deletion(&mut self, deletion @ (id, _): DeletionId, change: Change) {
        self.save(change);
        self.trash.forget(deletion);
        if let Some(watched) = self.watched.as_mut().filter(|watched| watched.id == id) {
            watched.may_be_stale = true;
        }
    }

    pub fn on_trash_read(&mut self, query: Query, entries: Vec<TrashEntry>, now: u64) {
        let expired = self.trash.on_read(query, entries, now);
        self.purge(expired);
    }

    pub fn retry(&mut self) {
        self.has_given_up = false;
    }

    /// Opens or closes "My games". Reports are dropped on closing, except that of an import which storage stopped.
    pub fn set_open(&mut self, is_open: bool) {
        if is_open {
            self.game_list.get_or_insert_default();
        } else {
            self.exported = None;
            if self.game_list.take().is_some() && self.backup.report().is_some() {
                self.backup = BackupExport::Idle;
            }
            self.import
                .take_if(|import| import.is_over() && !matches!(import.stop_reason, Some(StopReason::Storage(_))));
        }
    }

    /// Watches the game on the board for other tabs' changes. `revision` is 0 unless the game came from the store.
    pub fn watch(&mut self, id: Option<GameId>, revision: u32) {
        // Another tab's save that came while the game was being read may be later than what was read.
        let may_be_stale = revision > 0 && self.has_missed_updates;
        self.watched = id.map(|id| WatchedGame { id, revision, may_be_stale });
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

    /// The stored profile with this tab's later changes to it.
    pub fn load_profile(&mut self, mut saved: SavedProfile) -> Profile {
        for change in &self.unsaved {
            if let Change::Profile(change) = &**change {
                saved.merge(change);
            }
        }
        self.clock = self.clock.max(saved.latest());
        self.saved_profile = saved.restore();
        self.saved_profile.clone()
    }

    /// Keeps a game that is leaving the board, until its changes are saved.
    pub fn hold(&mut self, game: &dyn Saveable) {
        if self.unsaved.iter().any(|change| change.game_id() == Some(game.id())) {
            self.held.insert(game.id(), game.snapshot());
        }
    }

    pub fn begin_backup(&mut self, open_game: Option<&dyn Saveable>, now: u64) {
        let games = open_game.into_iter().chain(self.held.values().map(|game| &**game));
        self.backup = BackupExport::start(games.filter_map(|game| game.backup_copy(now)).collect());
    }

    pub fn begin_import(&mut self, source: ImportSource) -> Result<(), Alert> {
        if self.is_importing() {
            return Err(Alert::ImportUnderWay);
        }
        // A deletion that is still waiting has to be saved first, or it would delete the imported game.
        self.retry();
        self.import = Some(Import::new(source));
        Ok(())
    }

    pub fn is_importing(&self) -> bool {
        self.import.as_ref().is_some_and(|import| !import.is_over())
    }

    pub fn cancel_import(&mut self) {
        if let Some(import) = self.import.as_mut().filter(|import| !import.is_over()) {
            import.stop(StopReason::Cancelled);
        }
    }

    pub fn on_import_report(&mut self, report: Report) -> Result<(), Alert> {
        if let Some(import) = &mut self.import
            && let Err(error) = import.on_report(report)
        {
            self.import = None;
            return Err(Alert::Job(error));
        }
        Ok(())
    }

    /// The games of a backup that ends badly are imported as far as they were read, and their report stays.
    pub fn on_backup_batch(&mut self, file: &FileHandle, batch: BackupBatch) -> Result<(), Alert> {
        let Some(Err(error)) = self.import.as_mut().map(|import| import.on_batch_read(file, batch)) else {
            return Ok(());
        };
        self.import.take_if(|import| import.total == 0);
        Err(Alert::Job(JobError::Backup(error)))
    }

    pub fn use_selection(&mut self, purpose: SelectionUse, selection: Selection) {
        if self.selection_use.is_none() {
            self.selection_use = Some(purpose);
            self.exported = None;
            self.catalog.queue(CatalogTask::Export(selection));
        }
    }
}
