//! How a tab, an entry of the browser's history or a later visit finds its game again.

use super::{Cursor, SavedGame, version1};
use serde::{Deserialize, Serialize};
use takeback_records::game::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// A puzzle has none.
    pub id: Option<GameId>,
    /// For when storage does not have the game.
    pub link: String,
    /// This tab's own place in the game. Without it, the game opens where it was last left.
    pub cursor: Option<Cursor>,
    /// A game that the library does not keep: one with no moves, or a borrowed one.
    pub unplayed: Option<SavedGame>,
    #[serde(flatten)]
    pub mode_state: ModeState,
}

/// What a mode keeps across a reload, under keys of its own.
pub type ModeState = serde_json::Map<String, serde_json::Value>;

impl Bookmark {
    /// A game of a collection or the atlas. The library keeps it only once the player has edited it.
    pub fn of_borrowed(game: SavedGame, mode_state: ModeState) -> Self {
        Self {
            id: Some(game.id),
            link: String::new(),
            cursor: Some(game.about().cursor),
            unplayed: Some(game),
            mode_state,
        }
    }

    /// A game that is merely unplayed has no recorded line, and is no book.
    pub fn is_borrowed(&self) -> bool {
        self.unplayed
            .as_ref()
            .is_some_and(|game| ["recorded", "is_book"].iter().any(|name| game.state.get(name).is_some()))
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().or_else(|| Self::from_version_1(text))
    }

    /// A line each for the id, the key in storage, the link and an unplayed game, which the link also gives.
    fn from_version_1(text: &str) -> Option<Self> {
        let [id, _, link, _] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            id: Some(version1::game_id(id)),
            link: link.into(),
            cursor: None,
            unplayed: None,
            mode_state: ModeState::new(),
        })
    }
}
