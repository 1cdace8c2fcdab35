//! A file that stays on disk until its turn comes, so that an import takes no more memory than a batch does.

use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes};
use std::{fmt, ops::Range, pin::Pin, rc::Rc};
use takeback_records::{MAX_SGF_BYTES, ReadError};

type Reading = Pin<Box<dyn Future<Output = Option<Vec<u8>>>>>;

/// A handle to a file. Two are equal if one is a clone of the other.
#[derive(Clone)]
pub struct FileHandle {
    /// The path from the folder that was opened. Empty for pasted text.
    pub name: Rc<str>,
    pub size: u64,
    read: Rc<dyn Fn(Range<u64>) -> Reading>,
}

/// A file as it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputFile {
    pub name: String,
    #[serde(with = "As::<Bytes>")]
    pub bytes: Vec<u8>,
    /// Why there are no bytes, if so.
    pub error: Option<ReadError>,
}

impl FileHandle {
    /// `read` gives a range of the file's bytes, or `None` if it fails.
    pub fn new<F: Future<Output = Option<Vec<u8>>> + 'static>(
        name: Rc<str>,
        size: u64,
        read: impl Fn(Range<u64>) -> F + 'static,
    ) -> Self {
        Self { name, size, read: Rc::new(move |range| Box::pin(read(range))) }
    }

    pub fn of_bytes(name: Rc<str>, bytes: Rc<Vec<u8>>) -> Self {
        Self::new(name, bytes.len() as u64, move |range| {
            std::future::ready(bytes.get(range.start as usize..range.end as usize).map(<[u8]>::to_vec))
        })
    }

    pub async fn read(&self, range: Range<u64>) -> Option<Vec<u8>> {
        (self.read)(range.start..range.end.min(self.size)).await
    }

    pub(super) async fn read_whole(&self) -> InputFile {
        let read = match self.size {
            size if size > MAX_SGF_BYTES as u64 => Err(ReadError::SgfTooLarge),
            size => self.read(0..size).await.ok_or(ReadError::NotRead),
        };
        InputFile { name: self.name.to_string(), error: read.as_ref().err().cloned(), bytes: read.unwrap_or_default() }
    }
}

impl PartialEq for FileHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.read, &other.read)
    }
}

impl Eq for FileHandle {}

impl fmt::Debug for FileHandle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("FileHandle").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A file's name without its folders and its extension.
pub fn file_stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
