//! Adds files' games to a collection, a chunk to each step, so that searches go on and the player can cancel.

use super::{
    Catalog, ImportOptions, ImportStep, ImportWarnings,
    collections::{ChunkIndex, index_key},
    to_cache, to_sgf,
};
use crate::{
    store::{Change, Database, InputFile, Metadata, Writes, collection_key, deletion_key, file_stem},
    worker::{JobError, files},
};
use std::collections::{HashSet, VecDeque};
use takeback_records::{
    AnyGame, Overrides, ParsedGame, ReadError, Record, database::IndexEntry, game::Key, is_zip, read_file_with,
    zip_entries,
};

const CHUNK_GAMES: usize = 1000;
const CHUNK_BYTES: usize = 1 << 20;
/// A tree with more moves is a book, which needs the store's paged logs.
const MAX_GAME_MOVES: usize = 5000;

/// The files that are being imported.
pub(super) struct Importer {
    files: VecDeque<(String, Result<Vec<u8>, ReadError>)>,
    /// The file whose games are being read.
    name: String,
    /// Whether that is all the file has, so that the game may go by the file's name.
    is_one_game: bool,
    games: std::vec::IntoIter<ParsedGame>,
    collection: Key,
    /// The hashes of the collection's games.
    known: HashSet<Key>,
}

impl Importer {
    fn add_file(&mut self, InputFile { name, bytes, error }: &InputFile, options: &ImportOptions) {
        match is_zip(bytes).then(|| zip_entries(bytes, options.reading.options())) {
            Some(Ok(entries)) => self.files.extend(entries.map(|entry| (entry.name, entry.bytes))),
            Some(Err(error)) => self.files.push_back((name.clone(), Err(error))),
            None => self.files.push_back((name.clone(), error.clone().map_or_else(|| Ok(bytes.clone()), Err))),
        }
    }

    fn next_game(&mut self, options: &ImportOptions, step: &mut ImportStep) -> Option<Result<Record, ReadError>> {
        while self.games.len() == 0 {
            let (name, bytes) = self.files.pop_front()?;
            match bytes.and_then(|bytes| read_file_with(&bytes, options.reading.options())) {
                Ok(games) => {
                    step.found += games.len();
                    self.is_one_game = games.len() == 1;
                    (self.name, self.games) = (name, games.into_iter());
                }
                Err(error) => step.skipped.push((name, error)),
            }
        }
        let game = self.games.next()?;
        Some(game.open(Overrides::default()).and_then(|record| match options.rule {
            rule @ Some(_) if record.assumed.rule => game.open(Overrides { rule, ..Overrides::default() }),
            _ => Ok(record),
        }))
    }
}

impl<D: Database> Catalog<D> {
    /// The collection with the name, or else a new one.
    fn importer(&self, name: Option<&String>) -> Importer {
        let mut live = self.collections.iter().filter(|(_, collection)| collection.deleted_at.is_none());
        let existing = live.find(|(_, collection)| Some(&collection.name) == name);
        let games = existing.into_iter().flat_map(|(_, collection)| collection.chunks.values().flatten().flatten());
        // An id comes of the first name, so that a backup merges with the same collection made in another browser.
        let mut new_id = Key::of_text(name.map_or("", String::as_str));
        while self.collections.contains_key(&new_id) {
            new_id = new_id.then("");
        }
        Importer {
            files: VecDeque::new(),
            name: String::new(),
            is_one_game: false,
            games: Vec::new().into_iter(),
            collection: existing.map_or(new_id, |(&id, _)| id),
            known: games.map(|&(hash, _)| hash).collect(),
        }
    }

    pub(super) async fn import(
        &mut self,
        options: &ImportOptions,
        files: &[InputFile],
        now: u64,
    ) -> Result<ImportStep, JobError> {
        let mut importer = match self.importer.take().filter(|_| files.is_empty()) {
            Some(importer) => importer,
            None if files.is_empty() => return Err(JobError::NotUnderstood),
            None => self.importer(options.collection.as_ref()),
        };
        files.iter().for_each(|file| importer.add_file(file, options));
        let (mut step, mut own) = (ImportStep::default(), Vec::new());
        let (mut chunk, mut index, mut bytes) = (Vec::new(), ChunkIndex::new(), 0);
        for _ in 0..CHUNK_GAMES {
            let has_room = bytes < CHUNK_BYTES && own.len() < files::BATCH_SIZE;
            let Some(record) = has_room.then(|| importer.next_game(options, &mut step)).flatten() else { break };
            let Ok(mut record) = record else {
                step.unplayable += 1;
                continue;
            };
            let name = if record.name.is_empty() { &importer.name } else { &record.name };
            step.warnings.add(ImportWarnings::of_game(name, std::mem::take(&mut record.warnings)));
            let is_for_the_collection = options.collection.is_some() && !record.is_book;
            match record.into_play(now) {
                AnyGame::Row(mut game) if is_for_the_collection && game.history.move_count() <= MAX_GAME_MOVES => {
                    if game.name.is_empty() && importer.is_one_game {
                        game.name = file_stem(&importer.name).into();
                    }
                    let sgf = to_sgf(&game).ok_or(JobError::NotUnderstood)?;
                    let hash = Key::of_text(&sgf);
                    if importer.known.insert(hash) {
                        bytes += sgf.len();
                        index.push((hash, Some(IndexEntry::of(&game))));
                        chunk.push(sgf);
                    } else {
                        step.collected.already_here += 1;
                    }
                }
                game => {
                    bytes += if let AnyGame::Row(game) = &game { game.history.move_count() } else { 0 };
                    let saved = files::to_saved(game, now);
                    let Metadata { name, summary, .. } = saved.about();
                    let takes_name = name.is_empty() && (summary.is_book() || importer.is_one_game);
                    own.push(Change::Game(if takes_name { saved.named_after(&importer.name) } else { saved }));
                }
            }
        }
        step.collected.added = chunk.len();
        step.own = (!own.is_empty()).then(|| files::json(&own));
        if let Some(name) = options.collection.as_ref().filter(|_| !chunk.is_empty()) {
            self.add_chunk(importer.collection, name, &chunk, index).await?;
        }
        step.has_more = importer.games.len() > 0 || !importer.files.is_empty();
        self.importer = step.has_more.then_some(importer);
        Ok(step)
    }

    async fn add_chunk(&mut self, id: Key, name: &str, games: &[String], index: ChunkIndex) -> Result<(), JobError> {
        let text = files::json(&games);
        let chunk = Key::of_text(&text);
        let mut writes =
            Writes::from([(collection_key(id, Some(chunk)), Some(text)), (index_key(id, chunk), to_cache(&index))]);
        // Another tab may have deleted the collection since the last step.
        writes.insert(deletion_key(id), None);
        if !self.collections.contains_key(&id) {
            writes.insert(collection_key(id, None), Some(files::json(&name)));
        }
        self.write(&writes).await?;
        self.collections.entry(id).or_default().chunks.insert(chunk, Some(index));
        Ok(())
    }
}
