//! EVF, from Metasweeper. Versions 0 to 4 are read, and 4 is written.

use super::{
    Claims, Replay, ReplayError, ReplayErrorKind, ReplayFormat,
    bytes::ByteReader,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Event, Mouse},
    player_name,
};
use crate::{
    formats::{Games, encoding::Decoder, one},
    game::MinesGame,
};
use takeback_mines::{
    Deal, Field, Layout, Outcome,
    recording::{Click, ClickKind, Recording},
};
use takeback_rules::{grid::Size, history::NodeId};

const LATEST: u8 = 4;

const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
/// A bit of the settings.
const NO_QUESTION_MARKS: u8 = 0x80;
/// Bits that neither the flags nor the settings use.
const UNUSED_BITS: u8 = 0x07;

/// The modes that can be played here.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Standard = 0,
    /// "UPK": the board may have been known before.
    KnownBoard = 1,
    /// The first square is an opening.
    Windows7 = 4,
    /// The board needs no guess, and a guess is allowed.
    CompetitiveSolvable = 5,
}

const END: u8 = 0;
const END_WITHOUT_CHECKSUM: u8 = 255;
/// Version 4 uses this code in place of `END_WITHOUT_CHECKSUM`.
const PAUSE: u8 = 255;
const NUMBER_METRIC: u8 = 200;
const TEXT_METRIC: u8 = 201;

struct EvfHeader {
    version: u8,
    flags: u8,
    settings: u8,
    size: Size,
    mines: usize,
    square: u8,
    bbbv: usize,
}

fn header(file: &mut ByteReader) -> Result<EvfHeader, ReplayErrorKind> {
    let [version, flags] = file.array()?;
    let settings = if version >= 3 { file.byte()? } else { 0 };
    let [height, width] = file.array()?;
    let (mines, square, _mode, bbbv) = (file.u16()?.into(), file.byte()?, file.u16()?, file.u16()?.into());
    Ok(EvfHeader { version, flags, settings, size: Size::new(width, height), mines, square, bbbv })
}

/// EVF has no magic number, so all of its header must make sense. Text never starts with so low a byte.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    /// Versions up to this are recognised, so that the error can say that they are too new.
    const MAX_RECOGNISED: u8 = 8;
    header(&mut ByteReader(bytes)).is_ok_and(|EvfHeader { version, flags, settings, size, mines, square, bbbv }| {
        let fits = (1..size.area()).contains(&mines) && (1..=size.area() - mines).contains(&bbbv);
        version <= MAX_RECOGNISED && (flags | settings) & UNUSED_BITS == 0 && square > 0 && fits
    })
}

pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    recognises(bytes).then(|| one(read_one(bytes, decoder)))
}

pub(super) fn read_one(bytes: &[u8], decoder: &Decoder) -> Result<Replay, ReplayError> {
    play(bytes, decoder).map_err(|kind| ReplayError { format: ReplayFormat::Evf, kind })
}

fn play(bytes: &[u8], decoder: &Decoder) -> Result<Replay, ReplayErrorKind> {
    let mut file = ByteReader(bytes);
    let EvfHeader { version, flags, size, mines, square, bbbv, .. } = header(&mut file)?;
    if version > LATEST {
        return Err(ReplayErrorKind::Version);
    }
    Field::check_size(size)?;
    let player = player_name(player(&mut file, version, flags)?, Some(encoding_rs::UTF_8), decoder);
    let bits = file.take(size.area().div_ceil(8))?;
    let layout = Layout::new(size, |point| bits[size.index(point) / 8] << (size.index(point) % 8) >= 0x80)?;
    if layout.mines().count() != mines {
        return Err(ReplayErrorKind::MineCount { stated: mines, found: layout.mines().count() });
    }
    let mut mouse = Mouse::new(layout, square, false)?;
    if version == LATEST {
        play_relative_events(&mut file, &mut mouse)?;
    } else {
        play_events(&mut file, &mut mouse)?;
    }
    Replay::new(mouse, Claims { player, bbbv: Some(bbbv), is_won: Some(flags & WON != 0) })
}

