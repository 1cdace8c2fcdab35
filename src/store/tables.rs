//! Where each thing lies in the database, and how a change is merged into it.

use super::{
    Change, GameLookup, ListedGame, Metadata, Response, SavedGame, StorageError, Timestamp, Transaction,
    database::{Overlay, UNREADABLE},
    edits::Edit,
    merged_log::MergedLog,
    trash::trash_key,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::ops::RangeInclusive;
use takeback_records::game::{Achievement, GameId, Key, Summary};

pub const GAMES: &str = "game/";
/// The catalog's cache, which can always be built again.
pub const INDEX: &str = "index/";
pub(super) const LIST: &str = "list/";
pub(super) const ACHIEVEMENTS: &str = "achievement/";
/// What cannot be read moves here, before anything is written in its place.
const DAMAGED: &str = "damaged/";

/// A move is added to the last page of its game's log, until that page has this many bytes.
const FULL_PAGE: usize = 4096;

/// All of a game but its log.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameHeader {
    pub game: SavedGame,
    pages: u32,
    /// Counts the writes, so that a tab can tell whether another has written.
    revision: u32,
    /// Counts the writes that changed the log.
    #[serde(default)]
    log_writes: u32,
}

/// A hash of a game's header that changes with its moves or its details, and not when it is only looked through.
/// `None` unless the game is one of k in a row, and is in the library.
pub fn content_version(header: &str) -> Option<Key> {
    let GameHeader { game, log_writes, .. } = serde_json::from_str(header).ok()?;
    let Metadata { name, updated, summary, .. } = game.about();
    let is_listed = game.is_whole && !game.is_deleted() && matches!(summary, Summary::Row { .. });
    let content = serde_json::to_string(&(name, updated, log_writes, &game.state, &game.result)).ok()?;
    is_listed.then(|| Key::of_text(&content))
}

pub(super) fn pages_of(id: GameId) -> String {
    format!("moves/{id}/")
}

/// The ranges of keys that hold the headers, the logs and the trash of the games from one id to another, by their texts.
pub(super) fn ranges_of_games(first: GameId, last: GameId) -> [RangeInclusive<String>; 3] {
    [
        format!("{GAMES}{first}")..=format!("{GAMES}{last}"),
        pages_of(first)..=pages_of(last) + "~",
        trash_key(first)..=trash_key(last),
    ]
}

fn page_key(id: GameId, page: u32) -> String {
    format!("{}{page:08}", pages_of(id))
}

/// Keys sort upwards, and the list runs from the latest game.
fn list_key(id: GameId, updated: u64) -> String {
    format!("{LIST}{:016x}/{id}", !updated)
}

fn games_with_line(line: Key) -> String {
    format!("line/{line}/")
}

pub fn id_in(key: &str) -> Option<GameId> {
    key.rsplit('/').next()?.parse().ok()
}

/// What a write did to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MergeOutcome {
    Added,
    Updated,
    Unchanged,
}

impl<T: Transaction> Overlay<T> {
    /// An entry that the database cannot read has no text to move, and may be readable later. So it stays.
    fn set_aside(&mut self, key: &str, text: &str) {
        if text != UNREADABLE {
            self.writes.insert(format!("{DAMAGED}{key}/{}", Key::of_text(text)), Some(text.into()));
            self.remove(key.into());
        }
    }

    pub fn parse<V: DeserializeOwned>(&mut self, key: &str, text: &str) -> Option<V> {
        let parsed = serde_json::from_str(text).ok();
        if parsed.is_none() {
            self.set_aside(key, text);
        }
        parsed
    }

    pub async fn read<V: DeserializeOwned>(&mut self, key: &str) -> Result<Option<V>, StorageError> {
        Ok(self.get(key).await?.and_then(|text| self.parse(key, &text)))
    }

    pub async fn header(&mut self, id: GameId) -> Result<Option<GameHeader>, StorageError> {
        self.read(&format!("{GAMES}{id}")).await
    }

