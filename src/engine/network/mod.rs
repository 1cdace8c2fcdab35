//! A small quantised network that judges five-in-a-row positions and moves.
//!
//! An empty point's activation is the sum of its four line patterns' embeddings, cut off at zero. The
//! activations of all points are totalled, and a move changes some thirty of them. One hidden layer
//! turns the totals into a score, and into a "taste": the weights that give each point its appeal.

pub mod features;
pub mod weights;

use super::{
    board::Board,
    evaluator::{APPEAL_SCALE, Evaluator},
    line::PATTERNS,
    score::{MOST_OPINION, SCALE, Score},
    spot::Spot,
};
use crate::row::Side;
use features::Features;
use std::{array, sync::OnceLock};
use weights::{CHANNELS, EMBEDDING_STEPS, HEAD_STEPS, HIDDEN, TOTALS_DIVISOR, VIEW, layout};
use wide::{i16x8, i32x4};

const VECTORS: usize = CHANNELS / 8;
/// A power of two, so that a look-up needs no bounds check.
const ROWS: usize = PATTERNS.next_power_of_two();
const TASTE_STEPS: f32 = 256.0;

/// The first side's view, then the second's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Channels([i16x8; VECTORS]);

impl Channels {
    const ZERO: Self = Self([i16x8::ZERO; VECTORS]);

    fn new(values: [i16; CHANNELS]) -> Self {
        Self(bytemuck::cast(values))
    }

    /// Turns "the mover's view, then the other's" into "first, then second", or back.
    #[inline(always)]
    fn seen_by(&self, turn: Side) -> Self {
        Self(array::from_fn(|at| self.0[(at + turn.index() * VECTORS / 2) % VECTORS]))
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> i32x4 {
        (0..VECTORS).fold(i32x4::ZERO, |sum, at| sum + self.0[at].dot(other.0[at]))
    }
}

pub struct Network {
    embeddings: Box<[Channels; ROWS]>,
    hidden_weights: [Channels; HIDDEN],
    /// The weights before [`layout::LINE_BIAS`].
    head: Box<[f32; layout::LINE_BIAS.start]>,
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
                    view.iter_mut().zip(&part_rows[usize::from(part)]).for_each(|(sum, weight)| *sum += weight);
                }
            }
            *embedding = Channels::new(bytemuck::cast(views));
        }
        let (hidden_rows, _) = steps[layout::HIDDEN_WEIGHTS].as_chunks::<CHANNELS>();
        Some(Self {
            embeddings: embeddings.try_into().ok()?,
            hidden_weights: array::from_fn(|unit| Channels::new(hidden_rows[unit])),
            head: Box::new(array::from_fn(|index| f32::from(steps[index]) / HEAD_STEPS)),
        })
    }

    #[inline(always)]
    fn rows(&self, patterns: [u16; 4]) -> [&[i16x8; VECTORS]; 4] {
        patterns.map(|pattern| &self.embeddings[usize::from(pattern) % ROWS].0)
    }

    #[inline(always)]
    fn activation(&self, patterns: [u16; 4]) -> Channels {
        let [a, b, c, d] = self.rows(patterns);
        Channels(array::from_fn(|at| (a[at] + b[at] + c[at] + d[at]).max(i16x8::ZERO)))
    }

    #[inline(always)]
    fn hidden(&self, totals: &Channels, turn: Side) -> [f32; HIDDEN] {
        const UNIT: f32 = 1.0 / (EMBEDDING_STEPS * HEAD_STEPS * TOTALS_DIVISOR);
        let (input, mut sums) = (totals.seen_by(turn), [i32x4::ZERO; HIDDEN / 4]);
        for (sum, units) in sums.iter_mut().zip(self.hidden_weights.as_chunks::<4>().0) {
            let [a, b, c, d] = i32x4::transpose(array::from_fn(|unit| input.dot(&units[unit])));
            *sum = a + b + c + d;
        }
        let (sums, bias): ([i32; HIDDEN], _) = (bytemuck::cast(sums), &self.head[layout::HIDDEN_BIAS]);
        array::from_fn(|unit| sums[unit] as f32 * UNIT + bias[unit]).map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    fn taste(&self, totals: &Channels, turn: Side) -> Channels {
        let mut taste: [f32; CHANNELS] = array::from_fn(|channel| self.head[layout::TASTE_BIAS][channel]);
        let (rows, _) = self.head[layout::TASTE_WEIGHTS].as_chunks::<CHANNELS>();
        for (row, unit) in rows.iter().zip(self.hidden(totals, turn)).filter(|&(_, unit)| unit > 0.0) {
            taste.iter_mut().zip(row).for_each(|(sum, weight)| *sum += unit * weight);
        }
        Channels::new(taste.map(|weight| (weight * TASTE_STEPS) as i16)).seen_by(turn)
    }
}

impl Evaluator for Network {
    type Totals = Channels;

    fn totals(&self, board: &Board) -> Channels {
        board.free_spots().fold(Channels::ZERO, |totals, spot| {
            let activation = self.activation(board.cell(spot).patterns);
            Channels(array::from_fn(|at| totals.0[at] + activation.0[at]))
        })
    }

    #[inline]
    fn advance(&self, before: &Channels, board: &Board) -> Channels {
        let (played, changes) = board.last_changes();
        let taken = self.activation(board.cell(played).patterns);
        let mut totals: [i16x8; VECTORS] = array::from_fn(|at| before.0[at] - taken.0[at]);
        for change in changes {
            let (old, new) = (change.before.patterns, board.cell(change.spot).patterns);
            // Only one line of the point changed.
            let changed =
                (bytemuck::cast::<_, u64>(old) ^ bytemuck::cast::<_, u64>(new)).to_le().trailing_zeros() as usize / 16;
            let [was, b, c, d] = self.rows(array::from_fn(|turn| change.before.patterns[(changed + turn) % 4]));
            let now = &self.embeddings[usize::from(board.cell(change.spot).patterns[changed % 4]) % ROWS].0;
            for at in 0..VECTORS {
                // max(now + rest, 0) - max(was + rest, 0), in fewer steps.
                let floor = i16x8::ZERO - b[at] - c[at] - d[at];
                totals[at] += floor.max(now[at]) - floor.max(was[at]);
            }
        }
        Channels(totals)
    }

    #[inline]
    fn evaluate(&self, totals: &Channels, turn: Side) -> Score {
        let hidden = self.hidden(totals, turn);
        let mut lanes = [0.0; 4];
        for (units, weights) in
            hidden.as_chunks::<4>().0.iter().zip(self.head[layout::VALUE_WEIGHTS].as_chunks::<4>().0)
        {
            lanes = array::from_fn(|lane| lanes[lane] + units[lane] * weights[lane]);
        }
        let odds = lanes.iter().sum::<f32>() + self.head[layout::VALUE_BIAS.start];
        ((odds * SCALE) as Score).clamp(-MOST_OPINION, MOST_OPINION)
    }

    #[inline]
    fn rank(
        &self,
        totals: &Channels,
        board: &Board,
        moves: impl Iterator<Item = Spot>,
        mut ranked: impl FnMut(Spot, i32),
    ) {
        const STEPS_PER_APPEAL: i32 = (EMBEDDING_STEPS * TASTE_STEPS) as i32 / APPEAL_SCALE;
        let taste = self.taste(totals, board.turn());
        for spot in moves {
            ranked(spot, self.activation(board.cell(spot).patterns).dot(&taste).reduce_add() / STEPS_PER_APPEAL);
        }
    }
}
