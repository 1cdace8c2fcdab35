//! Hints that teach, and the verdict on a fatal click. Their proofs use only what the player can see.

mod loss;
mod proof;
mod reason;
#[cfg(test)]
mod tests;

use super::{
    View, guess,
    odds::{Odds, OddsError},
};
pub use loss::{explain_hits, explain_loss};
use proof::prove;
pub use proof::{Number, ProofStep};
pub use reason::Logic;
pub(super) use reason::{Reasoner, Step};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::collections::BTreeSet;
use takeback_rules::{grid::Point, keywords};

/// What a lesson comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Finding {
    #[default]
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
    WrongFlag,
    Guess,
    ProvableMine,
    NeedlessGuess,
    BadLuck,
    Unknown,
}

keywords!(Finding, "finding");

/// The chance of a mine on a square that is not certain, rounded to hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance(pub u8);

impl Chance {
    fn of(chance: f64) -> Self {
        Self((100.0 * chance).round() as u8)
    }
}

/// What an explanation says, with the squares that it says it of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// The last step's squares are safe.
    Safe,
    /// The last step shows that a flagged square is safe.
    WrongFlag,
    Guess {
        point: Point,
        chance: Chance,
    },
    OnlyMines,
    Tangled,
    Impossible,
    ProvableMine {
        hit: Point,
    },
    NeedlessGuess {
        safe: Point,
    },
    /// A guess was needed, but a much safer one was on offer.
    RiskyGuess {
        hit: Point,
        chance: Chance,
        safer: Point,
        safer_chance: Chance,
    },
    BadLuck {
        hit: Point,
        chance: Chance,
    },
    UnknownLoss,
}

/// A hint, or the verdict on a loss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub finding: Finding,
    pub claim: Claim,
    /// The whole proof: each step rests only on the board and on the steps before it. It may be empty.
    pub steps: Vec<ProofStep>,
    /// The best guess, or after a loss the one that was safer.
    pub guess: Option<Point>,
    pub wrong_flags: Vec<Point>,
}

impl Explanation {
    fn new(finding: Finding, claim: Claim, steps: Vec<ProofStep>) -> Self {
        Self { finding, claim, steps, guess: None, wrong_flags: Vec::new() }
    }

    /// The numbers that the proof rests on.
    pub fn numbers(&self) -> Vec<Point> {
        self.over_all_steps(|step| &step.numbers)
    }

    /// The squares proved safe.
    pub fn safe(&self) -> Vec<Point> {
        self.over_all_steps(|step| &step.safe)
    }

    /// The squares proved to be mines.
    pub fn mines(&self) -> Vec<Point> {
        self.over_all_steps(|step| &step.mines)
    }

    /// The last step's first, and each square once.
    fn over_all_steps(&self, squares: fn(&ProofStep) -> &Vec<Point>) -> Vec<Point> {
        let mut seen = BTreeSet::new();
        self.steps.iter().rev().flat_map(squares).copied().filter(|&square| seen.insert(square)).collect()
    }
}

/// The way to the next safe square. The flags are only checked, never believed.
pub fn explain(view: &View, flags: &[Point]) -> Explanation {
    let (odds, flags) = (Odds::of(view), flags.iter().copied().collect::<BTreeSet<_>>());
    let known = odds.as_ref().ok();
    if let Some(steps) = prove(view, known, |point, mine| !mine && flags.contains(&point)) {
        let wrong_flags = steps.iter().flat_map(|step| &step.safe).copied().filter(|at| flags.contains(at)).collect();
        return Explanation { wrong_flags, ..Explanation::new(Finding::WrongFlag, Claim::WrongFlag, steps) };
    }
    if let Some(steps) = prove(view, known, |_, mine| !mine) {
        let finding = match steps.iter().map(|step| step.logic).max() {
            None | Some(Logic::OneNumber) => Finding::OneNumber,
            Some(Logic::TwoNumbers) => Finding::TwoNumbers,
            Some(Logic::Chain) => Finding::Chain,
            Some(Logic::MineCount) => Finding::MineCount,
        };
        return Explanation::new(finding, Claim::Safe, steps);
    }
    let unknown = |claim| Explanation::new(Finding::Unknown, claim, Vec::new());
    let odds = match odds {
        Ok(odds) => odds,
        Err(OddsError::TooTangled) => return unknown(Claim::Tangled),
        Err(OddsError::Impossible) => return unknown(Claim::Impossible),
    };
    let Some(point) = guess::best_square(view, &odds) else { return unknown(Claim::OnlyMines) };
    let claim = Claim::Guess { point, chance: Chance::of(odds.chance(view, point).unwrap_or(0.0)) };
    let steps = prove(view, Some(&odds), |point, mine| mine && !flags.contains(&point)).unwrap_or_default();
    Explanation { guess: Some(point), ..Explanation::new(Finding::Guess, claim, steps) }
}
