//! Games as other programs and people have them: links, SGF, RenLib, PSQ, PlayOK text, move strings, MBF and replays.

pub mod book;
mod convert;
mod draft;
mod entry;
mod export;
mod fault;
mod feat;
pub mod game;
mod game_link;
pub mod link;
mod live_link;
mod mbf;
mod mines;
mod moves;
mod play;
mod playok;
mod psq;
mod referee;
mod renlib;
mod replay;
mod row;
mod rule_names;
pub mod settings;
mod setup_link;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod warning;

use draft::Draft;
use entry::Content;
pub use entry::{Assumed, Entry, Heading, Opened, Overrides, Reading, Record};
pub use export::{Export, ExportError, Format, Omission, export, omissions};
pub use fault::{BinaryKind, FileFault, ReadError};
pub use feat::Feat;
pub use game_link::{GameLink, PuzzleLink};
pub use live_link::{Author, Invite, LiveLink, Secret, Terms, Token};
pub use mines::MinesRecord;
pub use play::Play;
pub use renlib::{Book, BookDamage, BookFault, BookRefusal};
pub use replay::{MAX_CLICKS, ReplayDamage, ReplayDoubt, ReplayFault, write_evf};
pub use row::RowRecord;
pub use rule_names::rule_numbered;
pub use takeback_rules::move_string::read_move_string;
pub use warning::{Flaw, Warning};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_GAMES: usize = 100_000;
/// In one game, all its variations together.
pub const MAX_MOVES: usize = 2_000_000;
pub const DEEPEST_NESTING: usize = 10_000;

/// Reads a file, whose format and encoding are told by its content. There is at least one entry.
///
/// ```
/// use takeback_records::{Overrides, read_file};
/// let entries = read_file(b"(;GM[4]SZ[15]RU[4];B[hh];W[ig])")?;
/// assert_eq!(entries[0].open(Overrides::default())?.play.title(), "Renju");
/// # Ok::<(), takeback_records::ReadError>(())
/// ```
pub fn read_file(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let only = |draft: Result<Draft, ReadError>| Ok(vec![Entry(Content::Row(Box::new(draft?)))]);
    let surely_pos = || is_pos(bytes).then(|| renlib::pos::read(bytes)).flatten();
    if let Some(draft) = renlib::read(bytes).or_else(surely_pos) {
        return only(draft);
    }
    // A whole board has an exact length, which is better evidence than a replay's header.
    if !matches!(mbf::read(bytes), Some(Ok(_)))
        && let Some(replay) = replay::read(bytes)
    {
        return Ok(vec![Entry(Content::Replay(Box::new(replay.map_err(FileFault::Replay)?)))]);
    }
    read_board_or_text(bytes).or_else(|error| {
        // These have no signature, so they get only what is nothing else.
        let unsigned = renlib::read_without_header(bytes).map(Ok).or_else(|| renlib::pos::read(bytes));
        unsigned.map_or(Err(error), only)
    })
}

/// Whether this is a whole `.pos` file, and could be no text and no Minesweeper board.
pub fn is_pos(bytes: &[u8]) -> bool {
    renlib::pos::is_whole(bytes) && !renlib::pos::could_be_text(bytes) && !matches!(mbf::read(bytes), Some(Ok(_)))
}

fn read_board_or_text(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    let whole = |play| Ok(vec![Entry(Content::Whole(Box::new(play)))]);
    let (text, warning) = match (mbf::read(bytes), text::decode(bytes)) {
        (Some(Ok(layout)), _) => return whole(Play::Mines(MinesRecord::on_board(layout))),
        (_, Ok(decoded)) => decoded,
        // What is not text, but begins as a board does, is a damaged board.
        (Some(Err(error)), Err(_)) | (None, Err(error)) => return Err(error),
    };
    let text = text.trim();
    let mut drafts = if text.is_empty() {
        return Err(ReadError::Empty);
    } else if let Some(games) = first_lines(text).find(|rest| playok::recognises(rest)) {
        playok::read(games)?
    } else if let Some(game) = first_lines(text).find(|rest| psq::recognises(rest)) {
        vec![psq::read(game)?]
    } else if sgf::recognises(text) {
        sgf::read(text)?
    } else if let Some(fragment) = link::find_in(text) {
        match fragment.parse()? {
            GameLink::Row { options, setup, moves, .. } => vec![Draft::from_link(options, &setup, &moves)?],
            GameLink::Setup { options, setup } => vec![Draft::from_link(options, &setup, &[])?],
            _ => return whole(fragment.parse::<link::Link>()?.open(false).0),
        }
    } else {
        vec![moves::read(text)?]
    };
    for draft in &mut drafts {
        draft.warnings.extend(warning.clone());
    }
    Ok(drafts.into_iter().map(|draft| Entry(Content::Row(Box::new(draft)))).collect())
}

/// The text from each of its first lines on, since a title may stand above a record. An SGF is no title.
fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = std::iter::successors(Some(text), |rest| {
        let (line, below) = rest.split_once('\n')?;
        (!line.starts_with('(') && !line.contains("(;")).then(|| below.trim_start())
    });
    lines.take(moves::MAX_TITLE_LINES + 1)
}
