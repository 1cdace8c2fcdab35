//! Writes a backup, a part to each request. Deletions are left out, so that importing a backup never removes anything.

use super::{MAX_BACKUP_PIECE, OPENING, gzip::pack};
use crate::store::{
    Change, CollectionPart, GameLookup, ListedGame, SavedGame, StorageError, Transaction, collection_key,
    database::{Overlay, UNREADABLE},
    evaluations::EVALUATIONS,
    merged_log::MergedLog,
    tables::{ACHIEVEMENTS, GAMES, LIST, id_in, ranges_of_games},
};
use std::{collections::BTreeMap, ops::RangeInclusive, rc::Rc};
use takeback_records::game::{GameId, Key};

/// A part is small enough that writing it never holds up the page, unless one game is larger.
const PART_BYTES: usize = 1 << 20;
const PART_ENTRIES: RangeInclusive<usize> = 2..=250;

/// One entry that a backup is to have.
#[derive(Debug, PartialEq, Eq)]
enum Planned {
    /// A game, with the key of its line in the list if it has one.
    Game(GameId, Option<String>),
    /// A collection's name, or one of its chunks.
    Collection(Key, Option<Key>),
    Evaluation(Key),
}

/// How far a backup has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupCursor {
    /// The games that the tab holds, which stand in for stored copies that cannot be read.
    held: Rc<Vec<SavedGame>>,
    /// `None` until the first part is written.
    plan: Option<Rc<Vec<Planned>>>,
    done: usize,
    /// How many entries the last part had. The next reads twice as many ahead, so large games come a few at a time.
    last_entries: usize,
}

impl BackupCursor {
    pub fn start(held: Vec<SavedGame>) -> Self {
        Self { held: Rc::new(held), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackupPart {
    pub bytes: Rc<[u8]>,
    pub contents: BackupContents,
    /// `None` if this part is the last.
    pub next: Option<BackupCursor>,
}

/// What a backup holds, and what it lacks because that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupContents {
    pub games: usize,
    pub collections: usize,
    pub missing: Vec<ListedGame>,
    /// Games that are in the backup without some of their moves.
    pub incomplete: Vec<ListedGame>,
    /// How many achievements and parts of collections are left out, with one more for the profile if that is.
    pub other_missing: usize,
}

impl BackupContents {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.collections += other.collections;
        self.missing.extend(other.missing);
        self.incomplete.extend(other.incomplete);
        self.other_missing += other.other_missing;
    }
}

fn json(change: &Change) -> String {
    serde_json::to_string(change).unwrap_or_default()
}

impl<T: Transaction> Overlay<T> {
    pub async fn backup_part(&mut self, cursor: &BackupCursor) -> Result<BackupPart, StorageError> {
        let Some(plan) = &cursor.plan else { return self.first_part(cursor).await };
        let (mut text, mut contents, mut done) = (String::new(), BackupContents::default(), cursor.done);
        let count = (2 * cursor.last_entries).clamp(*PART_ENTRIES.start(), *PART_ENTRIES.end());
        let part = &plan[done..plan.len().min(done + count)];
        let mut games =
            part.iter().filter_map(|planned| if let Planned::Game(id, _) = planned { Some(*id) } else { None });
        if let Some((first, last)) = games.next().zip(games.next_back()) {
            self.read_ahead(ranges_of_games(first, last).into()).await;
        }
        for planned in part {
            done += 1;
            let entry = match *planned {
                Planned::Game(id, ref list_key) => {
                    self.game_entry(id, list_key.as_deref(), &cursor.held, &mut contents).await?
                }
                Planned::Collection(id, chunk) => {
                    let text = self.get(&collection_key(id, chunk)).await?.filter(|text| text != UNREADABLE);
                    contents.collections += usize::from(chunk.is_none());
                    contents.other_missing += usize::from(text.is_none());
                    let part = text.map(|text| CollectionPart { id, chunk, text });
                    contents.games += part.as_ref().map_or(0, CollectionPart::games);
                    part.map(|part| json(&Change::Collection(part)))
                }
                Planned::Evaluation(position) => {
                    self.evaluation(position).await?.map(|saved| json(&Change::Evaluation(position, saved)))
                }
            };
            text.extend(entry.iter().flat_map(|entry| [",\n", entry]));
            if text.len() > PART_BYTES {
                break;
            }
        }
        let next =
            (done < plan.len()).then(|| BackupCursor { done, last_entries: done - cursor.done, ..cursor.clone() });
        text.extend(next.is_none().then_some("\n]}\n"));
        Ok(BackupPart { bytes: pack(&text).into(), contents, next })
    }

