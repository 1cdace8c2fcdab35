//! Files or a backup on their way into the library, a batch at a time.
//!
//! The store reads each batch from the disk. The catalog puts files' games into a collection, and hands back those
//! that are to be the player's own. Those, and a backup's games, are saved by the store.

use crate::{
    store::{BackupBatch, BackupError, Change, FileHandle, ImportCounts, InputFile, Query, QueryResult, StorageError},
    worker::{
        Job, JobError, Report,
        catalog::{CatalogTask, ImportOptions, ImportStep, ImportWarnings},
    },
};
use std::{collections::VecDeque, rc::Rc};
use takeback_records::ReadError;

/// A batch has at least one file, and more up to these limits.
const BATCH_FILES: usize = 200;
const BATCH_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    Cancelled,
    Storage(StorageError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportSource {
    Backup(FileHandle),
    /// A backup that a worker has to read in one piece.
    WholeBackup(Rc<Vec<u8>>),
    Files(Rc<[FileHandle]>, ImportOptions),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Batch {
    /// A worker's batch stays JSON until its turn, so that a large file does not block the page.
    Json(Rc<str>),
    Changes(Rc<[Change]>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// `None` once all has been read.
    source: Option<ImportSource>,
    /// How many files have been read, and how many there are.
    pub files: (usize, usize),
    /// The files for the catalog's next step. With an empty list it goes on with the last ones.
    next_step: Option<Rc<[InputFile]>>,
    /// Whether the catalog is at a step. That is counted even if the import is cancelled, since its games are added.
    is_stepping: bool,
    batches: VecDeque<Batch>,
    /// The games that have been found so far.
    pub total: usize,
    pub imported: ImportCounts,
    pub unplayable: usize,
    /// The files with no games, by name.
    pub skipped: Rc<Vec<(String, ReadError)>>,
    pub warnings: ImportWarnings,
    pub stop_reason: Option<StopReason>,
}

impl Import {
    pub(super) fn new(source: ImportSource) -> Self {
        let count = if let ImportSource::Files(files, _) = &source { files.len() } else { 0 };
        Self { source: Some(source), files: (0, count), ..Self::default() }
    }

    pub fn job(&self) -> Option<Job> {
        if let Some(ImportSource::WholeBackup(bytes)) = &self.source {
            Some(Job::ReadBackup(bytes.clone()))
        } else {
            None
        }
    }

    pub(super) fn query(&self) -> Option<Query> {
        match (self.batches.front(), &self.source) {
            (Some(Batch::Json(json)), _) => Some(Query::Import(serde_json::from_str(json).unwrap_or_default())),
            (Some(Batch::Changes(changes)), _) => Some(Query::Import(changes.clone())),
            (None, Some(ImportSource::Backup(file))) => Some(Query::ReadBackup(file.clone())),
            (None, Some(ImportSource::Files(files, _))) if self.next_step.is_none() && !self.is_stepping => {
                let mut bytes = 0;
                let fits = |file: &&FileHandle| {
                    let before = bytes;
                    bytes += file.size;
                    before < BATCH_BYTES
                };
                Some(Query::ReadFiles(
                    files[self.files.0..].iter().take(BATCH_FILES).take_while(fits).cloned().collect(),
                ))
            }
            (None, _) => None,
        }
    }

    /// The catalog waits while the store is behind, so that batches do not pile up.
    pub(super) fn take_step(&mut self) -> Option<CatalogTask> {
        let Some(ImportSource::Files(_, options)) = &self.source else { return None };
        let files = self.next_step.take_if(|_| self.batches.len() < 2)?;
        self.is_stepping = true;
        Some(CatalogTask::Import(options.clone(), files))
    }

    pub fn is_over(&self) -> bool {
        self.source.is_none() && self.batches.is_empty() && !self.is_stepping
    }

    /// How many of the games have been dealt with.
    pub fn done(&self) -> usize {
        let ImportCounts { added, updated, already_here, unreadable, .. } = self.imported;
        added + updated + already_here + unreadable + self.unplayable
    }

    /// How much is done, and of how much: of the files while some are unread, and then of the games.
    pub fn progress(&self) -> (usize, usize) {
        if self.files.0 < self.files.1 { self.files } else { (self.done(), self.total) }
    }

    pub(super) fn on_files_read(&mut self, query: &Query, files: Rc<[InputFile]>) {
        if self.batches.is_empty() && self.query().as_ref() == Some(query) {
            self.files.0 += files.len();
            self.next_step = Some(files);
        }
    }

    pub(super) fn on_step(&mut self, step: Result<ImportStep, StorageError>) {
        self.is_stepping = false;
        let step = match step {
            Ok(step) => step,
            Err(error) => return self.stop(StopReason::Storage(error)),
        };
        self.total += step.found;
        self.imported.add(step.collected);
        self.unplayable += step.unplayable;
        Rc::make_mut(&mut self.skipped).extend(step.skipped);
        self.warnings.add(step.warnings);
        if self.source.is_some() {
            self.batches.extend(step.own.map(|json| Batch::Json(json.into())));
            self.next_step = step.has_more.then(Rc::default);
            self.source.take_if(|_| !step.has_more && self.files.0 == self.files.1);
        }
    }

    pub(super) fn on_report(&mut self, report: Report) -> Result<(), JobError> {
        match report {
            Report::Batch { changes, total } => {
                self.batches.push_back(Batch::Json(changes.into()));
                self.total = total;
            }
            Report::Failed(error) => return Err(error),
            _ => self.source = None,
        }
        Ok(())
    }

    pub(super) fn on_batch_read(&mut self, file: &FileHandle, batch: BackupBatch) -> Result<(), BackupError> {
        if !matches!(&self.source, Some(ImportSource::Backup(own)) if own == file) {
            return Ok(());
        }
        self.batches.extend((!batch.changes.is_empty()).then_some(Batch::Changes(batch.changes)));
        self.total = batch.total;
        let Some(end) = batch.end else { return Ok(()) };
        self.source = None;
        end
    }

    pub(super) fn on_batch_stored(&mut self, result: Option<QueryResult>, error: Option<StorageError>) {
        match (error, result) {
            (Some(error), _) => self.stop(StopReason::Storage(error)),
            (None, Some(QueryResult::Imported(batch))) => {
                self.batches.pop_front();
                self.imported.add(batch);
            }
            (None, _) => self.stop(StopReason::Storage(StorageError::Damaged)),
        }
    }

    pub(super) fn stop(&mut self, reason: StopReason) {
        self.source = None;
        self.next_step = None;
        self.batches.clear();
        self.stop_reason = Some(reason);
    }
}
