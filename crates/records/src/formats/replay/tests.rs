//! One game, written out byte by byte in each format.

use super::{mouse::Button, *};
use crate::{AnyGame, Overrides, ParsedGame, ReadError, Record, game::GameId, read_file};
use ReplayFormat::{Avf, Evf, Mvf, Rawvf, Rmv};
use fastrand::Rng;
use takeback_mines::{
    Deal,
    recording::{Click, Recording},
};

const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;
const MIDDLE_DOWN: u8 = 6;
const MIDDLE_UP: u8 = 7;
/// Only AVF and RAWVF have this, and the others give its number another meaning.
const SHIFT_LEFT_DOWN: u8 = 8;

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
        let kind = [3, 5, 9, 17, 33, 65, 11][usize::from(kind - 2)];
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

/// `year` is the last digit of the release's copyright: 5 for 0.97.
fn mvf(year: u8) -> Vec<u8> {
    const KEY: u16 = 4242;
    let (event_bytes, header) =
        if year == 5 { (5, [&[0; 58][..], &[0, 1, 0, 1], &[0; 7]].concat()) } else { (6, vec![0; 56]) };
    let mut file = [mvf::MAGIC, b"\x092004-200", &[b'0' + year], &header].concat();
    file.extend([&[5, 4, 0, 2, 1, 1, 5, 1][..], b"\x04Name", &KEY.to_be_bytes(), &[0, 0, GAME.len() as u8]].concat());
    let mut held = 0u64;
    for &(kind, time, x, y) in GAME {
        let button = if kind <= LEFT_UP { Button::Left } else { Button::Right };
        held ^= 1 << mvf::BUTTONS.iter().find(|(other, _)| *other == button).unwrap().1;
        let [x, y] = [x, y].map(|square| 16 * u32::from(square));
        let fields = match year {
            5 => vec![(mvf::X, x), (mvf::Y, y), (mvf::SECONDS, time / 1000), (mvf::HUNDREDTHS, time % 1000 / 10)],
            _ => vec![(mvf::WIDE_X, x + 32), (mvf::WIDE_Y, y + 32), (mvf::MILLISECONDS, time)],
        };
        let bits = fields.iter().fold(held, |bits, (places, value)| bits | u64::from(*value) << places.start);
        let order = mvf::bit_order(KEY, event_bytes);
        let shuffled: u64 = order.iter().enumerate().map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..event_bytes]);
    }
    file
}

/// A beginner's board, whose mines are the top row and the ends of the second. It is cleared in three seconds.
fn old_mvf(footer: &[u8]) -> Vec<u8> {
    let mut file = vec![8, 8, 0, 10];
    file.extend((0..8).flat_map(|x| [x, 0]).chain([0, 1, 7, 1]));
    file.extend([0, 0]);
    let clicks = [(0, 1, 3, 1), (0, 0, 3, 1), (1, 4, 0, 0), (1, 0, 0, 0), (2, 1, 3, 7), (3, 0, 3, 7)];
    for (seconds, held, x, y) in clicks {
        file.extend([&[seconds, 25, held][..], &pixel(x), &pixel(y), &[0]].concat());
    }
    [&file, &[0, 3, 25][..], footer].concat()
}

fn rawvf(events: &[Event]) -> String {
    let mut file = "RawVF_Version: Rev5\nPlayer: Name\nWidth: 5\nHeight: 4\nMines: 2\nBBBV: 1\nMarks: Off\n\
        Board:\n*000*\n00000\n00000\n00000\nEvents:\n0.000 start\n"
        .to_owned();
    for &(kind, time, x, y) in events {
        let kind = ["lc", "lr", "rc", "rr", "mc", "mr", "sc"][usize::from(kind - 2)];
        let seconds = f64::from(time) / 1000.0;
        file += &format!("{seconds:.3} {kind} {} {} ({} {})\nnumber1 2 2\n", x + 1, y + 1, 16 * x + 3, 16 * y + 3);
    }
    file + "70.250 won\n"
}

