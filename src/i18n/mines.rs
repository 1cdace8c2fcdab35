//! The wording of Minesweeper that My games shares with the game itself.

use super::game::{deal_name, hundredths, mines_preset_name, mines_title};
use takeback_mines::Field;
use takeback_records::game::Day;

pub fn title(field: Field, day: Option<Day>) -> String {
    match day {
        Some(Day(number)) => t!("title-mines-daily", number = number.to_string(), preset = mines_preset_name(field)),
        None => mines_title(field),
    }
}

/// The name of the way of dealing, with the difficulty if there is one.
pub fn deal(field: Field) -> String {
    match field.difficulty() {
        Some(difficulty) => t!("difficulty-deal", difficulty = difficulty.keyword()),
        None => deal_name(field.deal()),
    }
}

/// Cut to hundredths and never rounded up, as the result of a game is.
pub fn time(milliseconds: u32) -> String {
    t!("figures-seconds", seconds = hundredths((milliseconds / 10).into()))
}
