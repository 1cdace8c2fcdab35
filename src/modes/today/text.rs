//! The wording of a day's results and of the streak.

use super::days::DayResults;
use crate::modes::{mines::text::stats, puzzle::DailyResult};
use takeback_records::game::{Day, MinesPreset, PlayedBoard};

pub fn streak(days: usize) -> String {
    if days == 0 { t!("today-no-streak") } else { t!("today-streak", count = days) }
}

pub fn puzzle_state(results: &DayResults) -> String {
    match results.puzzle {
        None => t!("today-not-played"),
        Some(DailyResult::Tried) => t!("today-tried"),
        Some(DailyResult::Solved | DailyResult::FirstTry) => t!("puzzle-solved"),
    }
}

pub fn minefield_state(results: &DayResults) -> String {
    match results.boards[..] {
        [] => t!("today-not-played"),
        _ if results.is_board_cleared() => t!("today-cleared"),
        _ => t!("today-exploded"),
    }
}

/// A line for each thing that was finished, with its emoji. None of them spoils a board.
pub fn result_lines(results: &DayResults) -> Vec<(char, String)> {
    let first = results.puzzle == Some(DailyResult::FirstTry);
    let puzzle = results.is_puzzle_solved().then(|| ('🧩', t!("today-shared-puzzle", first)));
    let board = |board: &PlayedBoard| {
        let preset = stats::preset(MinesPreset::of(board.field)?);
        Some(('💣', format!("{preset} · {}", stats::daily_result(board))))
    };
    puzzle.into_iter().chain(results.boards.iter().filter_map(board)).collect()
}

pub fn shared_result(day: Day, results: &DayResults, days_in_a_row: usize) -> String {
    let streak = (days_in_a_row > 1).then(|| ('🔥', streak(days_in_a_row)));
    let lines = result_lines(results).into_iter().chain(streak).map(|(emoji, line)| format!("\n{emoji} {line}"));
    std::iter::once(t!("today-shared", number = day.0.to_string())).chain(lines).collect()
}