fn evfs(replays: &[Vec<u8>]) -> Vec<u8> {
    let unit = |replay: &Vec<u8>| [&b"name\0"[..], &(replay.len() as u32).to_be_bytes(), replay, b"sum"].concat();
    [0, 0, 3].into_iter().chain(replays.iter().flat_map(unit)).collect()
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

fn open(parsed: &ParsedGame) -> Result<Replay, ReadError> {
    match parsed.open(Overrides::default())? {
        Record { play: AnyGame::Mines(game), warnings, .. } if game.state.played_by.is_some() => {
            Ok(Replay { game, warnings })
        }
        _ => Err(ReadError::NoMoves),
    }
}

/// `None` unless the file is taken for a replay.
fn read(file: &[u8]) -> Option<Result<Replay, ReplayError>> {
    match read_file(file).and_then(|games| open(&games[0])) {
        Ok(replay) => Some(Ok(replay)),
        Err(ReadError::Replay(error)) => Some(Err(error)),
        Err(_) => None,
    }
}

fn opened(file: &[u8]) -> Replay {
    read(file).unwrap().unwrap()
}

fn damage(file: &[u8]) -> ReplayErrorKind {
    read(file).unwrap().err().unwrap().kind
}

fn warnings(file: &[u8]) -> Vec<ReplayWarning> {
    let of_replay = |warning| if let Warning::Replay(warning) = warning { warning } else { panic!("{warning}") };
    opened(file).warnings.into_iter().map(of_replay).collect()
}

fn clicks(replay: &Replay) -> String {
    let told = |Click { at, kind: asked, point, is_wasted }| {
        let square = point.map_or("off".into(), |point| point.to_string());
        format!("{at} {}{asked:?} {square}", if is_wasted { "wasted " } else { "" })
    };
    Recording::of(&replay.game.history).unwrap().0.clicks.into_iter().map(told).collect::<Vec<_>>().join(", ")
}

fn files() -> Vec<(ReplayFormat, Vec<u8>)> {
    let written = evf::write(&opened(&mvf(5)).game).unwrap();
    let mut files = vec![(Evf, written), (Avf, avf(GAME, false)), (Rmv, rmv(1)), (Rmv, rmv(2))];
    files.extend([5, 6, 7].map(|year| (Mvf, mvf(year))));
    files.extend((0..=3).map(|version| (Evf, evf(version, GAME))));
    files
}

#[test]
fn every_format_gives_the_same_game() {
    for (number, (format, file)) in files().into_iter().chain([(Rawvf, rawvf(GAME).into())]).enumerate() {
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
    assert_eq!(mvf::bit_order(4242, 5)[..16], [6, 11, 15, 31, 36, 22, 26, 19, 32, 2, 10, 16, 18, 24, 29, 33]);
}

#[test]
fn a_question_mark_follows_a_flag_and_the_middle_button_chords() {
    let mut events = GAME[..2].to_vec();
    events.extend([100, 200, 300, 400].into_iter().flat_map(|at| [(RIGHT_DOWN, at, 0, 0), (RIGHT_UP, at, 0, 0)]));
    events.extend([(MIDDLE_DOWN, 500, 3, 3), (MIDDLE_UP, 600, 1, 1)]);
    let replay = opened(&avf(&events, true));
    assert_eq!(clicks(&replay), "0 Open b3, 100 Flag a4, 200 Flag a4, 300 wasted Flag a4, 400 Flag a4, 600 Chord b3");
    assert_eq!(opened(&evf::write(&replay.game).unwrap()).game.position().outcome(), Some(Outcome::Won));
    assert_eq!(warnings(&avf(&events, false)), [ReplayWarning::Unfinished]);
}

#[test]
fn flags_before_the_first_square_take_no_time() {
    let replay = opened(&evf(3, &[(8, 0, 0, 0), (10, 50, 1, 1), (10, 90, 1, 1), (9, 100, 1, 1), (11, 190, 1, 1)]));
    assert_eq!(clicks(&replay), "0 Flag a4, 0 Open b3, 100 Chord b3");
    assert_eq!(clicks(&opened(&evf::write(&replay.game).unwrap())), clicks(&replay));
}

#[test]
fn shift_and_the_left_button_chord() {
    let mut events = GAME[..2].to_vec();
    events.extend([(RIGHT_DOWN, 100, 0, 0), (RIGHT_UP, 100, 0, 0), (SHIFT_LEFT_DOWN, 200, 1, 1), (LEFT_UP, 300, 1, 1)]);
    for file in [avf(&events, false), rawvf(&events).into()] {
        let replay = opened(&file);
        assert_eq!(clicks(&replay), "0 Open b3, 100 Flag a4, 300 Chord b3");
        assert_eq!(replay.game.position().outcome(), Some(Outcome::Won));
    }
}

#[test]
fn an_older_arbiter_has_the_name_before_its_own() {
    let file = avf(GAME, false);
    let events = &file[1..file.windows(3).position(|window| window == b"cs=").unwrap()];
    for version in [35, 43] {
        let replay = opened(&[&[version], events, b"cs=checksum\rAnn Lee\rMinesweeper Arbiter 0.43"].concat());
        assert_eq!((clicks(&replay).as_str(), replay.game.state.played_by.as_deref()), (CLICKS, Some("Ann Lee")));
    }
}

#[test]
fn the_oldest_clones_open_with_each_of_their_footers() {
    let name = format!("{:100}", "Ann Lee");
    for (footer, player) in
        [("0123456789".into(), ""), (name.clone() + "0123456789", "Ann Lee"), (name + &"\x07".repeat(22), "Ann Lee")]
    {
        let replay = opened(&old_mvf(footer.as_bytes()));
        assert_eq!(clicks(&replay), "0 Open d7, 1000 Flag a8, 3000 Open d1");
        let Replay { game, warnings } = replay;
        assert_eq!((game.position().outcome(), game.state.milliseconds), (Some(Outcome::Won), 3000));
        assert_eq!((game.state.played_by.as_deref(), warnings), (Some(player), vec![]));
    }
}

#[test]
fn rawvf_is_read_however_it_is_saved() {
    let text = rawvf(GAME);
    let without_pixels: Vec<&str> = text.lines().filter_map(|line| line.split('(').next()).collect();
    let saved_as: [Vec<u8>; 7] = [
        format!("\u{feff}My best game\r\n\r\n{}", text.replace('\n', "\r\n\r\n")).into(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.to_uppercase().into(),
        text.replace('.', ",").into(),
        text.replace(' ', "\t").into(),
        text.replace("0.000 lc 2 2 (19 19)\n", "").into(),
        without_pixels.join("\n").into(),
    ];
    for file in saved_as {
        assert_eq!(clicks(&opened(&file)), CLICKS, "{}", file.escape_ascii());
    }
}

#[test]
fn a_rawvf_that_is_cut_short_says_so_and_invents_no_click() {
    let text = rawvf(GAME);
    for length in "RawVF_Version:".len()..text.find("70.250 lr").unwrap() + "70.250 lr 2".len() {
        let file = &text.as_bytes()[..length];
        match read(file).unwrap() {
            Ok(replay) => {
                assert!(CLICKS.starts_with(&clicks(&replay)) && warnings(file) == [ReplayWarning::Unfinished])
            }
            Err(error) => {
                assert!(matches!(error.kind, ReplayErrorKind::CutShort | ReplayErrorKind::NoClicks), "{length}")
            }
        }
    }
}

#[test]
fn an_evfs_gives_each_replay_and_those_before_a_cut() {
    let file = evfs(&[evf(3, GAME), evf(3, &GAME[..4])]);
    let replays = |file| {
        let games = read_file(file).unwrap();
        games.iter().map(|game| open(game).map(|replay| replay.game.state.clicks)).collect::<Vec<_>>()
    };
    assert_eq!(replays(&file), [Ok(6), Ok(2)]);
    for length in evfs(&[evf(3, GAME)]).len() + 1..file.len() - "sum".len() {
        let cut_short = ReplayError { format: Evf, kind: ReplayErrorKind::CutShort };
        assert_eq!(replays(&file[..length]), [Ok(6), Err(cut_short.into())], "{length}");
    }
}

/// Version 4, with a change of a square, two metrics and a state before its last click. Each takes 10 ms.
fn evf_with_other_events() -> Vec<u8> {
    let mut file = evf::write(&opened(&mvf(5)).game).unwrap();
    let events = [&[101, 10, 1, 1][..], &[200, 10, 0x27, 0x10], &[0; 8], b"\xc9\x0a\x27\x11text\0", &[81, 10]].concat();
    let last_chord = file.len() - 3 - 4 * 6;
    file.splice(last_chord..last_chord, events);
    file
}

#[test]
fn the_other_events_of_an_evf_only_take_their_time() {
    assert!(clicks(&opened(&evf_with_other_events())).ends_with("70000 Flag a4, 70290 Chord b3"));
}

#[test]
fn an_evf_has_the_flags_and_the_mode_that_its_game_has_earned() {
    let flags_and_mode = |game: &MinesGame| evf::write(game).map(|file| (file[1], file[9])).unwrap();
    let own = |events, deal| {
        let mut game = MinesGame::new(GameId::START, Field::new(Size::new(5, 4), 2, deal).unwrap());
        game.history = opened(&evf(3, events)).game.history;
        game
    };
    // Completed 80, official 40, fair 20, no flags 10, transcoded 08.
    assert_eq!(flags_and_mode(&opened(&mvf(5)).game), (0x88, 0));
    assert_eq!(flags_and_mode(&own(GAME, Deal::Safe)), (0xe0, 0));
    assert_eq!(flags_and_mode(&own(GAME, Deal::Opening)), (0xa0, 4));
    assert_eq!(flags_and_mode(&own(GAME, Deal::NoGuess)), (0xa0, 5));
    assert_eq!(flags_and_mode(&own(&GAME[..4], Deal::Safe)), (0x10, 0));
    let mut helped = own(GAME, Deal::Safe);
    helped.state.assisted = true;
    assert_eq!(flags_and_mode(&helped), (0x80, 0));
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
    assert_eq!(damage(&mvf(9)), ReplayErrorKind::Version);
    assert_eq!(damage(&with(evf(3, GAME), 0, 5)), ReplayErrorKind::Version);
    assert_eq!(damage(&with(evf(3, GAME), 6, 3)), ReplayErrorKind::MineCount { stated: 3, found: 2 });
    assert_eq!(damage(&evf(3, &[(77, 0, 0, 0)])), ReplayErrorKind::Event(77));
    assert_eq!(damage(&evf(3, &GAME[..1])), ReplayErrorKind::NoClicks);
    assert_eq!(damage(&evf(3, &GAME[..2].repeat(MAX_CLICKS + 1))), ReplayErrorKind::TooManyClicks);
    assert_eq!(warnings(&with(evf(3, GAME), 11, 2)), [ReplayWarning::OtherBbbv { stated: 2, found: 1 }]);
    assert_eq!(warnings(&evf(3, &GAME[..4])), [ReplayWarning::NotWon]);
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
    let others = [rawvf(GAME).into(), old_mvf(b"0123456789"), evfs(&[evf(3, GAME)]), evf_with_other_events()];
    for file in files().into_iter().map(|(_, file)| file).chain(others) {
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
