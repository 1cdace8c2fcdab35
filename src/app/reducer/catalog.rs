//! Applies the catalog's replies.

use crate::{
    app::{
        notices::Alert,
        route::{Destination, HistoryUpdate},
        state::App,
    },
    store::{Bookmark, ModeState, SavedGame},
    worker::{
        Report,
        catalog::{CatalogReply, CatalogTask},
    },
};
use std::rc::Rc;

impl App {
    pub(super) fn on_catalog_report(&mut self, report: Report, now: u64) -> Result<(), Alert> {
        let Some((request, reply)) = self.library.on_catalog_report(report)? else { return Ok(()) };
        // A game that was found by its position opens with the explorer still docked.
        let is_from_the_explorer = matches!(request.task, CatalogTask::Open(_, Some(_))) && !self.is_covered();
        let mode_state = if is_from_the_explorer { self.mode.bookmark_state() } else { ModeState::new() };
        let bookmark = match reply {
            CatalogReply::Located(id, _) if self.lock_reason(id).is_some() => {
                return self.open(Destination::Saved(id), HistoryUpdate::Push, now);
            }
            CatalogReply::Located(id, cursor) => {
                Bookmark { id: Some(id), link: String::new(), cursor, unplayed: None, mode_state }
            }
            CatalogReply::Opened(json) => {
                let saved: SavedGame = serde_json::from_str(&json).map_err(|_| Alert::GameUnreadable)?;
                Bookmark::of_borrowed(saved, mode_state)
            }
            _ => return Err(Alert::GameNotFound),
        };
        self.open(Destination::Bookmark(Rc::new(bookmark)), HistoryUpdate::Push, now)
    }
}
