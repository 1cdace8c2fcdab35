//! Answers requests, each in one transaction.

use super::{
    BackupBatch, Change, Database, FileHandle, ImportCounts, Query, QueryResult, Request, Response, StorageError,
    Transaction,
    backup::BackupReader,
    collection_key,
    database::{OnUnreadable, Overlay},
    tables::{MergeOutcome, ranges_of_games},
};
use std::{cell::RefCell, collections::HashSet, rc::Rc};
use takeback_records::game::{GameId, Summary};

pub struct Store<D> {
    pub(super) database: D,
    /// Changes that [`Store::migrate`] could not save. Queries see them all the same.
    pub(super) unmigrated: RefCell<Rc<[Change]>>,
    /// The backup that is being imported.
    reader: RefCell<Option<BackupReader>>,
}

impl<D: Database> Store<D> {
    pub fn new(database: D) -> Self {
        Self { database, unmigrated: RefCell::default(), reader: RefCell::default() }
    }

    pub async fn handle(&self, request: &Request) -> Response {
        if let Some(result) = self.read_from_disk(request.query.as_ref()).await {
            return Response { result: Some(result), ..Response::default() };
        }
        let response = self.attempt(request).await;
        let has_made_room = response.error == Some(StorageError::Full)
            && !response.update.purged.is_empty()
            && self.make_room(request, &response.update.purged).await.is_ok();
        if has_made_room { self.attempt(request).await } else { response }
    }

    async fn read_from_disk(&self, query: Option<&Query>) -> Option<QueryResult> {
        match query? {
            Query::ReadBackup(file) => Some(QueryResult::BackupBatch(self.read_on(file).await)),
            Query::ReadFiles(files) => {
                let mut read = Vec::new();
                for file in files {
                    read.push(file.read_whole().await);
                }
                Some(QueryResult::Files(read.into()))
            }
            _ => None,
        }
    }

    async fn read_on(&self, file: &FileHandle) -> BackupBatch {
        let under_way = self.reader.take().filter(|reader| reader.file() == file);
        let mut reader = under_way.unwrap_or_else(|| BackupReader::new(file.clone()));
        let batch = reader.step().await;
        self.reader.replace(batch.end.is_none().then_some(reader));
        batch
    }

    /// A failure may be the connection's, so an entry counts as unreadable only if a new connection fails on it too.
    async fn attempt(&self, request: &Request) -> Response {
        let mut outcome = self.run_in_database(request, OnUnreadable::Fail).await;
        let error = outcome.as_ref().map_or_else(|&error| Some(error), |response| response.error);
        if matches!(error, Some(StorageError::Lost | StorageError::Damaged)) && self.database.reconnect() {
            outcome = self.run_in_database(request, OnUnreadable::Skip).await;
        }
        match outcome {
            Ok(response) => response,
            Err(error) => {
                let from_this_tab = self.run(request, Overlay::over(None, OnUnreadable::Fail)).await;
                Response { error: Some(error), read_error: Some(error), ..from_this_tab.unwrap_or_default() }
            }
        }
    }

    async fn run_in_database(&self, request: &Request, on_unreadable: OnUnreadable) -> Result<Response, StorageError> {
        self.run(request, Overlay::over(Some(self.database.begin().await?), on_unreadable)).await
    }

    async fn run(&self, request: &Request, mut tables: Overlay<D::Transaction>) -> Result<Response, StorageError> {
        let mut response = Response::default();
        let unmigrated = self.unmigrated.borrow().clone();
        let unmigrated_parts = |id| unmigrated.iter().filter(move |part| part.game_id() == Some(id));
        for change in &request.changes {
            // A deleted game can be restored only if it is whole, so any part that is not migrated yet comes first.
            for part in change.deletes().into_iter().flat_map(unmigrated_parts) {
                tables.apply(part, &mut Response::default()).await?;
            }
            tables.apply(change, &mut response).await?;
        }
        response.missing.retain(|&id| !unmigrated_parts(id).filter_map(Change::game).any(|part| part.is_whole));
        if let Some(Query::Import(changes)) = &request.query {
            response.result = Some(QueryResult::Imported(import(&mut tables, changes, &mut response).await?));
        }
        // Whatever the query writes to the overlay is not committed.
        let writes = tables.writes.clone();
        if let Some(query) = request.query.as_ref().filter(|_| response.result.is_none()) {
            for change in unmigrated.iter() {
                tables.apply(change, &mut Response::default()).await?;
            }
            response.result = look_up(&mut tables, query).await?;
        }
        if let Some(transaction) = tables.transaction.filter(|_| !writes.is_empty()) {
            response.error = transaction.commit(&writes).await.err();
        }
        Ok(response)
    }

