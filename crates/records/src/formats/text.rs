//! What all text formats share: telling text from binary data, and evening out line ends.

use super::{
    encoding::{Decoded, Decoder, fits, is_surely_utf8},
    move_string::MAX_TITLE_LINES,
};
use crate::{BinaryKind, MAX_UNPACKED_BYTES, ReadError};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// The file's text with `\n` for each line end, and any warnings about its encoding.
pub fn read<'a>(bytes: &'a [u8], decoder: &Decoder) -> Result<Decoded<'a>, ReadError> {
    read_as(bytes, None, decoder)
}

/// Like [`read`], where the format may name the encoding.
pub fn read_as<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
    decoder: &Decoder,
) -> Result<Decoded<'a>, ReadError> {
    if let Some(kind) = binary_signature(bytes) {
        return Err(ReadError::Binary(kind));
    }
    let Decoded { text, warnings } = decoder.decode(bytes, named_encoding(bytes).or(named));
    if text.len() > MAX_UNPACKED_BYTES {
        return Err(ReadError::TooLargeUnpacked);
    }
    // Old programs pad with zeros, or end with a Ctrl-Z.
    let (body, padding) = text.split_at(text.trim_end_matches(['\0', '\x1a', '\r', '\n']).len());
    // A last line end is kept, since it shows that the line was not cut off.
    let line_end = if padding.contains(['\r', '\n']) { "\n" } else { "" };
    if body.chars().take(64).any(|symbol| symbol < ' ' && !symbol.is_whitespace()) {
        return Err(ReadError::Binary(BinaryKind::Unknown));
    }
    let is_tidy = padding == line_end && !body.contains('\r') && !body.contains('\u{feff}');
    Ok(Decoded { text: if is_tidy { text } else { Cow::Owned(tidied(body) + line_end) }, warnings })
}

fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len() + 1);
    for (number, line) in text.split('\r').enumerate() {
        if number > 0 && !line.starts_with('\n') {
            tidy.push('\n');
        }
        tidy.extend(line.split('\u{feff}'));
    }
    tidy
}

/// The text from each of its first lines on, since a title may stand above a record. A line of SGF is no title.
pub fn below_titles(text: &str) -> impl Iterator<Item = &str> {
    let lines = std::iter::successors(Some(text), |rest| {
        let (line, below) = rest.split_once('\n')?;
        let is_sgf =
            line.contains("(;") || rest.strip_prefix('(').is_some_and(|game| game.trim_start().starts_with(';'));
        (!is_sgf).then(|| below.trim_start())
    });
    lines.take(MAX_TITLE_LINES + 1)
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

/// The encoding that a file shows without a byte-order mark: UTF-16 by its zeros, or what SGF or XML declares.
fn named_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => declared_encoding(bytes),
    }
}

/// An editor that saves a file in another encoding leaves the declaration as it was. So bytes that are UTF-8 are taken
/// for that, and an encoding that they do not fit is ignored.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = |text: &[u8], before: &[u8]| {
        let at = text.windows(before.len()).position(|window| window.eq_ignore_ascii_case(before))?;
        let mut words = text[at + before.len()..].split(|byte| b"]\"'".contains(byte));
        Encoding::for_label(words.find(|word| !word.is_empty())?)
    };
    let encoding = match bytes {
        _ if bytes.is_ascii() => return None,
        [b'<', b'?', ..] => label(&bytes[..bytes.len().min(100)], b"encoding=").unwrap_or(UTF_8),
        // The Chinese championship's rules prescribe it.
        [b'{', b'[', b'C' | b'c', b'5', b']', ..] => GBK,
        _ => label(bytes, b"CA[")?,
    };
    let is_believed =
        if fits(UTF_8, bytes) || is_surely_utf8(bytes) { encoding == UTF_8 } else { fits(encoding, bytes) };
    (is_believed && encoding.is_ascii_compatible()).then_some(encoding)
}
