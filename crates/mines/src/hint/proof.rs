//! A proof as a list of steps that can be shown on the board one at a time.

use super::reason::{Logic, Reasoner, Step};
use crate::{
    View,
    odds::{Odds, clues::Clue},
};
use serde::{Deserialize, Serialize};
use takeback_rules::grid::Point;

/// An open number, as a step finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number {
    pub at: Point,
    pub shows: u8,
    /// Its mines that earlier steps found.
    pub known_mines: Vec<Point>,
    /// How many more it needs among `squares`.
    pub needs: usize,
    /// Its undecided neighbours.
    pub squares: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProofStep {
    pub logic: Logic,
    /// The numbers that it rests on.
    pub numbers: Vec<Point>,
    /// What each of those says. Of two, the first is the one that needs more mines.
    pub clues: Vec<Number>,
    /// What it proves.
    pub safe: Vec<Point>,
    pub mines: Vec<Point>,
    /// The mines that the steps before it leave unplaced. Only the count of mines uses it.
    pub mines_left: usize,
}

/// The simplest proof about any square that is `wanted`, given the square and whether it is a mine.
pub(super) fn prove(view: &View, odds: Option<&Odds>, wanted: impl Fn(Point, bool) -> bool) -> Option<Vec<ProofStep>> {
    let mut reasoner = Reasoner::new(view);
    let last = reasoner.reach(odds, |square, mine| wanted(view.size.point(square), mine))?;
    let points = |squares: &[usize]| squares.iter().map(|&square| view.size.point(square)).collect::<Vec<_>>();
    let number = |clue: &Clue| Number {
        at: view.size.point(clue.at),
        shows: view.numbers[clue.at].unwrap_or(0),
        known_mines: points(&reasoner.known_mines(clue)),
        needs: clue.mines,
        squares: points(&clue.squares),
    };
    let mut mines_left = view.mines;
    let shown = |step: &Step| {
        let shown = ProofStep {
            logic: step.logic,
            numbers: step.clues.iter().map(|clue| view.size.point(clue.at)).collect(),
            clues: step.clues.iter().map(number).collect(),
            safe: points(&step.safe),
            mines: points(&step.mines),
            mines_left,
        };
        mines_left = mines_left.saturating_sub(step.mines.len());
        shown
    };
    Some(reasoner.grounds(&last).into_iter().chain([&last]).map(shown).collect())
}
