//! RMV, from Viennasweeper: versions 1 and 2.

use super::{
    Claims, Replay, ReplayErrorKind, ReplayFormat,
    bytes::ByteReader,
    games, lay_mines,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Event, Mouse},
    player_name,
};
use crate::formats::{Games, encoding::Decoder};
use takeback_rules::grid::Size;

const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts pixels from the corner of the window.
const WINDOW_MARGIN: (i32, i32) = (12, 56);
const SHORT_MOVE: u8 = 28;
const WON: u8 = 16;

pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    bytes.starts_with(MAGIC).then(|| games(ReplayFormat::Rmv, parse(bytes, decoder)))
}

struct Sections<'a> {
    is_version_1: bool,
    player: ByteReader<'a>,
    board: ByteReader<'a>,
    flags: ByteReader<'a>,
    properties: ByteReader<'a>,
    events: ByteReader<'a>,
}

fn parse(bytes: &[u8], decoder: &Decoder) -> Result<Replay, ReplayErrorKind> {
    // The file has all that its header promises by now, so a section that is too short has a wrong size or count.
    play(sections(ByteReader(bytes))?, decoder)
        .map_err(|kind| if kind == ReplayErrorKind::CutShort { ReplayErrorKind::Header } else { kind })
}

fn sections(mut file: ByteReader) -> Result<Sections, ReplayErrorKind> {
    file.take(MAGIC.len())?;
    let is_version_1 = match file.u16()? {
        version @ (1 | 2) => version == 1,
        _ => return Err(ReplayErrorKind::Version),
    };
    let _program_and_file_size = file.take(if is_version_1 { 4 } else { 6 })?;
    let result = if is_version_1 { file.u16()? } else { 0 };
    let [program, player, board, flags, properties] = [file.u16()?, file.u16()?, file.u16()?, file.u16()?, file.u16()?];
    let extensions = if is_version_1 { 0 } else { file.u16()? };
    let (events, checksum) = (file.u32()?, file.u16()?);

    let mut section = |size: u32| file.take(size as usize).map(ByteReader);
    section(u32::from(result) + u32::from(program))?;
    let (player, board) = (section(player.into())?, section(board.into())?);
    let (flags, properties) = (section(flags.into())?, section(properties.into())?);
    section(extensions.into())?;
    let events = section(events)?;
    section(checksum.into())?;
    Ok(Sections { is_version_1, player, board, flags, properties, events })
}

fn play(sections: Sections, decoder: &Decoder) -> Result<Replay, ReplayErrorKind> {
    let Sections { is_version_1, mut player, mut board, mut flags, mut properties, events } = sections;
    let name = if player.u16()? > 0 { player.short_text()? } else { &[] };
    let _timestamp = board.u32()?;
    let size = Size::new(board.byte()?, board.byte()?);
    let layout = lay_mines(size, board.pairs()?.iter().map(|&[x, y]| (x.into(), y.into())))?;

    let [question_marks, _no_flags, _mode, _level] = properties.array()?;
    let bbbv = if is_version_1 { None } else { Some(u16::from_le_bytes(properties.array()?).into()) };
    let square = if is_version_1 { DEFAULT_SQUARE_PIXELS } else { properties.byte()? };
    let mut mouse = Mouse::new(layout, square, question_marks != 0)?;
    if !flags.0.is_empty() {
        for &[x, y] in flags.pairs()? {
            mouse.event(Event::Flag, 0, i32::from(x) * i32::from(square), i32::from(y) * i32::from(square))?;
        }
    }
    let is_won = play_events(events, is_version_1, &mut mouse)?;
    let player = player_name(name, (!is_version_1).then_some(encoding_rs::UTF_8), decoder);
    Replay::new(mouse, Claims { player, bbbv, is_won: Some(is_won) })
}

/// Plays the events, and tells whether the file says that they end in a win.
fn play_events(mut events: ByteReader, is_version_1: bool, mouse: &mut Mouse) -> Result<bool, ReplayErrorKind> {
    let (left, top) = if is_version_1 { WINDOW_MARGIN } else { (0, 0) };
    // The first press is not recorded.
    mouse.event(Event::Down(Button::Left), 0, 0, 0)?;
    loop {
        match events.byte()? {
            0 if is_version_1 => drop(events.take(4)?),
            // Every press and release says where it is, so the moves between them are not needed.
            SHORT_MOVE if !is_version_1 => drop(events.take(2)?),
            // What became of a square.
            9..=14 | 18..=27 => drop(events.take(2)?),
            ending @ 15..=17 => return Ok(ending == WON),
            kind => {
                let event = Event::numbered(kind)?;
                let (time, _buttons) = (events.u24()?, events.byte()?);
                mouse.event(event, time, i32::from(events.i16()?) - left, i32::from(events.i16()?) - top)?;
            }
        }
    }
}
