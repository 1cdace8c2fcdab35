//! The hidden layer, and what is read from it, for one rule and one side to move.

use super::{
    channels::Channels,
    simd::{Simd, each, four},
    weights::{
        ACCUMULATOR_DIVISOR, CHANNELS, EMBEDDING_SCALE, HEAD_SCALE, HIDDEN, HIDDEN_SCALE, POLICY_SCALE, VIEW, head,
    },
};
use crate::evaluator::Spread;
use bytemuck::{cast, cast_slice};
use std::array;
use takeback_rules::row::Side;
use wide::{i16x8, i32x8};

/// A layer has 32 outputs, since that many sums stay in a processor's registers.
type Outputs = [i16x8; 4];

struct Layer {
    bias: [i32x8; 4],
    /// For each pair of inputs, the pair of weights of each output.
    weights: Vec<Channels>,
}

impl Layer {
    fn new(inputs: usize, bias: &dyn Fn(usize) -> i32, weight: &dyn Fn(usize, usize) -> i16) -> Self {
        let weights = |pair: usize| Channels(cast(array::from_fn::<_, 64, _>(|at| weight(2 * pair + at % 2, at / 2))));
        Self { bias: cast(array::from_fn::<_, 32, _>(bias)), weights: (0..inputs / 2).map(weights).collect() }
    }

    #[inline(always)]
    fn apply<V: Simd>(&self, simd: V, input_pairs: &[i32], divisor: f32) -> Outputs {
        let mut sums: V::Row<V::Sums> = cast(self.bias);
        for (&pair, weights) in input_pairs.iter().zip(&self.weights) {
            let pairs = simd.repeat(pair);
            sums = each!(simd, |at| simd.add_sums(sums[at], simd.dot(pairs, weights.vector(simd, at))));
        }
        let sums: [i32x8; 4] = cast(sums);
        four!(|at| i16x8::from_i32x8_saturate(sums[at] >> (divisor as u32).ilog2()))
    }
}

/// One number that is read from the hidden units.
struct Output {
    weights: Outputs,
    bias: i32,
}

impl Output {
    /// Takes a weight for each hidden unit, then the bias.
    fn new(quantised: &[i16]) -> Self {
        let weights = cast(array::from_fn::<_, HIDDEN, _>(|unit| quantised[unit]));
        Self { weights, bias: i32::from(quantised[HIDDEN]) * HIDDEN_SCALE as i32 }
    }

    #[inline(always)]
    fn read(&self, hidden: &Outputs) -> f32 {
        let [a, b, c, d] = four!(|at| hidden[at].dot(self.weights[at]));
        (a + b + c + d).reduce_add().wrapping_add(self.bias) as f32 / (HIDDEN_SCALE * HEAD_SCALE)
    }
}

pub struct Head {
    hidden: Layer,
    value: Output,
    fall: Output,
    rise: Output,
    /// The policy layers for the first side's view and for the second's.
    policy: [Layer; 2],
}

impl Head {
    /// Arranges one head's weights for the side `turn` to move.
    pub fn new(quantised: &[i16], [fall, rise]: &[[i16; HIDDEN + 1]; 2], turn: Side) -> Self {
        // A file has the mover's view first.
        let stored = |channel: usize| (channel + turn.index() * VIEW) % CHANNELS;
        let scaled = |quantised: i16, input_scale: f32| i32::from(quantised) * input_scale as i32;
        let policy = |first: usize| {
            Layer::new(HIDDEN, &|at| scaled(quantised[head::POLICY_BIAS][first + at], HIDDEN_SCALE), &|unit, at| {
                quantised[head::POLICY_WEIGHTS][unit * CHANNELS + first + at]
            })
        };
        Self {
            hidden: Layer::new(
                CHANNELS,
                &|unit| scaled(quantised[head::HIDDEN_BIAS][unit], EMBEDDING_SCALE * ACCUMULATOR_DIVISOR),
                &|channel, unit| quantised[head::HIDDEN_WEIGHTS][unit * CHANNELS + stored(channel)],
            ),
            value: Output::new(&quantised[head::VALUE_WEIGHTS.start..head::VALUE_BIAS.end]),
            fall: Output::new(fall),
            rise: Output::new(rise),
            policy: [policy(stored(0)), policy(stored(VIEW))],
        }
    }

    #[inline(always)]
    fn hidden(&self, simd: impl Simd, accumulator: &Channels) -> Outputs {
        let divisor = EMBEDDING_SCALE * ACCUMULATOR_DIVISOR * HEAD_SCALE / HIDDEN_SCALE;
        let sums = self.hidden.apply(simd, cast_slice(&accumulator.0), divisor);
        four!(|at| sums[at].max(i16x8::ZERO))
    }

    /// The logarithm of the mover's odds of winning, and its spread.
    #[inline(always)]
    pub fn odds(&self, simd: impl Simd, accumulator: &Channels) -> (f32, Spread) {
        let hidden = self.hidden(simd, accumulator);
        (self.value.read(&hidden), Spread::new(self.fall.read(&hidden), self.rise.read(&hidden)))
    }

    /// What each channel of a point's activation adds to its priority, in [`POLICY_SCALE`].
    #[inline(always)]
    pub fn policy(&self, simd: impl Simd, accumulator: &Channels) -> Channels {
        const DIVISOR: f32 = HIDDEN_SCALE * HEAD_SCALE / POLICY_SCALE;
        let hidden = self.hidden(simd, accumulator);
        let first = self.policy[0].apply(simd, cast_slice(&hidden), DIVISOR);
        let second = self.policy[1].apply(simd, cast_slice(&hidden), DIVISOR);
        Channels(cast([first, second]))
    }
}
