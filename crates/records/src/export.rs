//! Writes a game in a file format, and lists what that format leaves out.

use crate::{
    AnyGame, RenLibBook,
    formats::{mbf, psq, renlib, replay::evf, sgf},
    game::{Ending, MinesGame, RESULT, RowGame, StatedResult},
};
use takeback_rules::{
    grid::Point,
    history::NodeId,
    keywords,
    move_string::line_string,
    row::{BySide, Move, OpeningRule, Position, Rule, Rules, Side},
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
    Name,
    Players,
    /// A result that the written moves do not show.
    Result,
    Clock,
    /// The date, the event and so on.
    Details,
    /// The comments and marks on an opening rule's choices.
    ChoiceNotes,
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
        (AnyGame::Row(game), Format::Moves) => (line_string(&game.turns_to(game.main_end())) + "\n").into_bytes(),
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
            Ok(start.map(Omission::StartSquare).into_iter().chain(omitted_from_board(game)).collect())
        }
        (AnyGame::Mines(game), Format::Evf) => {
            evf::timed_recording(game).map(|_| omitted_from_replay(game)).ok_or(ExportError::NotRecorded)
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
    let end = game.main_end();
    let is_cut = format == Format::Psq && game.turns_to(end).contains(&Move::Pass);
    let written_end = (!is_cut && !game.state.has_setup()).then(|| history.position_at(end));
    let of_the_moves = those_that_apply([
        (history.move_count() > history.ply(end), Omission::Branches),
        (start.opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (!start.is_empty(), Omission::Setup),
        (start.turn() != Side::First, Omission::FirstMover),
        (notes.iter().any(|note| !note.comment.is_empty()), Omission::Comments),
        (notes.iter().any(|note| !note.properties.is_empty()), Omission::Marks),
        (format != Format::Psq && rules.size() != Rules::GOMOKU.size(), Omission::Size),
        (rules.run() != Rule::Freestyle.default_run(rules.size()), Omission::Run),
        (rules.rule() != Rule::Freestyle, Omission::Rule),
        (is_cut, Omission::AfterPass),
    ]);
    [of_the_moves, omitted_info(game, written_end)].concat()
}

fn omitted_from_book(game: &RowGame) -> Vec<Omission> {
    let history = game.history_with_main_line_first();
    let notes: Vec<_> = history.preorder().into_iter().filter_map(|id| Some((id, history.note(id)?))).collect();
    let mut properties = notes.iter().flat_map(|(_, note)| &note.properties);
    // A book has no record for an opening rule's choice, and so none for its note.
    let is_choice = |id| history.move_to(id).is_some_and(|played| !played.ends_turn());
    let of_choices = || notes.iter().filter(|&&(id, _)| is_choice(id)).map(|&(_, note)| note);
    let of_the_moves = those_that_apply([
        (game.rules().rule() != Rule::Renju, Omission::Rule),
        (game.start().opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (of_choices().any(|note| !note.comment.is_empty() || !note.properties.is_empty()), Omission::ChoiceNotes),
        (properties.any(|(name, _)| name != "LB" && name != "TR"), Omission::OtherAnnotations),
    ]);
    let written_end = history.position_at(history.end_after(NodeId::START));
    [of_the_moves, omitted_info(game, Some(written_end))].concat()
}

/// The game info, which only SGF holds. `written_end` is the position that the file's main line leads to.
fn omitted_info(game: &RowGame, written_end: Option<&Position>) -> Vec<Omission> {
    let state = &game.state;
    let loses_result = match game.ending() {
        Some(ending) => written_end.and_then(Ending::on_the_board) != Some(ending),
        None => !["", StatedResult::Unknown.text()].contains(&&*game.result_text()),
    };
    // PSQ and PlayOK text do not say who had which colour, so their players are only in the game's name.
    let has_players = state.player_names != BySide::default() || game.name.contains(" – ");
    those_that_apply([
        (!game.name.is_empty() && game.name != game.info().title(), Omission::Name),
        (has_players, Omission::Players),
        (loses_result, Omission::Result),
        (state.options.clock.is_some(), Omission::Clock),
        (state.details.iter().any(|(name, _)| name != RESULT), Omission::Details),
    ])
}

fn omitted_from_board(game: &MinesGame) -> Vec<Omission> {
    those_that_apply([
        (has_own_name(game), Omission::Name),
        (game.state.played_by.as_ref().is_some_and(|player| !player.is_empty()), Omission::Players),
        (game.result().is_some() || game.position().outcome().is_some(), Omission::Result),
    ])
}

fn omitted_from_replay(game: &MinesGame) -> Vec<Omission> {
    let history = &game.history;
    those_that_apply([
        (history.line().any(|id| history.children(id).len() > 1), Omission::Branches),
        (has_own_name(game), Omission::Name),
        (true, Omission::MousePath),
    ])
}

/// A replay from a file is named after its player.
fn has_own_name(game: &MinesGame) -> bool {
    !game.name.is_empty() && game.state.played_by.as_ref() != Some(&game.name)
}

fn those_that_apply(cases: impl IntoIterator<Item = (bool, Omission)>) -> Vec<Omission> {
    cases.into_iter().filter_map(|(applies, omission)| applies.then_some(omission)).collect()
}
