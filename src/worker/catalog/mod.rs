//! The catalog: collections of games, and an index of them and of the player's own games.
//!
//! It lives in a worker of its own, which keeps the index in memory and reads the database itself. The index is also
//! cached in the database. Whatever is missing from the cache is built again from the games.

mod collections;
mod import;
mod messages;
mod own_games;
mod search;

pub use messages::{
    CatalogReply, CatalogRequest, CatalogTask, Collection, CollectionEdit, Found, GameRef, ImportOptions, ImportStep,
    ImportWarnings, Scope, Search, Selection,
};

use super::{JobError, PositionData, Report, decode, encode, files};
use crate::store::{
    Cursor, Database, OnUnreadable, Overlay, SavedGame, StorageError, Timestamp, Transaction, Writes, first_copy_of,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use collections::LoadedCollection;
use import::Importer;
use own_games::OwnGames;
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use takeback_records::{
    AnyGame, Format,
    book::find_position,
    export,
    game::{Key, RowGame},
};

/// A cache of another version is built again.
const INDEX_VERSION: u32 = 1;

pub struct Catalog<D> {
    database: D,
    collections: BTreeMap<Key, LoadedCollection>,
    own: OwnGames,
    importer: Option<Importer>,
}

impl From<StorageError> for JobError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

fn to_cache(value: &impl Serialize) -> Option<String> {
    Some(BASE64_STANDARD.encode(encode(&(INDEX_VERSION, value))))
}

fn from_cache<T: DeserializeOwned>(text: &str) -> Option<T> {
    let (version, value): (u32, T) = decode(&BASE64_STANDARD.decode(text).ok()?)?;
    (version == INDEX_VERSION).then_some(value)
}

fn to_sgf(game: &RowGame) -> Option<String> {
    String::from_utf8(export(&AnyGame::Row(game.clone()), &game.name, Format::Sgf).ok()?.bytes).ok()
}

impl<D: Database> Catalog<D> {
    pub fn new(database: D) -> Self {
        Self { database, collections: BTreeMap::new(), own: OwnGames::default(), importer: None }
    }

    pub async fn handle(&mut self, request: &CatalogRequest) -> Report {
        self.own.mark_changed(request.changed.as_deref());
        let reply = self.run(&request.task, request.now).await;
        if reply.is_err() {
            self.database.reconnect();
        }
        reply.map_or_else(Report::Failed, Report::Catalog)
    }

    async fn run(&mut self, task: &CatalogTask, now: u64) -> Result<CatalogReply, JobError> {
        self.load_collections(now).await?;
        Ok(match task {
            CatalogTask::Search(search) => CatalogReply::Found(self.search(search).await?),
            CatalogTask::Open(game, position) => self.open(*game, position.as_ref(), now).await?,
            CatalogTask::Export(selection) => self.export(selection).await?,
            CatalogTask::Edit(id, edit) => self.edit(*id, edit, now).await.map(|()| CatalogReply::Edited)?,
            CatalogTask::Import(options, files) => CatalogReply::Imported(self.import(options, files, now).await?),
        })
    }

    /// The transaction has ended on return, so that no long computation holds up the page's saves.
    async fn read<T>(
        &self,
        reader: impl AsyncFnOnce(&mut Overlay<D::Transaction>) -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        let mut tables = Overlay::over(Some(self.database.begin().await?), OnUnreadable::Skip);
        let value = reader(&mut tables).await?;
        tables.transaction.ok_or(StorageError::Lost)?.commit(&Writes::new()).await?;
        Ok(value)
    }

    async fn write(&self, writes: &Writes) -> Result<(), StorageError> {
        if writes.is_empty() { Ok(()) } else { self.database.begin().await?.commit(writes).await }
    }

    async fn open(&self, game: GameRef, position: Option<&PositionData>, now: u64) -> Result<CatalogReply, JobError> {
        let found = match game {
            GameRef::Own(id) => self.own_game(id).await?.map(|(game, _)| game),
            GameRef::Collected { collection, chunk, place } => {
                let games = self.chunk(collection, chunk).await?.unwrap_or_default();
                let sgf = games.get(place);
                sgf.and_then(|sgf| {
                    let mut game = collections::read_game(sgf, now)?;
                    game.id = first_copy_of(Key::of_text(sgf));
                    Some(game)
                })
            }
        };
        let Some(mut record) = found else { return Ok(CatalogReply::NotFound) };
        let position = position.map(PositionData::position).transpose()?;
        let history = record.history_with_main_line_first();
        let node = position.and_then(|position| find_position(&history, &position));
        if let Some(node) = node {
            record.history.jump(history.end_after(node));
            record.history.jump(node);
        }
        Ok(match game {
            GameRef::Own(id) => CatalogReply::Located(id, node.map(|_| Cursor::of(&record))),
            GameRef::Collected { .. } => {
                CatalogReply::Opened(files::json(&SavedGame::whole(&record, now, Timestamp::EARLIEST)))
            }
        })
    }

    async fn export(&mut self, Selection { games, search, left_out }: &Selection) -> Result<CatalogReply, JobError> {
        let mut wanted = games.clone();
        if let Some(search) = search {
            wanted.extend(
                self.search(search)
                    .await?
                    .games
                    .into_iter()
                    .map(|(game, _)| game)
                    .filter(|game| !left_out.contains(game)),
            );
        }
        let (mut written, mut text, mut chunks) = (Vec::new(), String::new(), BTreeMap::new());
        for game in wanted {
            let sgf = match game {
                GameRef::Own(id) => self.own_game(id).await?.and_then(|(game, _)| to_sgf(&game)),
                GameRef::Collected { collection, chunk, place } => {
                    if !chunks.contains_key(&chunk) {
                        chunks.extend([(chunk, self.chunk(collection, chunk).await?.unwrap_or_default())]);
                    }
                    chunks[&chunk].get(place).cloned()
                }
            };
            written.extend(sgf.is_some().then_some(game));
            text.extend(sgf);
        }
        Ok(CatalogReply::Exported(written, text.into_bytes()))
    }
}
