//! The deductions that are waiting in a position, by the names that players give them.
//!
//! A pattern is named after what its numbers still need, so a 2-3-2 with a known mine beside each is a 1-2-1.

mod spot;
#[cfg(test)]
mod tests;

use super::{
    View,
    hint::{Logic, Reasoner, Step},
    odds::{Odds, clues::Clue},
};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
pub use spot::Spot;
use std::{cell::LazyCell, collections::BTreeSet};
use takeback_rules::{grid::Point, keywords};

/// The easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pattern {
    OneNumber,
    OneOne,
    OneTwoOne,
    OneTwoTwoOne,
    OneTwo,
    /// Any other two numbers together, such as a 2-2 or a 1-4.
    TwoNumbers,
    Chain,
    MineCount,
}

keywords!(Pattern, "pattern");

/// One way to a safe square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// The hardest step on the way.
    pub pattern: Pattern,
    /// The pattern's numbers, and those of any step between it and the safe squares.
    pub numbers: Vec<Point>,
    /// The mines beside those numbers that were found before, by which they are reduced.
    pub known_mines: Vec<Point>,
    /// Never empty.
    pub safe: Vec<Point>,
    pub mines: Vec<Point>,
}

/// The shortest ways to a safe square, the easiest first. Empty if only a guess is left.
///
/// A flag counts as a known mine if the numbers prove it, however hard that was. Other flags are ignored.
pub fn waiting(view: &View, flags: &[Point]) -> Vec<Deduction> {
    leading_to(view, flags, |_| true)
}

/// Like [`waiting`], but only the ways to a safe square that is `wanted`, however easy the rest of the board is.
pub fn leading_to(view: &View, flags: &[Point], wanted: impl Fn(Point) -> bool) -> Vec<Deduction> {
    let wanted = |square| wanted(view.size.point(square));
    let odds = LazyCell::new(|| Odds::of(view).ok());
    let mut reasoner = Reasoner::new(view);
    let flags = flags.iter().filter(|&&flag| view.size.contains(flag)).map(|&flag| view.size.index(flag));
    let mines = flags.filter(|&flag| odds.as_ref().is_some_and(|odds| odds.chances[flag] == Some(1.0))).collect();
    reasoner.take(Step { logic: Logic::OneNumber, clues: Vec::new(), mines, safe: Vec::new() });

    let mut last_steps = steps_to_safety(view, &mut reasoner, wanted);
    if last_steps.is_empty() {
        last_steps.extend(odds.as_ref().and_then(|odds| by_exact_count(&reasoner, odds, wanted)));
    }
    let mut deductions: Vec<Deduction> = last_steps.iter().map(|last| deduction(view, &reasoner, last)).collect();
    deductions.sort_by_key(|deduction| deduction.pattern);
    deductions
}

/// Finds mines, by one number or a few, until some steps find a safe square.
fn steps_to_safety(view: &View, reasoner: &mut Reasoner, wanted: impl Fn(usize) -> bool) -> Vec<Step> {
    let arrives = |step: &Step| step.safe.iter().any(|&square| wanted(square));
    loop {
        let mut steps = reasoner.by_one_number();
        if steps.is_empty() {
            steps = join_rows(view, reasoner.by_two_numbers());
        }
        if steps.is_empty() || steps.iter().any(arrives) {
            steps.retain(arrives);
            return steps;
        }
        for step in steps {
            reasoner.take(step);
        }
    }
}

fn by_exact_count(reasoner: &Reasoner, odds: &Odds, wanted: impl Fn(usize) -> bool) -> Option<Step> {
    let mut step = reasoner.by_exact_count(odds, |square, mine| !mine && wanted(square))?;
    if step.logic == Logic::MineCount {
        step.safe = odds.safe_squares().collect();
    }
    Some(step)
}

