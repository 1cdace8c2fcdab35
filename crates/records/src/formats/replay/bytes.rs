//! Reads a binary file from the front. Numbers are big-endian.

use super::ReplayErrorKind;

pub(super) struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayErrorKind> {
        self.0.split_off(..count).ok_or(ReplayErrorKind::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayErrorKind> {
        self.take(N)?.try_into().map_err(|_| ReplayErrorKind::CutShort)
    }

    pub fn byte(&mut self) -> Result<u8, ReplayErrorKind> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReplayErrorKind> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReplayErrorKind> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReplayErrorKind> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReplayErrorKind> {
        self.array().map(u32::from_be_bytes)
    }

    /// A count in two bytes, and then so many pairs.
    pub fn pairs(&mut self) -> Result<&'a [[u8; 2]], ReplayErrorKind> {
        let count = usize::from(self.u16()?);
        Ok(self.take(2 * count)?.as_chunks().0)
    }

    /// Text after a byte with its length.
    pub fn short_text(&mut self) -> Result<&'a [u8], ReplayErrorKind> {
        let length = self.byte()?;
        self.take(length.into())
    }

    /// What comes before `end`, which is read too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], ReplayErrorKind> {
        let length = self.0.windows(end.len()).position(|window| window == end).ok_or(ReplayErrorKind::CutShort)?;
        Ok(&self.take(length + end.len())?[..length])
    }
}
