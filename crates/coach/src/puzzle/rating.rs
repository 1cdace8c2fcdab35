//! Which puzzle comes next, and the player's rating. None of it needs an engine.

use crate::{Puzzle, PuzzleTheme};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use takeback_rules::row::Rule;
use takeback_rules::sort::sort_by_key;

/// The puzzle of the day is one that most players can solve, with some thought.
const DAILY_RATINGS: Range<u16> = 1000..1600;
/// The next puzzle is one of this many that are nearest to the player's rating.
const NEAREST: usize = 12;

/// An Elo rating, on the scale of the puzzles'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: u16,
    /// How many puzzles the rating rests on.
    pub attempts: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 800, attempts: 0 }
    }
}

impl Rating {
    /// The rating after a first attempt at a puzzle. The K-factor is large while attempts are few.
    pub fn after(self, puzzle_rating: u16, solved: bool) -> Self {
        let lead = f64::from(self.points) - f64::from(puzzle_rating);
        let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let step = (120.0 - 6.0 * f64::from(self.attempts)).max(32.0);
        let points = f64::from(self.points) + step * (f64::from(solved) - expected);
        Self { points: (points.round() as u16).clamp(100, 4000), attempts: self.attempts.saturating_add(1) }
    }
}

/// Whether a puzzle may be handed to a player who chose `theme`. Another rule than freestyle has to be asked for.
fn suits(puzzle: &Puzzle, theme: Option<PuzzleTheme>) -> bool {
    let names_a_rule =
        matches!(theme, Some(PuzzleTheme::Renju | PuzzleTheme::ForbiddenPoint | PuzzleTheme::FourInARow));
    !puzzle.is_withdrawn && puzzle.is_of(theme) && (names_a_rule || puzzle.rules.rule() == Rule::Freestyle)
}

/// The index of the puzzle for a day, counted from 1970. None repeats until all have had a day.
pub fn daily_puzzle(puzzles: &[Puzzle], day: u32) -> Option<usize> {
    daily_among(puzzles, day, |puzzle| suits(puzzle, None))
}

/// Release 0.1 had renju among its daily puzzles, and so another order. What it stored names no day.
pub fn first_release_daily_puzzle(puzzles: &[Puzzle], day: u32) -> Option<usize> {
    daily_among(puzzles, day, |puzzle| !puzzle.rules.has_gravity())
}

fn daily_among(puzzles: &[Puzzle], day: u32, is_allowed: fn(&Puzzle) -> bool) -> Option<usize> {
    /// A prime above any collection's size, so that stepping by it visits every puzzle, far from the last.
    const STRIDE: u64 = 1_000_003;
    let is_suitable = |puzzle: &Puzzle| is_allowed(puzzle) && DAILY_RATINGS.contains(&puzzle.rating);
    let suitable: Vec<usize> = (0..puzzles.len()).filter(|&at| is_suitable(&puzzles[at])).collect();
    let turn = (u64::from(day) * STRIDE).checked_rem(suitable.len() as u64)?;
    Some(suitable[turn as usize])
}

/// The index of a puzzle near the player's rating. Puzzles already tried come only when no other is left.
pub fn next_puzzle(
    puzzles: &[Puzzle],
    rating: Rating,
    theme: Option<PuzzleTheme>,
    was_tried: impl Fn(&Puzzle) -> bool,
    seed: u64,
) -> Option<usize> {
    let fitting = (0..puzzles.len()).filter(|&at| suits(&puzzles[at], theme));
    let (tried, untried): (Vec<usize>, Vec<usize>) = fitting.partition(|&at| was_tried(&puzzles[at]));
    let mut choices = if untried.is_empty() { tried } else { untried };
    sort_by_key(&mut choices, |&at| puzzles[at].rating.abs_diff(rating.points));
    choices.truncate(NEAREST);
    fastrand::Rng::with_seed(seed).choice(choices)
}
