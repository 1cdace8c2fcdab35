//! The whole library in one file: `{"version":2,"data":[change, ...]}`, in gzip. It is written and read a part at a
//! time, so its size has no limit.

mod entries;
mod gzip;
mod read;
mod write;

pub use gzip::MAX_BACKUP_EXPANSION;
pub(super) use read::BackupReader;
pub use read::{BackupBatch, read_backup};
use serde::{Deserialize, Serialize};
use takeback_records::{is_pos, unpacked_head};
pub use write::{BackupContents, BackupCursor, BackupPart};

const VERSION: u32 = 2;
/// What comes before the first entry.
const OPENING: &str = r#"{"version":2,"data":["#;
/// The most text that is read in one piece: one entry, or all of a backup that [cannot be streamed](is_streamable).
pub const MAX_BACKUP_PIECE: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    CutShort,
    /// JSON of some other kind.
    NotABackup,
    DamagedAt {
        line: usize,
    },
    Newer(u32),
    /// A piece has more than [`MAX_BACKUP_PIECE`] bytes.
    TooLarge,
    /// The text is more than [`MAX_BACKUP_EXPANSION`] times the size of the file.
    CompressionBomb,
    FileUnreadable,
}

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            serde_json::error::Category::Eof => Self::CutShort,
            serde_json::error::Category::Data => Self::NotABackup,
            _ => Self::DamagedAt { line: error.line() },
        }
    }
}

/// Tells a backup by its first bytes. Of the game formats, only a `.pos` file can start as JSON does.
pub fn is_backup(bytes: &[u8]) -> bool {
    // A byte-order mark, and the zeros of UTF-16, are not graphic.
    unpacked_head(bytes).into_iter().find(u8::is_ascii_graphic) == Some(b'{') && !is_pos(bytes)
}

/// Whether a backup begins as the page writes one. Those of format 1, and those that an editor has indented or
/// encoded anew, are [read whole](read_backup).
pub fn is_streamable(bytes: &[u8]) -> bool {
    unpacked_head(bytes).starts_with(OPENING.as_bytes())
}
