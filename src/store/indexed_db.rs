//! IndexedDB, as the store's database: one object store of text under text keys.

use super::{Database, StorageError, Transaction, Writes};
use futures::{
    FutureExt,
    future::{Either, LocalBoxFuture, Shared, join_all, select},
};
use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    timers::future::TimeoutFuture,
};
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use js_sys::Promise;
use std::{
    cell::{Cell, RefCell},
    ops::RangeInclusive,
    rc::Rc,
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, Event, IdbTransaction, PageTransitionEvent};

const NAME: &str = "takeback";
/// The version of the saved format.
const VERSION: u32 = 2;
const ENTRIES: &str = "entries";
/// Some browsers never answer, and the game must start all the same.
const CONNECT_TIMEOUT_MILLISECONDS: u32 = 4000;

type Connection = Shared<LocalBoxFuture<'static, Result<Rc<idb::Database>, StorageError>>>;

pub struct IndexedDb {
    /// The connection is dropped when it fails, so that the next transaction connects again.
    connection: RefCell<Option<Connection>>,
    /// Whether the page is in the back/forward cache. WebKit would freeze a transaction with it, and every other
    /// page would then wait for that for ever.
    is_cached: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Default for IndexedDb {
    fn default() -> Self {
        let is_cached = Rc::new(Cell::new(false));
        let set_on = |kind, value| {
            let is_cached = is_cached.clone();
            on_page_cache(kind, move || is_cached.set(value))
        };
        Self {
            connection: RefCell::default(),
            _listeners: [set_on("pagehide", true), set_on("pageshow", false)],
            is_cached,
        }
    }
}

/// Listens for the page's way into the back/forward cache, or out of it. A worker hears of neither.
pub fn on_page_cache(kind: &'static str, handle: impl Fn() + 'static) -> EventListener {
    EventListener::new(js_sys::global().unchecked_ref(), kind, move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            handle();
        }
    })
}

/// Browsers say `UnknownError` and more when the data is sound, so only errors that name the data count as damage.
fn storage_error(exception: Option<DomException>) -> StorageError {
    match exception.map(|exception| exception.name()).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        Some("VersionError") => StorageError::Newer,
        Some("SecurityError") => StorageError::Blocked,
        Some("NotFoundError" | "NotReadableError") => StorageError::Damaged,
        _ => StorageError::Lost,
    }
}

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::IndexedDbNotFound(_) => Self::Blocked,
            idb::Error::IndexedDbOpenFailed(thrown) => match thrown.dyn_into::<DomException>() {
                Ok(exception) if exception.name() == "UnknownError" => Self::Lost,
                _ => Self::Blocked,
            },
            idb::Error::DomException(exception) => storage_error(Some(exception)),
            idb::Error::UpdateFailed(thrown) | idb::Error::TransactionOpenFailed(thrown) => {
                storage_error(thrown.dyn_into().ok())
            }
            _ => Self::Lost,
        }
    }
}

async fn connect() -> Result<Rc<idb::Database>, StorageError> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does the first transaction, which reports it.
        event.database().and_then(|database| database.create_object_store(ENTRIES, ObjectStoreParams::new())).ok();
    });
    let mut database = request.await.map_err(|error| match error {
        // Firefox refuses like this in a private window. Later on, the same error means a closed connection.
        idb::Error::DomException(exception) if exception.name() == "InvalidStateError" => StorageError::Blocked,
        error => error.into(),
    })?;
    // An open connection would hold up a later release's upgrade.
    database.on_version_change(|event| {
        if let Ok(database) = event.database() {
            database.close();
        }
    });
    database.forget_callbacks();
    Ok(Rc::new(database))
}

impl Database for IndexedDb {
    type Transaction = IndexedDbTransaction;

