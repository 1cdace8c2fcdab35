//! RenLib's books (`.lib`) and single lines (`.pos`). `docs/study.md` has their layout.

pub mod pos;
mod reader;
mod texts;
mod writer;

use crate::read::raw_game::RawGame;
pub use reader::{read, read_without_header};
use serde::{Deserialize, Serialize};
use takeback_rules::{grid::Size, row::Rule};
pub use writer::{RenLibBook, setup_as_moves};

const SIZE: Size = Size::new(15, 15);
const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const MAJOR_VERSION: u8 = 3;

/// The point of a pass, and of the root.
const NO_POINT: u8 = 0;
/// Parts a comment's title from its body.
const END_OF_TITLE: char = '\x08';

/// The bits of a record's second byte.
mod flag {
    pub const HAS_SIBLING: u8 = 0x80;
    pub const IS_LEAF: u8 = 0x40;
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARKED: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    pub const OPENS_HERE: u8 = 0x04;
    pub const NO_MOVE: u8 = 0x02;
    pub const EXTENDED: u8 = 0x01;
    /// This flag is in the two bytes that an extended record adds.
    pub const LABEL: u16 = 0x0001;
}

/// Why a RenLib file cannot be opened at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BookError {
    #[error("This RenLib book is cut off before its first move.")]
    CutOff,
    #[error("This RenLib book is of a version after 3, or its header is damaged.")]
    UnknownVersion,
    #[error("This looks like a .pos file that is cut off: it has fewer moves than its first byte says.")]
    PosTooShort,
    #[error("This looks like a damaged .pos file: it has more moves than its first byte says.")]
    PosTooLong,
}

/// These files state no rule, and are nearly always of renju.
fn empty_book() -> RawGame {
    let mut raw = RawGame { likely_rule: Some(Rule::Renju), is_book: true, ..RawGame::default() };
    raw.stated.size = Some(SIZE);
    raw
}

/// What is wrong with a book that opens all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BookWarning {
    #[error("The book is cut off here, so its later lines are missing.")]
    CutOff,
    #[error("The book ends here, and the {0} bytes after its end are left out.")]
    BytesAfterEnd(usize),
}
