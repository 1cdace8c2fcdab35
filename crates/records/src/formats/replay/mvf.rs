//! MVF, from Minesweeper Clone 0.97, 2006 and 2007. Earlier releases write [another format](super::old_mvf).

use super::{
    Claims, Replay, ReplayErrorKind, ReplayFormat,
    bytes::ByteReader,
    games, lay_mines,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Mouse},
    player_name,
};
use crate::formats::{Games, encoding::Decoder};
use std::ops::Range;
use takeback_rules::grid::Size;

pub(super) const MAGIC: &[u8] = b"\x11Minesweeper Clone";

// The fields of an event, once its bits are in order. In 0.97 it has 40.
pub(super) const BUTTONS: [(Button, usize); 3] = [(Button::Left, 2), (Button::Right, 0), (Button::Middle, 1)];
pub(super) const Y: Range<usize> = 3..12;
pub(super) const X: Range<usize> = 12..21;
pub(super) const HUNDREDTHS: Range<usize> = 21..28;
pub(super) const SECONDS: Range<usize> = 28..38;
// From 2006 it has 48, and its pixels count from outside the board.
pub(super) const WIDE_Y: Range<usize> = 3..14;
pub(super) const WIDE_X: Range<usize> = 14..25;
pub(super) const MILLISECONDS: Range<usize> = 25..47;
const MARGIN: i32 = 32;

pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    bytes.starts_with(MAGIC).then(|| games(ReplayFormat::Mvf, play(bytes, decoder)))
}

fn play(bytes: &[u8], decoder: &Decoder) -> Result<Replay, ReplayErrorKind> {
    let mut file = ByteReader(bytes);
    // The release is told by the last digit of its copyright years: 2004-2005 for 0.97, and 2008 for a variant of it.
    let is_0_97 = match file.array::<28>()? {
        [.., b'5' | b'8'] => true,
        [.., b'6' | b'7'] => false,
        _ => return Err(ReplayErrorKind::Version),
    };
    let _author = file.take(if is_0_97 { 46 } else { 43 })?;
    let _date_level_mode_and_time = file.take(12)?;
    let (mut bbbv, mut is_won) = (None, None);
    if is_0_97 {
        let (all, done) = (file.u16()?, file.u16()?);
        (bbbv, is_won) = (Some(all.into()), Some(all == done));
        let _clicks = file.take(6)?;
    }
    let has_question_marks = file.byte()? != 0;
    let size = Size::new(file.byte()?, file.byte()?);
    let layout = lay_mines(size, file.pairs()?.iter().map(|&[x, y]| (i32::from(x) - 1, i32::from(y) - 1)))?;
    let player = player_name(file.short_text()?, None, decoder);
    let event_bytes = if is_0_97 { 5 } else { 6 };
    let order = bit_order(file.u16()?, event_bytes);
    let count = file.u24()? as usize;

    let mut mouse = Mouse::new(layout, DEFAULT_SQUARE_PIXELS, has_question_marks)?;
    for shuffled in file.take(event_bytes * count)?.chunks(event_bytes) {
        let bit = |place: usize| u32::from(shuffled[order[place] / 8] >> (order[place] % 8) & 1);
        let number = |places: Range<usize>| places.rev().fold(0, |number, place| number << 1 | bit(place));
        let (time, x, y) = if is_0_97 {
            (1000 * number(SECONDS) + 10 * number(HUNDREDTHS), number(X) as i32, number(Y) as i32)
        } else {
            (number(MILLISECONDS), number(WIDE_X) as i32 - MARGIN, number(WIDE_Y) as i32 - MARGIN)
        };
        let held = BUTTONS.iter().filter(|&&(_, place)| bit(place) == 1).map(|&(button, _)| button).collect();
        mouse.hold(held, time, x, y)?;
    }
    Replay::new(mouse, Claims { player, bbbv, is_won })
}

/// Where each of an event's bits is stored. The key gives a digit for each, and the bits follow those in rising order.
pub(super) fn bit_order(key: u16, event_bytes: usize) -> Vec<usize> {
    let key = f64::from(key);
    let (root, shifted_root) = (key.sqrt(), (key + 1000.0).sqrt());
    let double_root = (root + 1000.0).sqrt();
    let waves = [
        (double_root + 1000.0).cos(),
        shifted_root.sqrt().sin(),
        double_root.cos(),
        (root.sqrt() + 1000.0).sin(),
        (shifted_root + 1000.0).sqrt().cos(),
        (shifted_root + 1000.0).sqrt().sin(),
    ];
    let eight_digits = |wave: f64| format!("{:08}", (wave.abs() * 1e8).round() as u32).into_bytes().into_iter().take(8);
    let digits: Vec<u8> = waves.into_iter().take(event_bytes).flat_map(eight_digits).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}
