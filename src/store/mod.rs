//! Saved games, achievements and settings, over any ordered key-value database.
//!
//! Nothing is saved by overwriting. A tab sends what it changed, and the store merges that with what
//! is there. Merging twice, or in another order, gives the same result, so tabs, backups and a migration that
//! was cut off need no locks. `docs/formats.md` has the format.

mod backup;
mod bookmark;
mod branches;
mod by_rules;
mod database;
mod edits;
mod fields;
mod leftovers;
mod messages;
mod saved_game;
mod server;
mod tables;
#[cfg(test)]
pub mod tests;
mod tree;
pub mod version1;

pub use backup::{BackupError, MAX_BACKUP_BYTES, is_backup, read_backup};
pub use bookmark::Bookmark;
pub use database::{Database, Fault, Transaction, Writes};
pub use fields::{Fields, Stamp};
pub use leftovers::{JOURNALS, Leftover, write_journal};
pub use messages::{Answer, Change, Found, Imported, Listed, News, Query, Receipt, Request, SavedProfile};
pub use saved_game::{About, Cursor, SavedGame};
pub use server::Store;
