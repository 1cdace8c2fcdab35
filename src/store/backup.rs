//! The whole library in one file: `{"version": 2, "data": [change, ...]}`.

use super::Change;
use super::Fault;
use super::Found;
use super::SavedGame;
use super::Stamp;
use super::Transaction;
use super::database::Overlay;
use super::tables::GAMES;
use super::tables::id_in;
use super::tree::Tree;
use super::version1;
use super::version1::Contents;
use super::version1::Versioned;
use serde::Deserialize;
use serde::Serialize;
use serde_json::Value;
use takeback_records::is_pos;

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

/// One that cannot be read is kept as its text, and costs no other.
#[derive(Deserialize)]
#[serde(from = "Value")]
struct Entry(Change);

impl From<Value> for Entry {
    fn from(value: Value) -> Self {
        let is_complete =
            |change: &Change| !matches!(change, Change::Game(game) if !game.is_whole || game.is_deleted());
        let unreadable =
            || version1::unreadable("text", &value.to_string(), &version1::LoadError::Damaged(String::new()));
        Self(serde::Deserialize::deserialize(&value).ok().filter(is_complete).unwrap_or_else(unreadable))
    }
}

fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let (encoding, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// Of the game formats only a `.pos` file, which is short, can start as JSON does. The first 256 bytes are enough.
pub fn is_backup(bytes: &[u8]) -> bool {
    // A mark of the byte order, and the zeros of UTF-16, are not graphic.
    bytes.iter().take(256).find(|byte| byte.is_ascii_graphic()) == Some(&b'{') && !is_pos(bytes)
}

pub fn read_backup(bytes: &[u8]) -> Result<Vec<Change>, BackupError> {
    let text = text_of(bytes);
    match serde_json::from_str::<Versioned>(&text)?.version {
        1 => Ok(read_version_1(serde_json::from_str::<Contents<_>>(&text)?.data)),
        VERSION => {
            let entries: Vec<Entry> = serde_json::from_str::<Contents<_>>(&text)?.data;
            Ok(entries.into_iter().map(|Entry(change)| change).collect())
        }
        0 => Err(BackupError::NotABackup),
        newer => Err(BackupError::Newer(newer)),
    }
}

fn read_version_1((entries, preferences): version1::Backup) -> Vec<Change> {
    let upgrade = |(key, text): &(String, String)| {
        version1::upgrade(key, text).unwrap_or_else(|fault| vec![version1::unreadable(key, text, &fault)])
    };
    let mut changes: Vec<Change> = entries.iter().filter(|(key, _)| version1::is_ours(key)).flat_map(upgrade).collect();
    // They have no date, so they count only where the player has chosen nothing here.
    changes.push(version1::upgrade_preferences(preferences, Stamp::FALLBACK));
    changes
}

impl<T: Transaction> Overlay<T> {
    /// A line for each change. Deletions are left out, so that importing a backup never removes anything.
    pub async fn backup(&mut self) -> Result<String, Fault> {
        let line = |change: Change| serde_json::to_string(&change).unwrap_or_default();
        let mut lines = vec![line(Change::Profile(self.profile().await?))];
        for id in self.all_under(GAMES).await?.iter().filter_map(|(key, _)| id_in(key)) {
            if let Found::Game { saved, .. } = self.game(id, None).await?
                && saved.is_whole
            {
                lines
                    .push(line(Change::Game(SavedGame { edits: Tree::of(&saved.edits).without_deletions(), ..saved })));
            }
        }
        let achievements = self.achievements().await?.into_iter();
        lines.extend(achievements.map(|(id, achievement)| line(Change::Achievement(id, achievement))));
        Ok(format!("{{\"version\":{VERSION},\"data\":[\n{}\n]}}\n", lines.join(",\n")))
    }
}
