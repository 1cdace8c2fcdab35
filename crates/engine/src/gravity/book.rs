//! The opening book of the 7x6 board: the scores of the positions that take the solver longest.
//!
//! The file names no position. It has a byte for the empty board, and then for each number of discs a byte for each
//! child of the positions before that are marked, in the order of their keys.

use super::{Bitboard, exact::MAX_MIRRORED_DISCS};
use std::{
    collections::HashMap,
    sync::{Mutex, OnceLock},
};

/// A byte's low bits are its score plus this, or zero if the book does not have the position.
const SCORE_OFFSET: i32 = 32;
const SCORE_MASK: u8 = 63;
/// Marks a position whose children have bytes.
const HAS_CHILDREN: u8 = 64;

/// Returns the book's file.
type Source = fn() -> Option<Vec<u8>>;

static SOURCE: Mutex<Option<Source>> = Mutex::new(Some(built_in));

/// WebAssembly has no book built in, so that only those who play this game download it.
fn built_in() -> Option<Vec<u8>> {
    (!cfg!(target_arch = "wasm32")).then(|| include_bytes!("gravity-book.bin").to_vec())
}

pub struct Book {
    /// In the order of their keys.
    scores: Vec<(u64, i8)>,
    min_empty_squares: i32,
}

impl Book {
    pub const MAX_DISCS: i32 = MAX_MIRRORED_DISCS;
    /// The book has every position of a game with up to this many discs.
    pub const FULL_DISCS: i32 = 8;

    /// Says where the book comes from, in place of the built-in one. A source is asked once, when the book is needed.
    pub fn set_source(source: Source) {
        if let Ok(mut current) = SOURCE.lock() {
            *current = Some(source);
        }
    }

    /// The book, if it can be had and may have this position.
    pub fn for_board(board: Bitboard) -> Option<&'static Self> {
        static BOOK: OnceLock<Book> = OnceLock::new();
        board.discs_on_7x6().filter(|&discs| discs <= Self::MAX_DISCS)?;
        // The lock has other threads wait for the one that loads.
        let mut source = SOURCE.lock().ok()?;
        BOOK.get().or_else(|| Self::read(&source.take()?()?).map(|book| BOOK.get_or_init(|| book)))
    }

    /// `None` if the bytes are no whole book.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut book = Self { scores: Vec::new(), min_empty_squares: Bitboard::START.empty_squares() };
        let mut bytes = bytes.iter().copied();
        walk(|board| {
            let byte = bytes.next()?;
            if byte & SCORE_MASK != 0 {
                book.scores.push((board.key(), (i32::from(byte & SCORE_MASK) - SCORE_OFFSET) as i8));
                book.min_empty_squares = board.empty_squares();
            }
            Some(byte & HAS_CHILDREN != 0)
        })?;
        book.scores.sort_unstable();
        bytes.next().is_none().then_some(book)
    }

    /// The file for these scores, by [key](Bitboard::key). A position is left out unless they include one of its parents,
    /// with all that parent's children.
    pub fn write(scores: &HashMap<u64, i32>) -> Vec<u8> {
        let mut bytes = Vec::new();
        walk(|board| {
            let score = scores.get(&board.key());
            let has_children = score.is_some() && board.children().all(|child| scores.contains_key(&child.key()));
            bytes.push(
                score.map_or(0, |score| (score + SCORE_OFFSET) as u8) | if has_children { HAS_CHILDREN } else { 0 },
            );
            Some(has_children)
        });
        bytes
    }

    /// The score of the position with this [key](Bitboard::key).
    pub fn score(&self, key: u64) -> Option<i32> {
        let index = self.scores.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        Some(self.scores[index].1.into())
    }

    #[inline(always)]
    pub(super) fn min_empty_squares(&self) -> i32 {
        self.min_empty_squares
    }
}

/// Visits positions in the file's order. `visit` says whether to go on to a position's children, or ends the walk.
fn walk(mut visit: impl FnMut(Bitboard) -> Option<bool>) -> Option<()> {
    let mut level = vec![Bitboard::START];
    while !level.is_empty() {
        let mut next = Vec::new();
        for board in level {
            if visit(board)? {
                next.extend(board.children().map(|child| (child.key(), child)));
            }
        }
        next.sort_unstable_by_key(|&(key, _)| key);
        next.dedup_by_key(|&mut (key, _)| key);
        level = next.into_iter().map(|(_, board)| board).collect();
    }
    Some(())
}