    /// A full database refuses any transaction that adds a byte, so purges first go in one that only removes.
    async fn make_room(&self, request: &Request, purged: &[GameId]) -> Result<(), StorageError> {
        let transaction = self.database.begin().await?;
        let mut tables = Overlay::over(Some(transaction), OnUnreadable::Skip);
        let mut response = Response::default();
        let purged: HashSet<GameId> = purged.iter().copied().collect();
        for change in request.changes.iter().filter(|change| change.game_id().is_some_and(|id| purged.contains(&id))) {
            tables.apply(change, &mut response).await?;
        }
        // Where a game was not purged after all, another tab has played on in the meantime.
        if purged != response.update.purged.into_iter().collect() {
            return Err(StorageError::Full);
        }
        for written in tables.writes.values_mut() {
            *written = None;
        }
        tables.transaction.ok_or(StorageError::Blocked)?.commit(&tables.writes).await
    }
}

async fn look_up(tables: &mut Overlay<impl Transaction>, query: &Query) -> Result<Option<QueryResult>, StorageError> {
    Ok(Some(match query {
        Query::Profile => QueryResult::Profile(tables.profile().await?.0),
        Query::Game(id, revision) => QueryResult::Game(tables.game(*id, *revision).await?),
        Query::Line(lines) => QueryResult::Game(tables.game_with_line(lines).await?),
        Query::Achievements => QueryResult::Achievements(tables.achievements().await?),
        Query::List { after, limit } => {
            let (games, next) = tables.list(after.as_deref(), *limit).await?;
            QueryResult::List { games, next, has_collections: after.is_none() && tables.has_collections().await? }
        }
        Query::Evaluations(positions) => {
            let mut found = Vec::new();
            for &position in positions {
                found.push((position, tables.evaluation(position).await?));
            }
            QueryResult::Evaluations(found)
        }
        Query::Trash(of_game) => QueryResult::Trash(tables.trash(*of_game).await?),
        Query::Backup(cursor) => QueryResult::Backup(tables.backup_part(cursor).await?),
        // `Store` answers these itself: an import writes, and a file needs no transaction.
        Query::Import(_) | Query::ReadBackup(_) | Query::ReadFiles(_) => return Ok(None),
    }))
}

async fn import(
    tables: &mut Overlay<impl Transaction>,
    changes: &[Change],
    response: &mut Response,
) -> Result<ImportCounts, StorageError> {
    let mut imported = ImportCounts::default();
    tables
        .read_ahead(changes.iter().filter_map(Change::game_id).flat_map(|id| ranges_of_games(id, id)).collect())
        .await;
    for change in changes {
        let Change::Game(game) = change else {
            if let Change::Collection(part) = change {
                let is_here = tables.get(&collection_key(part.id, part.chunk)).await?.is_some();
                *if is_here { &mut imported.already_here } else { &mut imported.added } += part.games();
                imported.collections += usize::from(part.chunk.is_none());
            }
            tables.apply(change, response).await?;
            continue;
        };
        let count = match tables.import_game(game, response).await? {
            _ if matches!(game.about().summary, Summary::Unreadable { .. }) => &mut imported.unreadable,
            MergeOutcome::Added => &mut imported.added,
            MergeOutcome::Updated => &mut imported.updated,
            MergeOutcome::Unchanged => &mut imported.already_here,
        };
        *count += 1;
    }
    Ok(imported)
}
