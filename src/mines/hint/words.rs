//! Says a deduction in words.

use super::reason::{Logic, Reasoner, Step};
use crate::{
    grid::{Point, listed},
    mines::{View, odds::clues::Clue},
};

pub struct Teller<'a> {
    pub view: &'a View,
    pub reasoner: &'a Reasoner<'a>,
}

fn mines(count: usize) -> String {
    if count == 1 { "1 mine".into() } else { format!("{count} mines") }
}

/// A chance as a percentage that never rounds to certainty.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => "under 1%".into(),
        100 if chance < 1.0 => "over 99%".into(),
        rounded => format!("{rounded}%"),
    }
}

impl Teller<'_> {
    pub fn points(&self, squares: &[usize]) -> Vec<Point> {
        squares.iter().map(|&square| self.view.size.point(square)).collect()
    }

    fn names(&self, squares: &[usize]) -> String {
        listed(&self.points(squares))
    }

    fn number(&self, clue: &Clue) -> String {
        format!("{} at {}", self.view.numbers[clue.at].unwrap_or(0), self.view.size.point(clue.at))
    }

    /// "c3 is safe", "a1 and a2 are mines", or both.
    fn findings(&self, step: &Step) -> String {
        let said = [(&step.safe, "is safe", "are safe"), (&step.mines, "is a mine", "are mines")].map(
            |(squares, one, many)| {
                (!squares.is_empty())
                    .then(|| format!("{} {}", self.names(squares), if squares.len() == 1 { one } else { many }))
            },
        );
        said.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }

    /// What a step takes from earlier ones, then the step itself.
    pub fn explain(&self, step: &Step) -> String {
        /// More than this many are left to the highlights.
        const MOST_TOLD: usize = 3;
        let grounds = self.reasoner.grounds(step);
        let ground = |earlier: &&Step| {
            let numbers: Vec<String> = earlier.clues.iter().map(|clue| self.number(clue)).collect();
            let verb = if numbers.len() == 1 { "shows" } else { "show" };
            format!("The {} {verb} that {}. ", numbers.join(" and the "), self.findings(earlier))
        };
        let before: String = match grounds.len() {
            _ if step.logic == Logic::MineCount => String::new(),
            0..=MOST_TOLD => grounds.iter().map(ground).collect(),
            _ => "The numbers nearby give away the marked mines. ".into(),
        };
        format!("{before}{} So {}.", self.argument(step), self.findings(step))
    }

    fn argument(&self, step: &Step) -> String {
        let needs = |clue: &Clue| match self.reasoner.known_mines(clue.at).len() {
            0 => mines(clue.mines),
            _ => format!("{} more", clue.mines),
        };
        match (step.logic, &step.clues[..]) {
            (Logic::OneNumber, [clue]) => match self.reasoner.known_mines(clue.at) {
                _ if clue.mines > 0 => {
                    format!("The {} needs {}, and has just that many squares left.", self.number(clue), needs(clue))
                }
                known if known.is_empty() => format!("The {} touches no mine.", self.number(clue)),
                known if known.len() == 1 => {
                    format!("The {} already has its mine, at {}.", self.number(clue), self.names(&known))
                }
                known => format!(
                    "The {} already has its {}, at {}.",
                    self.number(clue),
                    mines(known.len()),
                    self.names(&known)
                ),
            },
            (Logic::TwoNumbers, [more, fewer]) => {
                let shared: Vec<usize> =
                    more.squares.iter().copied().filter(|square| fewer.squares.contains(square)).collect();
                let (shared, first, second) = (self.names(&shared), self.number(more), self.number(fewer));
                if step.mines.is_empty() {
                    format!(
                        "The {first} needs {} among {shared}. The {second} touches them too, and needs no more than that.",
                        needs(more)
                    )
                } else {
                    format!(
                        "The {first} needs {}, but the {second} allows only {} among {shared}, which they share.",
                        needs(more),
                        fewer.mines
                    )
                }
            }
            (Logic::MineCount, _) => {
                let left = self.reasoner.mines_left();
                format!(
                    "Count the mines. Leaving out those that the numbers give away, there {} {} to place, and every way to fit that agrees here.",
                    if left == 1 { "is" } else { "are" },
                    mines(left)
                )
            }
            (_, clues) => {
                let numbers: Vec<usize> = clues.iter().map(|clue| clue.at).collect();
                let which = if numbers.len() > 8 {
                    "highlighted numbers".into()
                } else {
                    format!("numbers at {}", self.names(&numbers))
                };
                let supposed = if step.safe.is_empty() {
                    format!("no mine at {}", self.names(&step.mines))
                } else {
                    format!("a mine at {}", self.names(&step.safe))
                };
                format!("Follow the chain of the {which}: with {supposed}, they cannot all be right.")
            }
        }
    }
}
