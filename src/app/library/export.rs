//! A backup on its way from the store to a file, and the report of what it holds.

use crate::store::{BackupContents, BackupCursor, BackupPart, Query, SavedGame, StorageError};
use std::rc::Rc;

/// A compressed file, in the parts that it was written in.
pub type FileParts = Rc<Vec<Rc<[u8]>>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupReport {
    pub contents: BackupContents,
    /// Why the database could not be read, if so. The backup then has only this tab's games.
    pub read_error: Option<StorageError>,
}

impl BackupReport {
    /// False if no game could be read, since an empty file would pass for a backup.
    pub fn has_file(&self) -> bool {
        self.contents.games > 0 || !self.is_partial()
    }

    fn is_partial(&self) -> bool {
        self.read_error.is_some() || !self.contents.missing.is_empty() || !self.contents.incomplete.is_empty()
    }
}

#[derive(Clone, Default)]
pub enum BackupExport {
    #[default]
    Idle,
    Reading {
        cursor: BackupCursor,
        parts: FileParts,
        report: Rc<BackupReport>,
    },
    Downloading {
        parts: FileParts,
        report: Rc<BackupReport>,
    },
    Done(Rc<BackupReport>),
}

impl BackupExport {
    pub(super) fn start(held: Vec<SavedGame>) -> Self {
        Self::Reading { cursor: BackupCursor::start(held), parts: Rc::default(), report: Rc::default() }
    }

    pub(super) fn query(&self) -> Option<Query> {
        let Self::Reading { cursor, .. } = self else { return None };
        Some(Query::Backup(cursor.clone()))
    }

    pub(super) fn on_part(&mut self, query: &Query, part: BackupPart, read_error: Option<StorageError>) {
        // The backup may have been started again since the part was asked for.
        if self.query().as_ref() != Some(query) {
            return;
        }
        let Self::Reading { mut parts, mut report, .. } = std::mem::take(self) else { return };
        Rc::make_mut(&mut parts).push(part.bytes);
        let so_far = Rc::make_mut(&mut report);
        so_far.contents.add(part.contents);
        so_far.read_error = so_far.read_error.or(read_error);
        *self = match part.next {
            Some(cursor) => Self::Reading { cursor, parts, report },
            None if report.has_file() => Self::Downloading { parts, report },
            None => Self::Done(report),
        };
    }

    /// The name and the bytes of the file that is waiting to be downloaded.
    pub fn file(&self) -> Option<(&'static str, FileParts)> {
        let Self::Downloading { parts, report } = self else { return None };
        let name = if report.is_partial() { "takeback-partial-backup.json.gz" } else { "takeback-backup.json.gz" };
        Some((name, parts.clone()))
    }

    /// Returns whether the file counts as the last backup, which it does only if the database was read.
    pub fn on_downloaded(&mut self) -> bool {
        let Self::Downloading { report, .. } = self else { return false };
        let counts = report.read_error.is_none();
        *self = Self::Done(report.clone());
        counts
    }

    pub fn report(&self) -> Option<&Rc<BackupReport>> {
        if let Self::Done(report) = self { Some(report) } else { None }
    }
}
