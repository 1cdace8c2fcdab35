//! A backup, or a file of many games, on its way into the library. A worker reads the file, and the store saves
//! the games a batch at a time.

use crate::{
    store::{Change, ImportCounts, QueryResult, StorageError},
    worker::{Job, JobError, Report},
};
use std::{collections::VecDeque, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    Cancelled,
    Storage(StorageError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// `None` once the worker has read the whole file.
    job: Option<Job>,
    /// Each batch stays JSON until its turn, so that a large file does not block the page.
    batches: VecDeque<Rc<str>>,
    pub total: usize,
    pub imported: ImportCounts,
    pub unplayable: usize,
    pub stop_reason: Option<StopReason>,
}

impl Import {
    pub(super) fn new(bytes: Rc<Vec<u8>>, now: u64) -> Self {
        Self { job: Some(Job::Import { bytes, now }), ..Self::default() }
    }

    pub fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    pub(super) fn next_batch(&self) -> Option<Rc<[Change]>> {
        self.batches.front().map(|json| serde_json::from_str::<Vec<Change>>(json).unwrap_or_default().into())
    }

    pub fn is_over(&self) -> bool {
        self.job.is_none() && self.batches.is_empty()
    }

    /// How many of the file's games have been dealt with.
    pub fn done(&self) -> usize {
        let ImportCounts { added, updated, already_here, unreadable } = self.imported;
        added + updated + already_here + unreadable + self.unplayable
    }

    pub(super) fn on_report(&mut self, report: Report) -> Result<(), JobError> {
        match report {
            Report::Batch { changes, total } => {
                self.batches.push_back(changes.into());
                self.total = total;
            }
            Report::AllRead { unplayable } => {
                self.job = None;
                self.unplayable = unplayable;
            }
            Report::Failed(error) => return Err(error),
            _ => {}
        }
        Ok(())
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
        self.job = None;
        self.batches.clear();
        self.stop_reason = Some(reason);
    }
}
