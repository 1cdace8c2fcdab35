//! Hints that teach, and the verdict on a fatal click. Their proofs use only what the player can see.

mod loss;
mod proof;
mod reason;

use super::{
    View, guess,
    odds::{Odds, OddsError},
};
pub use loss::explain_loss;
use proof::prove;
pub use proof::{Clue, ProofStep};
pub use reason::Technique;
pub(super) use reason::{Inference, Reasoner};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use takeback_rules::grid::Point;

/// The chance of a mine on a square that is not certain, rounded to hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MineChance(pub u8);

impl MineChance {
    fn of(chance: f64) -> Self {
        Self((100.0 * chance).round() as u8)
    }
}

/// What an explanation concludes. The variants from `ProvableMine` on are verdicts on a loss, as `WrongFlag` can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conclusion {
    /// The last step's squares are safe.
    Safe,
    /// The last step shows that a flagged square is safe.
    WrongFlag,
    /// No square is safe, and this is the best guess.
    Guess { point: Point, chance: MineChance },
    /// Every covered square is a mine.
    OnlyMines,
    /// Simple logic finds nothing, and exact odds would take too long.
    TooTangled,
    /// No layout fits the view.
    Impossible,
    /// The numbers proved this mine.
    ProvableMine { hit: Point },
    /// Another square was certainly safe.
    NeedlessGuess { safe: Point },
    /// A guess was needed, but a much safer one was on offer.
    RiskyGuess { hit: Point, chance: MineChance, safer: Point, safer_chance: MineChance },
    /// A guess was needed, and this one was reasonable.
    BadLuck { hit: Point, chance: MineChance },
    /// Without exact odds, the loss cannot be judged.
    UnknownLoss,
}

/// A hint, or the verdict on a loss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub conclusion: Conclusion,
    /// The whole proof, which may be empty. Each step rests only on the board and on the steps before it.
    pub steps: Vec<ProofStep>,
    /// The best guess, or after a loss the one that was safer.
    pub guess: Option<Point>,
    pub wrong_flags: Vec<Point>,
}

impl Explanation {
    fn new(conclusion: Conclusion, steps: Vec<ProofStep>) -> Self {
        Self { conclusion, steps, guess: None, wrong_flags: Vec::new() }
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

    /// Collects these squares from every step, the last step's first, and each square once.
    fn over_all_steps(&self, squares: fn(&ProofStep) -> &Vec<Point>) -> Vec<Point> {
        let mut seen = BTreeSet::new();
        self.steps.iter().rev().flat_map(squares).copied().filter(|&square| seen.insert(square)).collect()
    }
}

/// A hint: the simplest proof of a safe square, or else the best guess. The flags are only checked, never believed.
pub fn explain(view: &View, flags: &[Point]) -> Explanation {
    let (odds, flags) = (Odds::of(view), flags.iter().copied().collect::<BTreeSet<_>>());
    let known = odds.as_ref().ok();
    if let Some(steps) = prove(view, known, |point, mine| !mine && flags.contains(&point)) {
        let wrong_flags = steps.iter().flat_map(|step| &step.safe).copied().filter(|at| flags.contains(at)).collect();
        return Explanation { wrong_flags, ..Explanation::new(Conclusion::WrongFlag, steps) };
    }
    if let Some(steps) = prove(view, known, |_, mine| !mine) {
        return Explanation::new(Conclusion::Safe, steps);
    }
    let unknown = |conclusion| Explanation::new(conclusion, Vec::new());
    let odds = match odds {
        Ok(odds) => odds,
        Err(OddsError::TooTangled) => return unknown(Conclusion::TooTangled),
        Err(OddsError::Impossible) => return unknown(Conclusion::Impossible),
    };
    let Some(point) = guess::best_square(view, &odds) else { return unknown(Conclusion::OnlyMines) };
    let conclusion = Conclusion::Guess { point, chance: MineChance::of(odds.chance(view, point).unwrap_or(0.0)) };
    let steps = prove(view, Some(&odds), |point, mine| mine && !flags.contains(&point)).unwrap_or_default();
    Explanation { guess: Some(point), ..Explanation::new(conclusion, steps) }
}
