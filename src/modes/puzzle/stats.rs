//! How far a player has come with the puzzles.
//!
//! The statistics are read off the achievements, each of which is written once and never changed. So two tabs cannot
//! overwrite each other's results, and a puzzle counts towards the rating only once.

use super::link_of;
use crate::app::library::Achievements;
use std::collections::{HashMap, HashSet};
use takeback_coach::{Puzzle, Rating};
use takeback_records::{
    game::{Achievement, Key},
    link::{Link, PuzzleLink},
};
use takeback_rules::sort::sort_by_key;

/// A puzzle's identity in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub link: String,
}

impl From<&PuzzleLink> for PuzzleId {
    fn from(link: &PuzzleLink) -> Self {
        Self { link: Link::Puzzle(link.clone()).to_string() }
    }
}

impl From<&Puzzle> for PuzzleId {
    fn from(puzzle: &Puzzle) -> Self {
        Self::from(&link_of(puzzle))
    }
}

impl PuzzleId {
    pub(super) fn solved_key(&self) -> Key {
        Key::of_text(&self.link)
    }

    pub(super) fn attempt_key(&self) -> Key {
        self.solved_key().then("attempt")
    }

    pub(super) fn own_key(&self) -> Key {
        self.solved_key().then("own")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveState {
    Untried,
    /// The puzzle was tried, and has not been solved since.
    Missed,
    Solved,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleStats {
    pub rating: Rating,
    /// The puzzles from the player's own games, the oldest first, so that each keeps its number.
    pub own: Vec<PuzzleLink>,
    /// The most puzzles solved in one run.
    pub best_run: u32,
    solved: HashSet<Key>,
    /// Each first attempt, with what it did to the rating.
    attempts: HashMap<Key, i32>,
}

impl PuzzleStats {
    pub fn of(achievements: &Achievements) -> Self {
        let time = |achievement: &Achievement| match *achievement {
            Achievement::Attempt { at, .. } | Achievement::OwnPuzzle { at, .. } => at,
            _ => 0,
        };
        let mut in_order: Vec<(u64, Key)> = achievements.iter().map(|(&key, achieved)| (time(achieved), key)).collect();
        sort_by_key(&mut in_order, Clone::clone);
        let mut stats = Self::default();
        for (_, key) in in_order {
            stats.count(key, &achievements[&key]);
        }
        stats
    }

    fn count(&mut self, key: Key, achievement: &Achievement) {
        match *achievement {
            // Saved format 1 used another key, so the key is worked out from the link.
            Achievement::Solved { ref puzzle } => drop(self.solved.insert(Key::of_text(puzzle))),
            Achievement::Attempt { rating, is_solved, .. } => {
                let before = self.rating;
                self.rating = before.after(rating, is_solved);
                self.attempts.insert(key, i32::from(self.rating.points) - i32::from(before.points));
            }
            Achievement::OwnPuzzle { ref puzzle, .. } => {
                if let Ok(Link::Puzzle(puzzle)) = puzzle.parse() {
                    self.own.push(puzzle);
                }
            }
            Achievement::PuzzleRun(score) => self.best_run = self.best_run.max(score),
            _ => {}
        }
    }

    pub fn solve_state(&self, puzzle: impl Into<PuzzleId>) -> SolveState {
        let id = puzzle.into();
        if self.solved.contains(&id.solved_key()) {
            SolveState::Solved
        } else if self.attempts.contains_key(&id.attempt_key()) {
            SolveState::Missed
        } else {
            SolveState::Untried
        }
    }

    pub fn solved_own(&self) -> usize {
        self.own.iter().filter(|&own| self.solve_state(own) == SolveState::Solved).count()
    }

    pub(super) fn first_unsolved_own(&self) -> Option<&PuzzleLink> {
        self.own.iter().find(|&own| self.solve_state(own) != SolveState::Solved)
    }

    /// The next unsolved puzzle from the player's games, if `shown` is one of those.
    pub(super) fn own_after(&self, shown: &PuzzleLink) -> Option<&PuzzleLink> {
        let (earlier, rest) = self.own.split_at(self.own.iter().position(|own| own == shown)?);
        rest[1..].iter().chain(earlier).find(|&own| self.solve_state(own) != SolveState::Solved)
    }

    /// What the first attempt at a puzzle did to the rating.
    pub fn rating_change(&self, link: &PuzzleLink) -> Option<i32> {
        self.attempts.get(&PuzzleId::from(link).attempt_key()).copied()
    }
}