/// Reads on to the board. Of all that comes before it, only the player's name is kept.
fn player<'a>(file: &mut ByteReader<'a>, version: u8, flags: u8) -> Result<&'a [u8], ReplayErrorKind> {
    // The time, and in version 4 the country and the dates; then the strings before the name, and those after it.
    let (fixed, before, after) = match version {
        0 | 1 => (3, 1, 5),
        2 | 3 => (3, 1, 6),
        _ => (22, if flags & TRANSCODED == 0 { 1 } else { 3 }, 2),
    };
    file.take(fixed)?;
    let strings = (0..=before + after).map(|_| file.until(&[0])).collect::<Result<Vec<_>, _>>()?;
    if version == LATEST {
        let device_id = file.u16()?;
        file.take(device_id.into())?;
    }
    Ok(strings[before])
}

fn event(kind: u8) -> Result<Event, ReplayErrorKind> {
    Ok(match kind {
        8 => Event::Flag,
        9 => Event::BothDown,
        10 => Event::Toggle(Button::Left),
        11 => Event::Toggle(Button::Right),
        12 => Event::Toggle(Button::Middle),
        _ => Event::numbered(kind)?,
    })
}

/// Up to version 3, each event has its own time and place.
fn play_events(file: &mut ByteReader, mouse: &mut Mouse) -> Result<(), ReplayErrorKind> {
    loop {
        match file.byte()? {
            END => return file.take(32).map(drop),
            END_WITHOUT_CHECKSUM => return Ok(()),
            kind => mouse.event(event(kind)?, file.u24()?, file.u16()?.into(), file.u16()?.into())?,
        }
    }
}

/// In version 4, each event gives its time and place relative to the one before.
fn play_relative_events(file: &mut ByteReader, mouse: &mut Mouse) -> Result<(), ReplayErrorKind> {
    for _custom_name in 0..file.u16()? {
        file.until(&[0])?;
    }
    let (mut time, mut x, mut y) = (0u32, 0i16, 0i16);
    loop {
        match file.byte()? {
            END => break,
            PAUSE => time = time.saturating_add(file.u16()?.into()),
            kind @ (81..=121 | NUMBER_METRIC | TEXT_METRIC) => {
                time = time.saturating_add(file.byte()?.into());
                match kind {
                    // The state of the game.
                    ..100 => &[],
                    // A metric's index, and its value.
                    NUMBER_METRIC => file.take(2 + 8)?,
                    TEXT_METRIC => file.take(2).and_then(|_| file.until(&[0]))?,
                    // What became of a square, with the step to it.
                    _ => file.take(2)?,
                };
            }
            kind => {
                let event = event(kind)?;
                time = time.saturating_add(file.byte()?.into());
                x = x.wrapping_add(file.i16()?);
                y = y.wrapping_add(file.i16()?);
                mouse.event(event, time, x.into(), y.into())?;
            }
        }
    }
    let checksum = file.u16()?;
    file.take(checksum.into()).map(drop)
}

/// The game's main line and its nodes, if its clicks were timed.
pub fn timed_recording(game: &MinesGame) -> Option<(Recording, Vec<NodeId>)> {
    let mut history = game.history.clone();
    history.jump(game.end_of_main_line());
    let (recording, nodes) = Recording::of(&history)?;
    takeback_mines::recording::time_of(&game.history, *nodes.last()?)?;
    Some((recording, nodes))
}

