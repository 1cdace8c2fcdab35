//! What the store needs of a database: text under ordered keys, in transactions.

use serde::Deserialize;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Full,
    Blocked,
    Damaged,
    /// A later release has upgraded the database.
    Newer,
}

/// `None` removes a key.
pub type Writes = BTreeMap<String, Option<String>>;

pub trait Database {
    type Transaction: Transaction;

    /// No other tab writes until the transaction is committed or dropped.
    async fn begin(&self) -> Result<Self::Transaction, Fault>;
}

pub trait Transaction {
    async fn get(&self, key: &str) -> Result<Option<String>, Fault>;

    /// The first entries whose keys lie strictly between two others.
    async fn between(&self, after: &str, before: &str, most: u32) -> Result<Vec<(String, String)>, Fault>;

    /// Writes all or nothing.
    async fn commit(self, writes: &Writes) -> Result<(), Fault>;
}

/// A transaction with writes laid over it. Reads see them, so a game that storage refuses can still be
/// listed, opened and exported. With no transaction, there are only the writes.
pub(super) struct Overlay<T> {
    pub beneath: Option<T>,
    pub writes: Writes,
}

impl<T: Transaction> Overlay<T> {
    pub fn over(beneath: Option<T>) -> Self {
        Self { beneath, writes: Writes::new() }
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        match (self.writes.get(key), &self.beneath) {
            (Some(written), _) => Ok(written.clone()),
            (None, Some(beneath)) => beneath.get(key).await,
            (None, None) => Ok(None),
        }
    }

    pub async fn all_under(&self, prefix: &str) -> Result<Vec<(String, String)>, Fault> {
        self.under(prefix, prefix, u32::MAX).await
    }

    /// The first entries after a key, among those that start with `prefix`.
    pub async fn under(&self, prefix: &str, after: &str, most: u32) -> Result<Vec<(String, String)>, Fault> {
        // No key has a character after this one.
        let before = format!("{prefix}~");
        let written = || self.writes.range(format!("{after} ")..before.clone());
        let removals = written().filter(|(_, value)| value.is_none()).count() as u32;
        let mut entries = Writes::new();
        if let Some(beneath) = &self.beneath {
            let stored = beneath.between(after, &before, most.saturating_add(removals)).await?;
            entries.extend(stored.into_iter().map(|(key, text)| (key, Some(text))));
        }
        entries.extend(written().map(|(key, text)| (key.clone(), text.clone())));
        Ok(entries.into_iter().filter_map(|(key, text)| Some((key, text?))).take(most as usize).collect())
    }

    pub fn put(&mut self, key: String, value: &impl Serialize) {
        self.writes.insert(key, serde_json::to_string(value).ok());
    }

    pub fn remove(&mut self, key: String) {
        self.writes.insert(key, None);
    }
}
