//! The hidden layer, and what is read from it, for one rule and one side to move.

use super::{
    channels::Channels,
    vectors::{Vectors, each, four},
    weights::{CHANNELS, EMBEDDING_STEPS, HEAD_STEPS, HIDDEN, HIDDEN_STEPS, POLICY_STEPS, TOTALS_DIVISOR, VIEW, head},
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
    fn apply<V: Vectors>(&self, vectors: V, input_pairs: &[i32], divisor: f32) -> Outputs {
        let mut sums: V::Row<V::Sums> = cast(self.bias);
        for (&pair, weights) in input_pairs.iter().zip(&self.weights) {
            let pairs = vectors.repeat(pair);
            sums = each!(vectors, |at| vectors.add_sums(sums[at], vectors.dot(pairs, weights.vector(vectors, at))));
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
    /// From a weight for each unit, then the bias.
    fn new(steps: &[i16]) -> Self {
        let weights = cast(array::from_fn::<_, HIDDEN, _>(|unit| steps[unit]));
        Self { weights, bias: i32::from(steps[HIDDEN]) * HIDDEN_STEPS as i32 }
    }

    #[inline(always)]
    fn read(&self, hidden: &Outputs) -> f32 {
        let [a, b, c, d] = four!(|at| hidden[at].dot(self.weights[at]));
        (a + b + c + d).reduce_add().wrapping_add(self.bias) as f32 / (HIDDEN_STEPS * HEAD_STEPS)
    }
}

pub struct Head {
    hidden: Layer,
    value: Output,
    fall: Output,
    rise: Output,
    /// For the first side's view, then the second's.
    policy: [Layer; 2],
}

impl Head {
    pub fn new(steps: &[i16], [fall, rise]: &[[i16; HIDDEN + 1]; 2], turn: Side) -> Self {
        // A file has the mover's view first.
        let stored = |channel: usize| (channel + turn.index() * VIEW) % CHANNELS;
        let scaled = |steps: i16, input_steps: f32| i32::from(steps) * input_steps as i32;
        let policy = |first: usize| {
            Layer::new(HIDDEN, &|at| scaled(steps[head::POLICY_BIAS][first + at], HIDDEN_STEPS), &|unit, at| {
                steps[head::POLICY_WEIGHTS][unit * CHANNELS + first + at]
            })
        };
        Self {
            hidden: Layer::new(
                CHANNELS,
                &|unit| scaled(steps[head::HIDDEN_BIAS][unit], EMBEDDING_STEPS * TOTALS_DIVISOR),
                &|channel, unit| steps[head::HIDDEN_WEIGHTS][unit * CHANNELS + stored(channel)],
            ),
            value: Output::new(&steps[head::VALUE_WEIGHTS.start..head::VALUE_BIAS.end]),
            fall: Output::new(fall),
            rise: Output::new(rise),
            policy: [policy(stored(0)), policy(stored(VIEW))],
        }
    }

    #[inline(always)]
    fn hidden(&self, vectors: impl Vectors, totals: &Channels) -> Outputs {
        let divisor = EMBEDDING_STEPS * TOTALS_DIVISOR * HEAD_STEPS / HIDDEN_STEPS;
        let sums = self.hidden.apply(vectors, cast_slice(&totals.0), divisor);
        four!(|at| sums[at].max(i16x8::ZERO))
    }

    /// The logarithm of the mover's odds of winning, and its spread.
    #[inline(always)]
    pub fn odds(&self, vectors: impl Vectors, totals: &Channels) -> (f32, Spread) {
        let hidden = self.hidden(vectors, totals);
        (self.value.read(&hidden), Spread::new(self.fall.read(&hidden), self.rise.read(&hidden)))
    }

    /// What each channel of a point's activation adds to its priority, in [`POLICY_STEPS`].
    #[inline(always)]
    pub fn policy(&self, vectors: impl Vectors, totals: &Channels) -> Channels {
        const DIVISOR: f32 = HIDDEN_STEPS * HEAD_STEPS / POLICY_STEPS;
        let hidden = self.hidden(vectors, totals);
        let first = self.policy[0].apply(vectors, cast_slice(&hidden), DIVISOR);
        let second = self.policy[1].apply(vectors, cast_slice(&hidden), DIVISOR);
        Channels(cast([first, second]))
    }
}
