//! A small quantised network that judges five-in-a-row positions and moves.
//!
//! An empty point's activation is the sum of its four line patterns' embeddings, cut off at zero. The
//! activations of all points are totalled, and a move changes some thirty of them. The rule's head
//! turns the totals into a score, its spread, and a policy: the weights that give each point its priority.

mod channels;
pub mod features;
mod head;
mod vectors;
pub mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::{
    board::Board,
    evaluator::{Evaluator, PRIORITY_SCALE, Spread},
    line::PATTERNS,
    score::{MAX_OPINION, SCALE, Score},
    spot::Spot,
};
use bytemuck::{Zeroable, cast};
use channels::Channels;
use features::Features;
use head::Head;
use std::{array, sync::OnceLock};
use takeback_rules::row::{BySide, Rule};
use vectors::{Portable, Vectors, Width, at_width, each, four};
use weights::{EMBEDDING_STEPS, POLICY_STEPS, VIEW, head_for, layout};

/// A power of two, so that a look-up needs no bounds check.
const ROWS: usize = PATTERNS.next_power_of_two();

pub struct Network {
    embeddings: Box<[Channels; ROWS]>,
    /// By rule, then by the side to move.
    heads: Vec<BySide<Head>>,
    width: Width,
}

impl Network {
    pub const SHIPPED_WEIGHTS: &[u8] = include_bytes!("weights.bin");

    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Network> = OnceLock::new();
        SHIPPED.get_or_init(|| Self::from_file(Self::SHIPPED_WEIGHTS).expect("the shipped weights fit the network"))
    }

    /// `None` if the file was made for a network of another shape.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        let features = Features::default();
        let steps = weights::decode(file, features.count)?;
        let (part_rows, _) = steps[layout::PARTS..].as_chunks::<VIEW>();
        let mut embeddings = vec![Channels::ZERO; ROWS].into_boxed_slice();
        for (embedding, parts) in embeddings.iter_mut().zip(&features.parts) {
            let mut views: [[i16; VIEW]; 2] = [array::from_fn(|channel| steps[layout::LINE_BIAS][channel]); 2];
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
            Head::new(&steps[number * weights::head::LENGTH..], &spreads[number], turn)
        };
        let heads = Rule::ALL.iter().map(|&rule| BySide::from_fn(|turn| head(rule, turn))).collect();
        Some(Self { embeddings: embeddings.try_into().ok()?, heads, width: Width::available().next()? })
    }

    /// The same network, kept to the 128-bit vectors that a browser has.
    pub fn with_portable_vectors(self) -> Self {
        Self { width: Width::Portable, ..self }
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
    fn activation<V: Vectors>(&self, vectors: V, patterns: [u16; 4], at: usize) -> V::Shorts {
        let [a, b, c, d] = four!(|direction| self.row(patterns[direction]).vector(vectors, at));
        vectors.max(vectors.add(vectors.add(a, b), vectors.add(c, d)), Zeroable::zeroed())
    }

    #[inline(always)]
    fn after_last_move<V: Vectors>(&self, vectors: V, before: &Channels, board: &Board) -> Channels {
        let (played, changes) = board.last_changes();
        let taken = board.cell(played).patterns;
        let mut totals =
            each!(vectors, |at| vectors.subtract(before.vector(vectors, at), self.activation(vectors, taken, at)));
        for change in changes {
            let (old, new): (u64, u64) = (cast(change.before.patterns), cast(board.cell(change.spot).patterns));
            // Only one of the point's four patterns changed. It is turned to the low end.
            let turn = (old ^ new).trailing_zeros() & 48;
            let old_rows = four!(|line| self.row((old.rotate_right(turn) >> (16 * line)) as u16));
            let new_row = self.row((new >> turn) as u16);
            totals = each!(vectors, |at| {
                let [was, b, c, d] = four!(|line| old_rows[line].vector(vectors, at));
                // max(now + rest, 0) - max(was + rest, 0), in fewer steps.
                let floor = vectors.subtract(Zeroable::zeroed(), vectors.add(vectors.add(b, c), d));
                let now = new_row.vector(vectors, at);
                vectors.add(totals[at], vectors.subtract(vectors.max(floor, now), vectors.max(floor, was)))
            });
        }
        Channels(cast(totals))
    }

    #[inline(always)]
    fn priority<V: Vectors>(&self, vectors: V, policy: &Channels, patterns: [u16; 4]) -> i32 {
        const STEPS_PER_PRIORITY: i32 = (EMBEDDING_STEPS * POLICY_STEPS) as i32 / PRIORITY_SCALE;
        let products =
            each!(vectors, |at| vectors.dot(self.activation(vectors, patterns, at), policy.vector(vectors, at)));
        vectors.total(products) / STEPS_PER_PRIORITY
    }
}

impl Evaluator for Network {
    type Totals = Channels;

    fn totals(&self, board: &Board) -> Channels {
        board.free_spots().fold(Channels::ZERO, |totals, spot| {
            let activation = |at| self.activation(Portable, board.cell(spot).patterns, at);
            Channels(cast(Portable.each(|at| totals.vector(Portable, at) + activation(at))))
        })
    }

    #[inline]
    fn advance(&self, before: &Channels, board: &Board) -> Channels {
        at_width!(self.width, |vectors| self.after_last_move(vectors, before, board))
    }

    #[inline]
    fn evaluate(&self, totals: &Channels, board: &Board) -> Score {
        self.evaluate_with_spread(totals, board).0
    }

    #[inline]
    fn evaluate_with_spread(&self, totals: &Channels, board: &Board) -> (Score, Spread) {
        let (odds, spread) = at_width!(self.width, |vectors| self.head(board).odds(vectors, totals));
        (((odds * SCALE) as Score).clamp(-MAX_OPINION, MAX_OPINION), spread)
    }

    #[inline]
    fn rank(
        &self,
        totals: &Channels,
        board: &Board,
        moves: impl Iterator<Item = Spot>,
        mut ranked: impl FnMut(Spot, i32),
    ) {
        at_width!(self.width, |vectors| {
            let policy = self.head(board).policy(vectors, totals);
            for spot in moves {
                ranked(spot, self.priority(vectors, &policy, board.cell(spot).patterns));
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
            let network = Network { width, ..Network::from_file(Network::SHIPPED_WEIGHTS).unwrap() };
            let question = Question::best_lines(Limits::depth(8), 2);
            Engine::new(1 << 20, || 0.0).search_with(&network, &position, &question, &mut |_| ())
        };
        let expected = search(Width::Portable);
        for width in Width::available() {
            assert_eq!(search(width), expected);
        }
    }
}
