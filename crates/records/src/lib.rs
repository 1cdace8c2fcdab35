//! Game records, and the links and files that hold them: SGF, RenLib, RenjuNet, PSQ, PlayOK text, move strings,
//! MBF, Minesweeper replays and more.
//!
//! | To | Use |
//! |---|---|
//! | Read a file | [`read_file`], then [`ParsedGame::open`] |
//! | Choose its encoding | [`encoding_previews`], then [`read_file_with`] |
//! | Unpack a zip, a file at a time | [`zip_entries`] |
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
pub mod database;
mod export;
mod formats;
pub mod game;
pub mod link;
mod read;
pub mod settings;

pub use encoding_rs::Encoding;
pub use export::{
    Export, ExportError, Format, Omission, PreparedFile, export, omissions, omissions_by_format, prepare_export,
};
pub use formats::{
    encoding::{Decoded, ENCODINGS, EncodingPreview, ReadOptions, UnknownEncoding, decode_text, encoding_named},
    renlib::{BookError, BookWarning, RenLibBook},
    replay::{MAX_CLICKS, ReplayError, ReplayErrorKind, ReplayFormat, ReplayWarning},
    rule_names::rule_numbered,
    zip::{ZipEntries, ZipEntry, is_zip, zip_entries},
};
pub use game::AnyGame;
pub use read::{
    Assumed, BinaryKind, GamePreview, MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_PROPERTIES, MAX_SGF_BYTES,
    MAX_UNPACKED_BYTES, MoveError, Overrides, ParsedGame, ReadError, Record, Warning, check_size, encoding_previews,
    is_gzip, is_pos, read_file, read_file_with, unpacked_head,
};
pub use takeback_rules::move_string::read_move_string;
