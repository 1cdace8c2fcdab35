//! Where collections lie in the database. A worker reads and writes them; the store only carries them through backups.
//!
//! A collection is a name and some chunks of games. A chunk never changes, and its key is the hash of its text, so
//! copies of a collection merge by having all the chunks of both.

use super::{INDEX, StorageError, Transaction, database::Overlay};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use takeback_records::game::{GameId, Key};

pub const COLLECTIONS: &str = "collection/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CollectionPart {
    pub id: Key,
    /// `None` for the name.
    pub chunk: Option<Key>,
    /// JSON: the name, or a list of games in SGF.
    pub text: String,
}

impl CollectionPart {
    pub fn games(&self) -> usize {
        self.chunk.and_then(|_| serde_json::from_str::<Vec<IgnoredAny>>(&self.text).ok()).map_or(0, |games| games.len())
    }
}

pub fn collection_key(id: Key, chunk: Option<Key>) -> String {
    chunk.map_or_else(|| format!("{COLLECTIONS}{id}"), |chunk| format!("{COLLECTIONS}{id}/{chunk}"))
}

/// The key of the date at which a collection was deleted.
pub fn deletion_key(id: Key) -> String {
    format!("deleted-{COLLECTIONS}{id}")
}

/// The id that the player's copy of a collection's game gets, from the hash of its SGF. The low byte counts the copies
/// that were deleted before it, so this also takes any copy's id to the first one's.
pub fn first_copy_of(game: Key) -> GameId {
    Key(game.0 & !0xff)
}

/// The id for a copy, where the last one's was deleted.
pub fn next_copy(id: GameId) -> GameId {
    Key(id.0.wrapping_add(1))
}

/// The inverse of [`collection_key`].
pub fn collection_in(key: &str) -> Option<(Key, Option<Key>)> {
    let mut parts = key.strip_prefix(COLLECTIONS)?.split('/');
    Some((parts.next()?.parse().ok()?, parts.next().map(str::parse).transpose().ok()?))
}

impl<T: Transaction> Overlay<T> {
    pub(super) async fn has_collections(&self) -> Result<bool, StorageError> {
        Ok(!self.keys_under(COLLECTIONS).await?.is_empty())
    }

    /// The names and the chunks of the collections that are not deleted.
    pub(super) async fn collection_parts(&self) -> Result<Vec<(Key, Option<Key>)>, StorageError> {
        let deleted = self.keys_under(&format!("deleted-{COLLECTIONS}")).await?;
        let parts = self.keys_under(COLLECTIONS).await?.into_iter().filter_map(|key| collection_in(&key));
        Ok(parts.filter(|&(id, _)| !deleted.contains(&deletion_key(id))).collect())
    }

    /// A collection that is imported comes back if it was deleted, and keeps the name that it has here.
    pub(super) async fn merge_collection(&mut self, part: &CollectionPart) -> Result<(), StorageError> {
        let key = collection_key(part.id, part.chunk);
        self.remove(deletion_key(part.id));
        // The chunk may take the place of a damaged copy, which the cached index was made from.
        self.remove(format!("{INDEX}{key}"));
        if part.chunk.is_some() || self.get(&key).await?.is_none() {
            self.writes.insert(key, Some(part.text.clone()));
        }
        Ok(())
    }
}
