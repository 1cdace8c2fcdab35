//! A backup's compression. Each part is a gzip member, and members that are joined are one gzip file.

use flate2::{
    Compression,
    write::{GzEncoder, MultiGzDecoder},
};
use std::io::{self, Write};
use takeback_records::is_gzip;

/// A file that unpacks to more than this many times its size is refused.
pub const MAX_BACKUP_EXPANSION: u64 = 100;
/// Deflate can make a thousand bytes of one, so it is given no more than this between checks of the limits.
pub(super) const CHUNK_BYTES: usize = 16 << 10;

/// A text that packs too well is stored as it is, so that no backup of ours is taken for a compression bomb.
pub(super) fn pack(text: &str) -> Vec<u8> {
    let member = |level| {
        let mut encoder = GzEncoder::new(Vec::new(), level);
        encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
    };
    let packed = member(Compression::default());
    if is_bomb(text.len() as u64, packed.len() as u64) { member(Compression::none()) } else { packed }
}

fn is_bomb(unpacked: u64, packed: u64) -> bool {
    unpacked > packed.saturating_mul(MAX_BACKUP_EXPANSION)
}

/// Turns a file's chunks into its text, whether the file is gzip or not.
pub(super) struct Unpacker {
    decoder: Option<MultiGzDecoder<Vec<u8>>>,
    file_size: u64,
    unpacked: u64,
}

impl Unpacker {
    pub fn new(head: &[u8], file_size: u64) -> Self {
        Self { decoder: is_gzip(head).then(|| MultiGzDecoder::new(Vec::new())), file_size, unpacked: 0 }
    }

    pub fn unpack(&mut self, chunk: &[u8], text: &mut Vec<u8>) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return text.write_all(chunk) };
        let written = decoder.write_all(chunk).and_then(|()| decoder.flush());
        self.unpacked += decoder.get_ref().len() as u64;
        text.append(decoder.get_mut());
        written
    }

    pub fn is_bomb(&self) -> bool {
        is_bomb(self.unpacked, self.file_size)
    }

    /// Checks the last member's checksum.
    pub fn finish(&mut self) -> io::Result<()> {
        self.decoder.as_mut().map_or(Ok(()), MultiGzDecoder::try_finish)
    }
}
