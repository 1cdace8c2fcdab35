//! Writes a backup, a part to each request. Deletions are left out, so that importing a backup never removes anything.

use super::{MAX_BACKUP_PIECE, OPENING, gzip::pack};
use crate::store::{
    Change, CollectionPart, GameLookup, ListedGame, SavedGame, StorageError, Transaction, collection_key,
    database::{Overlay, UNREADABLE},
    evaluations::EVALUATIONS,
    merged_log::MergedLog,
    tables::{ACHIEVEMENTS, GAMES, id_in},
};
use std::{collections::BTreeMap, rc::Rc};
use takeback_records::game::{GameId, Key};

/// A part is small enough that writing it never holds up the page, unless one game is larger.
const PART_BYTES: usize = 1 << 20;
const MAX_PART_ENTRIES: usize = 200;

/// One entry that a backup is to have.
#[derive(Debug, PartialEq, Eq)]
enum Planned {
    /// A game, with its line in the list if it has one.
    Game(GameId, Option<Box<ListedGame>>),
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
        for planned in plan.iter().skip(done).take(MAX_PART_ENTRIES) {
            done += 1;
            let entry = match *planned {
                Planned::Game(id, ref listed) => {
                    self.game_entry(id, listed.as_deref(), &cursor.held, &mut contents).await?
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
        let next = (done < plan.len()).then(|| BackupCursor { done, ..cursor.clone() });
        text.extend(next.is_none().then_some("\n]}\n"));
        Ok(BackupPart { bytes: pack(&text).into(), contents, next })
    }

    async fn game_entry(
        &mut self,
        id: GameId,
        listed: Option<&ListedGame>,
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
            contents.missing.extend(listed.cloned());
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

        let headers = self.all_under(GAMES).await?;
        let ids = headers.iter().filter_map(|(key, _)| id_in(key)).chain(cursor.held.iter().map(|game| game.id));
        let mut plan: BTreeMap<GameId, Option<ListedGame>> = ids.map(|id| (id, None)).collect();
        // The list has the names of games whose headers are damaged or gone.
        plan.extend(self.list(None, u32::MAX).await?.0.into_iter().map(|listed| (listed.id, Some(listed))));
        let mut plan: Vec<_> = plan.into_iter().map(|(id, listed)| Planned::Game(id, listed.map(Box::new))).collect();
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
