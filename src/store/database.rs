//! What the store needs of a database: text under ordered keys, in transactions.

use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Bound::Excluded, RangeInclusive},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageError {
    Full,
    Blocked,
    /// The connection failed, as WebKit's does after a time in the background. The data is sound.
    Lost,
    Damaged,
    /// A later release has upgraded the database.
    Newer,
}

/// Stands for the text of an entry that the database cannot read. It is not JSON, so it counts as damage.
pub(super) const UNREADABLE: &str = "";

/// `None` removes a key.
pub type Writes = BTreeMap<String, Option<String>>;

#[allow(async_fn_in_trait, reason = "the store runs on one thread, so no future need be `Send`")]
pub trait Database {
    type Transaction: Transaction;

    /// No other tab writes until the transaction is committed or dropped.
    async fn begin(&self) -> Result<Self::Transaction, StorageError>;

    /// Has the next transaction open a new connection. False if one is still being opened.
    fn reconnect(&self) -> bool;
}

/// A read that fails does not end the transaction.
#[allow(async_fn_in_trait, reason = "the store runs on one thread, so no future need be `Send`")]
pub trait Transaction {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// The first entries whose keys lie strictly between two others.
    async fn between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>, StorageError>;

    /// The keys of [`Self::between`], which can be read even if a value cannot.
    async fn keys_between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<String>, StorageError>;

    /// The entries of all the ranges, asked for together.
    async fn in_ranges(&self, ranges: &[RangeInclusive<String>]) -> Result<Vec<(String, String)>, StorageError>;

    /// Writes all or nothing.
    async fn commit(self, writes: &Writes) -> Result<(), StorageError>;
}

/// What a read does about an entry that the database cannot read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnUnreadable {
    Fail,
    /// The entry reads as [`UNREADABLE`], and costs no other.
    Skip,
}

/// A transaction with writes laid over it. Reads see them, so a game that storage refuses can still be
/// listed, opened and exported. With no transaction, there are only the writes.
pub(crate) struct Overlay<T> {
    pub transaction: Option<T>,
    pub writes: Writes,
    on_unreadable: OnUnreadable,
    /// The ranges that were [read ahead](Self::read_ahead), each as its first key and its last, and what is in them.
    known_ranges: BTreeMap<String, String>,
    known: BTreeMap<String, String>,
}

impl<T: Transaction> Overlay<T> {
    pub fn over(transaction: Option<T>, on_unreadable: OnUnreadable) -> Self {
        Self {
            transaction,
            writes: Writes::new(),
            on_unreadable,
            known_ranges: BTreeMap::new(),
            known: BTreeMap::new(),
        }
    }

    /// Fetches ranges that do not overlap, since waiting for the database takes far longer than a read does. If that
    /// fails, each later read finds its own cause.
    pub async fn read_ahead(&mut self, ranges: Vec<RangeInclusive<String>>) {
        if let Some(transaction) = &self.transaction
            && let Ok(entries) = transaction.in_ranges(&ranges).await
        {
            self.known.extend(entries);
            self.known_ranges.extend(ranges.into_iter().map(RangeInclusive::into_inner));
        }
    }

    fn knows(&self, first: &str, last: &str) -> bool {
        let range = self.known_ranges.range(..=first.to_string()).next_back();
        range.is_some_and(|(_, known_last)| last <= known_last.as_str())
    }

    async fn stored(&self, key: &str) -> Result<Option<String>, StorageError> {
        /// No entry has this key, so a read of it fails only if the connection has.
        const PROBE: &str = "probe";
        let Some(transaction) = &self.transaction else { return Ok(None) };
        if self.knows(key, key) {
            return Ok(self.known.get(key).cloned());
        }
        match transaction.get(key).await {
            Err(_) if self.on_unreadable == OnUnreadable::Skip => {
                transaction.get(PROBE).await.map(|_| Some(UNREADABLE.into()))
            }
            read => read,
        }
    }

    async fn stored_between(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> Result<Vec<(String, String)>, StorageError> {
        let Some(transaction) = &self.transaction else { return Ok(Vec::new()) };
        if self.knows(after, before) {
            let entries = self.known.range::<str, _>((Excluded(after), Excluded(before))).take(limit as usize);
            return Ok(entries.map(|(key, text)| (key.clone(), text.clone())).collect());
        }
        let read = transaction.between(after, before, limit).await;
        if read.is_ok() || self.on_unreadable == OnUnreadable::Fail {
            return read;
        }
        // One unreadable value fails the whole range, so the entries are read one by one.
        let mut entries = Vec::new();
        for key in transaction.keys_between(after, before, limit).await? {
            entries.extend(self.stored(&key).await?.map(|text| (key, text)));
        }
        Ok(entries)
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match self.writes.get(key) {
            Some(written) => Ok(written.clone()),
            None => self.stored(key).await,
        }
    }

    pub async fn all_under(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        self.under(prefix, prefix, u32::MAX).await
    }

    /// The keys that start with `prefix`, without their values, which may be large.
    pub async fn keys_under(&self, prefix: &str) -> Result<BTreeSet<String>, StorageError> {
        let before = format!("{prefix}~");
        let mut keys = BTreeSet::new();
        if let Some(transaction) = &self.transaction {
            keys.extend(transaction.keys_between(prefix, &before, u32::MAX).await?);
        }
        keys.extend(self.writes.range(prefix.to_string()..before).map(|(key, _)| key.clone()));
        keys.retain(|key| self.writes.get(key) != Some(&None));
        Ok(keys)
    }

    /// The first entries after a key, among those that start with `prefix`.
    pub async fn under(&self, prefix: &str, after: &str, limit: u32) -> Result<Vec<(String, String)>, StorageError> {
        // No key has a character after this one.
        let before = format!("{prefix}~");
        let written = || self.writes.range(format!("{after} ")..before.clone());
        let removals = written().filter(|(_, value)| value.is_none()).count() as u32;
        let stored = self.stored_between(after, &before, limit.saturating_add(removals)).await?;
        let mut entries: Writes = stored.into_iter().map(|(key, text)| (key, Some(text))).collect();
        entries.extend(written().map(|(key, text)| (key.clone(), text.clone())));
        Ok(entries.into_iter().filter_map(|(key, text)| Some((key, text?))).take(limit as usize).collect())
    }

    pub fn put(&mut self, key: String, value: &impl Serialize) {
        self.writes.insert(key, serde_json::to_string(value).ok());
    }

    pub fn remove(&mut self, key: String) {
        self.writes.insert(key, None);
    }
}
