//! A backup, or a file of many games, on its way into the library. The store saves the games a batch at a time.
//! It also reads a backup, each batch when the last is saved. A worker reads any other file.

use crate::{
    store::{
        BackupBatch, BackupError, BackupFile, Change, ImportCounts, Query, QueryResult, StorageError, is_streamable,
    },
    worker::{Job, JobError, Report},
};
use std::{collections::VecDeque, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    Cancelled,
    Storage(StorageError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportSource {
    Backup(BackupFile),
    Worker(Job),
}

impl ImportSource {
    pub fn of_bytes(bytes: Rc<Vec<u8>>, now: u64) -> Self {
        if is_streamable(&bytes) { Self::Backup(bytes.into()) } else { Self::Worker(Job::Import { bytes, now }) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Batch {
    /// A worker's batch stays JSON until its turn, so that a large file does not block the page.
    Json(Rc<str>),
    Changes(Rc<[Change]>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// `None` once the whole file has been read.
    source: Option<ImportSource>,
    batches: VecDeque<Batch>,
    pub total: usize,
    pub imported: ImportCounts,
    pub unplayable: usize,
    pub stop_reason: Option<StopReason>,
}

impl Import {
    pub(super) fn new(source: ImportSource) -> Self {
        Self { source: Some(source), ..Self::default() }
    }

    pub fn job(&self) -> Option<Job> {
        if let Some(ImportSource::Worker(job)) = &self.source { Some(job.clone()) } else { None }
    }

    pub(super) fn query(&self) -> Option<Query> {
        match (self.batches.front(), &self.source) {
            (Some(Batch::Json(json)), _) => Some(Query::Import(serde_json::from_str(json).unwrap_or_default())),
            (Some(Batch::Changes(changes)), _) => Some(Query::Import(changes.clone())),
            (None, Some(ImportSource::Backup(file))) => Some(Query::ReadBackup(file.clone())),
            (None, _) => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.source.is_none() && self.batches.is_empty()
    }

    /// How many of the file's games have been dealt with.
    pub fn done(&self) -> usize {
        let ImportCounts { added, updated, already_here, unreadable } = self.imported;
        added + updated + already_here + unreadable + self.unplayable
    }

    pub(super) fn on_report(&mut self, report: Report) -> Result<(), JobError> {
        match report {
            Report::Batch { changes, total } => {
                self.batches.push_back(Batch::Json(changes.into()));
                self.total = total;
            }
            Report::AllRead { unplayable } => {
                self.source = None;
                self.unplayable = unplayable;
            }
            Report::Failed(error) => return Err(error),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn on_batch_read(&mut self, file: &BackupFile, batch: BackupBatch) -> Result<(), BackupError> {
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
                self.imported.added += batch.added;
                self.imported.updated += batch.updated;
                self.imported.already_here += batch.already_here;
                self.imported.unreadable += batch.unreadable;
            }
            (None, _) => self.stop(StopReason::Storage(StorageError::Damaged)),
        }
    }

    pub(super) fn stop(&mut self, reason: StopReason) {
        self.source = None;
        self.batches.clear();
        self.stop_reason = Some(reason);
    }
}