    /// Pages with no header are those of a game whose header was damaged. They join the next copy that a tab sends.
    async fn header_or_new(&mut self, id: GameId) -> Result<GameHeader, StorageError> {
        if let Some(header) = self.header(id).await? {
            return Ok(header);
        }
        let pages = self.all_under(&pages_of(id)).await?.len() as u32;
        Ok(GameHeader { game: SavedGame::empty(id), pages, revision: 0, log_writes: 0 })
    }

    /// Removes a game's line in the list, when there is no header to give its key.
    async fn unlist(&mut self, id: GameId) -> Result<(), StorageError> {
        let listed = self.all_under(LIST).await?.into_iter().filter(|(key, _)| id_in(key) == Some(id));
        listed.for_each(|(key, _)| self.remove(key));
        Ok(())
    }

    pub async fn achievement(&mut self, id: GameId) -> Result<Option<Achievement>, StorageError> {
        self.read(&format!("{ACHIEVEMENTS}{id}")).await
    }

    pub async fn achievements(&mut self) -> Result<Vec<(GameId, Achievement)>, StorageError> {
        let entries = self.all_under(ACHIEVEMENTS).await?;
        Ok(entries.iter().filter_map(|(key, text)| Some((id_in(key)?, self.parse(key, text)?))).collect())
    }

    /// The log, and how many of its pages could be read.
    pub async fn log(&mut self, id: GameId) -> Result<(Vec<Edit>, u32), StorageError> {
        let entries = self.all_under(&pages_of(id)).await?;
        let pages: Vec<Vec<Edit>> = entries.iter().filter_map(|(key, text)| self.parse(key, text)).collect();
        let count = pages.len() as u32;
        Ok((pages.into_iter().flatten().collect(), count))
    }

