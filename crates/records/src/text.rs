//! Turns a file's bytes into text, whatever saved it.

use super::{BinaryKind, ReadError, Warning};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Enough text to tell its encoding by. The detector is slow, and a file may have 16 MB.
const SAMPLE_BYTES: usize = 256 << 10;

/// The text with plain line ends, and a warning if its encoding was a guess or does not fit.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<Warning>), ReadError> {
    if let Some(kind) = signature(bytes) {
        return Err(ReadError::Binary(kind.into()));
    }
    let known = marked_encoding(bytes).or_else(|| fitting_encoding(bytes));
    let encoding = known.unwrap_or_else(|| detected_encoding(bytes));
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    let warning = match known {
        None => Some(Warning::AssumedEncoding(encoding.name().into())),
        Some(_) => is_damaged.then_some(Warning::DamagedText),
    };
    // Old programs pad with zeros, or end with a Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a', '\r', '\n']);
    if text.chars().take(64).any(|symbol| symbol < ' ' && !symbol.is_whitespace()) {
        return Err(ReadError::Binary(BinaryKind::Unknown.into()));
    }
    Ok((text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', ""), warning))
}

fn signature(bytes: &[u8]) -> Option<BinaryKind> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            Some(BinaryKind::Picture)
        }
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => Some(BinaryKind::Archive),
        [b'%', b'P', b'D', b'F', ..] => Some(BinaryKind::Pdf),
        _ => None,
    }
}

/// What the first bytes say: a byte-order mark, or the zeros of UTF-16, which no other text has.
fn marked_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    }
}

/// UTF-8, or else what an SGF's `CA` declares, if the bytes are valid in it.
fn fitting_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let fits = |encoding: &&'static Encoding| {
        encoding.is_ascii_compatible() && encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    Some(UTF_8).filter(fits).or_else(|| declared_encoding(bytes).filter(fits))
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes.windows(3).position(|tag| tag.eq_ignore_ascii_case(b"CA["))?;
    Encoding::for_label(bytes[at + 3..].split(|&byte| byte == b']').next()?)
}

fn detected_encoding(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}
