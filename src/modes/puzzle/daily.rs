//! The puzzle of the day, and how each day's went.

use super::{PuzzleId, PuzzleStats, SolveState, link_of, view::thumbnail};
use crate::app::library::{Achievements, Library};
use std::collections::BTreeMap;
use takeback_coach::{Puzzle, daily_puzzle, first_release_daily_puzzle};
use takeback_records::game::{Achievement, Day, Key, Thumbnail};

/// In rising order, so the best that is known of a day stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyResult {
    Tried,
    Solved,
    FirstTry,
}

pub(super) fn puzzle_of(puzzles: &[Puzzle], day: Day) -> Option<&Puzzle> {
    puzzles.get(daily_puzzle(puzzles, day.since_1970() as u32)?)
}

pub(super) fn save_solved(day: Day, library: &mut Library) {
    library.save_achievement(Key::of_text(&format!("daily puzzle {}", day.0)), Some(Achievement::DailyPuzzle(day)));
}

/// The stones of a day's puzzle.
pub fn daily_picture(puzzles: &[Puzzle], day: Day) -> Option<Thumbnail> {
    thumbnail(&link_of(puzzle_of(puzzles, day)?))
}

/// `puzzles` is needed only for what release 0.1 stored.
pub fn daily_results(achievements: &Achievements, puzzles: &[Puzzle]) -> BTreeMap<Day, DailyResult> {
    let stats = PuzzleStats::of(achievements);
    let mut old_dailies = BTreeMap::new();
    let mut result_of = |key: Key, achievement: &Achievement| match *achievement {
        Achievement::DailyPuzzle(day) => Some((day, DailyResult::Solved)),
        Achievement::Attempt { at, is_solved, is_daily: Some(true), .. } => {
            Some((Day::at(at), if is_solved { DailyResult::FirstTry } else { DailyResult::Tried }))
        }
        Achievement::Attempt { at, is_solved, is_daily: None, .. } => {
            let day = Day::at(at);
            let old_daily =
                || Some(PuzzleId::from(&puzzles[first_release_daily_puzzle(puzzles, day.since_1970() as u32)?]));
            let id = old_dailies.entry(day).or_insert_with(old_daily).clone().filter(|id| id.attempt_key() == key)?;
            match (is_solved, stats.solve_state(id)) {
                (true, _) => Some((day, DailyResult::FirstTry)),
                // The solution has no date, so it is taken to have followed the first attempt.
                (false, SolveState::Solved) => Some((day, DailyResult::Solved)),
                (false, _) => None,
            }
        }
        _ => None,
    };
    let mut results = BTreeMap::new();
    for (day, result) in achievements.iter().filter_map(|(&key, achievement)| result_of(key, achievement)) {
        results.entry(day).and_modify(|best| *best = result.max(*best)).or_insert(result);
    }
    results
}
