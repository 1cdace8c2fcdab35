//! Re-initialises dead ReLU units. A unit that never fires gets no gradient, and would stay dead.

use crate::{
    model::{ChannelRow, Model, ZERO, add_scaled, dot},
    samples::Sample,
};
use fastrand::Rng;
use takeback_engine::network::weights::{CHANNELS, HIDDEN, head, layout};

/// Centres the hidden layer's input on these samples, and starts afresh each unit that hardly ever fires.
pub fn revive(model: &mut Model, samples: &[Sample], rng: &mut Rng) {
    model.begin_batch();
    let mut mean = ZERO;
    for sample in samples.iter() {
        add_scaled(&mut mean.0, 1.0 / samples.len() as f32, &model.input(sample).0);
    }
    model.move_centre(&mean);
    let inputs: Vec<(usize, ChannelRow)> = samples.iter().map(|sample| (sample.head, model.input(sample))).collect();
    for (number, weights) in model.weights[layout::ALL_HEADS].chunks_mut(head::LENGTH).enumerate() {
        let inputs: Vec<&ChannelRow> =
            inputs.iter().filter(|(head, _)| *head == number).map(|(_, input)| input).collect();
        for unit in 0..HIDDEN {
            let row = unit * CHANNELS..(unit + 1) * CHANNELS;
            let fires =
                |input: &&&ChannelRow| dot(&weights[row.clone()], &input.0) + weights[head::HIDDEN_BIAS][unit] > 0.0;
            if 100 * inputs.iter().filter(fires).count() < inputs.len() {
                weights[head::HIDDEN_WEIGHTS][row.clone()].fill_with(|| 0.15 * (2.0 * rng.f32() - 1.0));
                weights[head::POLICY_WEIGHTS][row].fill(0.0);
                weights[head::HIDDEN_BIAS][unit] = 0.0;
                weights[head::VALUE_WEIGHTS][unit] = 0.0;
                model.spreads.weights[number].iter_mut().for_each(|output| output[unit] = 0.0);
            }
        }
    }
}
