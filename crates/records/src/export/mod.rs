//! Writes a game in a file format.

mod omissions;

use crate::{
    AnyGame, RenLibBook,
    formats::{mbf, psq, replay::evf, sgf},
};
pub use omissions::{Omission, omissions, omissions_by_format};
use takeback_rules::{history::NodeId, keywords, move_string::line_string};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// The Smart Game Format, which holds all of a game of k in a row.
    Sgf,
    /// Piskvork's and Gomocup's format.
    Psq,
    /// A move string, such as `h8i9`.
    Moves,
    /// A Minesweeper board.
    Mbf,
    /// A RenLib book.
    Lib,
    /// A Minesweeper replay.
    Evf,
}

keywords!(Format, "format");

impl Format {
    /// Whether the format is meant for this kind of game.
    pub fn holds(self, play: &AnyGame) -> bool {
        match play {
            AnyGame::Row(_) => matches!(self, Self::Sgf | Self::Psq | Self::Moves | Self::Lib),
            AnyGame::Mines(_) => matches!(self, Self::Mbf | Self::Evf),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub bytes: Vec<u8>,
    pub omissions: Vec<Omission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("A Minesweeper board can only be written as MBF.")]
    NeedsMbf,
    #[error("MBF holds Minesweeper boards only.")]
    NotMinesweeper,
    #[error("The mines are not laid until the first square is opened.")]
    NotDealt,
    #[error("EVF holds Minesweeper replays only, and this file has no timed clicks.")]
    NotRecorded,
    #[error("A RenLib book holds only five in a row on a 15x15 board.")]
    BookBoard,
    #[error("A RenLib book cannot hold set-up stones that the sides could not have played in turn.")]
    BookSetup,
}

/// A file that is written, except that a book's texts are yet to be encoded.
///
/// Encoding them takes large tables. A program that must stay small, such as a web page, can leave
/// [`RenLibBook::to_bytes`] to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreparedFile {
    Bytes(Vec<u8>),
    Book(RenLibBook),
}

impl PreparedFile {
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Book(book) => book.to_bytes(),
        }
    }
}

/// Writes a game. Only SGF has a place for its `name`.
pub fn export(play: &AnyGame, name: &str, format: Format) -> Result<Export, ExportError> {
    Ok(Export { bytes: prepare_export(play, name, format, None)?.into_bytes(), omissions: omissions(play, format)? })
}

/// The first half of [`export`]. `opens_at` is the position at which a book asks to be opened.
pub fn prepare_export(
    play: &AnyGame,
    name: &str,
    format: Format,
    opens_at: Option<NodeId>,
) -> Result<PreparedFile, ExportError> {
    let bytes = match (play, format) {
        (AnyGame::Row(game), Format::Lib) => return RenLibBook::of(game, opens_at).map(PreparedFile::Book),
        (AnyGame::Row(game), Format::Sgf) => sgf::write(game, name).into_bytes(),
        (AnyGame::Row(game), Format::Psq) => psq::write(game).into_bytes(),
        (AnyGame::Row(game), Format::Moves) => (line_string(&game.turns_to(game.main_end())) + "\n").into_bytes(),
        (AnyGame::Mines(game), Format::Mbf) => mbf::write(game.board().ok_or(ExportError::NotDealt)?.0),
        (AnyGame::Mines(game), Format::Evf) => evf::write(game).ok_or(ExportError::NotRecorded)?,
        _ => return Err(wrong_kind_of_game(format)),
    };
    Ok(PreparedFile::Bytes(bytes))
}

fn wrong_kind_of_game(format: Format) -> ExportError {
    match format {
        Format::Sgf | Format::Psq | Format::Moves => ExportError::NeedsMbf,
        Format::Mbf => ExportError::NotMinesweeper,
        Format::Lib => ExportError::BookBoard,
        Format::Evf => ExportError::NotRecorded,
    }
}
