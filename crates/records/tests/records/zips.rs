//! Zips of other files.

use crate::support::*;
use fastrand::Rng;
use std::io::{Cursor, Write};
use takeback_records::{BinaryKind, MAX_SGF_BYTES, ReadError, ReadOptions, Warning, read_file, zip_entries};
use takeback_rules::move_string::move_string;
use test_support::mutated;
use zip::{ZipWriter, write::SimpleFileOptions};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// As a Mac packs a folder.
fn sample() -> Vec<u8> {
    zip(&[
        ("club/", b""),
        ("club/.DS_Store", b"\0\0\0\x01Bud1"),
        ("club/第1轮.sgf", b"(;SZ[15]RU[0];B[hh])(;SZ[15]RU[0];B[aa])"),
        ("__MACOSX/club/._notes.txt", b"\0\x05\x16\x07"),
        ("club\\notes.txt", b"see you at the club tonight"),
        ("club/last.bdt", b"2019,Cup=[A,B,+,8889,,,]"),
    ])
}

/// Changes the unpacked size that the directory states for each file.
fn with_stated_sizes(mut zip: Vec<u8>, size: usize) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&(size as u32).to_le_bytes());
        }
    }
    zip
}

#[test]
fn a_zip_gives_the_games_of_all_its_files_and_counts_the_others() {
    let records = read(sample()).unwrap();
    assert_eq!(records[0].warnings, [Warning::SkippedFiles(1)]);
    let lines = records.into_iter().map(|record| move_string(&current_line(&row_game(record.play))));
    assert_eq!(lines.collect::<Vec<_>>(), ["h8", "a15", "h8h9"]);
}

#[test]
fn a_zips_files_come_one_at_a_time_without_the_hidden_ones() {
    let zip = sample();
    let entries = zip_entries(&zip, ReadOptions::default()).unwrap();
    assert_eq!(entries.len(), 3);
    let entries: Vec<_> = entries.map(|entry| format!("{} {}", entry.name, entry.bytes.unwrap().len())).collect();
    assert_eq!(entries, ["club/第1轮.sgf 40", "club/notes.txt 27", "club/last.bdt 24"]);
}

#[test]
fn a_zip_without_a_game_is_refused_with_its_cause() {
    let archive = Some(ReadError::Binary(BinaryKind::Archive));
    assert_eq!(read(zip(&[("a.txt", b"hello")])).err(), Some(ReadError::NotAMove("hello".into())));
    assert_eq!(read(zip(&[("inner.zip", &sample())])).err(), archive);
    assert_eq!(read(zip(&[])).err(), archive);
    let zip = sample();
    for length in 4..zip.len() {
        assert_eq!(read_file(&zip[..length]).err(), Some(ReadError::UnreadableZip), "{length}");
    }
}

#[test]
fn a_zip_is_unpacked_only_as_far_as_its_stated_sizes_and_the_limits() {
    let one = zip(&[("a", b"h8 i9 j10")]);
    assert_eq!(read(with_stated_sizes(one.clone(), 2)).err(), Some(ReadError::UnreadableZip));
    assert_eq!(read(with_stated_sizes(one, MAX_SGF_BYTES + 1)).err(), Some(ReadError::SgfTooLarge));
    assert_eq!(read(with_stated_sizes(sample(), MAX_SGF_BYTES)).err(), Some(ReadError::TooLargeUnpacked));
}

#[test]
fn a_mutated_zip_gives_no_game_that_it_did_not_have() {
    let (zip, mut rng, mut opened) = (sample(), Rng::with_seed(1), 0);
    for _ in 0..4000 {
        let mutated = mutated(&zip, &mut rng);
        for record in read(&mutated).ok().filter(|_| mutated.starts_with(b"PK\x03\x04")).unwrap_or_default() {
            assert!(["h8", "a15", "h8h9"].contains(&&*move_string(&current_line(&row_game(record.play)))));
            opened += 1;
        }
    }
    assert!(opened > 100, "{opened}");
}
