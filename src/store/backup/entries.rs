//! Gives a backup's entries one by one, and holds little more of the file than the current entry.

use super::{
    BackupError, MAX_BACKUP_PIECE, OPENING,
    gzip::{CHUNK_BYTES, Unpacker},
};
use crate::store::FileHandle;
use serde::de::IgnoredAny;
use std::collections::VecDeque;

/// A browser takes about as long to read this much as to read one chunk.
const READ_BYTES: u64 = 1 << 20;

pub(super) struct Entries {
    pub file: FileHandle,
    /// How much of the file has been read.
    offset: u64,
    chunks: VecDeque<Vec<u8>>,
    unpacker: Option<Unpacker>,
    text: Vec<u8>,
    /// Where the next entry is looked for in `text`.
    start: usize,
    /// The lines that have been dropped from `text`.
    lines_before: usize,
}

fn line_ends(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

impl Entries {
    pub fn new(file: FileHandle) -> Self {
        let start = OPENING.len();
        Self { file, offset: 0, chunks: VecDeque::new(), unpacker: None, text: Vec::new(), start, lines_before: 0 }
    }

    /// The next entry's JSON. `None` at the end of a file that is sound.
    pub async fn next(&mut self) -> Result<Option<&[u8]>, BackupError> {
        loop {
            let is_separator = |byte: &&u8| byte.is_ascii_whitespace() || **byte == b',';
            self.start += self.rest().iter().take_while(is_separator).count();
            if self.rest().starts_with(b"]") {
                return self.finish().await.map(|()| None);
            }
            if let Some(length) = self.entry_length()? {
                self.start += length;
                return Ok(Some(&self.text[self.start - length..self.start]));
            }
            let pending = self.rest().len();
            if pending > MAX_BACKUP_PIECE {
                return Err(BackupError::TooLarge);
            }
            // An entry is parsed from its start at each try, so each has twice the text of the last.
            let wanted = (2 * pending).clamp(1, MAX_BACKUP_PIECE + 1);
            while self.rest().len() < wanted && self.read_chunk().await? {}
            if self.rest().len() == pending {
                return Err(BackupError::CutShort);
            }
        }
    }

    fn rest(&self) -> &[u8] {
        self.text.get(self.start..).unwrap_or_default()
    }

    /// `None` if the entry goes on after the text that has been read.
    fn entry_length(&self) -> Result<Option<usize>, BackupError> {
        // A number that is cut off after its `-` or `.` would read as damage, and a closing brace is in no number.
        let end = self.rest().iter().rposition(|&byte| byte == b'}').map_or(0, |last| last + 1);
        let mut values = serde_json::Deserializer::from_slice(&self.rest()[..end]).into_iter::<IgnoredAny>();
        match values.next() {
            Some(Ok(_)) => Ok(Some(values.byte_offset())),
            Some(Err(error)) if !error.is_eof() => Err(BackupError::DamagedAt {
                line: self.lines_before + line_ends(&self.text[..self.start]) + error.line(),
            }),
            _ => Ok(None),
        }
    }

    fn damaged_at_the_end(&self) -> BackupError {
        BackupError::DamagedAt { line: self.lines_before + line_ends(&self.text) + 1 }
    }

    /// Drops the text before `start`, and adds a chunk's. False at the end of the file.
    async fn read_chunk(&mut self) -> Result<bool, BackupError> {
        let done = self.start.min(self.text.len());
        self.lines_before += line_ends(self.text.drain(..done).as_slice());
        self.start -= done;
        if self.chunks.is_empty() && self.offset < self.file.size {
            let end = self.file.size.min(self.offset + READ_BYTES);
            let bytes = self.file.read(self.offset..end).await.ok_or(BackupError::FileUnreadable)?;
            self.chunks = bytes.chunks(CHUNK_BYTES).map(<[u8]>::to_vec).collect();
            self.offset = end;
        }
        let Some(chunk) = self.chunks.pop_front() else { return Ok(false) };
        let unpacker = self.unpacker.get_or_insert_with(|| Unpacker::new(&chunk, self.file.size));
        match unpacker.unpack(&chunk, &mut self.text) {
            _ if unpacker.is_bomb() => Err(BackupError::CompressionBomb),
            Ok(()) => Ok(true),
            Err(_) => Err(self.damaged_at_the_end()),
        }
    }

    /// Reads on to the checksum.
    async fn finish(&mut self) -> Result<(), BackupError> {
        while self.read_chunk().await? {
            self.start = self.text.len();
        }
        self.unpacker.as_mut().map_or(Ok(()), Unpacker::finish).map_err(|_| self.damaged_at_the_end())
    }
}
