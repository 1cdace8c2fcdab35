//! This tab's side of the store: what is still to be saved, and what the tab knows of the saved games.
//!
//! One [request](Library::request) is under way at a time. So when a response comes, everything that this tab has
//! changed is either in that response or still [unsaved](Library::unsaved).

mod action;
mod catalog;
mod catalog_replies;
mod evaluations;
mod export;
mod game_list;
mod import;
pub mod mines_stats;
mod needs;
mod requests;
mod selection;
mod state;
mod trash;

pub use action::LibraryAction;
pub use catalog::PAGE_SIZE;
pub use export::BackupReport;
pub use game_list::GameList;
pub use import::{Import, ImportSource, StopReason};
pub use needs::Needs;
pub use selection::{BatchReview, MAX_REVIEWED, SelectionUse};
pub use state::{Achievements, Library};
pub use trash::{Deletion, DeletionId, Trash};
