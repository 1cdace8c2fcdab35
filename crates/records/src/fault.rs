//! Why a file cannot be opened.

use super::{DEEPEST_NESTING, MAX_GAMES, MAX_MOVES, ReplayFault, link::LinkError, renlib::BookFault};
use serde::{Deserialize, Serialize};
use takeback_mines::FieldError;
use takeback_rules::{
    grid::NotationError,
    keyword::UnknownKeyword,
    row::{Refusal, RulesError},
};

/// Why a file, or one game of it, cannot be opened. Its `Display` is a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", FileFault::from(self.clone()))]
pub enum ReadError {
    Empty,
    TooLarge,
    TooManyGames,
    TooManyMoves,
    TooDeep,
    /// What the file is instead, such as "a picture".
    Binary(&'static str),
    NotAMove(String),
    NoMoves,
    /// The number of an SGF's `GM`.
    OtherGame(String),
    /// A part of the file, and its text.
    Unreadable(&'static str, String),
    Setup(Refusal),
    MbfLength {
        mines: usize,
        needed: usize,
        found: usize,
    },
    MbfMine(usize),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// The parts that [`ReadError::Unreadable`] names.
pub(super) const RUN: &str = "run";
/// Its text is the name of a [`BookFault`].
pub(super) const RENLIB: &str = "RenLib file";
pub(super) const SETUP_STONE: &str = "set-up stone";
/// With the JSON of a [`FileFault`]. `ReadError` was released with no room for more variants.
const FILE: &str = "file";

/// What a file is that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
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

const FORMATS: &str =
    "SGF, RenLib, PSQ, PlayOK text, move strings, MBF boards, and AVF, RMV, MVF and EVF replays can be opened.";

/// A [`ReadError`] as data that the worker can send to the page, which words it in `i18n::files`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FileFault {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than 16 MB, the most that can be opened.")]
    TooLarge,
    #[error("The file has more than {MAX_GAMES} games, the most that can be opened.")]
    TooManyGames,
    #[error("A game has more than {MAX_MOVES} moves and set-up stones, the most that can be opened.")]
    TooManyMoves,
    #[error("The variations are nested more than {DEEPEST_NESTING} deep, the most that can be opened.")]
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
    Book(BookFault),
    #[error(transparent)]
    Replay(ReplayFault),
    #[error(transparent)]
    Notation(NotationError),
    #[error(transparent)]
    Rules(RulesError),
    #[error(transparent)]
    Field(FieldError),
    #[error("{}", LinkError::Route(.0.clone()))]
    LinkRoute(String),
    #[error("“{text}” is not a number that {key} can be.")]
    LinkNumber { key: String, text: String },
    #[error("{}", LinkError::Puzzle(.0.clone()))]
    LinkPuzzle(Refusal),
    #[error("“{given}” is not a known {noun}. Use one of: {choices}.")]
    LinkKeyword { given: String, noun: String, choices: String },
}

impl From<FileFault> for ReadError {
    fn from(fault: FileFault) -> Self {
        Self::Unreadable(FILE, serde_json::to_string(&fault).unwrap_or_default())
    }
}

impl From<ReadError> for FileFault {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Empty => Self::Empty,
            ReadError::TooLarge => Self::TooLarge,
            ReadError::TooManyGames => Self::TooManyGames,
            ReadError::TooManyMoves => Self::TooManyMoves,
            ReadError::TooDeep => Self::TooDeep,
            ReadError::Binary(kind) => Self::Binary(kind.parse().unwrap_or(BinaryKind::Unknown)),
            ReadError::NotAMove(word) => Self::NotAMove(word),
            ReadError::NoMoves => Self::NoMoves,
            ReadError::OtherGame(number) => Self::OtherGame(number),
            ReadError::Unreadable(RENLIB, name) => Self::Book(name.parse().unwrap_or(BookFault::CutOff)),
            ReadError::Unreadable(FILE, json) => {
                serde_json::from_str(&json).ok().unwrap_or(Self::Binary(BinaryKind::Unknown))
            }
            ReadError::Unreadable(RUN, text) => Self::UnreadableRun(text),
            ReadError::Unreadable(_, text) => Self::UnreadableSetupStone(text),
            ReadError::Setup(refusal) => Self::Setup(refusal),
            ReadError::MbfLength { mines, needed, found } => Self::MbfLength { mines, needed, found },
            ReadError::MbfMine(number) => Self::MbfMine(number),
            ReadError::Notation(error) | ReadError::Link(LinkError::Notation(error)) => Self::Notation(error),
            ReadError::Rules(error) | ReadError::Link(LinkError::Rules(error)) => Self::Rules(error),
            ReadError::Field(error) | ReadError::Link(LinkError::Field(error)) => Self::Field(error),
            ReadError::Link(LinkError::Route(text)) => Self::LinkRoute(text),
            ReadError::Link(LinkError::Number(key, text)) => Self::LinkNumber { key: key.into(), text },
            ReadError::Link(LinkError::Puzzle(refusal)) => Self::LinkPuzzle(refusal),
            ReadError::Link(LinkError::Keyword(UnknownKeyword { given, noun, choices })) => {
                Self::LinkKeyword { given, noun: noun.into(), choices }
            }
        }
    }
}
