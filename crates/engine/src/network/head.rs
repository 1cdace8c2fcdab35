//! The hidden layer, and what is read from it, for one rule and one side to move.

use super::{
    channels::{Channels, Lanes},
    simd::{Simd, each, four},
    weights::{
        BODY_SCALE, HEAD_SCALE, HIDDEN, HIDDEN_SCALE, MOVE_FEATURES, OUTPUTS, POLICY_SCALE, Row, TOTALS,
        TOTALS_DIVISOR, VIEW, head,
    },
};
use crate::evaluator::Spread;
use bytemuck::{Zeroable, cast, cast_ref};
use std::array;
use takeback_rules::row::Side;
use wide::{i16x8, i32x8};

/// A layer has this many outputs, since that many sums stay in a processor's registers.
const WIDTH: usize = 2 * VIEW;

struct Layer {
    bias: [i32x8; 4],
    /// For each pair of inputs, the pair of weights of each output.
    weights: Vec<[Channels; 2]>,
}

impl Layer {
    fn new(inputs: usize, bias: &dyn Fn(usize) -> i32, weight: &dyn Fn(usize, usize) -> i16) -> Self {
        let weights = |pair: usize| {
            let interleaved: [i16; 2 * WIDTH] = array::from_fn(|at| weight(2 * pair + at % 2, at / 2));
            cast(interleaved)
        };
        Self { bias: cast(array::from_fn::<_, WIDTH, _>(bias)), weights: (0..inputs / 2).map(weights).collect() }
    }

    #[inline(always)]
    fn apply<V: Simd>(&self, simd: V, inputs: &[Channels], divisor: f32) -> Channels {
        let [mut low, mut high]: [V::Row<V::Sums>; 2] = cast(self.bias);
        for (input, weights) in inputs.iter().zip(self.weights.as_chunks::<VIEW>().0) {
            for (&pair, [for_low, for_high]) in cast_ref::<_, [i32; VIEW]>(input).iter().zip(weights) {
                let pairs = Lanes::repeat(simd, pair);
                low = each!(simd, |at| pairs.add_products(for_low.load(simd, at), low[at]));
                high = each!(simd, |at| pairs.add_products(for_high.load(simd, at), high[at]));
            }
        }
        Channels::narrowed(cast([low, high]), divisor)
    }
}

/// One number that is read from the hidden units.
struct Output {
    weights: Channels,
    bias: i32,
}

impl Output {
    #[inline(always)]
    fn read<V: Simd>(&self, simd: V, hidden: &Channels) -> f32 {
        let products =
            each!(simd, |at| hidden.load(simd, at).add_products(self.weights.load(simd, at), Zeroable::zeroed()));
        simd.total(products).wrapping_add(self.bias) as f32 / (HIDDEN_SCALE * HEAD_SCALE)
    }
}

pub struct Head {
    hidden: Layer,
    outputs: [Output; OUTPUTS],
    /// A layer for each feature of a move.
    policy: [Layer; MOVE_FEATURES],
}

impl Head {
    /// Arranges one head's weights for the side `turn` to move.
    pub fn new(rows: &[Row<i16>], turn: Side) -> Self {
        // A file has the mover's view first.
        let stored = |input: usize| input ^ (turn.index() * VIEW);
        let at = |first_row: usize, index: usize| rows[first_row..].as_flattened()[index];
        let bias = |first_row, index, input_scale: f32| i32::from(at(first_row, index)) * input_scale as i32;
        let policy = |feature: usize| {
            let input = |channel: usize| stored(feature * WIDTH + channel);
            Layer::new(
                HIDDEN,
                &|channel| bias(head::POLICY_BIAS.start, input(channel), HIDDEN_SCALE),
                &|unit, channel| at(head::POLICY_WEIGHTS.start, unit * MOVE_FEATURES * WIDTH + input(channel)),
            )
        };
        let output = |number: usize| Output {
            weights: Channels::new(rows[head::OUTPUT_WEIGHTS].as_chunks().0[number]),
            bias: bias(head::OUTPUT_BIAS, number, HIDDEN_SCALE),
        };
        Self {
            hidden: Layer::new(
                TOTALS * WIDTH,
                &|unit| bias(head::HIDDEN_BIAS.start, unit, BODY_SCALE * TOTALS_DIVISOR),
                &|input, unit| at(head::HIDDEN_WEIGHTS.start, unit * TOTALS * WIDTH + stored(input)),
            ),
            outputs: array::from_fn(output),
            policy: array::from_fn(policy),
        }
    }

    #[inline(always)]
    pub fn hidden(&self, simd: impl Simd, totals: &[Channels; TOTALS]) -> Channels {
        const DIVISOR: f32 = BODY_SCALE * TOTALS_DIVISOR * HEAD_SCALE / HIDDEN_SCALE;
        let sums: [i16x8; 4] = cast(self.hidden.apply(simd, totals, DIVISOR));
        cast(four!(|at| sums[at].max(i16x8::ZERO)))
    }

    /// The logarithm of the mover's odds of winning, and its spread.
    #[inline(always)]
    pub fn odds(&self, simd: impl Simd, hidden: &Channels) -> (f32, Spread) {
        let [value, fall, rise] = &self.outputs;
        (value.read(simd, hidden), Spread::new(fall.read(simd, hidden), rise.read(simd, hidden)))
    }

    /// What each channel of a move's features adds to its priority, in [`POLICY_SCALE`].
    #[inline(always)]
    pub fn policy(&self, simd: impl Simd, hidden: &Channels) -> [Channels; MOVE_FEATURES] {
        const DIVISOR: f32 = HIDDEN_SCALE * HEAD_SCALE / POLICY_SCALE;
        four!(|feature| self.policy[feature].apply(simd, &[*hidden], DIVISOR))
    }
}
