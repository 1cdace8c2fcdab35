//! Keeps the index of the player's own games in step with the store.

use super::{Catalog, from_cache, to_cache};
use crate::store::{Database, GAMES, GameLookup, INDEX, StorageError, Writes, content_version, id_in};
use std::collections::{BTreeMap, BTreeSet};
use takeback_records::{
    database::IndexEntry,
    game::{GameId, GameInfoField, Key, RowGame},
};
use time::UtcDateTime;

/// How many entries one transaction reads.
const BATCH: u32 = 500;

/// A game's entry, and the version of the game that it was made from.
type Indexed = (Key, Option<IndexEntry>);

#[derive(Default)]
pub(super) struct OwnGames {
    pub entries: BTreeMap<GameId, Indexed>,
    /// The games that may have changed. With `None`, any may have.
    changed: Option<BTreeSet<GameId>>,
}

impl OwnGames {
    pub fn mark_changed(&mut self, ids: Option<&[GameId]>) {
        match (&mut self.changed, ids) {
            (Some(changed), Some(ids)) => changed.extend(ids),
            _ => self.changed = None,
        }
    }
}

fn index_key(id: GameId) -> String {
    format!("{INDEX}{GAMES}{id}")
}

/// A game that was played here states no date, and is found by that of its last move.
fn dated_entry((mut game, updated): (RowGame, u64)) -> IndexEntry {
    if game.state.recorded.is_none()
        && game.info().date.is_empty()
        && let Ok(time) = UtcDateTime::from_unix_timestamp((updated / 1000) as i64)
    {
        game.edit_info(GameInfoField::Date, &time.date().to_string());
    }
    IndexEntry::of(&game)
}

impl<D: Database> Catalog<D> {
    /// A game, and when it was last played in.
    pub(super) async fn own_game(&self, id: GameId) -> Result<Option<(RowGame, u64)>, StorageError> {
        let GameLookup::Game { saved, .. } = self.read(async |tables| tables.game(id, None).await).await? else {
            return Ok(None);
        };
        let is_there = saved.is_whole && !saved.is_deleted();
        let restored = is_there.then(|| saved.upgraded().restore(None, None)).flatten();
        Ok(restored.map(|restored| (restored.game, saved.about().updated)))
    }

    async fn for_each_under(&self, prefix: &str, mut visit: impl FnMut(GameId, &str)) -> Result<(), StorageError> {
        let mut after = Some(prefix.to_string());
        while let Some(key) = after {
            let entries = self.read(async |tables| tables.under(prefix, &key, BATCH).await).await?;
            entries.iter().filter_map(|(key, text)| Some((id_in(key)?, text))).for_each(|(id, text)| visit(id, text));
            after = entries.into_iter().nth(BATCH as usize - 1).map(|(key, _)| key);
        }
        Ok(())
    }

    /// The version of each game that may have changed. `None` for one that is gone, or is no game of k in a row.
    async fn versions(&mut self) -> Result<BTreeMap<GameId, Option<Key>>, StorageError> {
        let mut versions = BTreeMap::new();
        if let Some(changed) = &self.own.changed {
            for &id in changed {
                let header = self.read(async |tables| tables.get(&format!("{GAMES}{id}")).await).await?;
                versions.insert(id, header.as_deref().and_then(content_version));
            }
            return Ok(versions);
        }
        if self.own.entries.is_empty() {
            let mut cached = BTreeMap::new();
            let keep = |id, text: &str| cached.extend(from_cache(text).map(|indexed| (id, indexed)));
            self.for_each_under(&format!("{INDEX}{GAMES}"), keep).await?;
            self.own.entries = cached;
        }
        versions.extend(self.own.entries.keys().map(|&id| (id, None)));
        self.for_each_under(GAMES, |id, header| versions.extend([(id, content_version(header))])).await?;
        Ok(versions)
    }

    pub(super) async fn index_own_games(&mut self) -> Result<(), StorageError> {
        if self.own.changed.as_ref().is_some_and(|changed| changed.len() > BATCH as usize) {
            self.own.changed = None;
        }
        let mut outdated: Vec<_> = self.versions().await?.into_iter().collect();
        outdated.retain(|(id, version)| self.own.entries.get(id).map(|&(indexed, _)| indexed) != *version);
        for batch in outdated.chunks(BATCH as usize) {
            let mut writes = Writes::new();
            for &(id, version) in batch {
                self.own.entries.remove(&id);
                if let Some(version) = version {
                    self.own.entries.insert(id, (version, self.own_game(id).await?.map(dated_entry)));
                }
                writes.insert(index_key(id), self.own.entries.get(&id).and_then(to_cache));
            }
            // With no room for the cache, the next visit indexes these games again.
            self.write(&writes).await.ok();
        }
        self.own.changed = Some(BTreeSet::new());
        Ok(())
    }
}
