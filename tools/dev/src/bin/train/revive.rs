//! Re-initialises dead ReLU units. A unit that never fires gets no gradient, and would stay dead.

use crate::{
    model::{Input, Model, nth, unit_input},
    rows::{Row, add_scaled, flat_mut, zeros},
    samples::Sample,
};
use fastrand::Rng;
use takeback_engine::network::weights::{HIDDEN, HIDDEN_ROWS, MOVE_ROWS, TOTAL_ROWS, head, layout};

/// Centres the hidden layer's input on these samples, and starts afresh each unit that hardly ever fires.
pub fn revive(model: &mut Model, samples: &[Sample], rng: &mut Rng) {
    model.begin_batch();
    let mut mean = zeros();
    for sample in samples {
        add_scaled(&mut mean, 1.0 / samples.len() as f32, &model.input(sample, (0, 0)));
    }
    model.move_centre(&mean);
    let inputs: Vec<(usize, Input)> = samples.iter().map(|sample| (sample.head, model.input(sample, (0, 0)))).collect();
    for (number, weights) in model.weights[layout::ALL_HEADS].chunks_mut(head::ROWS).enumerate() {
        let inputs = inputs.iter().filter(|(head, _)| *head == number);
        for unit in 0..HIDDEN {
            let firings = inputs.clone().filter(|(_, input)| unit_input(weights, unit, input) > 0.0).count();
            if 100 * firings < inputs.clone().count() {
                let incoming = flat_mut(&mut weights[nth(head::HIDDEN_WEIGHTS, unit, TOTAL_ROWS)]);
                incoming.fill_with(|| 0.1 * (2.0 * rng.f32() - 1.0));
                flat_mut(&mut weights[head::HIDDEN_BIAS])[unit] = 0.0;
                weights[nth(head::POLICY_WEIGHTS, unit, MOVE_ROWS)].fill(Row::ZERO);
                weights[head::OUTPUT_WEIGHTS].chunks_mut(HIDDEN_ROWS).for_each(|output| flat_mut(output)[unit] = 0.0);
            }
        }
    }
}
