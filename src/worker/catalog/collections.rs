//! Keeps the collections in memory in step with the database, where any tab may change them.

use super::{Catalog, Collection, CollectionEdit, from_cache, to_cache};
use crate::store::{
    COLLECTIONS, Database, INDEX, StorageError, Writes, collection_in, collection_key, deletion_key, has_expired,
};
use std::collections::BTreeMap;
use takeback_records::{
    AnyGame, Overrides,
    database::IndexEntry,
    game::{Key, RowGame},
    read_file,
};

/// A chunk's games, each with the hash of its SGF. A game that cannot be played has no entry.
pub(super) type ChunkIndex = Vec<(Key, Option<IndexEntry>)>;

#[derive(Default)]
pub(super) struct LoadedCollection {
    pub name: String,
    pub deleted_at: Option<u64>,
    /// `None` for a chunk that cannot be read.
    pub chunks: BTreeMap<Key, Option<ChunkIndex>>,
}

impl LoadedCollection {
    pub fn summary(&self, id: Key) -> Collection {
        let entries = || self.chunks.values().flatten().flatten();
        let games = entries().filter(|(_, entry)| entry.is_some()).count();
        let is_damaged = self.chunks.values().any(Option::is_none) || games < entries().count();
        Collection { id, name: self.name.clone(), games, is_damaged, deleted_at: self.deleted_at }
    }
}

pub(super) fn index_key(id: Key, chunk: Key) -> String {
    format!("{INDEX}{}", collection_key(id, Some(chunk)))
}

pub(super) fn read_game(sgf: &str, now: u64) -> Option<RowGame> {
    let record = read_file(sgf.as_bytes()).ok()?.first()?.open(Overrides::default()).ok()?;
    if let AnyGame::Row(game) = record.into_play(now) { Some(game) } else { None }
}

impl<D: Database> Catalog<D> {
    pub(super) async fn load_collections(&mut self, now: u64) -> Result<(), StorageError> {
        let mut stored = BTreeMap::<Key, LoadedCollection>::new();
        self.read(async |tables| {
            for (id, chunk) in tables.keys_under(COLLECTIONS).await?.iter().filter_map(|key| collection_in(key)) {
                stored.entry(id).or_default().chunks.extend(chunk.map(|chunk| (chunk, None)));
            }
            for (&id, collection) in &mut stored {
                collection.name = tables.read(&collection_key(id, None)).await?.unwrap_or_default();
                collection.deleted_at = tables.read(&deletion_key(id)).await?;
            }
            Ok(())
        })
        .await?;
        let mut known = std::mem::take(&mut self.collections);
        for (id, mut collection) in stored {
            if collection.deleted_at.is_some_and(|at| has_expired(at, now)) {
                self.purge(id).await?;
                continue;
            }
            let mut known = known.remove(&id).unwrap_or_default().chunks;
            for (&chunk, index) in &mut collection.chunks {
                *index = match known.remove(&chunk).flatten() {
                    None => self.chunk_index(id, chunk).await?,
                    loaded => loaded,
                };
            }
            self.collections.insert(id, collection);
        }
        Ok(())
    }

    /// The games in SGF.
    pub(super) async fn chunk(&self, id: Key, chunk: Key) -> Result<Option<Vec<String>>, StorageError> {
        let text = self.read(async |tables| tables.get(&collection_key(id, Some(chunk))).await).await?;
        Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
    }

    async fn chunk_index(&self, id: Key, chunk: Key) -> Result<Option<ChunkIndex>, StorageError> {
        let key = index_key(id, chunk);
        if let Some(index) = self.read(async |tables| tables.get(&key).await).await?.and_then(|text| from_cache(&text))
        {
            return Ok(Some(index));
        }
        let Some(games) = self.chunk(id, chunk).await? else { return Ok(None) };
        let entry = |sgf: &String| (Key::of_text(sgf), read_game(sgf, 0).as_ref().map(IndexEntry::of));
        let index: ChunkIndex = games.iter().map(entry).collect();
        // With no room for the cache, the next visit builds the index again.
        self.write(&Writes::from([(key, to_cache(&index))])).await.ok();
        Ok(Some(index))
    }

    pub(super) async fn edit(&self, id: Key, edit: &CollectionEdit, now: u64) -> Result<(), StorageError> {
        // Another tab may have purged the collection, or restored it.
        let Some(collection) = self.collections.get(&id) else { return Ok(()) };
        let write = match edit {
            CollectionEdit::Rename(name) => (collection_key(id, None), serde_json::to_string(name).ok()),
            CollectionEdit::Delete => (deletion_key(id), Some(now.to_string())),
            CollectionEdit::Restore => (deletion_key(id), None),
            CollectionEdit::Purge if collection.deleted_at.is_some() => return self.purge(id).await,
            CollectionEdit::Purge => return Ok(()),
        };
        match self.write(&Writes::from([write])).await {
            Err(StorageError::Full) if *edit == CollectionEdit::Delete => self.delete_when_full(id, now).await,
            outcome => outcome,
        }
    }

    /// A full database takes not even the date of a deletion, until the collection's cached index has made room.
    async fn delete_when_full(&self, id: Key, now: u64) -> Result<(), StorageError> {
        self.remove_under(&[format!("{INDEX}{}/", collection_key(id, None))], []).await?;
        self.write(&Writes::from([(deletion_key(id), Some(now.to_string()))])).await
    }

    async fn purge(&self, id: Key) -> Result<(), StorageError> {
        let name = collection_key(id, None);
        self.remove_under(&[format!("{name}/"), format!("{INDEX}{name}/")], [name, deletion_key(id)]).await
    }

    async fn remove_under(&self, prefixes: &[String], keys: impl Into<Vec<String>>) -> Result<(), StorageError> {
        let mut keys = keys.into();
        for prefix in prefixes {
            keys.extend(self.read(async |tables| tables.keys_under(prefix).await).await?);
        }
        self.write(&keys.into_iter().map(|key| (key, None)).collect()).await
    }
}
