//! How much a file may hold.

use super::ReadError;
use crate::is_zip;

/// The largest file, unless it is a database.
pub const MAX_BYTES: usize = 16 << 20;
/// The largest SGF, RenjuNet database, BDT or zip. It has room for the SGF of any book that can be opened: a move takes
/// 10 bytes at most, the names of its notes 16, and a byte of the book's texts 3.
pub const MAX_SGF_BYTES: usize = 128 << 20;
const _: () = assert!(26 * MAX_MOVES + 3 * MAX_BYTES < MAX_SGF_BYTES);
/// The most that is unpacked from one zip, or decoded from one file.
pub const MAX_UNPACKED_BYTES: usize = MAX_SGF_BYTES;
/// The most games in one file.
pub const MAX_GAMES: usize = 500_000;
/// The most moves and set-up stones in one game, all its variations together.
pub const MAX_MOVES: usize = 2_000_000;
/// The most marks, labels and unused SGF properties in one game. Each takes many times the memory of its text.
pub const MAX_PROPERTIES: usize = 1_000_000;
/// How deep an SGF's variations may be nested.
pub const MAX_NESTING: usize = 10_000;

/// Refuses a file that is too large for its format, by its first bytes and its size.
pub fn check_size(head: &[u8], size: u64) -> Result<(), ReadError> {
    let (limit, error) =
        if is_database(head) { (MAX_SGF_BYTES, ReadError::SgfTooLarge) } else { (MAX_BYTES, ReadError::TooLarge) };
    if size > limit as u64 { Err(error) } else { Ok(()) }
}

/// Whether a file begins as a zip does, or as SGF, XML or BDT does, under any title.
fn is_database(head: &[u8]) -> bool {
    // Spaces, a byte-order mark and the zeros of UTF-16 are not graphic.
    let text: Vec<u8> = head.iter().take(256).filter(|byte| byte.is_ascii_graphic()).copied().collect();
    let has_opening = text.windows(2).any(|pair| matches!(pair, b"(;" | b"<?" | b"=["));
    is_zip(head) || (!head.starts_with(b"\xffRenLib") && (has_opening || text.starts_with(b"<")))
}
