//! Moves into the database what lies in `localStorage`: version 1's games, and the journals of closed tabs.
//!
//! The database answers late, and a page that is being left cannot wait. So the page writes what is unsaved to
//! a journal, which takes effect at once, and the next page to start picks it up.

use super::{
    Change, Database, Fault, Found, Request, Store, Transaction, database::Overlay, tree::Tree, version1,
    version1::LoadError,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const JOURNALS: &str = "takeback:unsaved:";

pub fn write_journal(changes: &[Rc<Change>]) -> String {
    serde_json::to_string(changes).unwrap_or_default()
}

/// An entry of `localStorage`, and what it holds.
#[derive(Serialize, Deserialize)]
pub struct Leftover {
    pub key: String,
    pub text: String,
    changes: Vec<Change>,
    /// One that is not stays where it is.
    is_readable: bool,
}

impl Leftover {
    pub fn of_journal((key, text): (String, String)) -> Self {
        let changes = serde_json::from_str(&text).ok().ok_or(LoadError::Damaged(String::new()));
        Self::new(key, text, changes)
    }

    /// The page leaves this to a worker, since few visits need it.
    pub fn of_version_1((key, text): (String, String)) -> Self {
        let changes = version1::upgrade(&key, &text);
        Self::new(key, text, changes)
    }

    fn new(key: String, text: String, changes: Result<Vec<Change>, LoadError>) -> Self {
        let is_readable = changes.is_ok();
        // Unreadable settings or results are no game to list.
        let is_a_game = key.starts_with(JOURNALS) || key.starts_with(version1::GAMES);
        let kept_as_text = |fault| is_a_game.then(|| version1::unreadable(&key, &text, &fault)).into_iter().collect();
        Self { changes: changes.unwrap_or_else(kept_as_text), key, text, is_readable }
    }
}

impl<D: Database> Store<D> {
    /// Returns the entries that may now be removed: those that were saved, and then read back.
    ///
    /// It can be cut off at any point, since adopting an entry twice changes nothing.
    pub async fn adopt<'a>(&self, leftovers: &'a [Leftover]) -> Vec<&'a Leftover> {
        /// Enough to share the cost of a transaction, and few enough to fit a database that is nearly full.
        const BATCH: usize = 25;
        let mut adopted = Vec::new();
        let mut inherited = Vec::new();
        for batch in leftovers.chunks(BATCH) {
            let changes: Vec<Change> = batch.iter().flat_map(|leftover| leftover.changes.clone()).collect();
            let request = Request { changes: changes.iter().cloned().map(Rc::new).collect(), query: None };
            if self.answer(&request).await.fault.is_none() && self.holds(&changes).await == Ok(true) {
                adopted.extend(batch.iter().filter(|leftover| leftover.is_readable));
            } else {
                inherited.extend(changes);
            }
        }
        let (deletions, others): (Vec<_>, Vec<_>) =
            inherited.into_iter().partition(|change| change.deletes().is_some());
        self.inherited.replace(others.into_iter().chain(deletions).collect());
        adopted
    }

    async fn holds(&self, changes: &[Change]) -> Result<bool, Fault> {
        let mut tables = Overlay::over(Some(self.database.begin().await?));
        for change in changes {
            if !has(&mut tables, change).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

async fn has(tables: &mut Overlay<impl Transaction>, change: &Change) -> Result<bool, Fault> {
    Ok(match change {
        Change::Achievement(id, _) => tables.achievement(*id).await?.is_some(),
        Change::Profile(profile) => tables.profile().await?.covers(profile),
        Change::Game(game) => match tables.game(game.id, None).await? {
            Found::Game { saved, .. } if saved.is_deleted() => true,
            Found::Game { saved, .. } => {
                let has_fields = saved.about.covers(&game.about) && saved.state.covers(&game.state);
                has_fields && Tree::of(&saved.edits).covers(&Tree::of(&game.edits))
            }
            Found::Nothing | Found::Unchanged | Found::Damaged => false,
        },
    })
}
