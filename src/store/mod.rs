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

pub use backup::BackupError;
pub use backup::MAX_BACKUP_BYTES;
pub use backup::is_backup;
pub use backup::read_backup;
pub use bookmark::Bookmark;
pub use database::Database;
pub use database::Fault;
pub use database::Transaction;
pub use database::Writes;
pub use fields::Fields;
pub use fields::Stamp;
pub use leftovers::JOURNALS;
pub use leftovers::Leftover;
pub use leftovers::write_journal;
pub use messages::Answer;
pub use messages::Change;
pub use messages::Found;
pub use messages::Imported;
pub use messages::Listed;
pub use messages::News;
pub use messages::Query;
pub use messages::Receipt;
pub use messages::Request;
pub use messages::SavedProfile;
pub use saved_game::About;
pub use saved_game::Cursor;
pub use saved_game::SavedGame;
pub use server::Store;
