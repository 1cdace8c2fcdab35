//! Minesweeper's tests, in one program so that they link once.

mod deal;
mod hint;
mod logic;
mod pattern;
mod rules;

use takeback_mines::Layout;
use takeback_rules::grid::Size;

/// Top row first, with `*` for a mine.
fn layout(rows: &[&str]) -> Layout {
    let mut symbols = rows.iter().flat_map(|row| row.chars());
    Layout::new(Size::new(rows[0].len() as u8, rows.len() as u8), |_| symbols.next() == Some('*')).unwrap()
}
