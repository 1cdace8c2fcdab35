//! Moves into the database what lies in `localStorage`: version 1's games, and the journals of closed tabs.
//!
//! The database answers late, and a page that is being left cannot wait. So the page writes what is unsaved to
//! a journal, which takes effect at once, and the next page to start picks it up.

use super::{
    Change, Database, GameLookup, Request, StorageError, Store, Transaction,
    database::{OnUnreadable, Overlay},
    merged_log::MergedLog,
    version1,
    version1::LoadError,
};
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, rc::Rc};

pub const JOURNAL_PREFIX: &str = "takeback:unsaved:";

pub fn write_journal(changes: &[Rc<Change>]) -> String {
    serde_json::to_string(changes).unwrap_or_default()
}

/// An entry of `localStorage`, and what it holds.
#[derive(Serialize, Deserialize)]
pub struct LocalStorageEntry {
    pub key: String,
    pub text: String,
    changes: Vec<Change>,
    /// An entry that cannot be read is left in `localStorage`.
    is_readable: bool,
}

impl LocalStorageEntry {
    pub fn of_journal((key, text): (String, String)) -> Self {
        let changes = serde_json::from_str(&text).or(Err(LoadError::Damaged));
        Self::new(key, text, changes)
    }

    /// The page leaves this conversion to a worker, since few visits need it.
    pub fn of_version_1((key, text): (String, String)) -> Self {
        let changes = version1::upgrade(&key, &text);
        Self::new(key, text, changes)
    }

    fn new(key: String, text: String, changes: Result<Vec<Change>, LoadError>) -> Self {
        let is_readable = changes.is_ok();
        // Unreadable settings or results are no game to list.
        let is_a_game = key.starts_with(JOURNAL_PREFIX) || key.starts_with(version1::GAME_PREFIX);
        let kept_as_text = |error| is_a_game.then(|| version1::unreadable(&key, &text, error)).into_iter().collect();
        Self { changes: changes.unwrap_or_else(kept_as_text), key, text, is_readable }
    }
}

impl<D: Database> Store<D> {
    /// Merges entries into the database, and returns those that may now be removed: those that were
    /// saved, and then read back.
    ///
    /// A migration can be cut off at any point, since migrating an entry twice changes nothing.
    pub async fn migrate<'a>(&self, entries: &'a [LocalStorageEntry]) -> Vec<&'a LocalStorageEntry> {
        /// Enough to share the cost of a transaction, and few enough to fit a database that is nearly full.
        const BATCH: usize = 25;
        let mut migrated = Vec::new();
        let mut unmigrated = Vec::new();
        for batch in entries.chunks(BATCH) {
            let changes: Vec<Change> = batch.iter().flat_map(|entry| entry.changes.clone()).collect();
            let request = Request { changes: changes.iter().cloned().map(Rc::new).collect(), query: None };
            if self.handle(&request).await.error.is_none() && self.holds(&changes).await == Ok(true) {
                migrated.extend(batch.iter().filter(|entry| entry.is_readable));
            } else {
                unmigrated.extend(changes);
            }
        }
        self.unmigrated.replace(unmigrated.into());
        migrated
    }

    async fn holds(&self, changes: &[Change]) -> Result<bool, StorageError> {
        let mut tables = Overlay::over(Some(self.database.begin().await?), OnUnreadable::Skip);
        // A purge takes away what the changes before it have added.
        let purges = changes.iter().filter(|change| matches!(change, Change::Purge(..)));
        let purged: HashSet<_> = purges.map(Change::game_id).collect();
        for change in changes.iter().filter(|change| !purged.contains(&change.game_id())) {
            if !has(&mut tables, change).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

async fn has(tables: &mut Overlay<impl Transaction>, change: &Change) -> Result<bool, StorageError> {
    Ok(match change {
        Change::Achievement(id, _) => tables.achievement(*id).await?.is_some(),
        Change::Profile(profile) => tables.profile().await?.0.covers(profile),
        // No journal has a collection, and an evaluation can be worked out again.
        Change::RestoreBranch(..) | Change::Purge(..) | Change::Collection(_) | Change::Evaluation(..) => true,
        Change::Game(game) => match tables.game(game.id, None).await? {
            GameLookup::Game { saved, .. } if saved.is_deleted() && !saved.is_whole => true,
            GameLookup::Game { saved, .. } => {
                let has_fields = saved.about.covers(&game.about) && saved.state.covers(&game.state);
                has_fields && MergedLog::of(&saved.edits).covers(&MergedLog::of(&game.edits))
            }
            GameLookup::NotFound | GameLookup::Unchanged | GameLookup::Damaged => false,
        },
    })
}