fn pattern(step: &Step) -> Pattern {
    let needs: Vec<usize> = step.clues.iter().map(|clue| clue.mines).collect();
    match (step.logic, &needs[..]) {
        (Logic::OneNumber, _) => Pattern::OneNumber,
        (Logic::TwoNumbers, [1, 1]) => Pattern::OneOne,
        (Logic::TwoNumbers, [2, 1]) => Pattern::OneTwo,
        (Logic::TwoNumbers, [1, 2, 1]) => Pattern::OneTwoOne,
        (Logic::TwoNumbers, [1, 2, 2, 1]) => Pattern::OneTwoTwoOne,
        (Logic::TwoNumbers, _) => Pattern::TwoNumbers,
        (Logic::Chain, _) => Pattern::Chain,
        (Logic::MineCount, _) => Pattern::MineCount,
    }
}

/// Two 1-2s that face each other are seen at one glance, so their row takes their place.
fn join_rows(view: &View, pairs: Vec<Step>) -> Vec<Step> {
    let one_twos: Vec<&Step> = pairs.iter().filter(|step| pattern(step) == Pattern::OneTwo).collect();
    let mut steps: Vec<Step> = Vec::new();
    for (index, first) in one_twos.iter().enumerate() {
        steps.extend(one_twos[index + 1..].iter().filter_map(|second| row(view, first, second)));
    }
    let is_in_a_row = |pair: &Step| steps.iter().any(|row| pair.clues.iter().all(|clue| row.clues.contains(clue)));
    let others: Vec<Step> = pairs.into_iter().filter(|pair| !is_in_a_row(pair)).collect();
    steps.extend(others);
    steps
}

/// The 1-2-1 or 1-2-2-1 that two 1-2s make, if their numbers stand side by side and they find both mines of each 2.
fn row(view: &View, first: &Step, second: &Step) -> Option<Step> {
    let mut clues: Vec<&Clue> = vec![&first.clues[1], &first.clues[0], &second.clues[0], &second.clues[1]];
    clues.dedup();
    let points: Vec<Point> = clues.iter().map(|clue| view.size.point(clue.at)).collect();
    let runs_along = |(dx, dy)| points.windows(2).all(|pair| view.size.step(pair[0], dx, dy) == Some(pair[1]));
    if ![(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(runs_along) {
        return None;
    }
    let mines: BTreeSet<usize> = first.mines.iter().chain(&second.mines).copied().collect();
    let is_met = |clue: &&Clue| clue.squares.iter().filter(|square| mines.contains(square)).count() == clue.mines;
    let squares: BTreeSet<usize> = clues.iter().flat_map(|clue| &clue.squares).copied().collect();
    clues.iter().all(is_met).then(|| Step {
        logic: Logic::TwoNumbers,
        clues: clues.iter().copied().cloned().collect(),
        safe: squares.difference(&mines).copied().collect(),
        mines: mines.iter().copied().collect(),
    })
}

fn deduction(view: &View, reasoner: &Reasoner, last: &Step) -> Deduction {
    let mut steps = reasoner.grounds(last);
    steps.push(last);
    // Of equally hard steps, the last is taken.
    let hardest = (0..steps.len()).max_by_key(|&index| pattern(steps[index])).unwrap_or(0);
    let steps = &steps[hardest..];
    let clues = || steps.iter().flat_map(|step| &step.clues);
    let mines: BTreeSet<usize> = steps.iter().flat_map(|step| &step.mines).copied().collect();
    let known_mines = clues().flat_map(|clue| reasoner.known_mines(clue)).filter(|mine| !mines.contains(mine));
    let points = |squares: BTreeSet<usize>| squares.into_iter().map(|square| view.size.point(square)).collect();
    Deduction {
        pattern: pattern(steps[0]),
        numbers: points(clues().map(|clue| clue.at).collect()),
        known_mines: points(known_mines.collect()),
        safe: points(last.safe.iter().copied().collect()),
        mines: points(mines),
    }
}
