//! A small quantised, incrementally updated network (an NNUE) that scores five-in-a-row positions and moves.
//!
//! An empty point's activations are the ReLU of the sum of its four line patterns' embeddings. A spatial layer pools
//! them along each line and over each region. The rule's head turns the totals of points, lines and regions into a
//! score, its spread, and a policy: the weights that give each move its priority.

mod body;
mod channels;
pub mod features;
mod head;
pub mod pools;
mod simd;
pub mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::{
    board::Board,
    evaluator::{Evaluator, PRIORITY_SCALE, Spread},
    score::{MAX_EVAL, SCALE, Score},
    square::Square,
};
use body::{Body, Sums};
use channels::Channels;
use features::Features;
use head::Head;
use simd::{Simd, SimdWidth, at_width};
use std::{cell::Cell, sync::OnceLock};
use takeback_rules::row::{BySide, Side};
use weights::{BODY_SCALE, HEADS, POLICY_SCALE, head_for};

/// The neural [`Evaluator`], for a run of five on any board.
pub struct Network {
    body: Body,
    /// The heads, by [`head_for`] and then by the side to move.
    heads: Vec<BySide<Head>>,
    width: SimdWidth,
}

/// What the network keeps of one position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Accumulator {
    sums: Sums,
    /// The hidden units, once they were needed, and the side that was to move. The score and the policy share them.
    hidden: Cell<Option<(Side, Channels)>>,
}

impl Network {
    /// The weight file that is compiled in.
    pub const EMBEDDED_WEIGHTS: &[u8] = include_bytes!("weights.bin");

    /// The network of [`Self::EMBEDDED_WEIGHTS`], which is built on first use.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: OnceLock<Network> = OnceLock::new();
        EMBEDDED.get_or_init(|| Self::from_file(Self::EMBEDDED_WEIGHTS).expect("the shipped weights fit the network"))
    }

    /// Reads a weight file. `None` if it was made for a network of another shape.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        let features = Features::default();
        let rows = weights::decode(file, features.count)?;
        let head = |number: usize| BySide::from_fn(|turn| Head::new(&rows[number * weights::head::ROWS..], turn));
        Some(Self {
            body: Body::new(&rows, &features),
            heads: (0..HEADS).map(head).collect(),
            width: SimdWidth::available().next()?,
        })
    }

    /// The same network, restricted to the 128-bit vectors that WebAssembly has, for comparing speeds.
    pub fn with_portable_simd(self) -> Self {
        Self { width: SimdWidth::Portable, ..self }
    }

    #[inline(always)]
    fn head(&self, board: &Board) -> &Head {
        &self.heads[head_for(board.rules().rule(), board.turn())][board.turn()]
    }

    #[inline(always)]
    fn hidden(&self, simd: impl Simd, accumulator: &Accumulator, board: &Board) -> Channels {
        if let Some((turn, hidden)) = accumulator.hidden.get()
            && turn == board.turn()
        {
            return hidden;
        }
        let hidden = self.head(board).hidden(simd, &accumulator.sums.totals(simd));
        accumulator.hidden.set(Some((board.turn(), hidden)));
        hidden
    }
}

impl Evaluator for Network {
    type Accumulator = Accumulator;

    fn refresh(&self, board: &Board) -> Accumulator {
        Accumulator { sums: self.body.sums(board), hidden: Cell::default() }
    }

    #[inline]
    fn update(&self, before: &Accumulator, after: &mut Accumulator, board: &Board) {
        after.hidden.set(None);
        after.sums.copy_from(&before.sums);
        at_width!(self.width, |simd| self.body.update(simd, &mut after.sums, board));
    }

    #[inline]
    fn evaluate(&self, accumulator: &Accumulator, board: &Board) -> Score {
        self.evaluate_with_spread(accumulator, board).0
    }

    #[inline]
    fn evaluate_with_spread(&self, accumulator: &Accumulator, board: &Board) -> (Score, Spread) {
        let (odds, spread) =
            at_width!(self.width, |simd| self.head(board).odds(simd, &self.hidden(simd, accumulator, board)));
        (((odds * SCALE) as Score).clamp(-MAX_EVAL, MAX_EVAL), spread)
    }

    #[inline]
    fn score_moves(
        &self,
        accumulator: &Accumulator,
        board: &Board,
        moves: impl Iterator<Item = Square>,
        mut emit: impl FnMut(Square, i32),
    ) {
        const DIVISOR: i32 = (BODY_SCALE * POLICY_SCALE) as i32 / PRIORITY_SCALE;
        at_width!(self.width, |simd| {
            let policy = self.head(board).policy(simd, &self.hidden(simd, accumulator, board));
            for square in moves {
                emit(square, self.body.priority(simd, &accumulator.sums, &policy, board, square) / DIVISOR);
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Limits, Question};
    use takeback_rules::row::{Position, Rules};

    #[test]
    fn every_width_of_this_processor_searches_the_same_tree() {
        let position = Position::new(Rules::GOMOKU).place("h8".parse().unwrap()).unwrap();
        let search = |width| {
            let network = Network { width, ..Network::from_file(Network::EMBEDDED_WEIGHTS).unwrap() };
            let question = Question::best_lines(Limits::depth(8), 2);
            Engine::new(1 << 20, || 0.0).search_with(&network, &position, &question, &mut |_| ())
        };
        let expected = search(SimdWidth::Portable);
        for width in SimdWidth::available() {
            assert_eq!(search(width), expected);
        }
    }
}
