//! Today: the day's puzzle and minefields on Home, and one streak for both. Nothing of its own takes the board.

mod calendar;
mod days;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use view::TodaySheet;

use crate::app::{HomeSections, ModeFactory, SharedState};

pub struct Factory;

impl ModeFactory for Factory {
    fn home(&self, page: SharedState) -> HomeSections {
        HomeSections { today: view::section(page), ..HomeSections::default() }
    }
}
