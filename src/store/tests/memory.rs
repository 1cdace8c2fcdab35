//! A database in memory that can refuse, lie, or stop for good, and that counts its traffic.

use crate::store::{Database, StorageError, Transaction, Writes};
use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    ops::{Bound::Excluded, RangeInclusive},
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

/// `None` if the database [stopped](Memory::steps_left) before the work was done.
pub fn run<T>(work: impl Future<Output = T>) -> Option<T> {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => Some(outcome),
        Poll::Pending => None,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Sound,
    /// No transaction begins.
    Blocked,
    /// Transactions begin, and every read and write fails, on a new connection too.
    Lost,
    /// Lost, until a new connection is opened.
    Disconnected,
    /// As in a browser, a transaction that puts anything must end within this many bytes.
    RoomFor(usize),
    /// Writes are reported as done, and dropped.
    Forgetful,
}

#[derive(Clone, Debug, Default)]
pub struct Traffic {
    pub keys_read: Vec<String>,
    pub bytes_read: usize,
    pub bytes_written: usize,
}

#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub health: Cell<Health>,
    /// A read fails if it takes in the value of one of these keys.
    pub unreadable: RefCell<BTreeSet<String>>,
    /// After this many steps the database never answers again, as when the page is closed.
    pub steps_left: Cell<Option<usize>>,
    pub traffic: RefCell<Traffic>,
}

impl Memory {
    pub fn bytes(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    pub fn keys_under(&self, prefix: &str) -> Vec<String> {
        self.entries.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    async fn step(&self) {
        match self.steps_left.get() {
            Some(0) => std::future::pending().await,
            left => self.steps_left.set(left.map(|left| left - 1)),
        }
    }

    fn check_connection(&self) -> Result<(), StorageError> {
        if matches!(self.health.get(), Health::Lost | Health::Disconnected) { Err(StorageError::Lost) } else { Ok(()) }
    }

    /// Browsers may report an unreadable value with the same error as a lost connection.
    fn check_readable(&self, key: &str) -> Result<(), StorageError> {
        if self.unreadable.borrow().contains(key) { Err(StorageError::Lost) } else { self.check_connection() }
    }

    fn count_read(&self, key: &str, value: &str) {
        let mut traffic = self.traffic.borrow_mut();
        traffic.keys_read.push(key.into());
        traffic.bytes_read += value.len();
    }
}

impl Database for Rc<Memory> {
    type Transaction = Self;

    async fn begin(&self) -> Result<Self, StorageError> {
        self.step().await;
        if self.health.get() == Health::Blocked { Err(StorageError::Blocked) } else { Ok(self.clone()) }
    }

    fn reconnect(&self) -> bool {
        if self.health.get() == Health::Disconnected {
            self.health.set(Health::Sound);
        }
        true
    }
}

impl Transaction for Rc<Memory> {
    async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.step().await;
        self.check_readable(key)?;
        let value = self.entries.borrow().get(key).cloned();
        self.count_read(key, value.as_deref().unwrap_or_default());
        Ok(value)
    }

    async fn between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>, StorageError> {
        self.keys_between(after, before, limit).await?.iter().try_for_each(|key| self.check_readable(key))?;
        let entries = self.entries.borrow();
        let found = entries.range::<str, _>((Excluded(after), Excluded(before))).take(limit as usize);
        Ok(found.inspect(|(key, value)| self.count_read(key, value)).map(|(k, v)| (k.clone(), v.clone())).collect())
    }

    async fn keys_between(&self, after: &str, before: &str, limit: u32) -> Result<Vec<String>, StorageError> {
        self.step().await;
        self.check_connection()?;
        let entries = self.entries.borrow();
        let found = entries.range::<str, _>((Excluded(after), Excluded(before))).take(limit as usize);
        Ok(found.map(|(key, _)| key.clone()).collect())
    }

    async fn in_ranges(&self, ranges: &[RangeInclusive<String>]) -> Result<Vec<(String, String)>, StorageError> {
        self.step().await;
        self.check_connection()?;
        let entries = self.entries.borrow();
        let read = |(key, value): (&String, &String)| {
            self.check_readable(key)?;
            self.count_read(key, value);
            Ok((key.clone(), value.clone()))
        };
        ranges.iter().flat_map(|range| entries.range(range.clone())).map(read).collect()
    }

    async fn commit(self, writes: &Writes) -> Result<(), StorageError> {
        self.step().await;
        self.check_connection()?;
        let added: usize = writes.values().flatten().map(String::len).sum();
        let replaced: usize = writes.keys().filter_map(|key| self.entries.borrow().get(key).map(String::len)).sum();
        match self.health.get() {
            Health::RoomFor(room) if added > 0 && self.bytes() + added - replaced > room => {
                return Err(StorageError::Full);
            }
            Health::Forgetful => return Ok(()),
            _ => {}
        }
        for (key, value) in writes {
            self.unreadable.borrow_mut().remove(key);
            match value {
                Some(value) => self.entries.borrow_mut().insert(key.clone(), value.clone()),
                None => self.entries.borrow_mut().remove(key),
            };
        }
        self.traffic.borrow_mut().bytes_written += added;
        // The page may also close with the writes done, and never hear of it.
        self.step().await;
        Ok(())
    }
}
