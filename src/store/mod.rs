//! Saved games, achievements and settings, over any ordered key-value database.
//!
//! Nothing is saved by overwriting. A tab sends what it changed, and the store merges that with what
//! is there. Merging twice, or in another order, gives the same result, so tabs, backups and a migration that
//! was cut off need no locks. `docs/formats.md` has the format.

mod backup;
mod bookmark;
mod branches;
mod collections;
mod database;
mod edits;
mod evaluations;
mod fields;
mod file_handle;
#[cfg(feature = "web")]
mod indexed_db;
mod merged_log;
mod messages;
mod migration;
mod mines_controls;
mod own_set;
mod profile;
mod profile_entries;
mod property_list;
mod saved_game;
mod server;
mod tables;
#[cfg(test)]
pub mod tests;
mod trash;
mod upgrade;
pub mod version1;

pub use backup::{
    BackupBatch, BackupContents, BackupCursor, BackupError, BackupPart, MAX_BACKUP_EXPANSION, MAX_BACKUP_PIECE,
    is_backup, is_streamable, read_backup,
};
pub use bookmark::{Bookmark, ModeState};
pub use collections::{CollectionPart, first_copy_of, next_copy};
pub use database::{Database, StorageError, Transaction, Writes};
pub use evaluations::{SavedEvaluation, position_key};
pub use fields::{Timestamp, TimestampedFields};
pub use file_handle::{FileHandle, InputFile, file_stem};
#[cfg(feature = "web")]
pub use indexed_db::{IndexedDb, on_page_cache};
pub use messages::{
    Change, GameLookup, ImportCounts, ListedGame, Query, QueryResult, Request, Response, SavedProfile, StoreUpdate,
};
pub use migration::{JOURNAL_PREFIX, LocalStorageEntry, write_journal};
pub use mines_controls::MinesControls;
pub use own_set::OwnSet;
pub use profile::{Profile, Settings, Tally, Theme};
pub use saved_game::{Cursor, Metadata, SavedGame};
pub use server::Store;
pub use trash::{DeletedBranch, TRASH_DAYS, TrashEntry, has_expired};

// The catalog reads and writes the database itself, in its worker.
pub(crate) use {
    collections::{COLLECTIONS, collection_in, collection_key, deletion_key},
    database::{OnUnreadable, Overlay},
    tables::{GAMES, INDEX, content_version, id_in},
};