/// Writes the [`timed_recording`], with a press and a release in the middle of each clicked square.
pub fn write(game: &MinesGame) -> Option<Vec<u8>> {
    let (recording, nodes) = timed_recording(game)?;
    let end = *nodes.last()?;
    let player = game.state.played_by.as_deref().unwrap_or_default();
    let Recording { layout, clicks } = &recording;
    let size = layout.size();
    let is_transcoded = game.state.played_by.is_some();
    let mode = match game.state.field.deal() {
        _ if is_transcoded => Mode::Standard,
        _ if game.state.fixed.is_some() => Mode::KnownBoard,
        Deal::Safe => Mode::Standard,
        Deal::Opening => Mode::Windows7,
        Deal::NoGuess => Mode::CompetitiveSolvable,
    };
    let is_won = game.history.position_at(end).outcome() == Some(Outcome::Won);
    let is_assisted = game.result_at(end).map_or(game.state.assisted, |result| result.assisted);
    // The writer vouches for these, which it cannot for a game from another program.
    let is_fair = is_won && !is_assisted && !is_transcoded;
    let flags = [
        (WON, is_won),
        (OFFICIAL, is_fair && mode == Mode::Standard),
        (FAIR, is_fair),
        (NO_FLAGS, clicks.iter().all(|click| click.kind != ClickKind::Flag || click.is_wasted)),
        (TRANSCODED, is_transcoded),
    ];
    let flags = flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum();

    let mut file = vec![LATEST, flags, NO_QUESTION_MARKS, size.height, size.width];
    file.extend((layout.mines().count() as u16).to_be_bytes());
    file.extend([DEFAULT_SQUARE_PIXELS, 0, mode as u8]);
    file.extend((layout.bbbv() as u16).to_be_bytes());
    file.extend(recording.duration().to_be_bytes());
    // No country, and no date: the game starts at 0 microseconds.
    file.extend(b"XX");
    file.extend([0, 1000 * u64::from(recording.duration())].map(u64::to_be_bytes).concat());
    // A transcoded file names its source, which is not kept, then the transcoder and the name's encoding.
    file.extend(if is_transcoded { "\0Takeback\0utf-8\0" } else { "Takeback\0" }.bytes());
    // No contest, unique name or device id.
    file.extend(format!("{}\0\0\0\0\0", player.replace('\0', "")).bytes());
    let bits: Vec<u8> = size.points().map(|point| layout.is_mine(point).into()).collect();
    file.extend(bits.chunks(8).map(|bits| bits.iter().zip((0..8).rev()).map(|(bit, shift)| bit << shift).sum::<u8>()));
    // No custom names.
    file.extend([0, 0]);

    let (mut time, mut place) = (0, [0, 0]);
    for (click, node) in clicks.iter().zip(nodes) {
        let position = game.history.position_at(node);
        // Other programs do not count wasted clicks before the first open square.
        if click.is_wasted && position.layout().is_none() {
            continue;
        }
        while click.at - time > u8::MAX.into() {
            let pause = u16::try_from(click.at - time).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            time += u32::from(pause);
        }
        let to = pixel(size, click);
        for &kind in events(click.kind) {
            file.extend([kind, (click.at - time) as u8]);
            file.extend([to[0] - place[0], to[1] - place[1]].map(i16::to_be_bytes).concat());
            time = click.at;
            place = to;
        }
    }
    // No checksum.
    file.extend([END, 0, 0]);
    Some(file)
}

fn events(asked: ClickKind) -> &'static [u8] {
    match asked {
        ClickKind::Open => &[2, 3],
        ClickKind::Flag => &[4, 5],
        ClickKind::Chord => &[2, 4, 3, 5],
    }
}

/// The format has one place for all that is beside the board: just past its last square.
fn pixel(size: Size, click: &Click) -> [i16; 2] {
    let square = i16::from(DEFAULT_SQUARE_PIXELS);
    // A wasted right click may have taken off a question mark. On its own square it would now set a flag.
    let is_idle_flag = click.is_wasted && click.kind == ClickKind::Flag;
    match click.point.filter(|_| !is_idle_flag) {
        Some(point) => [point.x, size.row_from_top(point)].map(|at| square * i16::from(at) + square / 2),
        None => [size.width, size.height].map(|side| square * i16::from(side)),
    }
}
