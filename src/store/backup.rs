//! The whole library in one file: `{"version": 2, "data": [change, ...]}`.

use super::{
    Change, GameLookup, SavedGame, StorageError, Transaction,
    database::Overlay,
    merged_log::MergedLog,
    tables::{GAMES, id_in},
    version1,
    version1::{Envelope, EnvelopeVersion},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use takeback_records::{decode_text, is_pos};

const VERSION: u32 = 2;
pub const MAX_BACKUP_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    CutShort,
    /// JSON of some other kind.
    NotABackup,
    DamagedAt {
        line: usize,
    },
    Newer(u32),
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

/// One change of a backup. A line that cannot be read is kept as text, and does not stop the others.
#[derive(Deserialize)]
#[serde(from = "Value")]
struct BackupLine(Change);

impl From<Value> for BackupLine {
    fn from(value: Value) -> Self {
        let is_complete =
            |change: &Change| !matches!(change, Change::Game(game) if !game.is_whole || game.is_deleted());
        let unreadable = || version1::unreadable("text", &value.to_string(), version1::LoadError::Damaged);
        Self(serde::Deserialize::deserialize(&value).ok().filter(is_complete).unwrap_or_else(unreadable))
    }
}

/// Tells a backup by its first 256 bytes. Of the game formats, only a `.pos` file can start as JSON does.
pub fn is_backup(bytes: &[u8]) -> bool {
    // A byte-order mark, and the zeros of UTF-16, are not graphic.
    bytes.iter().take(256).find(|byte| byte.is_ascii_graphic()) == Some(&b'{') && !is_pos(bytes)
}

pub fn read_backup(bytes: &[u8]) -> Result<Vec<Change>, BackupError> {
    let text = decode_text(bytes, Some(encoding_rs::UTF_8)).text;
    match serde_json::from_str::<EnvelopeVersion>(&text)?.version {
        1 => Ok(version1::upgrade_backup(&text)?),
        VERSION => {
            let entries: Vec<BackupLine> = serde_json::from_str::<Envelope<_>>(&text)?.data;
            Ok(entries.into_iter().map(|BackupLine(change)| change).collect())
        }
        0 => Err(BackupError::NotABackup),
        newer => Err(BackupError::Newer(newer)),
    }
}

impl<T: Transaction> Overlay<T> {
    /// Writes a backup, with a line for each change. Deletions are left out, so that importing a
    /// backup never removes anything.
    pub async fn backup(&mut self) -> Result<String, StorageError> {
        let line = |change: Change| serde_json::to_string(&change).unwrap_or_default();
        let mut lines = vec![line(Change::Profile(self.profile().await?))];
        for id in self.all_under(GAMES).await?.iter().filter_map(|(key, _)| id_in(key)) {
            if let GameLookup::Game { saved, .. } = self.game(id, None).await?
                && saved.is_whole
            {
                lines.push(line(Change::Game(SavedGame {
                    edits: MergedLog::of(&saved.edits).without_deletions(),
                    ..saved
                })));
            }
        }
        let achievements = self.achievements().await?.into_iter();
        lines.extend(achievements.map(|(id, achievement)| line(Change::Achievement(id, achievement))));
        Ok(format!("{{\"version\":{VERSION},\"data\":[\n{}\n]}}\n", lines.join(",\n")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_is_told_from_a_pos_file_and_read_in_utf_16_too() {
        let text = "\u{feff}{\"version\":2,\"data\":[]}";
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(is_backup(&utf_16) && !is_backup(&[2, b'{', 0x70]));
        assert_eq!(read_backup(&utf_16), Ok(Vec::new()));
    }
}
