//! MVF, from Minesweeper Clone 0.97. Its other releases write other formats under the same name.

use super::{
    Claims, Replay, ReplayErrorKind,
    bytes::ByteReader,
    lay_mines,
    mouse::{Button, DEFAULT_SQUARE_PIXELS, Event, Mouse},
};
use std::ops::Range;
use takeback_rules::grid::Size;

pub(super) const MAGIC: &[u8] = b"\x11Minesweeper Clone";

// The fields of an event, once its 40 bits are in order.
pub(super) const BUTTONS: [(Button, usize); 3] = [(Button::Left, 2), (Button::Right, 0), (Button::Middle, 1)];
pub(super) const Y: Range<usize> = 3..12;
pub(super) const X: Range<usize> = 12..21;
pub(super) const HUNDREDTHS: Range<usize> = 21..28;
pub(super) const SECONDS: Range<usize> = 28..38;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayErrorKind> {
    let mut file = ByteReader(bytes);
    // The release is told by the last digit of its copyright years, 2004-2005.
    let [.., release] = file.array::<28>()?;
    if release != b'5' {
        return Err(ReplayErrorKind::Version);
    }
    let _author = file.take(46)?;
    let _date_level_mode_and_time = file.take(12)?;
    let (bbbv, bbbv_done) = (file.u16()?, file.u16()?);
    let _clicks = file.take(6)?;
    let has_question_marks = file.byte()? != 0;
    let size = Size::new(file.byte()?, file.byte()?);
    let layout = lay_mines(size, file.pairs()?.iter().map(|&[x, y]| (i32::from(x) - 1, i32::from(y) - 1)))?;
    let player = file.short_text()?;
    let order = bit_order(file.u16()?);
    let count = file.u24()? as usize;

    let mut mouse = Mouse::new(layout, DEFAULT_SQUARE_PIXELS, has_question_marks)?;
    for shuffled in file.take(5 * count)?.as_chunks::<5>().0 {
        let bit = |place: usize| u32::from(shuffled[order[place] / 8] >> (order[place] % 8) & 1);
        let number = |places: Range<usize>| places.rev().fold(0, |number, place| number << 1 | bit(place));
        let (time, x, y) = (1000 * number(SECONDS) + 10 * number(HUNDREDTHS), number(X) as i32, number(Y) as i32);
        // An event says which buttons are down. The mouse ignores those that have not changed.
        for (button, _) in BUTTONS.into_iter().filter(|&(_, place)| bit(place) == 1) {
            mouse.event(Event::Down(button), time, x, y)?;
        }
        for (button, _) in BUTTONS.into_iter().filter(|&(_, place)| bit(place) == 0) {
            mouse.event(Event::Up(button), time, x, y)?;
        }
    }
    Replay::new(mouse, Claims { player, bbbv: Some(bbbv.into()), is_won: Some(bbbv == bbbv_done) })
}

/// Where each of an event's bits is stored. The key gives 40 digits, and the bits follow those in rising order.
pub(super) fn bit_order(key: u16) -> Vec<usize> {
    let key = f64::from(key);
    let (root, shifted_root) = (key.sqrt(), (key + 1000.0).sqrt());
    let double_root = (root + 1000.0).sqrt();
    let waves = [
        (double_root + 1000.0).cos(),
        shifted_root.sqrt().sin(),
        double_root.cos(),
        (root.sqrt() + 1000.0).sin(),
        (shifted_root + 1000.0).sqrt().cos(),
    ];
    let eight_digits = |wave: f64| format!("{:08}", (wave.abs() * 1e8).round() as u32).into_bytes().into_iter().take(8);
    let digits: Vec<u8> = waves.into_iter().flat_map(eight_digits).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}