    /// Removes the pages of a log, and returns their edits.
    pub fn take_log(&mut self, pages: Vec<(String, String)>) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (key, text) in pages {
            edits.extend(self.parse::<Vec<Edit>>(&key, &text).unwrap_or_default());
            self.remove(key);
        }
        edits
    }

    pub async fn game(&mut self, id: GameId, unless_at: Option<u32>) -> Result<GameLookup, StorageError> {
        let key = format!("{GAMES}{id}");
        let Some(text) = self.get(&key).await? else { return Ok(GameLookup::NotFound) };
        let Some(GameHeader { game, pages, revision, .. }) = self.parse(&key, &text) else {
            return Ok(GameLookup::Damaged);
        };
        if unless_at == Some(revision) {
            return Ok(GameLookup::Unchanged);
        }
        let (edits, readable) = self.log(id).await?;
        Ok(GameLookup::Game { saved: SavedGame { edits, ..game }, revision, is_damaged: readable < pages })
    }

    pub async fn game_with_line(&mut self, lines: &[Key]) -> Result<GameLookup, StorageError> {
        for prefix in lines.iter().copied().map(games_with_line) {
            if let Some(id) = self.under(&prefix, &prefix, 1).await?.first().and_then(|(key, _)| id_in(key)) {
                return self.game(id, None).await;
            }
        }
        Ok(GameLookup::NotFound)
    }

    /// A page of the list, and the key to go on from.
    pub async fn list(
        &mut self,
        after: Option<&str>,
        limit: u32,
    ) -> Result<(Vec<ListedGame>, Option<String>), StorageError> {
        let entries = self.under(LIST, after.unwrap_or(LIST), limit).await?;
        let next = entries.last().filter(|_| entries.len() == limit as usize).map(|(key, _)| key.clone());
        let mut games = Vec::new();
        for (key, text) in &entries {
            if let Some(id) = id_in(key) {
                games.push(self.listing(id, text).await?);
            }
        }
        Ok((games, next))
    }

    /// Reads a line of the list. The header stands in for a damaged one, so that its game can be opened or deleted.
    pub async fn listing(&mut self, id: GameId, text: &str) -> Result<ListedGame, StorageError> {
        if let Ok(listed) = serde_json::from_str(text) {
            return Ok(listed);
        }
        let header = self.header(id).await?;
        Ok(header.map_or(ListedGame { id, ..ListedGame::default() }, |header| ListedGame::of(&header.game)))
    }

    pub async fn apply(&mut self, change: &Change, response: &mut Response) -> Result<(), StorageError> {
        match change {
            Change::Game(game) => drop(self.merge_game(game, response).await?),
            Change::Achievement(id, achievement) => {
                if self.achievement(*id).await?.is_none_or(|stored| achievement.precedes(&stored)) {
                    self.put(format!("{ACHIEVEMENTS}{id}"), achievement);
                    response.update.achievements.push((*id, achievement.clone()));
                }
            }
            Change::Profile(changed) => {
                self.merge_profile(changed).await?;
                response.update.has_profile = true;
            }
            Change::Collection(part) => {
                self.merge_collection(part).await?;
                response.update.has_collections = true;
            }
            Change::Evaluation(position, evaluation) => self.merge_evaluation(*position, evaluation).await?,
            Change::RestoreBranch(id, at) => self.restore_branch(*id, *at, response).await?,
            Change::Purge(id, at) => self.purge(*id, *at, response).await?,
        }
        Ok(())
    }

    /// A game that the player brings in comes back with all its branches, even if it or they were deleted here.
    pub async fn import_game(
        &mut self,
        game: &SavedGame,
        response: &mut Response,
    ) -> Result<MergeOutcome, StorageError> {
        let (game, stored) = (&*game.upgraded(), self.header(game.id).await?.map(|header| header.game));
        if game.has_main_line()
            && stored.as_ref().is_some_and(|stored| !stored.has_main_line())
            && let GameLookup::Game { mut saved, .. } = self.game(game.id, None).await?
            && let Some(upgrade) = saved.upgrade()
        {
            self.merge_game(&upgrade, response).await?;
        }
        let outcome = match stored.map(|stored| stored.deleted_at()) {
            None => return self.merge_game(game, response).await,
            Some(None) => self.merge_game(game, response).await?,
            Some(Some(at)) => self.merge_game(&game.clone().undeleted(at.next(0)), response).await?,
        };
        let has_revived = self.add_back(game.id, |log| log.reviving(&MergedLog::of(&game.edits)), response).await?;
        Ok(if has_revived && outcome == MergeOutcome::Unchanged { MergeOutcome::Updated } else { outcome })
    }

    /// Part of a game that is not here is kept, unlisted. The rest may come from a journal.
    pub async fn merge_game(
        &mut self,
        change: &SavedGame,
        response: &mut Response,
    ) -> Result<MergeOutcome, StorageError> {
        let id = change.id;
        let mut header = self.header_or_new(id).await?;
        let (was_whole, was_deleted) = (header.game.is_whole, header.game.is_deleted());
        let before = (was_whole && !was_deleted).then(|| header.game.about());
        header.game.merge_fields(change);
        let (is_whole, is_deleted) = (header.game.is_whole, header.game.is_deleted());
        let was_purged = was_deleted && !was_whole;
        if was_purged && is_deleted && change.is_whole {
            return Ok(MergeOutcome::Unchanged);
        }
        if let Some(before) = &before {
            self.remove(list_key(id, before.updated));
            if let Some(line) = before.line {
                self.remove(format!("{}{id}", games_with_line(line)));
            }
        }
        let deleted_at = header.game.deleted_at().filter(|_| !was_deleted);
        // A game whose header was damaged stays listed until it is deleted, or is whole again.
        if !was_whole && (deleted_at.is_some() || is_whole && header.pages > 0) {
            self.unlist(id).await?;
        }
        if is_deleted {
            response.update.games.push((id, None));
        } else if is_whole {
            self.index(&header.game, response);
        } else if was_purged || !change.edits.is_empty() {
            response.missing.push(id);
        }
        let has_grown = self.extend_log(&mut header, change).await?;
        // Part of a game could not be restored.
        if let Some(at) = deleted_at.filter(|_| !is_whole) {
            self.erase(&mut header, at).await?;
        }
        self.update_trash(&header.game, change, response).await?;
        let outcome = match before {
            None => MergeOutcome::Added,
            Some(before) if has_grown || before.name != header.game.about().name => MergeOutcome::Updated,
            Some(_) => MergeOutcome::Unchanged,
        };
        self.put_header(header, response);
        Ok(outcome)
    }

    pub fn put_header(&mut self, mut header: GameHeader, response: &mut Response) {
        response.written.push((header.game.id, header.revision));
        header.revision = header.revision.wrapping_add(1);
        let pages = pages_of(header.game.id);
        let has_new_pages = self.writes.range(pages.clone()..pages + "~").next().is_some();
        header.log_writes = header.log_writes.wrapping_add(has_new_pages.into());
        self.put(format!("{GAMES}{}", header.game.id), &header);
    }

    /// Writes a log that has no pages yet, or whose pages have been taken.
    pub fn put_log(&mut self, header: &mut GameHeader, edits: &[Edit]) {
        self.put(page_key(header.game.id, 0), &edits);
        header.pages = 1;
    }

    /// Removes all of a game but the time of its deletion, which keeps an older change from bringing it back.
    pub async fn erase(&mut self, header: &mut GameHeader, at: Timestamp) -> Result<(), StorageError> {
        let id = header.game.id;
        for prefix in [pages_of(id), format!("{DAMAGED}{}", pages_of(id)), format!("{DAMAGED}{GAMES}{id}/")] {
            self.all_under(&prefix).await?.into_iter().for_each(|(key, _)| self.remove(key));
        }
        self.remove(format!("{INDEX}{GAMES}{id}"));
        header.pages = 0;
        header.game = SavedGame::deletion(id, at);
        Ok(())
    }

    fn index(&mut self, game: &SavedGame, response: &mut Response) {
        let (id, about) = (game.id, game.about());
        let listed = ListedGame::of(game);
        self.put(list_key(id, about.updated), &listed);
        if let Some(line) = about.line {
            self.put(format!("{}{id}", games_with_line(line)), &id);
        }
        response.update.games.push((id, Some(listed)));
    }

    /// Adds a change's edits to the log, and tells whether the game has more in it than before.
    async fn extend_log(&mut self, header: &mut GameHeader, change: &SavedGame) -> Result<bool, StorageError> {
        let id = change.id;
        if change.is_whole && header.pages == 0 {
            self.put_log(header, &change.edits);
            return Ok(!change.edits.is_empty());
        }
        if change.is_whole {
            return self.merge_log(header, &change.edits).await;
        }
        if change.edits.is_empty() {
            return Ok(false);
        }
        // The first page has the whole game as it came, and may be large.
        let last = if header.pages > 1 { self.get(&page_key(id, header.pages - 1)).await? } else { None };
        let with_room = last.filter(|text| text.len() < FULL_PAGE).and_then(|text| serde_json::from_str(&text).ok());
        header.pages = header.pages.saturating_add(with_room.is_none().into());
        let mut page: Vec<Edit> = with_room.unwrap_or_default();
        page.extend_from_slice(&change.edits);
        self.put(page_key(id, header.pages - 1), &page);
        Ok(true)
    }

    /// Merges a whole game's edits into its log, and tells whether the game has more in it than before.
    async fn merge_log(&mut self, header: &mut GameHeader, whole: &[Edit]) -> Result<bool, StorageError> {
        let id = header.game.id;
        let pages = self.all_under(&pages_of(id)).await?;
        // A page that the database cannot read has no text to set aside, and may be readable later. So it stays.
        if pages.iter().any(|(_, text)| text == UNREADABLE) {
            self.put(page_key(id, header.pages), &whole);
            header.pages = header.pages.saturating_add(1);
            return Ok(true);
        }
        // Most of the game may be here already, so the log is written anew, without the repeats.
        let mut edits = self.take_log(pages);
        let had = MergedLog::of(&edits).live_count();
        edits.extend_from_slice(whole);
        let merged = MergedLog::of(&edits);
        let has_grown = merged.live_count() > had;
        self.put_log(header, &merged.compacted());
        Ok(has_grown)
    }
}
