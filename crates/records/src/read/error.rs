//! Why a file cannot be opened.

use super::{MAX_GAMES, MAX_MOVES, MAX_NESTING};
use crate::{BookError, ReplayError, link::LinkError};
use serde::{Deserialize, Serialize};
use takeback_mines::FieldError;
use takeback_rules::{
    grid::NotationError,
    row::{Refusal, RulesError},
};

/// The kind of a binary file that holds no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display)]
pub enum BinaryKind {
    #[strum(serialize = "a picture")]
    Picture,
    #[strum(serialize = "a compressed archive")]
    Archive,
    #[strum(serialize = "a PDF")]
    Pdf,
    #[strum(serialize = "binary data")]
    Unknown,
}

const FORMATS: &str = "SGF, RenLib, RIF, BDT, SAV, PSQ, PlayOK and CCGC text, move strings, MBF boards, AVF, RMV, MVF, \
    EVF, EVFS and RAWVF replays, and a zip of any of them can be opened.";

/// Why a file, or one game of it, cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than 16 MB, the most that can be opened.")]
    TooLarge,
    #[error("The file is larger than 128 MB, the most that can be opened.")]
    SgfTooLarge,
    #[error("The file has more than {MAX_GAMES} games, the most that can be opened.")]
    TooManyGames,
    #[error("A game has more than {MAX_MOVES} moves and set-up stones, the most that can be opened.")]
    TooManyMoves,
    #[error("The variations are nested more than {MAX_NESTING} deep, the most that can be opened.")]
    TooDeep,
    #[error("This is {0}, not a game. {FORMATS}")]
    Binary(BinaryKind),
    #[error("This is not a game: “{0}” is not a move like h8. {FORMATS}")]
    NotAMove(String),
    #[error("The text has no moves in it.")]
    NoMoves,
    #[error("This SGF is of another game (GM[{0}]), not five in a row.")]
    OtherGame(String),
    #[error("The file's run cannot be read: “{0}”.")]
    UnreadableRun(String),
    #[error("The file's set-up stone cannot be read: “{0}”.")]
    UnreadableSetupStone(String),
    #[error("The set-up stones do not fit. {0}")]
    Setup(Refusal),
    #[error("This looks like an MBF board with {mines} mines, which takes {needed} bytes, but the file has {found}.")]
    MbfLength { mines: usize, needed: usize, found: usize },
    #[error("Mine {0} of the MBF board is outside it, or on another mine.")]
    MbfMine(usize),
    #[error(transparent)]
    Book(#[from] BookError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("This is a backup, not a game. Import it on the page, in My games.")]
    Backup,
    #[error("The zip is damaged, encrypted, or packed by another method than deflate.")]
    UnreadableZip,
    #[error("The file could not be read from the disk.")]
    NotRead,
    #[error("Unpacked, or as UTF-8, the file is larger than 128 MB, the most that can be opened.")]
    TooLargeUnpacked,
}
