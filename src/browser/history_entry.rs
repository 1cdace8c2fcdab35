//! An entry of the browser's history.
//!
//! Back must close a sheet, so an entry is pushed when one opens. Popping that entry when the sheet closes would race
//! with the player's next step. So it stays as the game's own, and the one that it covers is stepped over from then on.

use crate::store::Bookmark;
use gloo::utils::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

/// Where an entry stands among the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Counts up through the tab's history, which tells Back from Forward.
    pub index: u32,
    pub layer: Layer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    #[default]
    Alone,
    /// The next entry has taken this one's place.
    Covered,
    Covering,
}

/// The place is saved among the bookmark's own keys.
const PLACE_KEY: &str = "place";

pub struct HistoryEntry {
    pub place: Option<Place>,
    pub bookmark: Bookmark,
}

impl HistoryEntry {
    /// `None` for an entry that the page has not written, such as a link that was just entered.
    pub fn current() -> Option<Self> {
        let text = window().history().ok()?.state().ok()?.as_string()?;
        let mut bookmark = Bookmark::from_text(&text)?;
        let place = bookmark.mode_state.remove(PLACE_KEY).and_then(|place| Place::deserialize(&place).ok());
        Some(Self { place, bookmark })
    }

    /// If the browser refuses, the game is still saved, and only its address lags.
    pub fn write(&self, link: &str, as_new_entry: bool) {
        let Ok(history) = window().history() else { return };
        let mut bookmark = self.bookmark.clone();
        bookmark.mode_state.insert(PLACE_KEY.into(), serde_json::json!(self.place));
        let state = JsValue::from_str(&bookmark.to_text());
        if as_new_entry {
            history.push_state_with_url(&state, "", Some(link)).ok();
        } else {
            history.replace_state_with_url(&state, "", Some(link)).ok();
        }
    }
}
