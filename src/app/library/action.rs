//! What the player can do to the saved games.

use super::DeletionId;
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
}