    async fn begin(&self) -> Result<IndexedDbTransaction, StorageError> {
        let connection = self.connection.borrow_mut().get_or_insert_with(|| connect().boxed_local().shared()).clone();
        let Either::Left((database, _)) = select(connection, TimeoutFuture::new(CONNECT_TIMEOUT_MILLISECONDS)).await
        else {
            return Err(StorageError::Lost);
        };
        // Timers stand still in the cache.
        while self.is_cached.get() {
            TimeoutFuture::new(50).await;
        }
        let begun = database.and_then(|database| Ok(database.transaction(&[ENTRIES], TransactionMode::ReadWrite)?));
        let transaction = begun.inspect_err(|_| drop(self.connection.take()))?;
        let store = transaction.object_store(ENTRIES)?;
        let transaction = IdbTransaction::from(transaction);
        // The capture phase comes before the request's own handler, which may go on to commit.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let abort_guard = EventListener::new_with_options(&transaction, "error", options, Event::prevent_default);
        let to_abort = transaction.clone();
        let cache_guard = on_page_cache("pagehide", move || drop(to_abort.abort()));
        Ok(IndexedDbTransaction { transaction, store, guards: Some([abort_guard, cache_guard]) })
    }

    fn reconnect(&self) -> bool {
        let mut connection = self.connection.borrow_mut();
        match connection.as_ref().map(Shared::peek) {
            Some(None) => return false,
            Some(Some(Ok(database))) => database.close(),
            Some(Some(Err(_))) | None => {}
        }
        *connection = None;
        true
    }
}

pub struct IndexedDbTransaction {
    transaction: IdbTransaction,
    store: ObjectStore,
    /// Until it writes, a failed request does not abort the transaction, and the page's going into the cache does.
    guards: Option<[EventListener; 2]>,
}

/// Anything but text is damage, which the store finds when it cannot read it.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn open_range(after: &str, before: &str) -> Result<Query, StorageError> {
    Ok(KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true))?.into())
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
        let range = open_range(after, before)?;
        let keys = self.store.get_all_keys(Some(range.clone()), Some(limit))?;
        let values = self.store.get_all(Some(range), Some(limit))?;
        let (keys, values) = futures::future::join(keys.into_future(), values.into_future()).await;
        Ok(keys?.into_iter().map(text).zip(values?.into_iter().map(text)).collect())
    }

    async fn keys_between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<String>, StorageError> {
        let keys = self.store.get_all_keys(Some(open_range(after, before)?), Some(limit))?.await?;
        Ok(keys.into_iter().map(text).collect())
    }

    async fn in_ranges(&self, ranges: &[RangeInclusive<String>]) -> Result<Vec<(String, String)>, StorageError> {
        let query =
            |range: &RangeInclusive<String>| KeyRange::bound(&range.start().into(), &range.end().into(), None, None);
        // Every answer is awaited before any error is passed on, since one that nobody awaits aborts the transaction.
        let mut asked = Vec::new();
        for range in ranges {
            asked.push(self.store.get_all_keys(Some(query(range)?.into()), None)?.into_future());
        }
        let found: Vec<_> = join_all(asked).await.into_iter().collect::<Result<_, _>>()?;
        let mut asked = Vec::new();
        for (range, _) in ranges.iter().zip(&found).filter(|(_, keys)| !keys.is_empty()) {
            asked.push(self.store.get_all(Some(query(range)?.into()), None)?.into_future());
        }
        let values: Vec<_> = join_all(asked).await.into_iter().collect::<Result<_, _>>()?;
        Ok(found.into_iter().flatten().map(text).zip(values.into_iter().flatten().map(text)).collect())
    }

    async fn commit(mut self, writes: &Writes) -> Result<(), StorageError> {
        self.guards.take();
        self.write(writes).inspect_err(|_| drop(self.transaction.abort()))?;
        // Without this, the transaction would end only once the page had heard of each write.
        #[allow(deprecated, reason = "web-sys marks it by mistake: it is in IndexedDB 3.0")]
        self.transaction.commit().ok();
        // Every failure ends in an abort, which has the cause.
        let ended = Promise::new(&mut |complete, abort| {
            self.transaction.set_oncomplete(Some(&complete));
            self.transaction.set_onabort(Some(&abort));
        });
        JsFuture::from(ended).await.map(drop).map_err(|_| storage_error(self.transaction.error()))
    }
}
