//! The key `notes`, which holds what a game has beyond the line in its link.

use super::{
    Fragment, LinkError,
    packed::{pack, unpack},
};
use crate::game::{Annotations, RowGame};

const KEY: &str = "notes";

impl Fragment {
    /// Adds the rest of the game to the link to its shown position. A plain game's link stays as it is.
    ///
    /// The key comes last, so that a link which is cut short still has its line.
    pub fn with_notes(self, game: &RowGame) -> Result<Self, LinkError> {
        let json = Annotations::of(game)?.map(|annotations| serde_json::to_string(&annotations).unwrap_or_default());
        Ok(self.with_some(KEY, json.as_deref().map(pack).transpose()?))
    }

    pub fn notes(&self) -> Result<Option<Annotations>, LinkError> {
        let read = |value| serde_json::from_str(&unpack(value)?).map_err(|_| LinkError::Damaged);
        Some(self.text(KEY)).filter(|value| !value.is_empty()).map(read).transpose()
    }
}
