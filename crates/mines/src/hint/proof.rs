//! A proof as a list of steps that can be shown on the board one at a time.

use super::reason::{Inference, Reasoner, Technique};
use crate::{
    View,
    odds::{Odds, constraints::Constraint},
};
use serde::{Deserialize, Serialize};
use takeback_rules::grid::Point;

/// An open number, as a step finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub at: Point,
    pub shows: u8,
    /// The number's mines that earlier steps found.
    pub known_mines: Vec<Point>,
    /// How many more mines the number needs among `squares`.
    pub needs: usize,
    /// The number's undecided neighbours.
    pub squares: Vec<Point>,
}

/// One deduction of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProofStep {
    pub technique: Technique,
    /// The numbers that the step rests on.
    pub numbers: Vec<Point>,
    /// What each of those numbers says. Of two, the first is the one that needs more mines.
    pub clues: Vec<Clue>,
    /// The squares that the step proves safe.
    pub safe: Vec<Point>,
    /// The squares that it proves to be mines.
    pub mines: Vec<Point>,
    /// The mines that earlier steps leave unplaced. Only [`Technique::MineCount`] uses this.
    pub mines_left: usize,
}

/// The simplest proof about any square that is `wanted`, given the square and whether it is a mine.
pub(super) fn prove(view: &View, odds: Option<&Odds>, wanted: impl Fn(Point, bool) -> bool) -> Option<Vec<ProofStep>> {
    let mut reasoner = Reasoner::new(view);
    let last = reasoner.deduce(odds, |square, mine| wanted(view.size.point(square), mine))?;
    let points = |squares: &[usize]| squares.iter().map(|&square| view.size.point(square)).collect::<Vec<_>>();
    let number = |constraint: &Constraint| Clue {
        at: view.size.point(constraint.at),
        shows: view.numbers[constraint.at].unwrap_or(0),
        known_mines: points(&reasoner.known_mines(constraint)),
        needs: constraint.mines,
        squares: points(&constraint.squares),
    };
    let mut mines_left = view.mines;
    let shown = |step: &Inference| {
        let shown = ProofStep {
            technique: step.technique,
            numbers: step.constraints.iter().map(|constraint| view.size.point(constraint.at)).collect(),
            clues: step.constraints.iter().map(number).collect(),
            safe: points(&step.safe),
            mines: points(&step.mines),
            mines_left,
        };
        mines_left = mines_left.saturating_sub(step.mines.len());
        shown
    };
    Some(reasoner.premises(&last).into_iter().chain([&last]).map(shown).collect())
}
