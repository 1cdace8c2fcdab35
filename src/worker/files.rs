//! Turns files and backups into saved games, so that the page needs no file readers.

use super::{FileContents, JobError, Report};
use crate::store::{Change, LocalStorageEntry, SavedGame, Timestamp, TimestampedFields, is_backup, read_backup};
use serde::Serialize;
use takeback_engine::Level;
use takeback_records::game::RowGame;
use takeback_records::{
    AnyGame, Overrides, ParsedGame, ReadError, Record,
    game::{GameRecord, GameState, Key, RowState},
    read_file,
    settings::{Player, Seat},
};

/// A batch is small enough that saving it never holds up the page.
const BATCH_SIZE: usize = 100;

impl From<ReadError> for JobError {
    fn from(error: ReadError) -> Self {
        Self::File(error)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn to_saved(record: Record, now: u64) -> SavedGame {
    match record.into_play(now) {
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
    now: u64,
) -> Result<FileContents, JobError> {
    let games = read_file(bytes)?;
    if game.is_none() && games.len() > 1 {
        return Ok(FileContents::Several(games.iter().map(ParsedGame::preview).collect()));
    }
    let record = games.get(game.unwrap_or(0)).ok_or(JobError::File(ReadError::Empty))?.open(overrides)?;
    let (assumed, warnings) = (record.assumed, record.warnings.clone());
    Ok(FileContents::Game { saved: json(&to_saved(record, now)), assumed, warnings })
}

pub(super) fn upgrade(entries: &[(String, String)]) -> Report {
    Report::Upgraded(json(&entries.iter().cloned().map(LocalStorageEntry::of_version_1).collect::<Vec<_>>()))
}

pub(super) fn import(bytes: &[u8], now: u64, send: &mut dyn FnMut(Report)) -> Result<Report, JobError> {
    if is_backup(bytes) {
        let changes = read_backup(bytes).map_err(JobError::Backup)?;
        let total = changes.iter().filter(|change| matches!(change, Change::Game(_))).count();
        changes.chunks(BATCH_SIZE).for_each(|batch| send(Report::Batch { changes: json(&batch), total }));
        return Ok(Report::AllRead { unplayable: 0 });
    }
    let games = read_file(bytes)?;
    let mut unplayable = 0;
    for batch in games.chunks(BATCH_SIZE) {
        let records = batch.iter().filter_map(|game| game.open(Overrides::default()).ok());
        let changes: Vec<Change> = records.map(|record| Change::Game(to_saved(record, now))).collect();
        unplayable += batch.len() - changes.len();
        send(Report::Batch { changes: json(&changes), total: games.len() });
    }
    Ok(Report::AllRead { unplayable })
}

#[cfg(test)]
mod tests;
