//! Whatever is exported can be imported, in bounded steps.

use super::storage::collection;
use crate::{
    app::{files::FileAction, notices::Alert},
    store::{BackupError, FileHandle},
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
    },
    worker::JobError,
};
use flate2::{Compression, write::GzEncoder};
use std::{cell::Cell, io::Write, rc::Rc};
use takeback_records::{ReadError, read_file};

const BACKUP_1: &str = include_str!("../../../tests/fixtures/backup-v1.json");
const BACKUP_2: &str = include_str!("../../../tests/fixtures/backup-v2.json");

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn imported(bytes: Vec<u8>) -> Tab {
    let mut tab = Browser::new().visit();
    tab.send(FileAction::Open { name: "".into(), bytes: Rc::new(bytes), language: "en".into() });
    tab
}

fn refusal(tab: &Tab) -> Option<BackupError> {
    if let Alert::Job(JobError::Backup(error)) = tab.alert()? { Some(error) } else { None }
}

fn with_games(games: usize) -> Tab {
    let mut tab = Browser::new().visit();
    tab.open_file(&collection(games));
    tab.send(FileAction::ImportAll { collection: None, rule: None });
    tab
}

#[test]
fn a_backup_of_several_parts_is_compressed_and_imports_whole() {
    let mut tab = with_games(450);
    let ((_, bytes), text) = (tab.download_backup().unwrap(), tab.back_up());
    assert!(bytes.len() * 5 < text.len(), "{} of {}", bytes.len(), text.len());
    assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap()["version"], 2);
    assert_eq!(read_file(&bytes).err(), Some(ReadError::Backup));
    let mut elsewhere = imported(bytes);
    assert_eq!((elsewhere.alert(), elsewhere.app.library.import.as_ref().unwrap().total), (None, 450));
    assert_eq!(elsewhere.library().len(), 450);
    assert!(elsewhere.back_up().lines().skip(2).eq(text.lines().skip(2)));
}

#[test]
fn old_backups_import_in_any_layout_and_in_gzip() {
    let indented = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(BACKUP_2).unwrap()).unwrap();
    let layouts = [BACKUP_2.into(), BACKUP_2.replace('\n', ""), BACKUP_2.replace('\n', "\r\n"), indented];
    for (text, games) in layouts.into_iter().map(|text| (text, 3)).chain([(BACKUP_1.into(), 2)]) {
        let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [gzip(&text), utf_16, text.into()] {
            let mut tab = imported(bytes);
            assert_eq!((tab.alert(), tab.library().len()), (None, games));
        }
    }
}

#[test]
fn a_backup_of_300_megabytes_is_read_a_megabyte_at_a_time() {
    const PADDING: u64 = 300 << 20;
    let (before, after) = BACKUP_2.split_at(BACKUP_2.rfind("{\"game\"").unwrap());
    let (resumes_at, longest_read) = (before.len() as u64 + PADDING, Rc::new(Cell::new(0)));
    let file = FileHandle::new("".into(), resumes_at + after.len() as u64, {
        let longest_read = longest_read.clone();
        move |range| {
            let mut bytes = vec![b' '; (range.end - range.start) as usize];
            longest_read.set(longest_read.get().max(bytes.len()));
            let text = (0..).zip(before.bytes()).chain((resumes_at..).zip(after.bytes()));
            text.filter(|(at, _)| range.contains(at)).for_each(|(at, byte)| bytes[(at - range.start) as usize] = byte);
            std::future::ready(Some(bytes))
        }
    });
    let mut tab = Browser::new().visit();
    tab.send(FileAction::OpenBackup(file));
    assert_eq!((tab.alert(), tab.library().len(), longest_read.get()), (None, 3, 1 << 20));
}

#[test]
fn a_compression_bomb_is_refused_and_a_backup_that_packs_as_well_is_not() {
    let filler = "a".repeat(3 << 20);
    let mut tab = Browser::new().visit();
    tab.open_file(&format!("(;GM[4]SZ[15];B[hh]C[{filler}])"));
    for text in [tab.back_up(), format!("{{ \"version\": 1, \"data\": \"{filler}\" }}")] {
        let mut refusing = imported(gzip(&text));
        assert_eq!((refusal(&refusing), refusing.library().len()), (Some(BackupError::CompressionBomb), 0));
    }
    let mut elsewhere = imported(tab.download_backup().unwrap().1);
    elsewhere.open_saved(tab.id());
    assert!(elsewhere.node("h8").comment == filler);
}

#[test]
fn a_cut_backup_gives_the_games_before_the_cut_and_a_damaged_one_none() {
    let (_, bytes) = with_games(50).download_backup().unwrap();
    let mut cut = imported(bytes[..bytes.len() * 3 / 4].to_vec());
    assert_eq!(refusal(&cut), Some(BackupError::CutShort));
    assert!((20..50).contains(&cut.library().len()));
    for at in [bytes.len() / 2, bytes.len() - 6] {
        let mut spoilt = bytes.clone();
        spoilt[at] ^= 1;
        let mut tab = imported(spoilt);
        assert!(matches!(refusal(&tab), Some(BackupError::DamagedAt { .. })), "{:?}", tab.alert());
        assert_eq!((tab.app.library.import.is_none(), tab.library().len()), (true, 0));
    }
}

#[test]
fn a_backup_cannot_purge_a_game() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8");
    tab.delete_branch("h8");
    let (id, at) = tab.app.last_stored_branch().unwrap();
    tab.open_file(&format!("{{\"version\":2,\"data\":[{{\"purge\":[\"{id}\",{}]}}]}}", at.milliseconds()));
    assert_eq!(tab.app.last_stored_branch(), Some((id, at)));
}
