//! The whole library in one file: `{"version": 2, "data": [change, ...]}`.

use super::{
    Change, GameLookup, ListedGame, SavedGame, SavedProfile, StorageError, Transaction,
    database::Overlay,
    merged_log::MergedLog,
    tables::{ACHIEVEMENTS, GAMES, PROFILE, id_in},
    version1,
    version1::{Envelope, EnvelopeVersion},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use takeback_records::{decode_text, game::GameId, is_pos};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub text: String,
    pub contents: BackupContents,
}

/// What a backup holds, and what it lacks because that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupContents {
    pub games: usize,
    pub missing: Vec<ListedGame>,
    /// Games that are in the backup without some of their moves.
    pub incomplete: Vec<ListedGame>,
    /// How many achievements are left out, with one more for the profile if that is.
    pub other_missing: usize,
}

impl<T: Transaction> Overlay<T> {
    /// Writes a backup, with a line for each change. Deletions are left out, so that importing a
    /// backup never removes anything.
    pub async fn backup(&mut self, open_game: Option<&SavedGame>) -> Result<Backup, StorageError> {
        let line = |change: Change| serde_json::to_string(&change).unwrap_or_default();
        let mut contents = BackupContents::default();
        let is_damaged = |text: String| serde_json::from_str::<SavedProfile>(&text).is_err();
        contents.other_missing += usize::from(self.get(PROFILE).await?.is_some_and(is_damaged));
        let mut lines = vec![line(Change::Profile(self.profile().await?))];

        let mut ids: BTreeSet<GameId> = self.all_under(GAMES).await?.iter().filter_map(|(key, _)| id_in(key)).collect();
        // The list has the names of games whose headers are damaged or gone.
        let (listed, _) = self.list(None, u32::MAX).await?;
        let mut listed: BTreeMap<GameId, ListedGame> = listed.into_iter().map(|game| (game.id, game)).collect();
        ids.extend(listed.keys().copied().chain(open_game.map(|game| game.id)));
        for id in ids {
            let Some((saved, is_damaged)) = self.whole_game(id, open_game).await? else {
                contents.missing.extend(listed.remove(&id));
                continue;
            };
            contents.games += 1;
            contents.incomplete.extend(is_damaged.then(|| ListedGame::of(&saved)));
            let edits = MergedLog::of(&saved.edits).without_deletions();
            lines.push(line(Change::Game(SavedGame { edits, ..saved })));
        }

        let stored = self.all_under(ACHIEVEMENTS).await?.len();
        let achievements = self.achievements().await?;
        contents.other_missing += stored.saturating_sub(achievements.len());
        lines.extend(achievements.into_iter().map(|(id, achievement)| line(Change::Achievement(id, achievement))));
        Ok(Backup { text: format!("{{\"version\":{VERSION},\"data\":[\n{}\n]}}\n", lines.join(",\n")), contents })
    }

    /// A game, and whether some of its moves could not be read. The open game makes up for what the store lacks.
    async fn whole_game(
        &mut self,
        id: GameId,
        open_game: Option<&SavedGame>,
    ) -> Result<Option<(SavedGame, bool)>, StorageError> {
        let (mut saved, is_damaged) = match self.game(id, None).await? {
            GameLookup::Game { saved, is_damaged, .. } => (saved, is_damaged),
            GameLookup::Unchanged | GameLookup::Damaged | GameLookup::NotFound => (SavedGame::empty(id), false),
        };
        if let Some(open_game) = open_game.filter(|game| game.id == id && (is_damaged || !saved.is_whole)) {
            saved.merge(open_game);
        }
        Ok((saved.is_whole && !saved.is_deleted()).then_some((saved, is_damaged)))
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
