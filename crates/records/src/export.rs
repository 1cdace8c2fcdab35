//! Writes a game in a file format, and lists what that format leaves out.

use crate::{
    AnyGame, RenLibBook,
    formats::{mbf, psq, renlib, replay::evf, sgf},
    game::RowGame,
};
use takeback_rules::{
    grid::Point,
    history::NodeId,
    keywords,
    move_string::line_string,
    row::{BySide, Move, OpeningRule, Rule, Rules, Side},
};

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

/// Something that a game has, and a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    Branches,
    OpeningRule,
    Setup,
    FirstMover,
    Comments,
    /// All marks and annotations.
    Marks,
    Size,
    Run,
    Rule,
    /// The moves from the first pass on.
    AfterPass,
    Players,
    /// The date, the event, the result, the clock and so on.
    Details,
    /// All annotations but labels and triangles.
    OtherAnnotations,
    /// A minefield's moves and its start square, without which the board may need a guess.
    StartSquare(Point),
    /// The mouse's way between a replay's clicks.
    MousePath,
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
        (AnyGame::Row(game), Format::Moves) => (line_string(&game.turns_to(game.history.end())) + "\n").into_bytes(),
        (AnyGame::Mines(game), Format::Mbf) => mbf::write(game.board().ok_or(ExportError::NotDealt)?.0),
        (AnyGame::Mines(game), Format::Evf) => evf::write(game).ok_or(ExportError::NotRecorded)?,
        _ => return Err(wrong_kind_of_game(format)),
    };
    Ok(PreparedFile::Bytes(bytes))
}

/// What [`export`] would leave out, or why it would fail, without writing the file.
pub fn omissions(play: &AnyGame, format: Format) -> Result<Vec<Omission>, ExportError> {
    match (play, format) {
        (AnyGame::Row(_), Format::Sgf) => Ok(Vec::new()),
        (AnyGame::Row(game), Format::Psq | Format::Moves) => Ok(omitted_from_one_line(game, format)),
        (AnyGame::Row(game), Format::Lib) => renlib::setup_as_moves(game).map(|_| omitted_from_book(game)),
        (AnyGame::Mines(game), Format::Mbf) => {
            let (_, start) = game.board().ok_or(ExportError::NotDealt)?;
            Ok(start.map(Omission::StartSquare).into_iter().collect())
        }
        (AnyGame::Mines(game), Format::Evf) => {
            evf::timed_recording(game).map(|_| vec![Omission::MousePath]).ok_or(ExportError::NotRecorded)
        }
        _ => Err(wrong_kind_of_game(format)),
    }
}

fn wrong_kind_of_game(format: Format) -> ExportError {
    match format {
        Format::Sgf | Format::Psq | Format::Moves => ExportError::NeedsMbf,
        Format::Mbf => ExportError::NotMinesweeper,
        Format::Lib => ExportError::BookBoard,
        Format::Evf => ExportError::NotRecorded,
    }
}

/// The size, the run and the rule count only if a reader who assumes the defaults would get them wrong.
fn omitted_from_one_line(game: &RowGame, format: Format) -> Vec<Omission> {
    let (history, rules, start) = (&game.history, game.rules(), game.start());
    let notes: Vec<_> = history.preorder().into_iter().filter_map(|id| history.note(id)).collect();
    those_that_apply([
        (history.line().any(|id| history.children(id).len() > 1), Omission::Branches),
        (start.opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (!start.is_empty(), Omission::Setup),
        (start.turn() != Side::First, Omission::FirstMover),
        (notes.iter().any(|note| !note.comment.is_empty()), Omission::Comments),
        (notes.iter().any(|note| !note.properties.is_empty()), Omission::Marks),
        (format != Format::Psq && rules.size() != Rules::GOMOKU.size(), Omission::Size),
        (rules.run() != Rules::default_run(rules.size()), Omission::Run),
        (rules.rule() != Rule::Freestyle, Omission::Rule),
        (format == Format::Psq && history.moves().any(|&played| played == Move::Pass), Omission::AfterPass),
    ])
}

fn omitted_from_book(game: &RowGame) -> Vec<Omission> {
    let notes = game.history.preorder().into_iter().filter_map(|id| game.history.note(id));
    let mut properties = notes.flat_map(|note| &note.properties);
    those_that_apply([
        (game.rules().rule() != Rule::Renju, Omission::Rule),
        (game.start().opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (game.state.player_names != BySide::default(), Omission::Players),
        (!game.state.details.is_empty() || game.state.options.clock.is_some(), Omission::Details),
        (properties.any(|(name, _)| name != "LB" && name != "TR"), Omission::OtherAnnotations),
    ])
}

fn those_that_apply(cases: impl IntoIterator<Item = (bool, Omission)>) -> Vec<Omission> {
    cases.into_iter().filter_map(|(applies, omission)| applies.then_some(omission)).collect()
}
