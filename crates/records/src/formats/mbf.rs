//! Minesweeper boards as `.mbf`: width, height, a count in two bytes, then each mine's column and row.

use super::{Games, encoding::Decoder};
use crate::{
    AnyGame, ReadError,
    game::{GameId, MinesGame},
};
use takeback_mines::{Field, Layout};
use takeback_rules::grid::Size;

pub fn read_if_whole(bytes: &[u8], _: &Decoder) -> Option<Games> {
    let layout = parse(bytes)?.ok()?;
    Some(Ok(vec![AnyGame::Mines(MinesGame::on_board(GameId::START, layout, None, 0)).into()]))
}

/// The format has no magic number, so this is `None` unless the first four bytes could be its header.
pub fn parse(bytes: &[u8]) -> Option<Result<Layout, ReadError>> {
    let (&[width, height, high, low], places) = bytes.split_first_chunk()?;
    let size = Size::new(width, height);
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let whole = places.len() == 2 * mines;
    if mines > size.area() || (!whole && Field::check_size(size).is_err()) {
        return None;
    }
    if !whole {
        return Some(Err(ReadError::MbfLength { mines, needed: 4 + 2 * mines, found: bytes.len() }));
    }
    let mut mined = vec![false; size.area()];
    for (number, &[x, row]) in (1..).zip(places.as_chunks().0) {
        let point = size.at_from_top(x.into(), row.into());
        if point.is_none_or(|point| std::mem::replace(&mut mined[size.index(point)], true)) {
            return Some(Err(ReadError::MbfMine(number)));
        }
    }
    Some(Layout::new(size, |point| mined[size.index(point)]).map_err(ReadError::Field))
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let [high, low] = (layout.mines().count() as u16).to_be_bytes();
    [size.width, size.height, high, low]
        .into_iter()
        .chain(layout.mines().flat_map(|mine| [mine.x, size.row_from_top(mine)]))
        .collect()
}
