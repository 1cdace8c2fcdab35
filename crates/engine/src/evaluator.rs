//! The interface to an evaluation and its move policy, and the classical evaluation.

use super::{
    board::Board,
    score::{MAX_EVAL, Score},
    shape::{LineShape, tabulate},
    square::Square,
};
use std::sync::OnceLock;

/// A move is e times as likely to be best as one whose priority is this much lower.
pub const PRIORITY_SCALE: i32 = 64;

/// The uncertainty of an evaluation: how far a search may move it, down and up. One search in eight goes further each
/// way.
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

    /// Rounds changes in log-odds to steps.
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

/// A static evaluation and a move policy, which are updated incrementally.
pub trait Evaluator {
    /// The sums over the board from which the evaluation is read.
    type Accumulator: Clone + Default;

    /// Computes the accumulator from scratch.
    fn refresh(&self, board: &Board) -> Self::Accumulator;

    /// Overwrites `after` with the accumulator after the board's last move, from the one before it.
    fn update(&self, before: &Self::Accumulator, after: &mut Self::Accumulator, board: &Board);

    /// The score for the side to move. It must be within ±[`MAX_EVAL`], since the transposition table holds no more.
    fn evaluate(&self, accumulator: &Self::Accumulator, board: &Board) -> Score;

    /// The evaluation, and how far it can be trusted.
    fn evaluate_with_spread(&self, accumulator: &Self::Accumulator, board: &Board) -> (Score, Spread) {
        (self.evaluate(accumulator, board), Spread::default())
    }

    /// Calls `emit` with each move and its priority, which is the policy's logit times [`PRIORITY_SCALE`].
    fn score_moves(
        &self,
        accumulator: &Self::Accumulator,
        board: &Board,
        moves: impl Iterator<Item = Square>,
        emit: impl FnMut(Square, i32),
    );
}

/// The classical evaluation: a sum of fixed weights for shapes. It serves runs other than five, and the lower levels.
#[derive(Clone, Copy)]
pub struct ClassicalEval {
    value: &'static [i16; 1 << 16],
}

impl Default for ClassicalEval {
    fn default() -> Self {
        static VALUES: OnceLock<Box<[i16; 1 << 16]>> = OnceLock::new();
        Self { value: VALUES.get_or_init(|| tabulate(value)) }
    }
}

/// Shapes that cross are worth more than their sum, since one move cannot answer both.
fn value(shapes: [LineShape; 4]) -> i16 {
    const ALONE: [i16; LineShape::COUNT] = [0, 1, 2, 3, 7, 9, 20, 22, 90, 200, 0];
    const CROSSING: [i16; LineShape::COUNT] = [0, 0, 0, 0, 2, 2, 7, 9, 9, 0, 0];
    let crossing = shapes.map(|shape| CROSSING[shape as usize]);
    let pairs: i16 = (0..4).map(|n| crossing[n] * crossing[..n].iter().sum::<i16>()).sum();
    shapes.iter().map(|&shape| ALONE[shape as usize]).sum::<i16>() + pairs
}

impl ClassicalEval {
    /// What a point is worth to each side.
    pub(crate) fn value(&self, shapes: [u16; 2]) -> [i32; 2] {
        shapes.map(|packed| self.value[usize::from(packed)].into())
    }

    /// How early a move is worth trying, for what it builds and what it blocks.
    pub fn priority(&self, board: &Board, square: Square) -> i32 {
        let value = self.value(board.cell(square).shapes);
        4 * value[board.turn().index()] + 3 * value[(!board.turn()).index()]
    }

    fn add(&self, accumulator: &mut [i32; 2], sign: i32, shapes: [u16; 2]) {
        for (total, value) in accumulator.iter_mut().zip(self.value(shapes)) {
            *total += sign * value;
        }
    }
}

impl Evaluator for ClassicalEval {
    type Accumulator = [i32; 2];

    fn refresh(&self, board: &Board) -> [i32; 2] {
        let mut accumulator = [0; 2];
        for square in board.free_squares() {
            self.add(&mut accumulator, 1, board.cell(square).shapes);
        }
        accumulator
    }

    fn update(&self, before: &[i32; 2], after: &mut [i32; 2], board: &Board) {
        let (played, changes) = board.last_changes();
        *after = *before;
        self.add(after, -1, board.cell(played).shapes);
        for change in changes {
            self.add(after, -1, change.before.shapes);
            self.add(after, 1, board.cell(change.square).shapes);
        }
    }

    fn evaluate(&self, accumulator: &[i32; 2], board: &Board) -> Score {
        const TEMPO: Score = 70;
        let turn = board.turn();
        (accumulator[turn.index()] - accumulator[(!turn).index()] + TEMPO).clamp(-MAX_EVAL, MAX_EVAL)
    }

    fn score_moves(
        &self,
        _: &[i32; 2],
        board: &Board,
        moves: impl Iterator<Item = Square>,
        mut emit: impl FnMut(Square, i32),
    ) {
        for square in moves {
            emit(square, (2 * self.priority(board, square)).min(8 * PRIORITY_SCALE + self.priority(board, square) / 4))
        }
    }
}
