//! Turns files and backups into saved games, so that the page needs no file readers.

use super::{FileContents, GamesOnOffer, JobError, Report};
use crate::store::{Change, LocalStorageEntry, SavedGame, Timestamp, TimestampedFields, read_backup};
use serde::{Deserialize, Serialize};
use takeback_engine::Level;
use takeback_records::game::RowGame;
use takeback_records::{
    AnyGame, Overrides, ParsedGame, ReadError, ReadOptions, Warning, encoding_named, encoding_previews,
    game::{GameRecord, GameState, Key, RowState},
    read_file_with,
    settings::{Player, Seat},
};

/// A batch is small enough that saving it never holds up the page.
pub(super) const BATCH_SIZE: usize = 100;
const MAX_PREVIEWS: usize = 2000;

/// How to decode a file's text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The player's choice, by its name.
    pub encoding: Option<String>,
    /// The page's language, which guides a guess.
    pub language: String,
}

impl Reading {
    pub(super) fn options(&self) -> ReadOptions<'_> {
        let encoding = self.encoding.as_deref().and_then(|name| encoding_named(name).ok());
        ReadOptions { encoding, language: Some(&self.language) }
    }
}

impl From<ReadError> for JobError {
    fn from(error: ReadError) -> Self {
        Self::File(error)
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn to_saved(game: AnyGame, now: u64) -> SavedGame {
    match game {
        AnyGame::Row(game) => with_content_id(&game, &hashed_state(&game), now),
        AnyGame::Mines(game) => with_content_id(&game, &game.state, now),
    }
}

/// The id is a hash of the name, the state and the moves as JSON, so a file that is opened twice is stored once.
/// Players' libraries hold these ids: any change to that JSON would store their files a second time.
fn with_content_id<V: GameState>(game: &GameRecord<V>, hashed_state: &V, now: u64) -> SavedGame {
    let mut saved = SavedGame::whole(game, now, Timestamp::EARLIEST);
    let state = TimestampedFields::of(hashed_state, Timestamp::EARLIEST);
    saved.id = Key::of_text(&game.name).then(&json(&state)).then(&json(&saved.edits));
    saved
}

/// The ids already in libraries were hashed without a main line or a link's clock, with the names by the sides that
/// the players end with, and with two of a link's levels rounded up.
fn hashed_state(game: &RowGame) -> RowState {
    let mut state = RowState { recorded: None, is_book: false, ..game.state.clone() };
    if game.main_position().is_swapped() {
        state.swap_names();
    }
    state.options.clock = None;
    for seat in Seat::ALL {
        let player = &mut state.options.players[seat];
        *player = match *player {
            Player::Computer(Level::Skilled) => Player::Computer(Level::Hard),
            Player::Computer(Level::Expert) => Player::Computer(Level::Master),
            other => other,
        };
    }
    state
}

pub(super) fn open(
    bytes: &[u8],
    game: Option<usize>,
    overrides: Overrides,
    reading: &Reading,
    now: u64,
) -> Result<Report, JobError> {
    let games = read_file_with(bytes, reading.options())?;
    let record = games.get(game.unwrap_or(0)).ok_or(ReadError::Empty)?.open(overrides);
    let guess = record.iter().flat_map(|record| &record.warnings).find_map(|warning| match warning {
        Warning::AssumedEncoding(name) => Some(name.clone()),
        _ => None,
    });
    let encodings = if guess.is_some() || reading.encoding.is_some() { encoding_previews(bytes) } else { Vec::new() };
    let contents = if game.is_none() && games.len() > 1 {
        let previews = games.iter().take(MAX_PREVIEWS).map(ParsedGame::preview).collect();
        let lacks_rule = record.is_ok_and(|record| record.assumed.rule);
        FileContents::Several(GamesOnOffer { count: games.len(), previews, lacks_rule, guess })
    } else {
        let record = record?;
        let (assumed, warnings) = (record.assumed, record.warnings.clone());
        FileContents::Game { saved: json(&to_saved(record.into_play(now), now)), assumed, warnings }
    };
    Ok(Report::File(contents, encodings))
}

pub(super) fn upgrade(entries: &[(String, String)]) -> Report {
    Report::Upgraded(json(&entries.iter().cloned().map(LocalStorageEntry::of_version_1).collect::<Vec<_>>()))
}

pub(super) fn read_whole_backup(bytes: &[u8], send: &mut dyn FnMut(Report)) -> Result<Report, JobError> {
    let changes = read_backup(bytes).map_err(JobError::Backup)?;
    let total = changes.iter().map(Change::games).sum();
    changes.chunks(BATCH_SIZE).for_each(|batch| send(Report::Batch { changes: json(&batch), total }));
    Ok(Report::AllRead)
}

#[cfg(test)]
mod tests;