    async fn game_entry(
        &mut self,
        id: GameId,
        list_key: Option<&str>,
        held: &[SavedGame],
        contents: &mut BackupContents,
    ) -> Result<Option<String>, StorageError> {
        let game = self.whole_game(id, held).await?.map(|(saved, is_damaged)| {
            let incomplete = is_damaged.then(|| ListedGame::of(&saved));
            let edits = MergedLog::of(&saved.edits).without_deletions();
            (json(&Change::Game(SavedGame { edits, ..saved })), incomplete)
        });
        // An entry that is too large to import would spoil the whole file.
        let Some((entry, incomplete)) = game.filter(|(entry, _)| entry.len() <= MAX_BACKUP_PIECE) else {
            if let Some(key) = list_key
                && let Some(text) = self.get(key).await?
            {
                contents.missing.push(self.listing(id, &text).await?);
            }
            return Ok(None);
        };
        contents.games += 1;
        contents.incomplete.extend(incomplete);
        Ok(Some(entry))
    }

    /// The profile and the achievements.
    async fn first_part(&mut self, cursor: &BackupCursor) -> Result<BackupPart, StorageError> {
        let (profile, is_profile_whole) = self.profile().await?;
        let stored = self.all_under(ACHIEVEMENTS).await?.len();
        let achievements = self.achievements().await?;
        let other_missing = stored.saturating_sub(achievements.len()) + usize::from(!is_profile_whole);
        let mut text = format!("{OPENING}\n{}", json(&Change::Profile(profile)));
        for (id, achievement) in achievements {
            text.extend([",\n", &json(&Change::Achievement(id, achievement))]);
        }

        // In the order of their keys, so that a part's games lie together in the database.
        let mut games = BTreeMap::new();
        let stored = self.keys_under(GAMES).await?;
        for id in stored.iter().filter_map(|key| id_in(key)).chain(cursor.held.iter().map(|game| game.id)) {
            games.insert(id.to_string(), Planned::Game(id, None));
        }
        // The list has the names of games whose headers are damaged or gone.
        for key in self.keys_under(LIST).await? {
            games.extend(id_in(&key).map(|id| (id.to_string(), Planned::Game(id, Some(key)))));
        }
        let mut plan: Vec<Planned> = games.into_values().collect();
        plan.extend(self.collection_parts().await?.into_iter().map(|(id, chunk)| Planned::Collection(id, chunk)));
        plan.extend(self.keys_under(EVALUATIONS).await?.iter().filter_map(|key| id_in(key)).map(Planned::Evaluation));
        Ok(BackupPart {
            bytes: pack(&text).into(),
            contents: BackupContents { other_missing, ..BackupContents::default() },
            next: Some(BackupCursor { plan: Some(Rc::new(plan)), ..cursor.clone() }),
        })
    }

    /// A game, and whether some of its moves could not be read.
    async fn whole_game(&mut self, id: GameId, held: &[SavedGame]) -> Result<Option<(SavedGame, bool)>, StorageError> {
        let (mut saved, is_damaged) = match self.game(id, None).await? {
            GameLookup::Game { saved, is_damaged, .. } => (saved, is_damaged),
            GameLookup::Unchanged | GameLookup::Damaged | GameLookup::NotFound => (SavedGame::empty(id), false),
        };
        if let Some(copy) = held.iter().find(|game| game.id == id && (is_damaged || !saved.is_whole)) {
            saved.merge(copy);
        }
        Ok((saved.is_whole && !saved.is_deleted()).then_some((saved, is_damaged)))
    }
}
