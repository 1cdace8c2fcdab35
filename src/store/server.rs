//! Answers requests, each in one transaction.

use super::Answer;
use super::Change;
use super::Database;
use super::Fault;
use super::Imported;
use super::Query;
use super::Receipt;
use super::Request;
use super::SavedGame;
use super::Transaction;
use super::database::Overlay;
use super::tables::Effect;
use std::cell::RefCell;
use std::rc::Rc;
use takeback_records::game::Summary;

pub struct Store<D> {
    pub(super) database: D,
    /// What was [left over](Self::adopt) and could not be moved in. Queries see it all the same.
    pub(super) inherited: RefCell<Rc<[Change]>>,
}

impl<D: Database> Store<D> {
    pub fn new(database: D) -> Self {
        Self { database, inherited: RefCell::default() }
    }

    pub async fn answer(&self, request: &Request) -> Receipt {
        let mut receipt = self.attempt(request).await;
        if receipt.fault == Some(Fault::Full)
            && !receipt.deleted.is_empty()
            && self.make_room(&receipt.deleted).await.is_ok()
        {
            receipt = Receipt { deleted: receipt.deleted, ..self.attempt(request).await };
        }
        receipt
    }

    async fn attempt(&self, request: &Request) -> Receipt {
        let in_the_database = async { self.run(request, Some(self.database.begin().await?)).await };
        match in_the_database.await {
            Ok(receipt) => receipt,
            Err(fault) => Receipt { fault: Some(fault), ..self.run(request, None).await.unwrap_or_default() },
        }
    }

    async fn run(&self, request: &Request, transaction: Option<D::Transaction>) -> Result<Receipt, Fault> {
        let mut tables = Overlay::over(transaction);
        let mut receipt = Receipt::default();
        let inherited = self.inherited.borrow().clone();
        let inherited_parts = |id| inherited.iter().filter(move |part| part.game().is_some_and(|part| part.id == id));
        // Deletions go last, so that one that has been undone since takes nothing.
        for change in request.changes.iter().filter(|change| change.deletes().is_none()) {
            tables.apply(change, &mut receipt).await?;
        }
        for (id, deletion) in request.changes.iter().filter_map(|change| Some((change.deletes()?, change))) {
            // It hands the whole game back, wherever that lies.
            for part in inherited_parts(id) {
                tables.apply(part, &mut Receipt::default()).await?;
            }
            tables.apply(deletion, &mut receipt).await?;
        }
        receipt.missing.retain(|&id| !inherited_parts(id).filter_map(Change::game).any(|part| part.is_whole));
        if let Some(Query::Import(changes)) = &request.query {
            receipt.answer = Some(Answer::Imported(import(&mut tables, changes, &mut receipt).await?));
        }
        // Reading saves nothing.
        let writes = tables.writes.clone();
        if let Some(query) = request.query.as_ref().filter(|_| receipt.answer.is_none()) {
            for change in inherited.iter() {
                tables.apply(change, &mut Receipt::default()).await?;
            }
            receipt.answer = look_up(&mut tables, query).await?;
        }
        if let Some(transaction) = tables.beneath.filter(|_| !writes.is_empty()) {
            receipt.fault = transaction.commit(&writes).await.err();
        }
        Ok(receipt)
    }

    /// A full database refuses any transaction that adds a byte, so deletions first go in one that only removes.
    async fn make_room(&self, deleted: &[SavedGame]) -> Result<(), Fault> {
        let transaction = self.database.begin().await?;
        let mut tables = Overlay::over(Some(transaction));
        let mut receipt = Receipt::default();
        for game in deleted {
            let deletion = SavedGame::deletion(game.id, game.deleted_at().unwrap_or_default());
            tables.apply(&Change::Game(deletion), &mut receipt).await?;
        }
        // Where nothing was deleted after all, another tab has played on in the meantime.
        if receipt.news.games.iter().any(|(_, listed)| listed.is_some()) {
            return Err(Fault::Full);
        }
        for written in tables.writes.values_mut() {
            *written = None;
        }
        tables.beneath.ok_or(Fault::Blocked)?.commit(&tables.writes).await
    }
}

async fn look_up(tables: &mut Overlay<impl Transaction>, query: &Query) -> Result<Option<Answer>, Fault> {
    Ok(Some(match query {
        Query::Profile => Answer::Profile(tables.profile().await?),
        Query::Game(id, revision) => Answer::Game(tables.game(*id, *revision).await?),
        Query::Line(lines) => Answer::Game(tables.game_with_line(lines).await?),
        Query::Achievements => Answer::Achievements(tables.achievements().await?),
        _ => return look_through(tables, query).await,
    }))
}

/// Only sheets ask for these.
async fn look_through(tables: &mut Overlay<impl Transaction>, query: &Query) -> Result<Option<Answer>, Fault> {
    Ok(match query {
        Query::List { after, most } => {
            let (games, next) = tables.list(after.as_deref(), *most).await?;
            Some(Answer::List { games, next })
        }
        Query::GamesBy { rules, after } => Some(tables.games_by(*rules, after.as_deref()).await?),
        Query::Backup => Some(Answer::Backup(tables.backup().await?)),
        _ => None,
    })
}

async fn import(
    tables: &mut Overlay<impl Transaction>,
    changes: &[Change],
    receipt: &mut Receipt,
) -> Result<Imported, Fault> {
    let mut imported = Imported::default();
    for change in changes {
        let Change::Game(game) = change else {
            tables.apply(change, receipt).await?;
            continue;
        };
        let count = match tables.import_game(game, receipt).await? {
            _ if matches!(game.about().summary, Summary::Unreadable { .. }) => &mut imported.unreadable,
            Effect::Added => &mut imported.added,
            Effect::Updated => &mut imported.updated,
            Effect::None => &mut imported.already_here,
        };
        *count += 1;
    }
    Ok(imported)
}
