//! Writes a backup, a part to each request. Deletions are left out, so that importing a backup never removes anything.

use super::{MAX_BACKUP_PIECE, OPENING, gzip::pack};
use crate::store::{
    Change, GameLookup, ListedGame, SavedGame, StorageError, Transaction,
    database::Overlay,
    merged_log::MergedLog,
    tables::{ACHIEVEMENTS, GAMES, id_in},
};
use std::{collections::BTreeMap, rc::Rc};
use takeback_records::game::GameId;

/// A part is small enough that writing it never holds up the page, unless one game is larger.
const PART_BYTES: usize = 1 << 20;
const MAX_PART_GAMES: usize = 200;

/// Each game, with its line in the list if it has one.
type Plan = Vec<(GameId, Option<ListedGame>)>;

/// How far a backup has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupCursor {
    /// The games that the tab holds, which stand in for stored copies that cannot be read.
    held: Rc<Vec<SavedGame>>,
    /// `None` until the first part is written.
    plan: Option<Rc<Plan>>,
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
    pub missing: Vec<ListedGame>,
    /// Games that are in the backup without some of their moves.
    pub incomplete: Vec<ListedGame>,
    /// How many achievements are left out, with one more for the profile if that is.
    pub other_missing: usize,
}

impl BackupContents {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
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
        for (id, listed) in plan.iter().skip(done).take(MAX_PART_GAMES) {
            done += 1;
            let game = self.whole_game(*id, &cursor.held).await?.map(|(saved, is_damaged)| {
                let incomplete = is_damaged.then(|| ListedGame::of(&saved));
                let edits = MergedLog::of(&saved.edits).without_deletions();
                (json(&Change::Game(SavedGame { edits, ..saved })), incomplete)
            });
            // An entry that is too large to import would spoil the whole file.
            let Some((entry, incomplete)) = game.filter(|(entry, _)| entry.len() <= MAX_BACKUP_PIECE) else {
                contents.missing.extend(listed.clone());
                continue;
            };
            contents.games += 1;
            contents.incomplete.extend(incomplete);
            text.extend([",\n", &entry]);
            if text.len() > PART_BYTES {
                break;
            }
        }
        let next = (done < plan.len()).then(|| BackupCursor { done, ..cursor.clone() });
        text.extend(next.is_none().then_some("\n]}\n"));
        Ok(BackupPart { bytes: pack(&text).into(), contents, next })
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
        Ok(BackupPart {
            bytes: pack(&text).into(),
            contents: BackupContents { other_missing, ..BackupContents::default() },
            next: Some(BackupCursor { plan: Some(Rc::new(plan.into_iter().collect())), ..cursor.clone() }),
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
