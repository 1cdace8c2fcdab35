//! One game, written out byte by byte in each format.

use super::{mouse::Button, *};
use crate::{ReadError, read_file};
use ReplayFormat::{Avf, Evf, Mvf, Rmv};
use fastrand::Rng;
use takeback_mines::recording::{Click, Recording};

const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;
const MIDDLE_DOWN: u8 = 6;
const MIDDLE_UP: u8 = 7;

/// A kind as RMV numbers them, milliseconds, and the column and the row from the top.
type Event = (u8, u32, u16, u16);

/// On a 5x4 board with mines at a4 and e4, and a 3BV of 1.
const GAME: &[Event] = &[
    (LEFT_DOWN, 0, 1, 1),
    (LEFT_UP, 0, 1, 1),
    // On a number, with no chord after it.
    (RIGHT_DOWN, 300, 1, 1),
    (RIGHT_UP, 300, 1, 1),
    // A chord that lacks its flag. Its right press is no click of its own.
    (RIGHT_DOWN, 500, 1, 1),
    (LEFT_DOWN, 520, 1, 1),
    (RIGHT_UP, 600, 1, 1),
    (LEFT_UP, 610, 1, 1),
    (LEFT_DOWN, 700, 1, 1),
    (LEFT_UP, 800, 9, 1),
    // A flag, and a chord with the right button still down.
    (RIGHT_DOWN, 70_000, 0, 0),
    (LEFT_DOWN, 70_100, 1, 1),
    (LEFT_UP, 70_250, 1, 1),
    (RIGHT_UP, 70_300, 1, 1),
];
const CLICKS: &str =
    "0 Open b3, 300 wasted Flag b3, 600 wasted Chord b3, 800 wasted Open off, 70000 Flag a4, 70250 Chord b3";

fn pixel(square: u16) -> [u8; 2] {
    (16 * square + 3).to_be_bytes()
}

fn avf(events: &[Event], has_question_marks: bool) -> Vec<u8> {
    let mut file = vec![52, 9, 9, 9, 9, 6, 4, 3, 0, 2, 1, 1, 1, 5, b'[', 7];
    file.extend([if has_question_marks { 0x11 } else { 0x7f }, 9]);
    file.extend(b"[3|W5H4M2|1.1.2020.10:00:00:0000|1.10:01:10:250|B1T71,25]\x0c\x07");
    for &(kind, time, x, y) in events {
        let ([x_high, x_low], [y_high, y_low]) = (pixel(x), pixel(y));
        let [high, low] = ((time / 1000 + 1) as u16).to_be_bytes();
        let kind = [3, 5, 9, 17, 33, 65][usize::from(kind - 2)];
        file.extend([kind, x_high, low, x_low, (time % 1000 / 10) as u8, y_high, high, y_low]);
    }
    file.extend(b"\x01\0\0\0\0\0\0\0cs=checksum\rSkin: 3.1\rName\rArbiter");
    file
}

fn rmv(version: u8) -> Vec<u8> {
    let mut events = if version == 1 { vec![0, 1, 2, 3, 4] } else { vec![28, 5, 0x1f] };
    for &(kind, time, x, y) in &GAME[1..] {
        let [x, y] = if version == 1 { [16 * x + 12, 16 * y + 56] } else { [24 * x + 23, 24 * y] };
        events.extend(
            [&[kind][..], &(time << 8).to_be_bytes(), &x.to_be_bytes(), &y.to_be_bytes(), &[11, 0, 0]].concat(),
        );
    }
    events.push(16);
    let board: &[u8] = &[0, 0, 0, 0, 5, 4, 0, 2, 0, 0, 4, 0];
    let sections: [&[u8]; 6] = match version {
        1 => [b"result", b"program", b"\0\x01\x04Name", board, &[], &[0, 0, 0, 3]],
        _ => [b"program", b"\0\x01\x04Name", board, &[0, 0], &[0, 0, 0, 3, 1, 0, 24], &[0, 0]],
    };
    let mut file = [&b"*rmv\0"[..], &[version], &vec![0; 2 + 2 * usize::from(version)]].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    [&file, &(events.len() as u32).to_be_bytes()[..], &[0, 2], &sections.concat(), &events, b"cs"].concat()
}

