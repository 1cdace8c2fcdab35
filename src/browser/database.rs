//! IndexedDB, as the store's database: one object store of text under text keys.

use crate::store::{Database, StorageError, Transaction, Writes};
use futures::{
    FutureExt,
    future::{Either, LocalBoxFuture, Shared, select},
};
use gloo::timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use js_sys::Promise;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbTransaction};

const NAME: &str = "takeback";
/// The version of the saved format.
const VERSION: u32 = 2;
const ENTRIES: &str = "entries";
/// Some browsers never answer, and the game must start all the same.
const CONNECT_TIMEOUT_MILLISECONDS: u32 = 4000;

type Connection = Shared<LocalBoxFuture<'static, Result<Rc<idb::Database>, StorageError>>>;

#[derive(Default)]
pub struct IndexedDb {
    /// The connection is dropped when it fails, so that the next transaction connects again.
    connection: RefCell<Option<Connection>>,
}

fn storage_error(exception: Option<DomException>) -> StorageError {
    match exception.map(|exception| exception.name()).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        Some("VersionError") => StorageError::Newer,
        Some("SecurityError" | "InvalidStateError") => StorageError::Blocked,
        _ => StorageError::Damaged,
    }
}

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::IndexedDbNotFound(_) | idb::Error::IndexedDbOpenFailed(_) => Self::Blocked,
            idb::Error::DomException(exception) => storage_error(Some(exception)),
            idb::Error::UpdateFailed(thrown) | idb::Error::TransactionOpenFailed(thrown) => {
                storage_error(thrown.dyn_into().ok())
            }
            _ => Self::Damaged,
        }
    }
}

async fn connect() -> Result<Rc<idb::Database>, StorageError> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does the first transaction, which reports it.
        event.database().and_then(|database| database.create_object_store(ENTRIES, ObjectStoreParams::new())).ok();
    });
    let mut database = request.await?;
    // An open connection would hold up a later release's upgrade.
    database.on_version_change(|event| {
        if let Ok(database) = event.database() {
            database.close();
        }
    });
    database.forget_callbacks();
    Ok(Rc::new(database))
}

impl IndexedDb {
    async fn try_to_begin(&self) -> Result<IndexedDbTransaction, StorageError> {
        let connection = self.connection.borrow_mut().get_or_insert_with(|| connect().boxed_local().shared()).clone();
        let Either::Left((database, _)) = select(connection, TimeoutFuture::new(CONNECT_TIMEOUT_MILLISECONDS)).await
        else {
            return Err(StorageError::Blocked);
        };
        let begun = database.and_then(|database| Ok(database.transaction(&[ENTRIES], TransactionMode::ReadWrite)?));
        let transaction = begun.inspect_err(|_| drop(self.connection.take()))?;
        Ok(IndexedDbTransaction { store: transaction.object_store(ENTRIES)?, transaction: transaction.into() })
    }
}

impl Database for IndexedDb {
    type Transaction = IndexedDbTransaction;

    async fn begin(&self) -> Result<IndexedDbTransaction, StorageError> {
        let was_connected = self.connection.borrow().is_some();
        match self.try_to_begin().await {
            // The browser closes a connection when the site's data is cleared, or after a phone has slept.
            Err(_) if was_connected && self.connection.borrow().is_none() => self.try_to_begin().await,
            begun => begun,
        }
    }
}

pub struct IndexedDbTransaction {
    transaction: IdbTransaction,
    store: ObjectStore,
}

/// Anything but text is damage, which the store finds when it cannot read it.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

impl IndexedDbTransaction {
    fn write(&self, writes: &Writes) -> Result<(), StorageError> {
        for (key, value) in writes {
            let key = JsValue::from_str(key);
            match value {
                Some(value) => drop(self.store.put(&value.into(), Some(&key))?),
                None => drop(self.store.delete(key)?),
            }
        }
        Ok(())
    }
}

impl Transaction for IndexedDbTransaction {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.store.get(JsValue::from_str(key))?.await?.map(text))
    }

    async fn between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>, StorageError> {
        let range = Query::from(KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true))?);
        let keys = self.store.get_all_keys(Some(range.clone()), Some(limit))?;
        let values = self.store.get_all(Some(range), Some(limit))?;
        let (keys, values) = futures::future::join(keys.into_future(), values.into_future()).await;
        Ok(keys?.into_iter().map(text).zip(values?.into_iter().map(text)).collect())
    }

    async fn commit(self, writes: &Writes) -> Result<(), StorageError> {
        self.write(writes).inspect_err(|_| drop(self.transaction.abort()))?;
        // Every failure ends in an abort, which has the cause.
        let ended = Promise::new(&mut |complete, abort| {
            self.transaction.set_oncomplete(Some(&complete));
            self.transaction.set_onabort(Some(&abort));
        });
        JsFuture::from(ended).await.map(drop).map_err(|_| storage_error(self.transaction.error()))
    }
}
