//! Game records, and the links and files that hold them: SGF, RenLib, PSQ, PlayOK text, move strings, MBF and
//! Minesweeper replays.
//!
//! | To | Use |
//! |---|---|
//! | Read a file | [`read_file`], then [`ParsedGame::open`] |
//! | Write a file | [`export()`] |
//! | Read or write a link | [`link::Link`] |
//! | Keep a game in play, with its players and its result | [`game`], [`settings`] |
//! | Use games as an opening book | [`book`] |
//!
//! ```
//! use takeback_records::{Format, Overrides, export, read_file};
//! let games = read_file(b"(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])")?;
//! let record = games[0].open(Overrides::default())?;
//! assert_eq!(export(&record.play, &record.name, Format::Moves)?.bytes, b"h8i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod book;
mod export;
mod formats;
pub mod game;
pub mod link;
mod read;
pub mod settings;

pub use export::{Export, ExportError, Format, Omission, PreparedFile, export, omissions, prepare_export};
pub use formats::{
    encoding::{Decoded, decode_text},
    renlib::{BookError, BookWarning, RenLibBook},
    replay::{MAX_CLICKS, ReplayError, ReplayErrorKind, ReplayFormat, ReplayWarning},
    rule_names::rule_numbered,
};
pub use game::AnyGame;
pub use read::{
    Assumed, BinaryKind, GamePreview, MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_SGF_BYTES, MoveError,
    Overrides, ParsedGame, ReadError, Record, Warning, check_size, is_gzip, is_pos, read_file, unpacked_head,
};
pub use takeback_rules::move_string::read_move_string;
