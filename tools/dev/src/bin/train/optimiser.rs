//! Adam, with decoupled weight decay.

use crate::{model::Model, rows::Row};
use takeback_engine::network::weights::{embedding::THRESHOLD, layout};

const BETAS: (f32, f32) = (0.9, 0.995);
const HEAD_DECAY: f32 = 0.01;
/// These bounds stop a runaway weight, which would overflow the engine's integer sums.
const MAX_PART_WEIGHT: f32 = 2.0;
const MAX_WEIGHT: f32 = 16.0;

pub struct Optimiser {
    /// For each row, its gradient's running mean, and running mean square.
    moments: Vec<(Row, Row)>,
    pub steps: i32,
    /// The weight decay of the patterns' parts.
    decay: f32,
}

impl Optimiser {
    pub fn new(model: &Model, decay: f32) -> Self {
        Self { moments: vec![(Row::ZERO, Row::ZERO); model.weights.len()], steps: 0, decay }
    }

    pub fn step(&mut self, model: &mut Model, rate: f32) {
        self.steps += 1;
        let unbiased = rate * (1.0 - BETAS.1.powi(self.steps)).sqrt() / (1.0 - BETAS.0.powi(self.steps));
        let rows = model.weights.iter_mut().zip(&model.gradients).zip(&mut self.moments);
        for (index, ((row, &gradient), (mean, square))) in rows.enumerate() {
            // The tiny terms keep an unused weight's moments from going subnormal.
            *mean = BETAS.0 * *mean + (1.0 - BETAS.0) * gradient + 1e-20;
            *square = BETAS.1 * *square + (1.0 - BETAS.1) * gradient * gradient + 1e-20;
            let decay = if index >= layout::PARTS { self.decay } else { HEAD_DECAY };
            let (least, most) = bounds(index);
            let stepped = *row * (1.0 - rate * decay) - unbiased * *mean / (square.sqrt() + 0.01);
            *row = stepped.fast_max(Row::splat(least)).fast_min(Row::splat(most));
        }
    }
}

/// The least and the most that a row's weights may be. The body's biases must not raise an activation above zero.
fn bounds(index: usize) -> (f32, f32) {
    if index >= layout::PARTS {
        (-MAX_PART_WEIGHT, MAX_PART_WEIGHT)
    } else if index == layout::PATTERN_BIAS.start + THRESHOLD {
        (0.0, MAX_WEIGHT)
    } else if layout::PATTERN_BIAS.contains(&index) || layout::POOL_BIAS.contains(&index) {
        (-MAX_WEIGHT, 0.0)
    } else {
        (-MAX_WEIGHT, MAX_WEIGHT)
    }
}
