//! A backup, or a file of many games, on its way into the library. A worker reads it, and the store takes it
//! a batch at a time.

use super::Library;
use crate::{
    app::notices::Alert,
    store::{Change, ImportCounts, QueryResult, StorageError, StoreUpdate},
    worker::{Job, Report},
};
use std::{collections::VecDeque, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    Storage(StorageError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// Until the worker has read it all.
    job: Option<Job>,
    /// As JSON, which is read a batch at a time.
    batches: VecDeque<Rc<str>>,
    pub total: usize,
    pub imported: ImportCounts,
    pub unplayable: usize,
    pub stop: Option<Stop>,
}

impl Import {
    pub fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    pub fn next_batch(&self) -> Option<Rc<[Change]>> {
        self.batches.front().map(|json| serde_json::from_str::<Vec<Change>>(json).ok().unwrap_or_default().into())
    }

    pub fn is_over(&self) -> bool {
        self.job.is_none() && self.batches.is_empty()
    }

    /// How many of the file's games have been dealt with.
    pub fn done(&self) -> usize {
        let ImportCounts { added, updated, already_here, unreadable } = self.imported;
        added + updated + already_here + unreadable + self.unplayable
    }

    fn stop(&mut self, why: Stop) {
        self.job = None;
        self.batches.clear();
        self.stop = Some(why);
    }
}

impl Library {
    pub fn begin_import(&mut self, bytes: Rc<Vec<u8>>, now: u64) -> Result<(), Alert> {
        if self.import.as_ref().is_some_and(|import| !import.is_over()) {
            return Err(Alert::ImportUnderWay);
        }
        // A deletion that is still waiting has to come first, or it would take the imported game.
        self.retry();
        self.import = Some(Import { job: Some(Job::Import { bytes, now }), ..Import::default() });
        Ok(())
    }

    pub fn cancel_import(&mut self) {
        if let Some(import) = self.import.as_mut().filter(|import| !import.is_over()) {
            import.stop(Stop::Cancelled);
        }
    }

    pub fn take_import_report(&mut self, report: Report) -> Result<(), Alert> {
        let Some(import) = &mut self.import else { return Ok(()) };
        match report {
            Report::Batch { changes, total } => {
                import.batches.push_back(changes.into());
                import.total = total;
            }
            Report::AllRead { unplayable } => {
                import.job = None;
                import.unplayable = unplayable;
            }
            Report::Failed(fault) => {
                self.import = None;
                return Err(Alert::Job(fault));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn take_imported(&mut self, answer: Option<QueryResult>, fault: Option<StorageError>, news: StoreUpdate) {
        if let Some(import) = &mut self.import {
            match (fault, answer) {
                (Some(fault), _) => import.stop(Stop::Storage(fault)),
                (None, Some(QueryResult::Imported(batch))) => {
                    import.batches.pop_front();
                    import.imported.added += batch.added;
                    import.imported.updated += batch.updated;
                    import.imported.already_here += batch.already_here;
                    import.imported.unreadable += batch.unreadable;
                }
                (None, _) => import.stop(Stop::Storage(StorageError::Damaged)),
            }
        }
        if fault.is_none() {
            // To the game on the board and the settings, an import is like another tab's doing.
            self.on_other_tab_saved(Some(news));
        }
    }
}
