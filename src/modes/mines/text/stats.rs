//! Minesweeper's figures, and the board of the day.

use crate::{
    app::library::mines_stats::{Measure, TREND_GAMES},
    i18n::{decimal, game::deal_name},
};
use takeback_mines::Field;
use takeback_records::game::{Daily, MinesPreset, PlayedBoard};

pub fn preset(preset: MinesPreset) -> String {
    t!("figures-preset", preset = preset.keyword())
}

/// With its difficulty, if it has one.
pub fn deal(field: Field) -> String {
    match field.difficulty() {
        Some(difficulty) => t!("difficulty-deal", difficulty = difficulty.keyword()),
        None => deal_name(field.deal()).to_string(),
    }
}

/// Cut to hundredths and never rounded up, as the result of a game is.
pub fn time(milliseconds: u32) -> String {
    t!("figures-seconds", seconds = decimal(f64::from(milliseconds / 10) / 100.0, 2))
}

pub fn measure(measure: Measure) -> String {
    t!("figures-measure", measure = <&str>::from(measure))
}

pub fn chart_caption(measure: Measure) -> String {
    t!("figures-caption", measure = <&str>::from(measure), games = TREND_GAMES)
}

pub fn figure(measure: Measure, value: f64) -> String {
    match measure {
        Measure::WinRate | Measure::Efficiency => t!("figures-percent", percent = decimal(value, 0)),
        Measure::Streak => decimal(value, 0),
        Measure::Time => t!("figures-seconds", seconds = decimal(value, 1)),
        Measure::Speed => decimal(value, 2),
    }
}

pub fn daily_result(played: &PlayedBoard) -> String {
    if played.is_cleared {
        t!("daily-cleared", time = time(played.milliseconds), helped = played.assisted)
    } else {
        t!("daily-lost", percent = percent_done(played), helped = played.assisted)
    }
}

fn percent_done(played: &PlayedBoard) -> u64 {
    (100 * u64::from(played.bbbv_done)).checked_div(played.bbbv.into()).unwrap_or(0)
}

/// It names no square, and tells nothing of the board, not even its 3BV.
pub fn shared_result(daily: Daily, played: &PlayedBoard) -> String {
    const BLOCKS: u64 = 10;
    let done = percent_done(played) * BLOCKS / 100;
    let block = |place: u64| match place.cmp(&done) {
        std::cmp::Ordering::Less => '🟩',
        std::cmp::Ordering::Equal => '💥',
        std::cmp::Ordering::Greater => '⬜',
    };
    let heading = t!("daily-shared", number = daily.day.0.to_string(), preset = preset(daily.preset));
    format!("{heading}\n{}\n{}", (0..BLOCKS).map(block).collect::<String>(), daily_result(played))
}
