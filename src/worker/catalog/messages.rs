//! What the page asks of the catalog, and the catalog's replies.

use crate::{
    store::{Cursor, ImportCounts, InputFile},
    worker::{PositionData, Reading},
};
use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes};
use std::{fmt, rc::Rc};
use takeback_records::{
    ReadError, Warning,
    database::{Filter, GameDetails, MoveStats},
    game::{GameId, Key},
};
use takeback_rules::row::Rule;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CatalogRequest {
    /// Tells a request from one before it that asked the same.
    pub number: u32,
    pub now: u64,
    /// The player's games that were saved since the last request. With `None`, any may have been.
    pub changed: Option<Vec<GameId>>,
    pub task: CatalogTask,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CatalogTask {
    Search(Search),
    /// Finds a game, at a position if it has that.
    Open(GameRef, Option<PositionData>),
    /// Writes games as SGF.
    Export(Selection),
    Edit(Key, CollectionEdit),
    /// Adds some games. With no files, the last ones are continued.
    Import(ImportOptions, Rc<[InputFile]>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    #[default]
    Everything,
    MyGames,
    Collection(Key),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub scope: Scope,
    pub filter: Filter,
    /// Only games that reach this position are found, the player's own among them.
    pub position: Option<PositionData>,
    /// How many games to list.
    pub limit: usize,
}

/// The games that the player has ticked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub games: Vec<GameRef>,
    /// A search whose games are ticked too, listed or not. Its limit is their number.
    pub search: Option<Search>,
    /// The search's games that are unticked.
    pub left_out: Vec<GameRef>,
}

impl Selection {
    pub fn count(&self) -> usize {
        self.games.len() + self.search.as_ref().map_or(0, |search| search.limit.saturating_sub(self.left_out.len()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GameRef {
    Own(GameId),
    Collected { collection: Key, chunk: Key, place: usize },
}

impl fmt::Display for GameRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own(id) => id.fmt(f),
            Self::Collected { collection, chunk, place } => write!(f, "{collection}/{chunk}/{place}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CollectionEdit {
    Rename(String),
    Delete,
    Restore,
    Purge,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportOptions {
    /// The collection's name. With `None`, the games are the player's own.
    pub collection: Option<String>,
    pub reading: Reading,
    /// The rule of the games whose files name none.
    pub rule: Option<Rule>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CatalogReply {
    Found(Found),
    /// One of the player's games, and where to open it.
    Located(GameId, Option<Cursor>),
    /// A collection's game, as the JSON of a saved game.
    Opened(String),
    NotFound,
    /// The games that were written, and their SGF.
    Exported(Vec<GameRef>, #[serde(with = "As::<Bytes>")] Vec<u8>),
    Edited,
    Imported(ImportStep),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub collections: Vec<Collection>,
    pub total: usize,
    /// The latest first.
    pub games: Vec<(GameRef, GameDetails)>,
    /// What was played from the search's position.
    pub moves: Vec<MoveStats>,
    /// In a search by fields and with no position: the player's games that have those fields.
    pub own: Vec<GameId>,
}

impl Found {
    /// The collections that are not deleted.
    pub fn live_collections(&self) -> impl Iterator<Item = &Collection> {
        self.collections.iter().filter(|collection| collection.deleted_at.is_none())
    }

    pub fn deleted_collections(&self) -> impl Iterator<Item = &Collection> {
        self.collections.iter().filter(|collection| collection.deleted_at.is_some())
    }

    pub fn collection_of(&self, game: GameRef) -> Option<&Collection> {
        let GameRef::Collected { collection: id, .. } = game else { return None };
        self.collections.iter().find(|collection| collection.id == id)
    }

    pub fn has_scope(&self, scope: Scope) -> bool {
        let Scope::Collection(id) = scope else { return true };
        self.live_collections().any(|collection| collection.id == id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub id: Key,
    pub name: String,
    pub games: usize,
    /// Whether some of its games cannot be read.
    pub is_damaged: bool,
    pub deleted_at: Option<u64>,
}

/// What one step of an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportStep {
    /// The games in the files that this step began.
    pub found: usize,
    pub collected: ImportCounts,
    /// The JSON of the changes that add games to the player's own: books, replays, or all if that was asked for.
    pub own: Option<String>,
    pub unplayable: usize,
    /// The files with no games, by name.
    pub skipped: Vec<(String, ReadError)>,
    pub warnings: ImportWarnings,
    pub has_more: bool,
}

/// A summary of many games' warnings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportWarnings {
    /// What was said of whole files, each with its number of games.
    pub of_files: Vec<(Warning, usize)>,
    /// How many games have a warning of their own.
    pub games: usize,
    /// The first of those games, by name.
    pub first: Option<(String, Warning)>,
}

impl ImportWarnings {
    pub(super) fn of_game(name: &str, warnings: Vec<Warning>) -> Self {
        use Warning::*;
        let (of_files, own): (Vec<_>, Vec<_>) = warnings.into_iter().partition(|warning| {
            matches!(
                warning,
                AssumedEncoding(_)
                    | AssumedSize(_)
                    | AssumedRule(_)
                    | RuleFromTournament(_)
                    | DamagedText
                    | Truncated
                    | UnreadableTag
            )
        });
        let first = own.into_iter().next().map(|warning| (name.into(), warning));
        Self {
            of_files: of_files.into_iter().map(|warning| (warning, 1)).collect(),
            games: first.is_some().into(),
            first,
        }
    }

    pub fn add(&mut self, more: Self) {
        for (warning, games) in more.of_files {
            match self.of_files.iter_mut().find(|(known, _)| *known == warning) {
                Some((_, count)) => *count += games,
                None => self.of_files.push((warning, games)),
            }
        }
        self.games += more.games;
        self.first = self.first.take().or(more.first);
    }
}