fn mvf() -> Vec<u8> {
    const KEY: u16 = 4242;
    let mut file = [mvf::MAGIC, b"\x092004-2005", &[0; 58], &[0, 1, 0, 1], &[0; 7]].concat();
    file.extend([&[5, 4, 0, 2, 1, 1, 5, 1][..], b"\x04Name", &KEY.to_be_bytes(), &[0, 0, GAME.len() as u8]].concat());
    let mut held = 0u64;
    for &(kind, time, x, y) in GAME {
        let button = if kind <= LEFT_UP { Button::Left } else { Button::Right };
        held ^= 1 << mvf::BUTTONS.iter().find(|(other, _)| *other == button).unwrap().1;
        let fields = [
            (mvf::X, 16 * u32::from(x)),
            (mvf::Y, 16 * u32::from(y)),
            (mvf::SECONDS, time / 1000),
            (mvf::HUNDREDTHS, time % 1000 / 10),
        ];
        let bits = fields.iter().fold(held, |bits, (places, value)| bits | u64::from(*value) << places.start);
        let shuffled: u64 = mvf::bit_order(KEY).iter().enumerate().map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..5]);
    }
    file
}

/// The file's clock starts a second before the first square opens.
fn evf(version: u8, events: &[Event]) -> Vec<u8> {
    let settings: &[u8] = if version == 3 { &[0] } else { &[] };
    let device_id: &[u8] = if version >= 2 { b"device\0" } else { &[] };
    let header: &[u8] = b"\x04\x05\0\x02\x10\0\0\0\x01\0\0\0program\0Name\0\0\0start\0end\0XX\0";
    let mut file = [&[version, 0x80], settings, header, device_id, &[0x88, 0, 0]].concat();
    for &(kind, time, x, y) in events {
        file.extend([&[kind][..], &(time + 1000).to_be_bytes()[1..], &pixel(x), &pixel(y)].concat());
    }
    file.push(255);
    file
}

fn opened(file: &[u8]) -> Replay {
    read(file).unwrap().unwrap()
}

fn damage(file: &[u8]) -> ReplayErrorKind {
    read(file).unwrap().err().unwrap().kind
}

fn clicks(replay: &Replay) -> String {
    let told = |Click { at, kind: asked, point, is_wasted }| {
        let square = point.map_or("off".into(), |point| point.to_string());
        format!("{at} {}{asked:?} {square}", if is_wasted { "wasted " } else { "" })
    };
    Recording::of(&replay.game.history).unwrap().0.clicks.into_iter().map(told).collect::<Vec<_>>().join(", ")
}

fn files() -> Vec<(ReplayFormat, Vec<u8>)> {
    let written = evf::write(&opened(&mvf()).game).unwrap();
    let mut files = vec![(Evf, written), (Avf, avf(GAME, false)), (Rmv, rmv(1)), (Rmv, rmv(2)), (Mvf, mvf())];
    files.extend((0..=3).map(|version| (Evf, evf(version, GAME))));
    files
}

#[test]
fn every_format_gives_the_same_game() {
    for (number, (format, file)) in files().into_iter().enumerate() {
        let replay = opened(&file);
        let expected = if number == 0 { CLICKS.replace("wasted Flag b3", "wasted Flag off") } else { CLICKS.into() };
        assert_eq!(clicks(&replay), expected, "{format}");
        let Replay { game, warnings } = replay;
        assert_eq!((game.state.played_by.as_deref(), warnings), (Some("Name"), vec![]), "{format}");
        assert_eq!(
            (game.position().outcome(), game.state.clicks, game.state.milliseconds),
            (Some(Outcome::Won), 6, 70_250)
        );
        assert_eq!(game.state.fixed.unwrap().to_string(), "5x4 88000");
    }
}

#[test]
fn the_bits_of_an_mvf_event_are_where_the_clone_puts_them() {
    assert_eq!(mvf::bit_order(4242)[..16], [6, 11, 15, 31, 36, 22, 26, 19, 32, 2, 10, 16, 18, 24, 29, 33]);
}

#[test]
fn a_question_mark_follows_a_flag_and_the_middle_button_chords() {
    let mut events = GAME[..2].to_vec();
    events.extend([100, 200, 300, 400].into_iter().flat_map(|at| [(RIGHT_DOWN, at, 0, 0), (RIGHT_UP, at, 0, 0)]));
    events.extend([(MIDDLE_DOWN, 500, 3, 3), (MIDDLE_UP, 600, 1, 1)]);
    let replay = opened(&avf(&events, true));
    assert_eq!(clicks(&replay), "0 Open b3, 100 Flag a4, 200 Flag a4, 300 wasted Flag a4, 400 Flag a4, 600 Chord b3");
    assert_eq!(opened(&evf::write(&replay.game).unwrap()).game.position().outcome(), Some(Outcome::Won));
    assert_eq!(opened(&avf(&events, false)).warnings, [ReplayWarning::Unfinished]);
}

