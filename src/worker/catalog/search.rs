//! Finds games by their details, or by a position.

use super::{Catalog, Found, GameRef, Scope, Search};
use crate::{
    store::{Database, first_copy_of},
    worker::{JobError, PositionData},
};
use fnv::FnvHashSet;
use std::cmp::Reverse;
use takeback_records::{
    database::{Explorer, IndexEntry},
    game::Key,
};

impl<D: Database> Catalog<D> {
    fn own_entries(&self) -> impl Iterator<Item = (Key, &IndexEntry)> {
        self.own.entries.iter().filter_map(|(&id, (_, entry))| Some((id, entry.as_ref()?)))
    }

    /// Each game with the hash of its SGF.
    fn collected_entries(&self, scope: Scope) -> impl Iterator<Item = (GameRef, Key, &IndexEntry)> {
        let in_scope = self.collections.iter().filter(move |&(&id, collection)| {
            collection.deleted_at.is_none() && [Scope::Everything, Scope::Collection(id)].contains(&scope)
        });
        let chunks = in_scope.flat_map(|(&id, collection)| collection.chunks.iter().map(move |chunk| (id, chunk)));
        chunks.flat_map(|(collection, (&chunk, index))| {
            let games = index.iter().flatten().enumerate();
            games.filter_map(move |(place, (hash, entry))| {
                Some((GameRef::Collected { collection, chunk, place }, *hash, entry.as_ref()?))
            })
        })
    }

    pub(super) async fn search(&mut self, search: &Search) -> Result<Found, JobError> {
        let Search { scope, ref filter, ref position, limit } = *search;
        let position = position.as_ref().map(PositionData::position).transpose()?;
        let has_own = !matches!(scope, Scope::Collection(_)) && (position.is_some() || filter.has_fields());
        if has_own {
            self.index_own_games().await?;
        }
        let (matcher, mut found) = (filter.matcher(), Found::default());
        let own = || self.own_entries().filter(|_| has_own);
        let mut games: Vec<(GameRef, &IndexEntry)> = Vec::new();
        if let Some(position) = position {
            let (mut explorer, mut counted) = (Explorer::new(&position), FnvHashSet::default());
            // The player's copy of a game stands for it, since that may have variations of theirs.
            let copied: FnvHashSet<Key> = own().map(|(id, _)| first_copy_of(id)).collect();
            let collected =
                self.collected_entries(scope).filter(|&(_, hash, _)| !copied.contains(&first_copy_of(hash)));
            let collected = collected.map(|(game, _, entry)| (game, entry));
            for (game, entry) in own().map(|(id, entry)| (GameRef::Own(id), entry)).chain(collected) {
                let is_found =
                    entry.details.rules == position.rules() && explorer.visit(entry) && matcher.matches(entry);
                if is_found && counted.insert(entry.fingerprint) {
                    explorer.count(entry);
                    games.push((game, entry));
                }
            }
            found.moves = explorer.into_moves();
        } else {
            found.own = own().filter(|(_, entry)| matcher.matches_fields(entry)).map(|(id, _)| id).collect();
            let matching = self.collected_entries(scope).filter(|(.., entry)| matcher.matches(entry));
            games.extend(matching.map(|(game, _, entry)| (game, entry)));
        }
        found.total = games.len();
        let mut order: Vec<_> =
            games.iter().enumerate().map(|(place, (_, entry))| (Reverse(entry.day), place)).collect();
        if limit < order.len() {
            order.select_nth_unstable(limit);
            order.truncate(limit);
        }
        order.sort_unstable();
        found.games = order.into_iter().map(|(_, place)| (games[place].0, games[place].1.details.clone())).collect();
        found.collections = self.collections.iter().map(|(&id, collection)| collection.summary(id)).collect();
        found.collections.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(found)
    }
}
