//! What all text formats share: telling text from binary data, and evening out line ends.

use super::encoding::{Decoded, decode_text};
use crate::{BinaryKind, ReadError, Warning};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The file's text with `\n` for each line end, and any warnings about its encoding.
pub fn read(bytes: &[u8]) -> Result<(String, Vec<Warning>), ReadError> {
    if let Some(kind) = binary_signature(bytes) {
        return Err(ReadError::Binary(kind));
    }
    let Decoded { text, warnings } = decode_text(bytes, named_encoding(bytes));
    // Old programs pad with zeros, or end with a Ctrl-Z.
    let (text, padding) = text.split_at(text.trim_end_matches(['\0', '\x1a', '\r', '\n']).len());
    // A last line end is kept, since it shows that the line was not cut off.
    let line_end = if padding.contains(['\r', '\n']) { "\n" } else { "" };
    if text.chars().take(64).any(|symbol| symbol < ' ' && !symbol.is_whitespace()) {
        return Err(ReadError::Binary(BinaryKind::Unknown));
    }
    Ok((text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "") + line_end, warnings))
}

fn binary_signature(bytes: &[u8]) -> Option<BinaryKind> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            Some(BinaryKind::Picture)
        }
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => Some(BinaryKind::Archive),
        [b'%', b'P', b'D', b'F', ..] => Some(BinaryKind::Pdf),
        _ => None,
    }
}

/// The encoding that a file shows without a byte-order mark: UTF-16 by its zeros, or what an SGF's `CA` declares.
fn named_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => super::sgf::declared_encoding(bytes),
    }
}
