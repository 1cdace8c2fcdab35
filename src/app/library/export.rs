//! A backup on its way from the store to a file, and the report of what it holds.

use crate::store::{Backup, BackupContents, Query, SavedGame, StorageError};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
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
        open_game: Option<Rc<SavedGame>>,
    },
    Downloading {
        text: Rc<str>,
        report: Rc<BackupReport>,
    },
    Done(Rc<BackupReport>),
}

impl BackupExport {
    pub(super) fn query(&self) -> Option<Query> {
        let Self::Reading { open_game } = self else { return None };
        Some(Query::Backup { open_game: open_game.clone() })
    }

    pub(super) fn on_read(&mut self, Backup { text, contents }: Backup, read_error: Option<StorageError>) {
        let report = Rc::new(BackupReport { contents, read_error });
        *self = if report.has_file() { Self::Downloading { text: text.into(), report } } else { Self::Done(report) };
    }

    /// The name and the text of the file that is waiting to be downloaded.
    pub fn file(&self) -> Option<(&'static str, Rc<str>)> {
        let Self::Downloading { text, report } = self else { return None };
        Some((if report.is_partial() { "takeback-partial-backup.json" } else { "takeback-backup.json" }, text.clone()))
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
