//! Reads a file in two steps. [`read_file`] tells the format and finds every game, which is quick.
//! [`ParsedGame::open`] then plays one game through, and so checks it against the rules.

mod board_size;
mod empty_boards;
mod error;
mod gzip;
mod limits;
pub mod raw_game;
mod record;
mod validator;
mod warning;

use crate::{
    EncodingPreview, ReadOptions,
    formats::{Games, READERS, Reader, encoding::Decoder, mbf, renlib, text},
};
pub use error::{BinaryKind, ReadError};
pub use gzip::{is_gzip, unpacked_head};
pub use limits::{
    MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_PROPERTIES, MAX_SGF_BYTES, MAX_UNPACKED_BYTES, check_size,
};
pub use record::{Assumed, GamePreview, Overrides, ParsedGame, Record};
pub use warning::{MoveError, Warning};

/// Parses a file, whose format and encoding are told by its content. The list has at least one game.
pub fn read_file(bytes: &[u8]) -> Result<Vec<ParsedGame>, ReadError> {
    read_file_with(bytes, ReadOptions::default())
}

/// Like [`read_file`], with the user's choice of an encoding, or a hint for the guess.
pub fn read_file_with(bytes: &[u8], options: ReadOptions) -> Result<Vec<ParsedGame>, ReadError> {
    let mut games = read_with(bytes, &Decoder::new(options))?;
    ParsedGame::share_boards(&mut games);
    Ok(games)
}

/// Some words of a file in each of the [`ENCODINGS`](crate::ENCODINGS), for the user to choose by. Empty if its text is
/// all ASCII. It takes as long as [`read_file`].
pub fn encoding_previews(bytes: &[u8]) -> Vec<EncodingPreview> {
    let decoder = Decoder::default();
    // A file that is refused may open in another encoding.
    read_with(bytes, &decoder).ok();
    decoder.previews()
}

pub(crate) fn read_with(bytes: &[u8], decoder: &Decoder) -> Games {
    if is_backup(bytes) {
        return Err(ReadError::Backup);
    }
    check_size(bytes, bytes.len() as u64)?;
    let binary = |reader: &Reader| if let Reader::Binary(read) = reader { read(bytes, decoder) } else { None };
    let fallback = |reader: &Reader| if let Reader::Fallback(read) = reader { read(bytes, decoder) } else { None };
    // Only a database may be larger, and no binary format but a zip is one.
    let is_small = bytes.len() <= MAX_BYTES;
    let games = (is_small || crate::is_zip(bytes)).then(|| READERS.iter().find_map(binary)).flatten();
    games.unwrap_or_else(|| {
        read_text(bytes, decoder)
            .or_else(|error| is_small.then(|| READERS.iter().find_map(fallback)).flatten().unwrap_or(Err(error)))
    })
}

fn read_text(bytes: &[u8], decoder: &Decoder) -> Games {
    // A file that begins as a board does, and is not text, is a damaged board.
    let decoded =
        text::read(bytes, decoder).map_err(|error| mbf::parse(bytes).and_then(Result::err).unwrap_or(error))?;
    let text = decoded.text.trim_start();
    let read = |reader: &Reader| if let Reader::Text(read) = reader { read(text) } else { None };
    let mut games = READERS.iter().find_map(read).unwrap_or(Err(ReadError::Empty))?;
    for game in &mut games {
        game.add_warnings(&decoded.warnings);
    }
    Ok(games)
}

/// Whether this is a whole `.pos` file, and could be no text and no Minesweeper board.
pub fn is_pos(bytes: &[u8]) -> bool {
    renlib::pos::is_whole(bytes) && !renlib::pos::could_be_text(bytes) && !matches!(mbf::parse(bytes), Some(Ok(_)))
}

/// Whether this begins as the page's backups do. The links in one would otherwise be taken for the file's game.
fn is_backup(bytes: &[u8]) -> bool {
    // Spaces, a byte-order mark and the zeros of UTF-16 are not graphic.
    let head: String = unpacked_head(bytes).into_iter().filter(u8::is_ascii_graphic).map(char::from).collect();
    head.starts_with(r#"{"version":"#) && head.contains(r#""data":"#)
}
