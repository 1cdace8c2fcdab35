//! The puzzles' names and themes, and the player's rating.

use super::{Progress, Score};
use crate::i18n::{coach, sentences};
use takeback_coach::{Puzzle, PuzzleTheme, Rating};

pub fn name(place: usize, is_own: bool) -> String {
    let number = place + 1;
    if is_own { t!("puzzle-own-name", number) } else { t!("puzzle-name", number) }
}

pub fn entry(place: usize, is_own: bool, score: Score) -> String {
    let name = name(place, is_own);
    match score {
        Score::Untried => name,
        Score::Missed => t!("puzzle-entry-tried", name),
        Score::Solved => t!("puzzle-entry-solved", name),
    }
}

/// The puzzles from one place to another.
pub fn span(first: usize, last: usize) -> String {
    format!("{}–{}", first + 1, last + 1)
}

pub fn solved_of(solved: usize, count: usize) -> String {
    t!("puzzles-solved", solved, count)
}

pub fn daily(is_solved: bool) -> String {
    if is_solved { t!("puzzle-daily-solved") } else { t!("puzzle-daily") }
}

pub fn rating(rating: Rating) -> String {
    match rating.attempts {
        0 => t!("rating-at-first", points = rating.points),
        count => t!("rating", points = rating.points, count),
    }
}

/// Told once a puzzle is solved, since its themes would give it away. `change` is what it did to the rating.
pub fn details(problem: Option<&Puzzle>, rating: Rating, change: Option<i32>) -> String {
    let Some(problem) = problem else { return t!("puzzle-unrated") };
    let themes: Vec<String> = problem.themes.iter().map(|&each| theme(Some(each))).collect();
    let change = change.map(|change| t!("rating-change", points = rating.points, change = format!("{change:+}")));
    sentences([t!("puzzle-details", themes = themes.join(" · "), points = problem.rating)].into_iter().chain(change))
}

pub fn theme(theme: Option<PuzzleTheme>) -> String {
    let Some(theme) = theme else { return t!("puzzles-all") };
    match theme {
        PuzzleTheme::Attack => t!("tactic-attack"),
        PuzzleTheme::Defence => t!("tactic-defence"),
        PuzzleTheme::Fours => t!("tactic-fours"),
        PuzzleTheme::FourThree => t!("tactic-four-three"),
        PuzzleTheme::TwoThrees => t!("tactic-two-threes"),
        PuzzleTheme::TwoFours => t!("tactic-two-fours"),
        PuzzleTheme::QuietMove => t!("tactic-quiet-move"),
        PuzzleTheme::Renju => t!("game-renju"),
        PuzzleTheme::ForbiddenPoint => t!("tactic-forbidden-point"),
    }
}

pub fn puzzle_status(progress: &Progress, solver: &str, defender: &str) -> String {
    match progress {
        Progress::ToMove(goal) => sentences([t!("puzzle-to-move", side = solver), coach::goal(*goal)]),
        Progress::Judging => t!("status-thinking", side = defender),
        Progress::LookingBack => t!("puzzle-to-move", side = defender),
        Progress::Wrong(_) => t!("puzzle-wrong"),
        Progress::Solved => t!("puzzle-right"),
    }
}
