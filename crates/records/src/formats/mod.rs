//! A reader for each file format, and a writer for those that can be exported.

pub mod bdt;
pub mod ccgc;
mod collection;
pub mod encoding;
pub mod link;
pub mod mbf;
pub mod move_string;
pub mod playok;
pub mod psq;
pub mod renlib;
pub mod replay;
pub mod rif;
pub mod rule_names;
pub mod sav;
pub mod sgf;
pub mod text;
pub mod zip;

use crate::{ParsedGame, ReadError};
use encoding::Decoder;

/// A file's games, or why it cannot be opened.
pub type Games = Result<Vec<ParsedGame>, ReadError>;

/// A format's reader. It gives `None` for a file of another format.
pub enum Reader {
    Binary(fn(&[u8], &Decoder) -> Option<Games>),
    /// It gets the text decoded, with `\n` for each line end and no space at the start.
    Text(fn(&str) -> Option<Games>),
    /// For a binary format with so little to know it by that it is tried only where the text readers fail.
    Fallback(fn(&[u8], &Decoder) -> Option<Games>),
}

/// Every format that can be read, in the order in which they are tried.
pub const READERS: &[Reader] = &[
    Reader::Binary(zip::read),
    Reader::Binary(renlib::read),
    Reader::Binary(renlib::pos::read_if_certain),
    // A whole board has an exact length, which is better evidence than a replay's header.
    Reader::Binary(mbf::read_if_whole),
    Reader::Binary(replay::rmv::read),
    Reader::Binary(replay::mvf::read),
    Reader::Binary(replay::old_mvf::read),
    Reader::Binary(replay::avf::read),
    Reader::Binary(replay::evfs::read),
    Reader::Binary(replay::evf::read),
    Reader::Text(rif::read),
    Reader::Text(playok::read),
    Reader::Text(psq::read),
    Reader::Text(sgf::read),
    Reader::Text(replay::rawvf::read),
    Reader::Text(ccgc::read),
    Reader::Text(bdt::read),
    Reader::Text(sav::read),
    Reader::Text(link::read),
    Reader::Text(move_string::read),
    Reader::Fallback(renlib::read_without_header),
    Reader::Fallback(renlib::pos::read),
];

/// The games of a file that holds one.
fn one(game: Result<impl Into<ParsedGame>, impl Into<ReadError>>) -> Games {
    Ok(vec![game.map_err(Into::into)?.into()])
}
