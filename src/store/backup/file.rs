//! A backup that stays on disk while it is imported.

use std::{fmt, ops::Range, pin::Pin, rc::Rc};

type Reading = Pin<Box<dyn Future<Output = Option<Vec<u8>>>>>;

/// A handle to a file. Two are equal if one is a clone of the other.
#[derive(Clone)]
pub struct BackupFile {
    pub(super) size: u64,
    pub(super) read: Rc<dyn Fn(Range<u64>) -> Reading>,
}

impl BackupFile {
    /// `read` gives a range of the file's bytes, or `None` if it fails.
    pub fn new<F: Future<Output = Option<Vec<u8>>> + 'static>(
        size: u64,
        read: impl Fn(Range<u64>) -> F + 'static,
    ) -> Self {
        Self { size, read: Rc::new(move |range| Box::pin(read(range))) }
    }
}

impl From<Rc<Vec<u8>>> for BackupFile {
    fn from(bytes: Rc<Vec<u8>>) -> Self {
        Self::new(bytes.len() as u64, move |range| {
            std::future::ready(bytes.get(range.start as usize..range.end as usize).map(<[u8]>::to_vec))
        })
    }
}

impl PartialEq for BackupFile {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.read, &other.read)
    }
}

impl Eq for BackupFile {}

impl fmt::Debug for BackupFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("BackupFile").field("size", &self.size).finish_non_exhaustive()
    }
}
