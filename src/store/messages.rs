//! What the page asks of the store, and the store's replies.

use super::{
    BackupBatch, BackupCursor, BackupPart, CollectionPart, FileHandle, InputFile, Metadata, Profile, SavedEvaluation,
    SavedGame, StorageError, Timestamp, TimestampedFields, TrashEntry,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use takeback_records::game::{Achievement, GameId, GameResult, Key, Summary};

/// Something to merge into the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Game(SavedGame),
    /// A game has at most one achievement, and the first one saved stays.
    Achievement(GameId, Achievement),
    Profile(SavedProfile),
    /// Brings back the branch that was deleted from a game at this time.
    RestoreBranch(GameId, Timestamp),
    /// Removes for good the game, or the branch of it, that was deleted at this time.
    Purge(GameId, Timestamp),
    Collection(CollectionPart),
    /// By [`position_key`](super::position_key).
    Evaluation(Key, SavedEvaluation),
}

impl Change {
    pub fn game(&self) -> Option<&SavedGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// How many games this holds.
    pub fn games(&self) -> usize {
        if let Self::Collection(part) = self { part.games() } else { self.game().is_some().into() }
    }

    /// The game whose record this changes, if any.
    pub fn game_id(&self) -> Option<GameId> {
        match *self {
            Self::Game(SavedGame { id, .. }) | Self::RestoreBranch(id, _) | Self::Purge(id, _) => Some(id),
            Self::Achievement(..) | Self::Profile(_) | Self::Collection(_) | Self::Evaluation(..) => None,
        }
    }

    /// The game that this deletes, if it does.
    pub fn deletes(&self) -> Option<GameId> {
        self.game().filter(|game| game.is_deleted()).map(|game| game.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedProfile {
    settings: TimestampedFields,
    tallies: TimestampedFields,
    #[serde(default, skip_serializing_if = "TimestampedFields::is_empty")]
    puzzle_set: TimestampedFields,
}

impl SavedProfile {
    pub fn between(before: &Profile, after: &Profile, at: Timestamp) -> Self {
        Self {
            settings: TimestampedFields::between(&before.settings, &after.settings, at),
            tallies: TimestampedFields::between(&before.tallies, &after.tallies, at),
            puzzle_set: TimestampedFields::between(&before.puzzle_set, &after.puzzle_set, at),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.settings.merge(&other.settings);
        self.tallies.merge(&other.tallies);
        self.puzzle_set.merge(&other.puzzle_set);
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.settings.covers(&other.settings)
            && self.tallies.covers(&other.tallies)
            && self.puzzle_set.covers(&other.puzzle_set)
    }

    pub fn latest(&self) -> Timestamp {
        self.settings.latest().max(self.tallies.latest()).max(self.puzzle_set.latest())
    }

    pub fn restore(&self) -> Profile {
        Profile {
            settings: self.settings.read_or_default(),
            tallies: self.tallies.read_or_default(),
            puzzle_set: self.puzzle_set.read().unwrap_or_default(),
        }
    }
}

/// One line of the library.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedGame {
    pub id: GameId,
    pub name: String,
    pub updated: u64,
    /// The game's latest change, which a renaming or a deletion must follow.
    pub stamp: Timestamp,
    pub summary: Summary,
    pub result: Option<GameResult>,
}

impl ListedGame {
    pub(super) fn of(game: &SavedGame) -> Self {
        let Metadata { name, updated, summary, .. } = game.about();
        Self { id: game.id, name, updated, stamp: game.latest(), summary, result: game.result() }
    }
}

/// Saves the changes, and then answers the query, even if they could not be saved.
#[derive(Debug, Default)]
pub struct Request {
    pub changes: Vec<Rc<Change>>,
    pub query: Option<Query>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Profile,
    /// A game, unless it is still at this revision.
    Game(GameId, Option<u32>),
    /// The game whose line has the first of these keys that any has.
    Line(Vec<Key>),
    /// The latest games, from after a key in the list.
    List {
        after: Option<String>,
        limit: u32,
    },
    Evaluations(Vec<Key>),
    Achievements,
    /// What can be restored of one game, or of all.
    Trash(Option<GameId>),
    /// The next part of a backup.
    Backup(BackupCursor),
    /// The next batch of a backup that is being imported. A request with this query has no changes.
    ReadBackup(FileHandle),
    /// Some of the files that are being imported. A request with this query has no changes either.
    ReadFiles(Vec<FileHandle>),
    /// Games from a file or a backup. Unlike changes, they are dropped if there is no room for them.
    Import(Rc<[Change]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameLookup {
    /// `saved` may be a deleted game, only the record that one was purged, or some changes to one that is not here.
    Game {
        saved: SavedGame,
        revision: u32,
        is_damaged: bool,
    },
    Unchanged,
    Damaged,
    NotFound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportCounts {
    pub added: usize,
    /// Games that were here, and gained moves, comments or a later name.
    pub updated: usize,
    pub already_here: usize,
    /// Games that cannot be read. They are stored all the same.
    pub unreadable: usize,
    pub collections: usize,
}

impl ImportCounts {
    pub fn add(&mut self, more: Self) {
        self.added += more.added;
        self.updated += more.updated;
        self.already_here += more.already_here;
        self.unreadable += more.unreadable;
        self.collections += more.collections;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryResult {
    Profile(SavedProfile),
    Game(GameLookup),
    /// `next` is the key to go on from, unless the list ends here.
    List {
        games: Vec<ListedGame>,
        next: Option<String>,
        /// Whether there is any collection, so that the catalog's worker is not started for nothing.
        has_collections: bool,
    },
    Evaluations(Vec<(Key, Option<SavedEvaluation>)>),
    Achievements(Vec<(GameId, Achievement)>),
    Trash(Vec<TrashEntry>),
    Backup(BackupPart),
    BackupBatch(BackupBatch),
    Files(Rc<[InputFile]>),
    Imported(ImportCounts),
}

/// What a save has changed. Other tabs are sent this too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoreUpdate {
    /// Each changed game's line in the library, or `None` if it was deleted.
    pub games: Vec<(GameId, Option<ListedGame>)>,
    pub achievements: Vec<(GameId, Achievement)>,
    pub has_profile: bool,
    pub has_collections: bool,
    /// What can now be restored of each changed game.
    pub trash: Vec<(GameId, Option<TrashEntry>)>,
    /// The games that were removed for good.
    pub purged: Vec<GameId>,
}

/// The store's reply to a [`Request`].
#[derive(Clone, Debug, Default)]
pub struct Response {
    /// Why none of the changes is saved, if so.
    pub error: Option<StorageError>,
    /// Why the database could not be read, if so. The result then has only what this tab has yet to save.
    pub read_error: Option<StorageError>,
    pub update: StoreUpdate,
    /// The games that were written, each with the revision that it had before.
    pub written: Vec<(GameId, u32)>,
    /// Games that were played on, but are not in the store. They have to be sent whole.
    pub missing: Vec<GameId>,
    pub result: Option<QueryResult>,
}
