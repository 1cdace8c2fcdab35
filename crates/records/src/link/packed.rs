//! A long text as the value of a key: gzip, then Base64 for URLs.
//!
//! Gzip's checksum tells a link that a chat program has cut. Its last byte is zero here, so the value ends in a letter
//! and loses nothing when the punctuation after a link is dropped.

use super::LinkError;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    write::{GzEncoder, MultiGzDecoder},
};
use std::io::Write;

/// The longest text that a link may hold, once it is unpacked.
pub const MAX_LINK_BYTES: usize = 1 << 20;

pub(super) fn pack(text: &str) -> Result<String, LinkError> {
    if text.len() > MAX_LINK_BYTES {
        return Err(LinkError::TooLarge);
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let gzip = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    Ok(BASE64_URL_SAFE_NO_PAD.encode(gzip.expect("writing to memory cannot fail")))
}

pub(super) fn unpack(value: &str) -> Result<String, LinkError> {
    /// Deflate can make a thousand bytes of one, so the size is checked after each of these.
    const CHUNK_BYTES: usize = 1 << 10;
    if value.len() > 2 * MAX_LINK_BYTES {
        return Err(LinkError::TooLarge);
    }
    let gzip = BASE64_URL_SAFE_NO_PAD.decode(value).map_err(|_| LinkError::Damaged)?;
    let mut decoder = MultiGzDecoder::new(Vec::new());
    for chunk in gzip.chunks(CHUNK_BYTES) {
        decoder.write_all(chunk).and_then(|()| decoder.flush()).map_err(|_| LinkError::Damaged)?;
        if decoder.get_ref().len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLarge);
        }
    }
    decoder.finish().ok().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(LinkError::Damaged)
}
