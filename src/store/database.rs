//! What the store needs of a database: text under ordered keys, in transactions.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageError {
    Full,
    Blocked,
    Damaged,
    /// A later release has upgraded the database.
    Newer,
}

/// `None` removes a key.
pub type Writes = BTreeMap<String, Option<String>>;

#[allow(async_fn_in_trait, reason = "the store runs on one thread, so no future need be `Send`")]
pub trait Database {
    type Transaction: Transaction;

    /// No other tab writes until the transaction is committed or dropped.
    async fn begin(&self) -> Result<Self::Transaction, StorageError>;
}

#[allow(async_fn_in_trait, reason = "the store runs on one thread, so no future need be `Send`")]
pub trait Transaction {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// The first entries whose keys lie strictly between two others.
    async fn between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>, StorageError>;

    /// Writes all or nothing.
    async fn commit(self, writes: &Writes) -> Result<(), StorageError>;
}

/// A transaction with writes laid over it. Reads see them, so a game that storage refuses can still be
/// listed, opened and exported. With no transaction, there are only the writes.
pub(super) struct Overlay<T> {
    pub transaction: Option<T>,
    pub writes: Writes,
}

impl<T: Transaction> Overlay<T> {
    pub fn over(transaction: Option<T>) -> Self {
        Self { transaction, writes: Writes::new() }
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match (self.writes.get(key), &self.transaction) {
            (Some(written), _) => Ok(written.clone()),
            (None, Some(transaction)) => transaction.get(key).await,
            (None, None) => Ok(None),
        }
    }

    pub async fn all_under(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        self.under(prefix, prefix, u32::MAX).await
    }

    /// The first entries after a key, among those that start with `prefix`.
    pub async fn under(&self, prefix: &str, after: &str, limit: u32) -> Result<Vec<(String, String)>, StorageError> {
        // No key has a character after this one.
        let before = format!("{prefix}~");
        let written = || self.writes.range(format!("{after} ")..before.clone());
        let removals = written().filter(|(_, value)| value.is_none()).count() as u32;
        let mut entries = Writes::new();
        if let Some(transaction) = &self.transaction {
            let stored = transaction.between(after, &before, limit.saturating_add(removals)).await?;
            entries.extend(stored.into_iter().map(|(key, text)| (key, Some(text))));
        }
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
