//! AVF, from Minesweeper Arbiter.

use super::{
    Claims, Replay, ReplayErrorKind, ReplayFormat,
    bytes::ByteReader,
    games, lay_mines,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Event, Mouse},
    player_name,
};
use crate::formats::{Games, encoding::Decoder};
use takeback_rules::grid::Size;

/// 52 is Arbiter 0.52.
const VERSIONS: std::ops::RangeInclusive<u8> = 35..=52;
const HAS_QUESTION_MARKS: u8 = 0x11;

pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    recognises(bytes).then(|| games(ReplayFormat::Avf, play(bytes, decoder)))
}

/// AVF has no magic number, so besides the version and the level, the first mine must fit or the summary be there.
fn recognises(bytes: &[u8]) -> bool {
    let mut file = ByteReader(bytes);
    if !matches!(bytes, [version, _, _, _, _, 3..=6, ..] if VERSIONS.contains(version)) {
        return false;
    }
    let first_mine = header(&mut file).and_then(|(size, _)| Ok((size, file.array()?)));
    let fits =
        |(size, [row, column]): (Size, [u8; 2])| (1..=size.height).contains(&row) && (1..=size.width).contains(&column);
    first_mine.is_ok_and(fits) || summary_start(bytes).is_some()
}

fn header(file: &mut ByteReader) -> Result<(Size, usize), ReplayErrorKind> {
    let [.., level] = file.array::<6>()?;
    Ok(match level {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(30, 16), 99),
        _ => (Size::new(file.byte()?.saturating_add(1), file.byte()?.saturating_add(1)), file.u16()?.into()),
    })
}

/// Finds the summary: text like `[0|start|end|B24T3.61]`, after filler that may hold a `[` too.
fn summary_start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

fn stated_bbbv(summary: &[u8]) -> Option<usize> {
    let figures = summary.rsplit(|&byte| byte == b'B').next()?;
    str::from_utf8(figures).ok()?.split_once('T')?.0.parse().ok()
}

fn play(bytes: &[u8], decoder: &Decoder) -> Result<Replay, ReplayErrorKind> {
    let mut file = ByteReader(bytes);
    let (size, mines) = header(&mut file)?;
    let places = file.take(2 * mines)?.as_chunks().0.iter();
    let layout = lay_mines(size, places.map(|&[row, column]| (i32::from(column) - 1, i32::from(row) - 1)))?;

    // Filler is short, so a long file without a summary has not merely lost its end.
    const LONGEST_FILLER: usize = 256;
    let missing = if file.0.len() > LONGEST_FILLER { ReplayErrorKind::Header } else { ReplayErrorKind::CutShort };
    let filler = file.take(summary_start(file.0).ok_or(missing)?)?;
    let mut mouse = Mouse::new(layout, DEFAULT_SQUARE_PIXELS, matches!(filler, [.., HAS_QUESTION_MARKS, _]))?;
    let bbbv = stated_bbbv(file.until(b"]")?);

    let is_first_event = |window: &[u8]| matches!(window, [_, 0 | 1, 1]);
    file.take(file.0.windows(3).position(is_first_event).ok_or(ReplayErrorKind::CutShort)?)?;
    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = file.array()?;
        // Seconds count from 1, and 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else { break };
        let (x, y) = (u16::from_be_bytes([x_high, x_low]), u16::from_be_bytes([y_high, y_low]));
        mouse.event(event(kind)?, 1000 * u32::from(seconds) + 10 * u32::from(hundredths), x.into(), y.into())?;
    }

    file.until(b"cs=")?;
    let player = player_name(name_line(file.0).unwrap_or_default(), None, decoder);
    Replay::new(mouse, Claims { player, bbbv, is_won: None })
}

/// The name is the line after the skin's. Before 0.47 there is no skin, and it is the line before the program's.
fn name_line(footer: &[u8]) -> Option<&[u8]> {
    let mut file = ByteReader(footer);
    if file.until(b"Skin:").is_ok() {
        return file.until(b"\r").and_then(|_| file.until(b"\r")).ok();
    }
    let before = file.until(b"\rMinesweeper Arbiter").ok()?;
    Some(&before[before.iter().rposition(|&byte| byte == b'\r')? + 1..])
}

fn event(kind: u8) -> Result<Event, ReplayErrorKind> {
    Ok(match kind {
        1 => Event::Move,
        3 => Event::Down(Button::Left),
        5 | 21 => Event::Up(Button::Left),
        9 => Event::Down(Button::Right),
        11 => Event::ShiftLeftDown,
        17 | 145 => Event::Up(Button::Right),
        33 => Event::Down(Button::Middle),
        65 | 193 => Event::Up(Button::Middle),
        _ => return Err(ReplayErrorKind::Event(kind)),
    })
}
