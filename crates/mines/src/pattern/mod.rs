//! The deductions that a position offers, by the names that players give them.
//!
//! A pattern is named after what its numbers still need, so a 2-3-2 with a known mine beside each is a 1-2-1.

mod practice;

use super::{
    View,
    hint::{Inference, Reasoner, Technique},
    odds::{Odds, constraints::Constraint},
};
pub use practice::PracticePosition;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{cell::LazyCell, collections::BTreeSet};
use takeback_rules::{grid::Point, keywords};

/// The named patterns, the easiest first.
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
    /// The squares proved safe, of which there is at least one.
    pub safe: Vec<Point>,
    pub mines: Vec<Point>,
}

/// The shortest ways to a safe square, the easiest first. Empty if only a guess is left.
///
/// A flag counts as a known mine if the numbers prove it, however hard that was. Other flags are ignored.
pub fn deductions(view: &View, flags: &[Point]) -> Vec<Deduction> {
    deductions_for(view, flags, |_| true)
}

/// Like [`deductions`], but only the ways to a safe square that is `wanted`, however easy the rest of the board is.
pub fn deductions_for(view: &View, flags: &[Point], wanted: impl Fn(Point) -> bool) -> Vec<Deduction> {
    let wanted = |square| wanted(view.size.point(square));
    let odds = LazyCell::new(|| Odds::of(view).ok());
    let mut reasoner = Reasoner::new(view);
    let flags = flags.iter().filter(|&&flag| view.size.contains(flag)).map(|&flag| view.size.index(flag));
    let mines = flags.filter(|&flag| odds.as_ref().is_some_and(|odds| odds.chances[flag] == Some(1.0))).collect();
    reasoner.apply(Inference { technique: Technique::OneNumber, constraints: Vec::new(), mines, safe: Vec::new() });

    let mut last_steps = steps_to_safety(view, &mut reasoner, wanted);
    if last_steps.is_empty() {
        last_steps.extend(odds.as_ref().and_then(|odds| by_exact_count(&reasoner, odds, wanted)));
    }
    let mut available: Vec<Deduction> = last_steps.iter().map(|last| deduction(view, &reasoner, last)).collect();
    available.sort_by_key(|deduction| deduction.pattern);
    available
}

/// Finds mines, by one number or a few, until some steps find a safe square.
fn steps_to_safety(view: &View, reasoner: &mut Reasoner, wanted: impl Fn(usize) -> bool) -> Vec<Inference> {
    let arrives = |step: &Inference| step.safe.iter().any(|&square| wanted(square));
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
            reasoner.apply(step);
        }
    }
}

fn by_exact_count(reasoner: &Reasoner, odds: &Odds, wanted: impl Fn(usize) -> bool) -> Option<Inference> {
    let mut step = reasoner.by_exact_count(odds, |square, mine| !mine && wanted(square))?;
    if step.technique == Technique::MineCount {
        step.safe = odds.safe_squares().collect();
    }
    Some(step)
}

fn pattern(step: &Inference) -> Pattern {
    let needs: Vec<usize> = step.constraints.iter().map(|constraint| constraint.mines).collect();
    match (step.technique, &needs[..]) {
        (Technique::OneNumber, _) => Pattern::OneNumber,
        (Technique::TwoNumbers, [1, 1]) => Pattern::OneOne,
        (Technique::TwoNumbers, [2, 1]) => Pattern::OneTwo,
        (Technique::TwoNumbers, [1, 2, 1]) => Pattern::OneTwoOne,
        (Technique::TwoNumbers, [1, 2, 2, 1]) => Pattern::OneTwoTwoOne,
        (Technique::TwoNumbers, _) => Pattern::TwoNumbers,
        (Technique::Chain, _) => Pattern::Chain,
        (Technique::MineCount, _) => Pattern::MineCount,
    }
}

/// A player sees two 1-2s that face each other as one pattern, so a 1-2-1 or 1-2-2-1 replaces them.
fn join_rows(view: &View, pairs: Vec<Inference>) -> Vec<Inference> {
    let one_twos: Vec<&Inference> = pairs.iter().filter(|step| pattern(step) == Pattern::OneTwo).collect();
    let mut steps: Vec<Inference> = Vec::new();
    for (index, first) in one_twos.iter().enumerate() {
        steps.extend(one_twos[index + 1..].iter().filter_map(|second| row(view, first, second)));
    }
    let is_in_a_row = |pair: &Inference| {
        steps.iter().any(|row| pair.constraints.iter().all(|constraint| row.constraints.contains(constraint)))
    };
    let others: Vec<Inference> = pairs.into_iter().filter(|pair| !is_in_a_row(pair)).collect();
    steps.extend(others);
    steps
}

/// The 1-2-1 or 1-2-2-1 that two 1-2s make, if their numbers stand side by side and they find both mines of each 2.
fn row(view: &View, first: &Inference, second: &Inference) -> Option<Inference> {
    let mut constraints: Vec<&Constraint> =
        vec![&first.constraints[1], &first.constraints[0], &second.constraints[0], &second.constraints[1]];
    constraints.dedup();
    let points: Vec<Point> = constraints.iter().map(|constraint| view.size.point(constraint.at)).collect();
    let runs_along = |(dx, dy)| points.windows(2).all(|pair| view.size.step(pair[0], dx, dy) == Some(pair[1]));
    if ![(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(runs_along) {
        return None;
    }
    let mines: BTreeSet<usize> = first.mines.iter().chain(&second.mines).copied().collect();
    let is_met = |constraint: &&Constraint| {
        constraint.squares.iter().filter(|square| mines.contains(square)).count() == constraint.mines
    };
    let squares: BTreeSet<usize> = constraints.iter().flat_map(|constraint| &constraint.squares).copied().collect();
    constraints.iter().all(is_met).then(|| Inference {
        technique: Technique::TwoNumbers,
        constraints: constraints.iter().copied().cloned().collect(),
        safe: squares.difference(&mines).copied().collect(),
        mines: mines.iter().copied().collect(),
    })
}

fn deduction(view: &View, reasoner: &Reasoner, last: &Inference) -> Deduction {
    let mut steps = reasoner.premises(last);
    steps.push(last);
    // Of equally hard steps, the last is taken.
    let hardest = (0..steps.len()).max_by_key(|&index| pattern(steps[index])).unwrap_or(0);
    let steps = &steps[hardest..];
    let constraints = || steps.iter().flat_map(|step| &step.constraints);
    let mines: BTreeSet<usize> = steps.iter().flat_map(|step| &step.mines).copied().collect();
    let known_mines =
        constraints().flat_map(|constraint| reasoner.known_mines(constraint)).filter(|mine| !mines.contains(mine));
    let points = |squares: BTreeSet<usize>| squares.into_iter().map(|square| view.size.point(square)).collect();
    Deduction {
        pattern: pattern(steps[0]),
        numbers: points(constraints().map(|constraint| constraint.at).collect()),
        known_mines: points(known_mines.collect()),
        safe: points(last.safe.iter().copied().collect()),
        mines: points(mines),
    }
}
