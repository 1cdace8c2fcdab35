//! The losses of the value, the spread and the policy, and their gradients.

use std::fmt;
use takeback_engine::network::weights::OUTPUTS;

/// The weights of the policy's and the spread's losses, beside the value's.
pub const MOVE_WEIGHT: f32 = 0.25;
const SPREAD_WEIGHT: f32 = 0.15;
/// The share of the surprises that lie within the spread, on each side.
const QUANTILE: f32 = 0.88;
/// Beyond these logarithmic odds a game is as good as decided, and its spread steers nothing.
const MAX_ODDS: f32 = 3.0;

/// The running totals of some samples' losses.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub samples: usize,
    squared_error: f64,
    move_samples: usize,
    cross_entropy: f64,
    moves_guessed: usize,
}

impl Losses {
    /// The mean squared error of the expected share of the points.
    pub fn value_error(&self) -> f64 {
        self.squared_error / self.samples as f64
    }

    /// The policy's mean cross-entropy.
    pub fn move_loss(&self) -> f64 {
        self.cross_entropy / self.move_samples as f64
    }

    /// The gradient for each output: cross-entropy for the value, and quantile regression for the spread.
    pub fn outputs(&mut self, [odds, fall, rise]: [f32; OUTPUTS], value: f32) -> [f32; OUTPUTS] {
        let error = 1.0 / (1.0 + (-odds).exp()) - value;
        self.squared_error += f64::from(error * error);
        self.samples += 1;
        let value = value.clamp(0.01, 0.99);
        let surprise = (value / (1.0 - value)).ln() - odds;
        let weight = if odds.abs() < MAX_ODDS { SPREAD_WEIGHT } else { 0.0 };
        let by_spread = |is_beyond: bool| weight * if is_beyond { -QUANTILE } else { 1.0 - QUANTILE };
        [error, by_spread(-surprise > fall), by_spread(surprise > rise)]
    }

    /// Replaces each move's logit with the gradient of the cross-entropy.
    pub fn moves(&mut self, logits: &mut [f32], best: usize) {
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        self.moves_guessed += usize::from(logits[best] == top);
        self.move_samples += 1;
        // The floor keeps subnormal numbers, which are slow, out of the sums.
        logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let sum: f32 = logits.iter().sum();
        self.cross_entropy -= f64::from((logits[best] / sum).ln());
        logits.iter_mut().for_each(|share| *share *= MOVE_WEIGHT / sum);
        logits[best] -= MOVE_WEIGHT;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let guessed = 100.0 * self.moves_guessed as f64 / self.move_samples as f64;
        write!(f, "value error {:.5}, move loss {:.4}, {guessed:.1}% guessed", self.value_error(), self.move_loss())
    }
}
