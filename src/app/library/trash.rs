//! What this tab knows of the deleted games and branches that the store still has.

use crate::store::{DeletedBranch, Query, Timestamp, TrashEntry, has_expired};
use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};
use takeback_records::game::GameId;
use takeback_rules::sort::sort_by_key;

/// A deletion is known by its game and its time.
pub type DeletionId = (GameId, Timestamp);

/// A deleted game, or a deleted branch of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deletion {
    pub entry: Rc<TrashEntry>,
    pub at: Timestamp,
    pub branch: Option<DeletedBranch>,
}

impl Deletion {
    pub fn id(&self) -> DeletionId {
        (self.entry.game.id, self.at)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trash {
    entries: Rc<BTreeMap<GameId, Rc<TrashEntry>>>,
    /// The last query, unless what it read may be out of date.
    answered: Option<Query>,
    /// Whether this visit has looked for deletions that have expired.
    is_swept: bool,
    /// When this tab deleted games, oldest first.
    own_deletions: Vec<Timestamp>,
}

impl Trash {
    /// Latest first. The branches of a deleted game are not listed until it is back.
    pub fn deletions(&self) -> Vec<Deletion> {
        let mut deletions = Vec::new();
        for entry in self.entries.values() {
            let deletion = |at, branch| Deletion { entry: entry.clone(), at, branch };
            match entry.deleted_at {
                Some(at) => deletions.push(deletion(at, None)),
                None => deletions.extend(entry.branches.iter().map(|branch| deletion(branch.at, Some(branch.clone())))),
            }
        }
        sort_by_key(&mut deletions, |deletion| Reverse(deletion.at));
        deletions
    }

    /// The branch that was last deleted from a game.
    pub fn last_branch(&self, id: GameId) -> Option<DeletionId> {
        self.entries.get(&id)?.branches.iter().map(|branch| (id, branch.at)).max()
    }

    /// The games that this tab last deleted together, as far as they are still deleted.
    pub fn last_games(&self) -> Vec<DeletionId> {
        let deleted_at = |&at| {
            let entries = self.entries.values().filter(|entry| entry.deleted_at == Some(at));
            entries.map(|entry| (entry.game.id, at)).collect::<Vec<_>>()
        };
        self.own_deletions.iter().rev().map(deleted_at).find(|games| !games.is_empty()).unwrap_or_default()
    }

    pub(super) fn is_whole_game(&self, (id, at): DeletionId) -> bool {
        self.entries.get(&id).is_some_and(|entry| entry.deleted_at == Some(at))
    }

    pub(super) fn on_games_deleted(&mut self, at: Timestamp) {
        self.own_deletions.push(at);
    }

    /// Drops a deletion before the store has answered, so that the next press undoes the next one.
    pub(super) fn forget(&mut self, (id, at): DeletionId) {
        if let Some(entry) = Rc::make_mut(&mut self.entries).get_mut(&id).map(Rc::make_mut) {
            entry.deleted_at.take_if(|deleted_at| *deleted_at == at);
            entry.branches.retain(|branch| branch.at != at);
        }
    }

    /// All of the trash is read once a visit, and for "My games". Otherwise only the game on the board matters.
    pub(super) fn query(&self, is_listed: bool, open_game: Option<GameId>) -> Option<Query> {
        let wanted = if is_listed || !self.is_swept { Query::Trash(None) } else { Query::Trash(Some(open_game?)) };
        let is_known = self.answered.as_ref().is_some_and(|last| *last == Query::Trash(None) || *last == wanted);
        (!is_known).then_some(wanted)
    }

    pub(super) fn invalidate(&mut self) {
        self.answered = None;
    }

    /// Returns the deletions that have expired.
    pub(super) fn on_read(&mut self, query: Query, read: Vec<TrashEntry>, now: u64) -> Vec<DeletionId> {
        let mut expired = Vec::new();
        for TrashEntry { game, deleted_at, branches } in &read {
            let times = branches.iter().map(|branch| branch.at).chain(*deleted_at);
            expired.extend(times.filter(|at| has_expired(at.milliseconds(), now)).map(|at| (game.id, at)));
        }
        if let Query::Trash(Some(id)) = query {
            self.update([(id, None)]);
        } else {
            self.entries = Rc::default();
        }
        self.update(read.into_iter().map(|entry| (entry.game.id, Some(entry))));
        self.answered = Some(query);
        self.is_swept = true;
        expired
    }

    pub(super) fn update(&mut self, changed: impl IntoIterator<Item = (GameId, Option<TrashEntry>)>) {
        for (id, entry) in changed {
            match entry {
                Some(entry) => drop(Rc::make_mut(&mut self.entries).insert(id, Rc::new(entry))),
                // Every move comes by here, and must not copy the map.
                None if self.entries.contains_key(&id) => drop(Rc::make_mut(&mut self.entries).remove(&id)),
                None => {}
            }
        }
    }
}
