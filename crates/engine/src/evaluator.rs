//! How the search judges positions and orders moves, and the simple way to do both.

use super::{
    board::Board,
    score::{MAX_OPINION, Score},
    shape::{Shape, tabulate},
    spot::Spot,
};
use std::sync::OnceLock;

/// A move is e times as likely to be best as one whose priority is this much lower.
pub const PRIORITY_SCALE: i32 = 64;

/// How far a search may move an evaluation, down and up: one in eight goes further each way.
///
/// A step is a sixth of [`SCALE`](super::score::SCALE).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub(super) fall: i32,
    pub(super) rise: i32,
}

impl Spread {
    pub(super) const USUAL_STEPS: i32 = 6;
    const MAX_STEPS: i32 = 15;

    /// From changes in the logarithm of the odds.
    #[inline(always)]
    pub fn new(fall: f32, rise: f32) -> Self {
        let steps = |change: f32| ((change * Self::USUAL_STEPS as f32 + 0.5) as i32).clamp(0, Self::MAX_STEPS);
        Self { fall: steps(fall), rise: steps(rise) }
    }
}

impl Default for Spread {
    fn default() -> Self {
        Self { fall: Self::USUAL_STEPS, rise: Self::USUAL_STEPS }
    }
}

pub trait Evaluator {
    /// What is summed over the board, and kept up move by move.
    type Totals: Clone;

    fn totals(&self, board: &Board) -> Self::Totals;

    /// The totals after the board's last move, from those before it.
    fn advance(&self, before: &Self::Totals, board: &Board) -> Self::Totals;

    fn evaluate(&self, totals: &Self::Totals, board: &Board) -> Score;

    /// The evaluation, and how far it can be trusted.
    fn evaluate_with_spread(&self, totals: &Self::Totals, board: &Board) -> (Score, Spread) {
        (self.evaluate(totals, board), Spread::default())
    }

    /// Gives `ranked` each of the moves, with its priority.
    fn rank(
        &self,
        totals: &Self::Totals,
        board: &Board,
        moves: impl Iterator<Item = Spot>,
        ranked: impl FnMut(Spot, i32),
    );
}

/// Adds up fixed weights for shapes. It serves any run, and the levels below master.
#[derive(Clone, Copy)]
pub struct ShapeCount {
    worth: &'static [i16; 1 << 16],
}

impl Default for ShapeCount {
    fn default() -> Self {
        static WORTH: OnceLock<Box<[i16; 1 << 16]>> = OnceLock::new();
        Self { worth: WORTH.get_or_init(|| tabulate(worth)) }
    }
}

/// Shapes that cross are worth more than their sum, since one move cannot answer both.
fn worth(shapes: [Shape; 4]) -> i16 {
    const ALONE: [i16; Shape::COUNT] = [0, 1, 2, 3, 7, 9, 20, 22, 90, 200, 0];
    const CROSSING: [i16; Shape::COUNT] = [0, 0, 0, 0, 2, 2, 7, 9, 9, 0, 0];
    let crossing = shapes.map(|shape| CROSSING[shape as usize]);
    let pairs: i16 = (0..4).map(|n| crossing[n] * crossing[..n].iter().sum::<i16>()).sum();
    shapes.iter().map(|&shape| ALONE[shape as usize]).sum::<i16>() + pairs
}

impl ShapeCount {
    /// What a point is worth to each side.
    pub fn worth(&self, shapes: [u16; 2]) -> [i32; 2] {
        shapes.map(|packed| self.worth[usize::from(packed)].into())
    }

    /// How early a move is worth trying, for what it builds and what it blocks.
    pub fn priority(&self, board: &Board, spot: Spot) -> i32 {
        let worth = self.worth(board.cell(spot).shapes);
        4 * worth[board.turn().index()] + 3 * worth[(!board.turn()).index()]
    }

    fn add(&self, totals: &mut [i32; 2], sign: i32, shapes: [u16; 2]) {
        for (total, worth) in totals.iter_mut().zip(self.worth(shapes)) {
            *total += sign * worth;
        }
    }
}

impl Evaluator for ShapeCount {
    type Totals = [i32; 2];

    fn totals(&self, board: &Board) -> [i32; 2] {
        let mut totals = [0; 2];
        for spot in board.free_spots() {
            self.add(&mut totals, 1, board.cell(spot).shapes);
        }
        totals
    }

    fn advance(&self, before: &[i32; 2], board: &Board) -> [i32; 2] {
        let (played, changes) = board.last_changes();
        let mut totals = *before;
        self.add(&mut totals, -1, board.cell(played).shapes);
        for change in changes {
            self.add(&mut totals, -1, change.before.shapes);
            self.add(&mut totals, 1, board.cell(change.spot).shapes);
        }
        totals
    }

    fn evaluate(&self, totals: &[i32; 2], board: &Board) -> Score {
        const HAVING_THE_MOVE: Score = 70;
        let turn = board.turn();
        (totals[turn.index()] - totals[(!turn).index()] + HAVING_THE_MOVE).clamp(-MAX_OPINION, MAX_OPINION)
    }

    fn rank(&self, _: &[i32; 2], board: &Board, moves: impl Iterator<Item = Spot>, mut ranked: impl FnMut(Spot, i32)) {
        for spot in moves {
            ranked(spot, (2 * self.priority(board, spot)).min(8 * PRIORITY_SCALE + self.priority(board, spot) / 4))
        }
    }
}
