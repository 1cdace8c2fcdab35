//! Learns how far a search may move the network's value, down and up, by quantile regression.

use crate::model::{add_scaled, dot};
use takeback_engine::network::weights::{HEADS, HIDDEN, Spreads};

/// The share of the surprises that lie within the spread, on each side.
const QUANTILE: f32 = 0.88;
/// How much a spread counts in the hidden units' error, beside a value.
const WEIGHT: f32 = 0.15;
/// Beyond these logarithmic odds a game is as good as decided, and its spread steers nothing.
const MAX_ODDS: f32 = 3.0;

pub const NO_GRADIENTS: Spreads<f32> = [[[0.0; HIDDEN + 1]; 2]; HEADS];

pub struct SpreadModel {
    pub weights: Spreads<f32>,
    pub gradients: Spreads<f32>,
}

impl SpreadModel {
    /// Adds a sample's gradients, and gives the error of each hidden unit.
    pub fn learn(&mut self, head: usize, hidden: &[f32; HIDDEN], odds: f32, value: f32) -> [f32; HIDDEN] {
        let mut hidden_errors = [0.0; HIDDEN];
        if odds.abs() >= MAX_ODDS {
            return hidden_errors;
        }
        let value = value.clamp(0.01, 0.99);
        let rise = (value / (1.0 - value)).ln() - odds;
        let outputs = self.weights[head].iter().zip(&mut self.gradients[head]);
        for ((weights, gradients), surprise) in outputs.zip([-rise, rise]) {
            let spread = dot(hidden, &weights[..HIDDEN]) + weights[HIDDEN];
            let error = if surprise > spread { -QUANTILE } else { 1.0 - QUANTILE };
            add_scaled(&mut gradients[..HIDDEN], error, hidden);
            gradients[HIDDEN] += error;
            add_scaled(&mut hidden_errors, WEIGHT * error, weights);
        }
        hidden_errors
    }
}
