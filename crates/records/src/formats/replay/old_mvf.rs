//! MVF, from Minesweeper Clone 0.96 and before: a board as in MBF, the events, the time, a name and a checksum.

use super::{
    Claims, Replay, ReplayErrorKind, ReplayFormat,
    bytes::ByteReader,
    games, lay_mines,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Mouse},
    player_name,
};
use crate::formats::{Games, encoding::Decoder};
use enumset::EnumSet;
use takeback_rules::grid::Size;

const NAME_BYTES: usize = 100;
const BUTTONS: [(Button, u8); 3] = [(Button::Left, 1), (Button::Middle, 2), (Button::Right, 4)];

/// There is no header, but these releases save only the three levels, and the first event is in the first second.
pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    let ([8, 8, 0, mines @ 10, ..] | [16, 16, 0, mines @ 40, ..] | [30, 16, 0, mines @ 99, ..]) = *bytes else {
        return None;
    };
    let first_event = bytes.get(4 + 2 * usize::from(mines) + 2..)?;
    matches!(first_event, [0, 0..100, 0..8, 0 | 1, _, 0 | 1, _, _, _, ..])
        .then(|| games(ReplayFormat::Mvf, play(ByteReader(bytes), decoder)))
}

fn play(mut file: ByteReader, decoder: &Decoder) -> Result<Replay, ReplayErrorKind> {
    let size = Size::new(file.byte()?, file.byte()?);
    let layout = lay_mines(size, file.pairs()?.iter().map(|&[x, y]| (x.into(), y.into())))?;
    let [question_marks, _] = file.array()?;
    let mut mouse = Mouse::new(layout, DEFAULT_SQUARE_PIXELS, question_marks != 0)?;

    let length = file.0.len().checked_sub(footer_length(file.0)).ok_or(ReplayErrorKind::CutShort)?;
    let events = file.take(length)?;
    let duration = 1000 * u32::from(file.u16()?) + 10 * u32::from(file.byte()?);
    let (mut time, mut x, mut y) = (0, 0, 0);
    for &[seconds, hundredths, held, x_high, x_low, y_high, y_low, _] in events.as_chunks().0 {
        // The events have no count, and other data follows them.
        let next = 1000 * u32::from(seconds) + 10 * u32::from(hundredths);
        if !(time..=duration).contains(&next) {
            break;
        }
        (time, x, y) = (next, i16::from_be_bytes([x_high, x_low]).into(), i16::from_be_bytes([y_high, y_low]).into());
        mouse.hold(
            BUTTONS.iter().filter(|(_, bit)| held & bit != 0).map(|&(button, _)| button).collect(),
            time,
            x,
            y,
        )?;
    }
    // The last release may be missing.
    mouse.hold(EnumSet::new(), time, x, y)?;
    let player = player_name(file.take(NAME_BYTES).unwrap_or_default(), None, decoder);
    Replay::new(mouse, Claims { player, bbbv: None, is_won: None })
}

/// The time takes 3 bytes. Release 0.76 added a name padded with spaces, and 0.8 put 22 bytes in place of 10 digits.
fn footer_length(file: &[u8]) -> usize {
    match file.split_last_chunk::<10>().filter(|(_, checksum)| checksum[9].is_ascii_digit()) {
        None => 3 + NAME_BYTES + 22,
        Some((before, _)) if before.ends_with(b"   ") => 3 + NAME_BYTES + 10,
        Some(_) => 3 + 10,
    }
}
