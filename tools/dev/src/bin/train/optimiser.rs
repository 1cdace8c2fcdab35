//! Adam, with decoupled weight decay.

use crate::model::Model;
use takeback_engine::network::weights::{HEADS, HIDDEN, Spreads, head, layout};

const BETAS: (f32, f32) = (0.9, 0.995);

/// A gradient's running mean, and running mean square.
#[derive(Clone, Copy, Default)]
struct Moments(f32, f32);

impl Moments {
    /// Adds a gradient, and returns the direction to step in.
    fn direction(&mut self, gradient: f32) -> f32 {
        // The tiny terms keep an unused weight's moments from going subnormal.
        self.0 = BETAS.0 * self.0 + (1.0 - BETAS.0) * gradient + 1e-20;
        self.1 = BETAS.1 * self.1 + (1.0 - BETAS.1) * gradient * gradient + 1e-20;
        -self.0 / (self.1.sqrt() + 0.01)
    }
}

pub struct Optimiser {
    moments: Vec<Moments>,
    spread_moments: Spreads<Moments>,
    pub steps: i32,
    decay: f32,
    /// Whether each head learns, and then whether the embeddings do.
    learning: [bool; HEADS + 1],
}

impl Optimiser {
    pub fn new(model: &Model, decay: f32, learning: [bool; HEADS + 1]) -> Self {
        let moments = vec![Moments::default(); model.weights.len()];
        Self { moments, spread_moments: [[[Moments::default(); HIDDEN + 1]; 2]; HEADS], steps: 0, decay, learning }
    }

    pub fn step(&mut self, model: &mut Model, rate: f32) {
        self.steps += 1;
        let unbiased = rate * (1.0 - BETAS.1.powi(self.steps)).sqrt() / (1.0 - BETAS.0.powi(self.steps));
        let weights = model.weights.iter_mut().zip(&model.gradients).zip(&mut self.moments);
        for (index, ((weight, &gradient), moments)) in weights.enumerate() {
            if !self.learning[(index / head::LENGTH).min(HEADS)] {
                continue;
            }
            let (decay, most) = if index >= layout::PARTS { (self.decay, 1.98) } else { (0.01, 8.0) };
            *weight = (*weight * (1.0 - rate * decay) + unbiased * moments.direction(gradient)).clamp(-most, most);
        }
        for bias in model.weights[layout::LINE_BIAS].iter_mut() {
            *bias = bias.clamp(-1.98, 0.0);
        }
        let spreads = model.spreads.weights.as_flattened_mut().as_flattened_mut().iter_mut();
        let spreads = spreads.zip(model.spreads.gradients.as_flattened().as_flattened());
        for ((weight, &gradient), moments) in spreads.zip(self.spread_moments.as_flattened_mut().as_flattened_mut()) {
            *weight += unbiased * moments.direction(gradient);
        }
    }
}
