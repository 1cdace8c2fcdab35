//! Looks into a file that may be compressed, as the page's backups are.

use flate2::bufread::MultiGzDecoder;
use std::io::Read;

const HEAD_BYTES: usize = 256;

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// A file's first 256 bytes, after unpacking if it is gzip. `bytes` may be only the start of the file.
pub fn unpacked_head(bytes: &[u8]) -> Vec<u8> {
    if !is_gzip(bytes) {
        return bytes.iter().take(HEAD_BYTES).copied().collect();
    }
    let mut head = Vec::new();
    // What comes before a cut or damage is enough to tell the format by.
    MultiGzDecoder::new(bytes).take(HEAD_BYTES as u64).read_to_end(&mut head).ok();
    head
}
