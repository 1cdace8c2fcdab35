//! What the player did on each day, read off the achievements.

use crate::{
    app::library::Achievements,
    modes::puzzle::{DailyResult, daily_results},
};
use std::collections::BTreeMap;
use takeback_coach::Puzzle;
use takeback_records::game::{Achievement, Day, MinesStats, PlayedBoard};
use takeback_rules::sort::sort_by_key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DayResults {
    pub puzzle: Option<DailyResult>,
    /// The first tries at the day's minefields, the smallest first.
    pub boards: Vec<PlayedBoard>,
}

impl DayResults {
    pub fn is_puzzle_solved(&self) -> bool {
        self.puzzle >= Some(DailyResult::Solved)
    }

    pub fn is_board_cleared(&self) -> bool {
        self.boards.iter().any(|board| board.is_cleared)
    }

    pub fn is_done(&self) -> bool {
        self.is_puzzle_solved() || self.is_board_cleared()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(BTreeMap<Day, DayResults>);

impl Days {
    pub fn of(achievements: &Achievements, puzzles: &[Puzzle]) -> Self {
        let mut days: BTreeMap<Day, DayResults> = BTreeMap::new();
        for (day, result) in daily_results(achievements, puzzles) {
            days.entry(day).or_default().puzzle = Some(result);
        }
        for achievement in achievements.values() {
            // A link opens any day's board, but only on its own day does it count.
            if let Achievement::MinesStats(MinesStats::Board(board)) = *achievement
                && let Some(day) = board.day.filter(|day| Day::open_at(board.at).contains(day))
            {
                let boards = &mut days.entry(day).or_default().boards;
                boards.push(board);
                sort_by_key(boards, |board| board.field.mines());
            }
        }
        Self(days)
    }

    pub fn on(&self, day: Day) -> DayResults {
        self.0.get(&day).cloned().unwrap_or_default()
    }

    /// The days in a row that are done, up to today. Today itself breaks nothing until it is over.
    pub fn streak(&self, today: Day) -> usize {
        self.run_ending_on(today).max(self.run_ending_on(Day(today.0.saturating_sub(1))))
    }

    pub fn longest_streak(&self) -> usize {
        let is_an_end = |day: &&Day| !self.on(Day(day.0.saturating_add(1))).is_done();
        self.0.keys().filter(is_an_end).map(|&day| self.run_ending_on(day)).max().unwrap_or(0)
    }

    fn run_ending_on(&self, last: Day) -> usize {
        (1..=last.0).rev().take_while(|&day| self.on(Day(day)).is_done()).count()
    }
}
