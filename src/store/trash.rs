//! What was deleted and can be restored. A deleted game keeps its header and its log, and a deleted branch stays in
//! its game's log, until either is purged. A game's entry here is only an index of that.

use super::{
    ListedGame, Response, SavedGame, StorageError, Timestamp, Transaction,
    database::{Overlay, UNREADABLE},
    edits::Edit,
    merged_log::MergedLog,
    tables::{id_in, pages_of},
};
use serde::{Deserialize, Serialize};
use takeback_records::game::{GameId, Key};

const TRASH: &str = "trash/";
/// How long a deletion can be undone.
pub const TRASH_DAYS: u64 = 30;

/// Both dates are in milliseconds since 1970.
pub fn has_expired(deleted_at: u64, now: u64) -> bool {
    now.saturating_sub(deleted_at) > TRASH_DAYS * 24 * 60 * 60 * 1000
}

/// What can be restored of one game. A deletion is known by its game and its time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrashEntry {
    pub game: ListedGame,
    /// When the whole game was deleted, if it is.
    pub deleted_at: Option<Timestamp>,
    pub branches: Vec<DeletedBranch>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeletedBranch {
    pub at: Timestamp,
    pub first_move: String,
    pub moves: usize,
    /// The first of its moves and notes that is still deleted. The log need not be read until that is added again.
    first_missing: Key,
}

impl TrashEntry {
    fn of(game: &SavedGame, branches: Vec<DeletedBranch>) -> Option<Self> {
        let deleted_at = game.deleted_at();
        let has_deletions = game.is_whole && (deleted_at.is_some() || !branches.is_empty());
        has_deletions.then(|| Self { game: ListedGame::of(game), deleted_at, branches })
    }
}

pub(super) fn trash_key(id: GameId) -> String {
    format!("{TRASH}{id}")
}

fn branches_deleted_by(edits: &[Edit]) -> Vec<DeletedBranch> {
    let mut branches: Vec<DeletedBranch> = Vec::new();
    for edit in edits.iter().filter(|edit| edit.removes) {
        let Some(first) = edit.keyed_moves().next() else { continue };
        match branches.last_mut().filter(|last| last.at == edit.at) {
            Some(last) => last.moves += edit.size(),
            None => branches.push(DeletedBranch {
                at: edit.at,
                first_move: first.played.into(),
                moves: edit.size(),
                first_missing: first.key,
            }),
        }
    }
    branches
}

impl<T: Transaction> Overlay<T> {
    /// The entry of one game, or those of all.
    pub async fn trash(&mut self, of_game: Option<GameId>) -> Result<Vec<TrashEntry>, StorageError> {
        let texts = match of_game.map(trash_key) {
            Some(key) => Vec::from_iter(self.get(&key).await?.map(|text| (key, text))),
            None => self.all_under(TRASH).await?,
        };
        let mut entries = Vec::new();
        for (key, text) in texts {
            match (serde_json::from_str(&text), id_in(&key)) {
                (Ok(entry), _) => entries.push(entry),
                // The header stands in for a damaged entry, so that a deleted game can still be restored or purged.
                (Err(_), Some(id)) => {
                    entries.extend(self.header(id).await?.and_then(|header| TrashEntry::of(&header.game, Vec::new())));
                }
                (Err(_), None) => {}
            }
        }
        Ok(entries)
    }

    /// Brings a game's entry up to date with a change that has been merged into `game`, which is its header.
    pub async fn update_trash(
        &mut self,
        game: &SavedGame,
        change: &SavedGame,
        response: &mut Response,
    ) -> Result<(), StorageError> {
        let before = self.trash(Some(game.id)).await?.pop();
        let mut branches = before.as_ref().map(|entry| entry.branches.clone()).unwrap_or_default();
        for branch in branches_deleted_by(&change.edits) {
            branches.retain(|known| known.at != branch.at);
            branches.push(branch);
        }
        let adds_again = || {
            let added = MergedLog::of(&change.edits);
            branches.iter().any(|branch| added.adds(branch.first_missing))
        };
        if !branches.is_empty() && (change.is_whole || adds_again()) {
            let (edits, _) = self.log(game.id).await?;
            let log = MergedLog::of(&edits);
            let still_deleted =
                |branch: DeletedBranch| Some(DeletedBranch { first_missing: log.first_missing(branch.at)?, ..branch });
            branches = branches.into_iter().filter_map(still_deleted).collect();
        }
        let entry = TrashEntry::of(game, branches);
        match &entry {
            Some(entry) => self.put(trash_key(game.id), entry),
            None if before.is_some() => self.remove(trash_key(game.id)),
            None => {}
        }
        response.update.trash.push((game.id, entry));
        Ok(())
    }

    pub async fn restore_branch(
        &mut self,
        id: GameId,
        at: Timestamp,
        response: &mut Response,
    ) -> Result<(), StorageError> {
        self.add_back(id, |log| log.undoing(at), response).await?;
        self.recheck_trash(id, response).await
    }

    /// Adds the edits that `choose` makes of a game's log. Tells whether there were any.
    pub(super) async fn add_back(
        &mut self,
        id: GameId,
        choose: impl FnOnce(&MergedLog) -> Vec<Edit>,
        response: &mut Response,
    ) -> Result<bool, StorageError> {
        let Some(header) = self.header(id).await? else { return Ok(false) };
        let mut game = SavedGame { edits: self.log(id).await?.0, ..header.game };
        let edits = choose(&MergedLog::of(&game.edits));
        if edits.is_empty() {
            return Ok(false);
        }
        game.edits.extend_from_slice(&edits);
        // The game may be open in no tab, and the list has to count the moves that are back.
        let listing = game.recount().map(|summary| SavedGame::listing(id, &summary, game.latest().next(0)));
        self.merge_game(&SavedGame { edits, ..listing.unwrap_or_else(|| SavedGame::empty(id)) }, response).await?;
        Ok(true)
    }

    /// Removes for good the game or the branch that was deleted at a time, unless it has come back since.
    pub async fn purge(&mut self, id: GameId, at: Timestamp, response: &mut Response) -> Result<(), StorageError> {
        if let Some(mut header) = self.header(id).await? {
            if header.game.deleted_at() == Some(at) {
                self.erase(&mut header, at).await?;
                response.update.purged.push(id);
            } else {
                let pages = self.all_under(&pages_of(id)).await?;
                // Writing the log anew would lose a page that cannot be read just now.
                if !pages.is_empty() && pages.iter().all(|(_, text)| text != UNREADABLE) {
                    let edits = self.take_log(pages);
                    self.put_log(&mut header, &MergedLog::of(&edits).without(at));
                }
            }
            self.put_header(header, response);
        }
        self.recheck_trash(id, response).await
    }

    /// Makes a game's entry agree with its header and its whole log.
    async fn recheck_trash(&mut self, id: GameId, response: &mut Response) -> Result<(), StorageError> {
        let game = self.header(id).await?.map_or_else(|| SavedGame::empty(id), |header| header.game);
        self.update_trash(&game, &SavedGame { is_whole: true, ..SavedGame::empty(id) }, response).await
    }
}
