//! What the player can do to the saved games.

use takeback_records::game::{GameId, MinesStats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    Rename(GameId, String),
    Delete(Vec<GameId>),
    UndoDelete,
    SaveStats(MinesStats),
    BackUp,
    BackupDownloaded,
    CancelImport,
}
