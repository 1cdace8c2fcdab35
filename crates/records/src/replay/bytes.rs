//! Reads a binary file from the front. Numbers are big-endian.

use super::ReplayDamage;

pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayDamage> {
        self.0.split_off(..count).ok_or(ReplayDamage::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayDamage> {
        self.take(N)?.try_into().map_err(|_| ReplayDamage::CutShort)
    }

    pub fn byte(&mut self) -> Result<u8, ReplayDamage> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReplayDamage> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReplayDamage> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReplayDamage> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReplayDamage> {
        self.array().map(u32::from_be_bytes)
    }

    /// A count in two bytes, and then so many pairs.
    pub fn pairs(&mut self) -> Result<&'a [[u8; 2]], ReplayDamage> {
        let count = usize::from(self.u16()?);
        Ok(self.take(2 * count)?.as_chunks().0)
    }

    /// Text after a byte with its length.
    pub fn short_text(&mut self) -> Result<&'a [u8], ReplayDamage> {
        let length = self.byte()?;
        self.take(length.into())
    }

    /// What comes before `end`, which is read too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], ReplayDamage> {
        let length = self.0.windows(end.len()).position(|window| window == end).ok_or(ReplayDamage::CutShort)?;
        Ok(&self.take(length + end.len())?[..length])
    }
}