#[test]
fn flags_before_the_first_square_take_no_time() {
    let replay = opened(&evf(3, &[(8, 0, 0, 0), (10, 50, 1, 1), (10, 90, 1, 1), (9, 100, 1, 1), (11, 190, 1, 1)]));
    assert_eq!(clicks(&replay), "0 Flag a4, 0 Open b3, 100 Chord b3");
    assert_eq!(clicks(&opened(&evf::write(&replay.game).unwrap())), clicks(&replay));
}

#[test]
fn damage_is_named() {
    let with = |mut file: Vec<u8>, place: usize, byte| {
        file[place] = byte;
        file
    };
    assert_eq!(damage(&with(avf(GAME, false), 13, 6)), ReplayErrorKind::Mine(2));
    assert_eq!(damage(&with(avf(GAME, false), 6, 200)), ReplayErrorKind::Size(Size::new(201, 4)));
    assert_eq!(damage(&with(rmv(2), 5, 3)), ReplayErrorKind::Version);
    assert_eq!(damage(&with(mvf(), 27, b'7')), ReplayErrorKind::Version);
    assert_eq!(damage(&with(evf(3, GAME), 0, 5)), ReplayErrorKind::Version);
    assert_eq!(damage(&with(evf(3, GAME), 6, 3)), ReplayErrorKind::MineCount { stated: 3, found: 2 });
    assert_eq!(damage(&evf(3, &[(77, 0, 0, 0)])), ReplayErrorKind::Event(77));
    assert_eq!(damage(&evf(3, &GAME[..1])), ReplayErrorKind::NoClicks);
    assert_eq!(damage(&evf(3, &GAME[..2].repeat(MAX_CLICKS + 1))), ReplayErrorKind::TooManyClicks);
    assert_eq!(opened(&with(evf(3, GAME), 11, 2)).warnings, [ReplayWarning::OtherBbbv { stated: 2, found: 1 }]);
    assert_eq!(opened(&evf(3, &GAME[..4])).warnings, [ReplayWarning::NotWon]);
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for (format, file) in files() {
        // An AVF has nothing after its checksum that the game needs.
        let needed = file.windows(3).position(|window| window == b"cs=").map_or(file.len(), |at| at + 3);
        for length in mvf::MAGIC.len()..needed {
            let error = read_file(&file[..length]).err();
            let expected = ReplayError { format, kind: ReplayErrorKind::CutShort };
            assert_eq!(error, Some(ReadError::Replay(expected)), "at {length}");
        }
    }
}

#[test]
fn a_mutated_file_is_refused_or_is_a_game_that_can_be_written() {
    let mut rng = Rng::with_seed(17);
    let (mut games, mut faults) = (0, 0);
    for (_, file) in files() {
        for _ in 0..1000 {
            let mut file = file.clone();
            for _ in 0..rng.usize(1..4) {
                let place = rng.usize(..file.len());
                match rng.u8(..4) {
                    0 => drop(file.remove(place)),
                    1 => file.insert(place, rng.u8(..)),
                    2 => file[place] = [0, 1, 127, 128, 255][rng.usize(..5)],
                    _ => file[place] ^= 1 << rng.u8(..8),
                }
            }
            assert_eq!(read_file(&file).is_ok(), read(&file).is_some_and(|read| read.is_ok()), "{file:?}");
            match read(&file) {
                Some(Ok(Replay { game, .. })) => {
                    let again = opened(&evf::write(&game).unwrap()).game;
                    assert!(again.history.moves().eq(game.history.moves()), "{file:?}");
                    games += 1;
                }
                Some(Err(_)) => faults += 1,
                None => {}
            }
        }
    }
    assert!(games > 1000 && faults > 1000, "{games} games and {faults} faults");
}

#[test]
fn text_and_noise_are_not_taken_for_replays() {
    let utf16: Vec<u8> = "1.ход h8 i9".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf16_be: Vec<u8> = "(;GM[4]SZ[15];B[hh])".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for text in [&utf16[..], &utf16_be, b"4. h8 i9 j10 k11 l12", b"\th8 i9 j10 k11 l12", &[0; 64]] {
        assert!(read(text).is_none(), "{text:?}");
    }
    let mut rng = Rng::with_seed(17);
    let noise = |_| (0..64).map(|_| rng.u8(..)).collect::<Vec<_>>();
    assert!((0..10_000).map(noise).filter(|noise| read(noise).is_some()).count() < 5);
}
