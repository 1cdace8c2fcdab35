//! What the player can do to the saved games.

use super::{DeletionId, SelectionUse};
use crate::worker::catalog::{CatalogTask, Search, Selection};
use takeback_records::game::{GameId, MinesStats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    Rename(GameId, String),
    Delete(Vec<GameId>),
    /// Restores the games that this tab last deleted.
    UndoDelete,
    Restore(DeletionId),
    /// Removes deleted games and branches for good.
    Purge(Vec<DeletionId>),
    SaveStats(MinesStats),
    BackUp,
    BackupDownloaded,
    CancelImport,
    /// Sets what "My games" looks for.
    Search(Search),
    /// Sets which games the explorer counts.
    FilterExplorer(Search),
    /// Opens a game that was found, or edits a collection.
    Catalog(CatalogTask),
    UseSelection(SelectionUse, Selection),
    CloseReview,
}
