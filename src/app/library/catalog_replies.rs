//! Applies the catalog's replies to the library.

use super::{
    selection::{BatchReview, ExportedGames, SelectionUse},
    state::Library,
};
use crate::{
    app::notices::Alert,
    store::StorageError,
    worker::{
        JobError, Report,
        catalog::{CatalogReply, CatalogRequest, CatalogTask},
    },
};
use std::rc::Rc;

impl Library {
    /// Returns a reply that concerns the board.
    pub fn on_catalog_report(&mut self, report: Report) -> Result<Option<(Rc<CatalogRequest>, CatalogReply)>, Alert> {
        let Some(request) = self.catalog.take_request() else { return Ok(None) };
        match (&request.task, report) {
            (CatalogTask::Search(search), Report::Catalog(CatalogReply::Found(found))) => {
                self.catalog.on_found(search.clone(), found);
            }
            (CatalogTask::Search(search), Report::Failed(error)) => {
                self.catalog.on_search_failed(search.clone());
                let JobError::Storage(error) = error else { return Err(Alert::Job(error)) };
                self.read_error = Some(error);
            }
            (CatalogTask::Import(..), report) => {
                let step = match report {
                    Report::Catalog(CatalogReply::Imported(step)) => Ok(step),
                    Report::Failed(JobError::Storage(error)) => Err(error),
                    // The worker was started again, and has lost the files.
                    _ => Err(StorageError::Lost),
                };
                self.catalog.has_collections |= step.as_ref().is_ok_and(|step| step.collected.added > 0);
                self.is_worth_persisting |= self.catalog.has_collections;
                self.catalog.on_edited();
                self.import.iter_mut().for_each(|import| import.on_step(step.clone()));
            }
            (_, Report::Catalog(CatalogReply::Edited)) => {
                self.catalog.on_edited();
                // A purge may have made room.
                self.retry();
            }
            (CatalogTask::Export(selection), Report::Catalog(CatalogReply::Exported(games, sgf))) => {
                let (count, lacks_some) = (games.len(), games.len() < selection.count());
                match self.selection_use.take() {
                    Some(SelectionUse::Review) => self.review = Some(BatchReview::new(games, sgf)),
                    _ => self.exported = Some(Rc::new(ExportedGames { count, lacks_some, sgf })),
                }
            }
            (_, Report::Catalog(reply)) => return Ok(Some((request, reply))),
            (_, Report::Failed(error)) => {
                self.selection_use = None;
                return Err(Alert::Job(error));
            }
            _ => {}
        }
        Ok(None)
    }
}
