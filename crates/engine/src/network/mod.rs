//! A small quantised, incrementally updated network (an NNUE) that scores five-in-a-row positions and moves.
//!
//! An empty point's activation is the ReLU of the sum of its four line patterns' embeddings. The accumulator sums the
//! activations of all points, and a move changes some thirty of them. The rule's head turns the accumulator into a
//! score, its spread, and a policy: the weights that give each point its priority.

mod channels;
pub mod features;
mod head;
mod simd;
pub mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::{
    board::Board,
    evaluator::{Evaluator, PRIORITY_SCALE, Spread},
    line::PATTERNS,
    score::{MAX_EVAL, SCALE, Score},
    square::Square,
};
use bytemuck::{Zeroable, cast};
use channels::Channels;
use features::Features;
use head::Head;
use simd::{Portable, Simd, SimdWidth, at_width, each, four};
use std::{array, sync::OnceLock};
use takeback_rules::row::{BySide, Rule};
use weights::{EMBEDDING_SCALE, POLICY_SCALE, VIEW, head_for, layout};

/// The rows of the embedding table are a power of two, so that a look-up needs no bounds check.
const ROWS: usize = PATTERNS.next_power_of_two();

/// The neural [`Evaluator`], for a run of five on any board.
pub struct Network {
    embeddings: Box<[Channels; ROWS]>,
    /// The heads, by rule and then by the side to move.
    heads: Vec<BySide<Head>>,
    width: SimdWidth,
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
        let quantised = weights::decode(file, features.count)?;
        let (part_rows, _) = quantised[layout::PARTS..].as_chunks::<VIEW>();
        let mut embeddings = vec![Channels::ZERO; ROWS].into_boxed_slice();
        for (embedding, parts) in embeddings.iter_mut().zip(&features.parts) {
            let mut views: [[i16; VIEW]; 2] = [array::from_fn(|channel| quantised[layout::LINE_BIAS][channel]); 2];
            for (view, parts) in views.iter_mut().zip(parts.iter().flatten()) {
                for &part in parts {
                    for (sum, weight) in view.iter_mut().zip(&part_rows[usize::from(part)]) {
                        *sum += weight;
                    }
                }
            }
            *embedding = Channels(cast(views));
        }
        let spreads = weights::decode_spreads(file, features.count)?;
        let head = |rule, turn| {
            let number = head_for(rule, turn);
            Head::new(&quantised[number * weights::head::LENGTH..], &spreads[number], turn)
        };
        let heads = Rule::ALL.iter().map(|&rule| BySide::from_fn(|turn| head(rule, turn))).collect();
        Some(Self { embeddings: embeddings.try_into().ok()?, heads, width: SimdWidth::available().next()? })
    }

    /// The same network, restricted to the 128-bit vectors that WebAssembly has, for comparing speeds.
    pub fn with_portable_simd(self) -> Self {
        Self { width: SimdWidth::Portable, ..self }
    }

    #[inline(always)]
    fn head(&self, board: &Board) -> &Head {
        &self.heads[board.rules().rule() as usize][board.turn()]
    }

    #[inline(always)]
    fn row(&self, pattern: u16) -> &Channels {
        &self.embeddings[usize::from(pattern) % ROWS]
    }

    /// One vector of a point's activation.
    #[inline(always)]
    fn activation<V: Simd>(&self, simd: V, patterns: [u16; 4], at: usize) -> V::Shorts {
        let [a, b, c, d] = four!(|direction| self.row(patterns[direction]).vector(simd, at));
        simd.max(simd.add(simd.add(a, b), simd.add(c, d)), Zeroable::zeroed())
    }

    #[inline(always)]
    fn after_last_move<V: Simd>(&self, simd: V, before: &Channels, board: &Board) -> Channels {
        let (played, changes) = board.last_changes();
        let taken = board.cell(played).patterns;
        let mut accumulator =
            each!(simd, |at| simd.subtract(before.vector(simd, at), self.activation(simd, taken, at)));
        for change in changes {
            let (old, new): (u64, u64) = (cast(change.before.patterns), cast(board.cell(change.square).patterns));
            // Only one of the point's four patterns changed. Rotating brings that pattern to the low bits.
            let turn = (old ^ new).trailing_zeros() & 48;
            let old_rows = four!(|line| self.row((old.rotate_right(turn) >> (16 * line)) as u16));
            let new_row = self.row((new >> turn) as u16);
            accumulator = each!(simd, |at| {
                let [was, b, c, d] = four!(|line| old_rows[line].vector(simd, at));
                // max(now + rest, 0) - max(was + rest, 0), in fewer steps.
                let floor = simd.subtract(Zeroable::zeroed(), simd.add(simd.add(b, c), d));
                let now = new_row.vector(simd, at);
                simd.add(accumulator[at], simd.subtract(simd.max(floor, now), simd.max(floor, was)))
            });
        }
        Channels(cast(accumulator))
    }

    #[inline(always)]
    fn priority<V: Simd>(&self, simd: V, policy: &Channels, patterns: [u16; 4]) -> i32 {
        const DIVISOR: i32 = (EMBEDDING_SCALE * POLICY_SCALE) as i32 / PRIORITY_SCALE;
        let products = each!(simd, |at| simd.dot(self.activation(simd, patterns, at), policy.vector(simd, at)));
        simd.total(products) / DIVISOR
    }
}

impl Evaluator for Network {
    type Accumulator = Channels;

    fn refresh(&self, board: &Board) -> Channels {
        board.free_squares().fold(Channels::ZERO, |accumulator, square| {
            let activation = |at| self.activation(Portable, board.cell(square).patterns, at);
            Channels(cast(Portable.each(|at| accumulator.vector(Portable, at) + activation(at))))
        })
    }

    #[inline]
    fn update(&self, before: &Channels, board: &Board) -> Channels {
        at_width!(self.width, |simd| self.after_last_move(simd, before, board))
    }

    #[inline]
    fn evaluate(&self, accumulator: &Channels, board: &Board) -> Score {
        self.evaluate_with_spread(accumulator, board).0
    }

    #[inline]
    fn evaluate_with_spread(&self, accumulator: &Channels, board: &Board) -> (Score, Spread) {
        let (odds, spread) = at_width!(self.width, |simd| self.head(board).odds(simd, accumulator));
        (((odds * SCALE) as Score).clamp(-MAX_EVAL, MAX_EVAL), spread)
    }

    #[inline]
    fn score_moves(
        &self,
        accumulator: &Channels,
        board: &Board,
        moves: impl Iterator<Item = Square>,
        mut emit: impl FnMut(Square, i32),
    ) {
        at_width!(self.width, |simd| {
            let policy = self.head(board).policy(simd, accumulator);
            for square in moves {
                emit(square, self.priority(simd, &policy, board.cell(square).patterns));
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
