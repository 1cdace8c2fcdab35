//! Turns a backup into changes: a batch at a time, or all at once.

use super::{
    BackupError, MAX_BACKUP_PIECE, VERSION,
    entries::Entries,
    gzip::{CHUNK_BYTES, Unpacker},
};
use crate::store::{
    Change, FileHandle, version1,
    version1::{Envelope, EnvelopeVersion},
};
use serde_json::Value;
use std::rc::Rc;
use takeback_records::decode_text;

/// A step is small enough that it never holds up the page, unless one game is larger.
const STEP_BYTES: usize = 1 << 20;
const MAX_BATCH: usize = 200;

/// An entry that cannot be read, or that would remove something, is kept as text and does not stop the others.
fn read_entry(json: &str) -> Change {
    let only_adds = |change: &Change| match change {
        Change::Game(game) => game.is_whole && !game.is_deleted(),
        Change::Achievement(..) | Change::Profile(_) | Change::Collection(_) | Change::Evaluation(..) => true,
        Change::RestoreBranch(..) | Change::Purge(..) => false,
    };
    let unreadable = || version1::unreadable("text", json, version1::LoadError::Damaged);
    serde_json::from_str(json).ok().filter(only_adds).unwrap_or_else(unreadable)
}

/// Reads a backup of any format in one piece.
pub fn read_backup(bytes: &[u8]) -> Result<Vec<Change>, BackupError> {
    let (mut unpacker, mut unpacked) = (Unpacker::new(bytes, bytes.len() as u64), Vec::new());
    let mut is_sound = true;
    for chunk in bytes.chunks(CHUNK_BYTES) {
        is_sound = is_sound && unpacker.unpack(chunk, &mut unpacked).is_ok();
        if unpacker.is_bomb() {
            return Err(BackupError::CompressionBomb);
        } else if unpacked.len() > MAX_BACKUP_PIECE {
            return Err(BackupError::TooLarge);
        }
    }
    let text = decode_text(&unpacked, Some(encoding_rs::UTF_8)).text;
    let EnvelopeVersion { version } = serde_json::from_str(&text)?;
    if !is_sound || unpacker.finish().is_err() {
        return Err(BackupError::DamagedAt { line: text.lines().count() });
    }
    match version {
        1 => Ok(version1::upgrade_backup(&text)?),
        VERSION => {
            let entries: Vec<Value> = serde_json::from_str::<Envelope<_>>(&text)?.data;
            Ok(entries.iter().map(|entry| read_entry(&entry.to_string())).collect())
        }
        0 => Err(BackupError::NotABackup),
        newer => Err(BackupError::Newer(newer)),
    }
}

/// What one step of reading gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupBatch {
    pub changes: Rc<[Change]>,
    /// The games in the file, or 0 until they are counted.
    pub total: usize,
    /// How the reading has ended, if it has.
    pub end: Option<Result<(), BackupError>>,
}

/// Goes through a file twice. The first pass counts the games, and refuses a damaged file before any is imported.
pub(in crate::store) struct BackupReader {
    entries: Entries,
    games: usize,
    is_counted: bool,
}

impl BackupReader {
    pub fn new(file: FileHandle) -> Self {
        Self { entries: Entries::new(file), games: 0, is_counted: false }
    }

    pub fn file(&self) -> &FileHandle {
        &self.entries.file
    }

    pub async fn step(&mut self) -> BackupBatch {
        if self.is_counted {
            return self.read_batch().await;
        }
        BackupBatch { end: self.count_some().await.err().map(Err), ..BackupBatch::default() }
    }

    async fn count_some(&mut self) -> Result<(), BackupError> {
        let mut bytes = 0;
        while bytes < STEP_BYTES && !self.is_counted {
            match self.entries.next().await {
                Ok(Some(entry)) => {
                    bytes += entry.len();
                    self.games += usize::from(entry.starts_with(br#"{"game""#));
                    if entry.starts_with(br#"{"collection""#) {
                        self.games += read_entry(&String::from_utf8_lossy(entry)).games();
                    }
                }
                // What comes before a cut is sound, and may be the only copy.
                Ok(None) | Err(BackupError::CutShort) => {
                    self.entries = Entries::new(self.file().clone());
                    self.is_counted = true;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn read_batch(&mut self) -> BackupBatch {
        let (mut changes, mut bytes, mut end) = (Vec::new(), 0, None);
        while bytes < STEP_BYTES && changes.len() < MAX_BATCH && end.is_none() {
            match self.entries.next().await {
                Ok(Some(entry)) => {
                    bytes += entry.len();
                    changes.push(read_entry(&String::from_utf8_lossy(entry)));
                }
                ended => end = Some(ended.map(drop)),
            }
        }
        BackupBatch { changes: changes.into(), total: self.games, end }
    }
}
