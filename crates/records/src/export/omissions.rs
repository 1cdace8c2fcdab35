//! What a file format leaves out of a game.

use super::{ExportError, Format, wrong_kind_of_game};
use crate::{
    AnyGame,
    formats::{renlib, replay::evf},
    game::{Ending, MinesGame, RESULT, RowGame, StatedResult},
};
use std::cell::LazyCell;
use takeback_rules::{
    grid::Point,
    history::NodeId,
    row::{BySide, Move, OpeningRule, Position, Rule, Rules, Side},
};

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
    /// A resignation, say, at the end of a line that is no longer the main one.
    OtherResults,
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

/// What [`export`](super::export) would leave out, or why it would fail, without writing the file.
pub fn omissions(play: &AnyGame, format: Format) -> Result<Vec<Omission>, ExportError> {
    omissions_given(play, format, &|| NoteKinds::of(play))
}

/// The [`omissions`] of each format that is meant for the game. A large tree is looked through only once.
pub fn omissions_by_format(play: &AnyGame) -> Vec<(Format, Result<Vec<Omission>, ExportError>)> {
    let notes = LazyCell::new(|| NoteKinds::of(play));
    let formats = Format::ALL.iter().filter(|format| format.holds(play));
    formats.map(|&format| (format, omissions_given(play, format, &|| *notes))).collect()
}

fn omissions_given(
    play: &AnyGame,
    format: Format,
    notes: &dyn Fn() -> NoteKinds,
) -> Result<Vec<Omission>, ExportError> {
    match (play, format) {
        (AnyGame::Row(game), Format::Sgf) => Ok(those_that_apply([(game.has_other_results(), Omission::OtherResults)])),
        (AnyGame::Row(game), Format::Psq | Format::Moves) => Ok(omitted_from_one_line(game, format, notes())),
        (AnyGame::Row(game), Format::Lib) => renlib::setup_as_moves(game).map(|_| omitted_from_book(game, notes())),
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

/// What a game of k in a row has in its notes.
#[derive(Clone, Copy, Default)]
struct NoteKinds {
    comments: bool,
    marks: bool,
    /// Any but labels and triangles.
    other_annotations: bool,
    /// A book has no record for an opening rule's choice, and so none for its note.
    on_choices: bool,
}

impl NoteKinds {
    fn of(play: &AnyGame) -> Self {
        let mut kinds = Self::default();
        let AnyGame::Row(RowGame { history, .. }) = play else { return kinds };
        for (id, note) in history.notes() {
            kinds.comments |= !note.comment.is_empty();
            kinds.marks |= !note.properties.is_empty();
            kinds.other_annotations |=
                note.properties.iter().any(|(name, _)| !matches!(name.as_bytes(), b"LB" | b"TR"));
            kinds.on_choices |= note.has_writing() && history.move_to(id).is_some_and(|played| !played.ends_turn());
        }
        kinds
    }
}

/// The size, the run and the rule count only if a reader who assumes the defaults would get them wrong.
fn omitted_from_one_line(game: &RowGame, format: Format, notes: NoteKinds) -> Vec<Omission> {
    let (history, rules, start) = (&game.history, game.rules(), game.start());
    let end = game.main_end();
    let is_cut = format == Format::Psq && game.turns_to(end).contains(&Move::Pass);
    let written_end = (!is_cut && !game.state.has_setup()).then(|| history.position_at(end));
    let of_the_moves = those_that_apply([
        (history.move_count() > history.ply(end), Omission::Branches),
        (start.opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (!start.is_empty(), Omission::Setup),
        (start.turn() != Side::First, Omission::FirstMover),
        (notes.comments, Omission::Comments),
        (notes.marks, Omission::Marks),
        (format != Format::Psq && rules.size() != Rules::GOMOKU.size(), Omission::Size),
        (rules.run() != Rule::Freestyle.default_run(rules.size()), Omission::Run),
        (rules.rule() != Rule::Freestyle, Omission::Rule),
        (is_cut, Omission::AfterPass),
    ]);
    [of_the_moves, omitted_info(game, written_end)].concat()
}

fn omitted_from_book(game: &RowGame, notes: NoteKinds) -> Vec<Omission> {
    let history = game.history_with_main_line_first();
    let of_the_moves = those_that_apply([
        (game.rules().rule() != Rule::Renju, Omission::Rule),
        (game.start().opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (notes.on_choices, Omission::ChoiceNotes),
        (notes.other_annotations, Omission::OtherAnnotations),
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
