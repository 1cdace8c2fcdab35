//! The wording of the statistics and the board of the day.

use super::replay::seconds;
use crate::{
    app::library::mines_stats::{Measure, TREND_GAMES},
    i18n::{decimal, game::hundredths, mines::time},
};
use std::cmp::Ordering;
use takeback_records::game::{Daily, MinesPreset, PlayedBoard, Statistics};

pub fn preset(preset: MinesPreset) -> String {
    t!("figures-preset", preset = preset.keyword())
}

pub fn figures(statistics: Statistics) -> String {
    let Statistics { time_hundredths, bbbv, bbbv_done, speed_hundredths, efficiency_percent } = statistics;
    t!(
        "mines-figures",
        seconds = hundredths(time_hundredths.into()),
        bbbv = if bbbv_done == bbbv { bbbv.to_string() } else { format!("{bbbv_done}/{bbbv}") },
        speed = hundredths(speed_hundredths),
        percent = efficiency_percent,
    )
}

pub fn measure(measure: Measure) -> String {
    t!("figures-measure", measure = <&str>::from(measure))
}

pub fn chart_caption(measure: Measure) -> String {
    t!("figures-caption", measure = <&str>::from(measure), games = TREND_GAMES)
}

pub fn measure_value(measure: Measure, value: f64) -> String {
    match measure {
        Measure::WinRate | Measure::Efficiency => t!("figures-percent", percent = decimal(value, 0)),
        Measure::Streak => decimal(value, 0),
        Measure::Time => t!("figures-seconds", seconds = seconds((1000.0 * value).round() as u32)),
        Measure::Speed => decimal(value, 2),
    }
}

pub fn daily_result(board_result: &PlayedBoard) -> String {
    if board_result.is_cleared {
        t!("daily-cleared", time = time(board_result.milliseconds), helped = board_result.assisted)
    } else {
        t!("daily-lost", percent = percent_done(board_result), helped = board_result.assisted)
    }
}

fn percent_done(board_result: &PlayedBoard) -> u64 {
    (100 * u64::from(board_result.bbbv_done)).checked_div(board_result.bbbv.into()).unwrap_or(0)
}

/// The result to share. It must not spoil the board, so it names no square and not even the 3BV.
pub fn shared_result(daily: Daily, board_result: &PlayedBoard) -> String {
    const BLOCKS: u64 = 10;
    let done = percent_done(board_result) * BLOCKS / 100;
    let block = |place: u64| match place.cmp(&done) {
        Ordering::Less => '🟩',
        Ordering::Equal => '💥',
        Ordering::Greater => '⬜',
    };
    let heading = t!("daily-shared", number = daily.day.0.to_string(), preset = preset(daily.preset));
    format!("{heading}\n{}\n{}", (0..BLOCKS).map(block).collect::<String>(), daily_result(board_result))
}
