//! The Smart Game Format, with the deviations that five-in-a-row programs write.

mod brackets;
mod lexer;
mod reader;
mod writer;

use encoding_rs::Encoding;
pub use reader::read;
pub use writer::{letters, write};

pub fn recognises(text: &str) -> bool {
    lexer::next_game(text).is_some_and(|game| game.contains('[') || (game.len() == text.len() && game.ends_with(')')))
}

/// The encoding that `CA` names. An editor that saves a file in another encoding leaves `CA` as it was, so it is
/// ignored where the bytes are UTF-8, or do not fit it.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes.windows(3).position(|tag| tag.eq_ignore_ascii_case(b"CA["))?;
    let encoding = Encoding::for_label(bytes[at + 3..].split(|&byte| byte == b']').next()?)?;
    let fits = || encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    (encoding.is_ascii_compatible() && str::from_utf8(bytes).is_err() && fits()).then_some(encoding)
}
