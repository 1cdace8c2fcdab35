//! Reads a file in two steps. [`read_file`] tells the format and parses every game, which is quick.
//! [`ParsedGame::open`] then plays one game through, and so checks it against the rules.

mod board_size;
mod error;
mod gzip;
pub mod raw_game;
mod record;
mod validator;
mod warning;

use crate::{
    AnyGame,
    formats::{self, mbf, move_string, playok, psq, renlib, replay, sgf, text},
    game::{GameId, MinesGame},
    link::{self, Link},
};
pub use error::{BinaryKind, ReadError};
pub use gzip::{is_gzip, unpacked_head};
pub use record::{Assumed, GamePreview, Overrides, ParsedGame, Record};
pub use warning::{MoveError, Warning};

/// The largest file, unless it is SGF.
pub const MAX_BYTES: usize = 16 << 20;
/// The largest SGF, which has room for any book that can be opened. A move takes 10 bytes at most, the names of its
/// notes 16, and a byte of the book's texts 3.
pub const MAX_SGF_BYTES: usize = 128 << 20;
const _: () = assert!(26 * MAX_MOVES + 3 * MAX_BYTES < MAX_SGF_BYTES);
/// The most games in one file.
pub const MAX_GAMES: usize = 100_000;
/// The most moves and set-up stones in one game, all its variations together.
pub const MAX_MOVES: usize = 2_000_000;
/// How deep an SGF's variations may be nested.
pub const MAX_NESTING: usize = 10_000;

/// Parses a file, whose format and encoding are told by its content. The list has at least one game.
pub fn read_file(bytes: &[u8]) -> Result<Vec<ParsedGame>, ReadError> {
    if is_backup(bytes) {
        return Err(ReadError::Backup);
    }
    check_size(bytes, bytes.len() as u64)?;
    let certain_pos = || is_pos(bytes).then(|| renlib::pos::read(bytes)).flatten();
    if let Some(book) = renlib::read(bytes).or_else(certain_pos) {
        return Ok(vec![book?.into()]);
    }
    // A whole board has an exact length, which is better evidence than a replay's header.
    if !matches!(mbf::read(bytes), Some(Ok(_)))
        && let Some(replay) = replay::read(bytes)
    {
        return Ok(vec![replay?.into()]);
    }
    read_board_or_text(bytes).or_else(|error| {
        // Old books and `.pos` files have no signature, so they are tried last.
        let book = renlib::read_without_header(bytes).map(Ok).or_else(|| renlib::pos::read(bytes));
        Ok(vec![book.ok_or(error)??.into()])
    })
}

/// Refuses a file that is too large for its format, by its first bytes and its size.
pub fn check_size(head: &[u8], size: u64) -> Result<(), ReadError> {
    let is_sgf = head.iter().take(256).filter(|byte| byte.is_ascii_graphic()).take(2).eq(b"(;");
    let (limit, error) =
        if is_sgf { (MAX_SGF_BYTES, ReadError::SgfTooLarge) } else { (MAX_BYTES, ReadError::TooLarge) };
    if size > limit as u64 { Err(error) } else { Ok(()) }
}

/// Whether this is a whole `.pos` file, and could be no text and no Minesweeper board.
pub fn is_pos(bytes: &[u8]) -> bool {
    renlib::pos::is_whole(bytes) && !renlib::pos::could_be_text(bytes) && !matches!(mbf::read(bytes), Some(Ok(_)))
}

/// Whether this begins as the page's backups do. The links in one would otherwise be taken for the file's game.
fn is_backup(bytes: &[u8]) -> bool {
    // Spaces, a byte-order mark and the zeros of UTF-16 are not graphic.
    let head: String = unpacked_head(bytes).into_iter().filter(u8::is_ascii_graphic).map(char::from).collect();
    head.starts_with(r#"{"version":"#) && head.contains(r#""data":"#)
}

fn read_board_or_text(bytes: &[u8]) -> Result<Vec<ParsedGame>, ReadError> {
    let (text, warnings) = match mbf::read(bytes) {
        Some(Ok(layout)) => {
            return Ok(vec![AnyGame::Mines(MinesGame::on_board(GameId::START, layout, None, 0)).into()]);
        }
        // A file that begins as a board does, and is not text, is a damaged board.
        Some(Err(error)) => text::read(bytes).or(Err(error))?,
        None => text::read(bytes)?,
    };
    let mut games = read_text(text.trim_start())?;
    for game in &mut games {
        game.add_warnings(&warnings);
    }
    Ok(games)
}

fn read_text(untrimmed: &str) -> Result<Vec<ParsedGame>, ReadError> {
    let text = untrimmed.trim_end();
    let games = if text.is_empty() {
        return Err(ReadError::Empty);
    } else if let Some(games) = below_titles(untrimmed).find(|rest| playok::recognises(rest)) {
        playok::read(games)?
    } else if let Some(game) = below_titles(untrimmed).find(|rest| psq::recognises(rest)) {
        vec![psq::read(game)?]
    } else if sgf::recognises(text) {
        sgf::read(text)?
    } else if let Some(fragment) = link::find_in(text, &Link::ROUTES) {
        return Ok(vec![formats::link::read(fragment)?]);
    } else {
        vec![move_string::read(text)?]
    };
    Ok(games.into_iter().map(ParsedGame::from).collect())
}

/// The text from each of its first lines on, since a title may stand above a record. A line of SGF is no title.
fn below_titles(text: &str) -> impl Iterator<Item = &str> {
    let lines = std::iter::successors(Some(text), |rest| {
        let (line, below) = rest.split_once('\n')?;
        (!line.starts_with('(') && !line.contains("(;")).then(|| below.trim_start())
    });
    lines.take(move_string::MAX_TITLE_LINES + 1)
}
