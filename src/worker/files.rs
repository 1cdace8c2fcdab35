//! Turns files and backups into saved games, which the page can already read.

use super::FileContents;
use super::JobFault;
use super::Report;
use crate::store::Change;
use crate::store::Leftover;
use crate::store::SavedGame;
use crate::store::Stamp;
use crate::store::is_backup;
use crate::store::read_backup;
use serde::Serialize;
use takeback_records as record;
use takeback_records::Entry;
use takeback_records::FileFault;
use takeback_records::Opened;
use takeback_records::Play;
use takeback_records::ReadError;
use takeback_records::Reading;
use takeback_records::game::GameId;
use takeback_records::game::Key;

/// Few enough that saving them never holds up the page.
const BATCH: usize = 100;

impl From<ReadError> for JobFault {
    fn from(error: ReadError) -> Self {
        Self::File(error.into())
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The id is the hash of the contents, so the same file always comes to the same game.
fn saved(opened @ Opened { name, .. }: &Opened, now: u64) -> SavedGame {
    let mut saved = match opened.as_first_shown() {
        Play::Row(record) => SavedGame::whole(&record.into_game(GameId::START, now), now, Stamp::EARLIEST),
        Play::Mines(record) => {
            SavedGame::whole(&record.into_opened_game(GameId::START, name, now), now, Stamp::EARLIEST)
        }
    };
    saved.about.set("name", name.as_str(), Stamp::EARLIEST);
    saved.id = Key::of_text(name).then(&json(&saved.state)).then(&json(&saved.edits));
    saved
}

pub(super) fn open(bytes: &[u8], game: Option<usize>, reading: Reading, now: u64) -> Result<FileContents, JobFault> {
    let entries = record::read_file(bytes)?;
    if game.is_none() && entries.len() > 1 {
        return Ok(FileContents::Several(entries.iter().map(Entry::heading).collect()));
    }
    let opened = entries.get(game.unwrap_or(0)).ok_or(JobFault::File(FileFault::Empty))?.open_as(reading)?;
    Ok(FileContents::Game { saved: json(&saved(&opened, now)), assumed: opened.assumed, warnings: opened.warnings })
}

pub(super) fn upgrade(entries: &[(String, String)]) -> Report {
    Report::Upgraded(json(&entries.iter().cloned().map(Leftover::of_version_1).collect::<Vec<_>>()))
}

pub(super) fn import(bytes: &[u8], now: u64, send: &mut dyn FnMut(Report)) -> Result<Report, JobFault> {
    if is_backup(bytes) {
        let changes = read_backup(bytes).map_err(JobFault::Backup)?;
        let total = changes.iter().filter(|change| matches!(change, Change::Game(_))).count();
        changes.chunks(BATCH).for_each(|batch| send(Report::Batch { changes: json(&batch), total }));
        return Ok(Report::AllRead { unplayable: 0 });
    }
    let entries = record::read_file(bytes)?;
    let mut unplayable = 0;
    for batch in entries.chunks(BATCH) {
        let opened = batch.iter().filter_map(|entry| entry.open_as(Reading::default()).ok());
        let changes: Vec<Change> = opened.map(|opened| Change::Game(saved(&opened, now))).collect();
        unplayable += batch.len() - changes.len();
        send(Report::Batch { changes: json(&changes), total: entries.len() });
    }
    Ok(Report::AllRead { unplayable })
}
