//! The network in floating point, with its gradients.

use crate::{
    samples::Sample,
    spread::{NO_GRADIENTS, SpreadModel},
};
use std::array;
use takeback_engine::network::{
    features::Features,
    weights::{ACCUMULATOR_DIVISOR, CHANNELS, EMBEDDING_SCALE, HIDDEN, Spreads, VIEW, head, layout, quantise},
};
use takeback_rules::row::Side;

/// The weight of the policy loss, beside the value loss.
const MOVE_WEIGHT: f32 = 0.15;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct ChannelRow(pub [f32; CHANNELS]);

impl ChannelRow {
    /// Turns "the mover's view, then the other's" into "first, then second", or back.
    fn seen_by(&self, turn: Side) -> Self {
        let kept = self.0.as_chunks::<VIEW>().0;
        let mut turned = ZERO;
        turned.0.as_chunks_mut::<VIEW>().0.copy_from_slice(&[kept[turn.index()], kept[(!turn).index()]]);
        turned
    }
}

pub const ZERO: ChannelRow = ChannelRow([0.0; CHANNELS]);

#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f64,
    pub moves: f64,
    pub moves_guessed: usize,
    pub move_samples: usize,
    pub samples: usize,
}

pub struct Model<'a> {
    features: &'a Features,
    pub weights: Vec<f32>,
    pub learns_embeddings: bool,
    pub gradients: Vec<f32>,
    pub spreads: SpreadModel,
    /// The mean that is subtracted from the hidden layer's input. Uncentred, the input is all positive, and half the
    /// units die.
    pub centre: ChannelRow,
    embeddings: Vec<ChannelRow>,
    embedding_gradients: Vec<ChannelRow>,
    activations: Vec<ChannelRow>,
    shares: Vec<f32>,
}

pub fn add_scaled(sum: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// The dot product, summed in lanes so that it vectorises.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let halves: [f32; 4] =
        array::from_fn(|lane| (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]));
    halves.iter().sum()
}

impl<'a> Model<'a> {
    pub fn new(features: &'a Features, weights: Vec<f32>, spreads: Spreads<f32>) -> Self {
        let rows = vec![ZERO; features.parts.len()];
        let gradients = vec![0.0; weights.len()];
        Self {
            features,
            weights,
            gradients,
            spreads: SpreadModel { weights: spreads, gradients: NO_GRADIENTS },
            learns_embeddings: true,
            centre: ZERO,
            embeddings: rows.clone(),
            embedding_gradients: rows,
            activations: Vec::new(),
            shares: Vec::new(),
        }
    }

    /// Quantisation-aware training: builds the embeddings from the rounded weights, which are what the engine will see.
    pub fn begin_batch(&mut self) {
        let rounded: Vec<f32> =
            self.weights.iter().map(|&weight| f32::from(quantise(layout::PARTS, weight)) / EMBEDDING_SCALE).collect();
        let (part_rows, _) = rounded[layout::PARTS..].as_chunks::<VIEW>();
        for (embedding, parts) in self.embeddings.iter_mut().zip(&self.features.parts) {
            for (side, view) in embedding.0.as_chunks_mut::<VIEW>().0.iter_mut().enumerate() {
                let mut sum: [f32; VIEW] = array::from_fn(|channel| rounded[layout::LINE_BIAS][channel]);
                for &part in parts.iter().flat_map(|parts| &parts[side]) {
                    add_scaled(&mut sum, 1.0, &part_rows[usize::from(part)]);
                }
                *view = sum;
            }
        }
        self.embedding_gradients.fill(ZERO);
        self.gradients.fill(0.0);
        self.spreads.gradients = NO_GRADIENTS;
    }

    /// Passes the embeddings' gradients on to the parts that they are sums of.
    pub fn end_batch(&mut self) {
        let (front, part_rows) = self.gradients.split_at_mut(layout::PARTS);
        let (part_rows, _) = part_rows.as_chunks_mut::<VIEW>();
        for (gradient, parts) in self.embedding_gradients.iter().zip(&self.features.parts) {
            for (side, &view) in gradient.0.as_chunks::<VIEW>().0.iter().enumerate() {
                add_scaled(&mut front[layout::LINE_BIAS], 1.0, &view);
                for &part in parts.iter().flat_map(|parts| &parts[side]) {
                    add_scaled(&mut part_rows[usize::from(part)], 1.0, &view);
                }
            }
        }
    }

    /// Fills in the points' activations, and gives their totals as the hidden layer gets them.
    pub fn input(&mut self, sample: &Sample) -> ChannelRow {
        let mut totals = ZERO;
        self.activations.clear();
        for patterns in &sample.points {
            let [a, b, c, d] = patterns.map(|pattern| &self.embeddings[usize::from(pattern)].0);
            let activation = ChannelRow(array::from_fn(|at| (a[at] + b[at] + c[at] + d[at]).max(0.0)));
            add_scaled(&mut totals.0, 1.0 / ACCUMULATOR_DIVISOR, &activation.0);
            self.activations.push(activation);
        }
        add_scaled(&mut totals.0, -1.0, &self.centre.seen_by(sample.turn).0);
        totals.seen_by(sample.turn)
    }

    /// Measures the hidden layer's input from another point, without changing what the network computes.
    pub fn move_centre(&mut self, by: &ChannelRow) {
        add_scaled(&mut self.centre.0, 1.0, &by.0);
        for weights in self.weights[layout::ALL_HEADS].chunks_mut(head::LENGTH) {
            for unit in 0..HIDDEN {
                weights[head::HIDDEN_BIAS][unit] += dot(&weights[unit * CHANNELS..][..CHANNELS], &by.0);
            }
        }
    }

    /// Adds a sample's losses and gradients.
    pub fn learn(&mut self, sample: &Sample, losses: &mut Losses) {
        let swap = |row: ChannelRow| row.seen_by(sample.turn);
        let input = self.input(sample);
        let weights = &self.weights[sample.head * head::LENGTH..];
        let row = |group: std::ops::Range<usize>, unit: usize| {
            group.start + unit * CHANNELS..group.start + (unit + 1) * CHANNELS
        };
        let hidden: [f32; HIDDEN] = array::from_fn(|unit| {
            (dot(&weights[row(head::HIDDEN_WEIGHTS, unit)], &input.0) + weights[head::HIDDEN_BIAS][unit]).max(0.0)
        });
        let active = || (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0);

        let odds = dot(&hidden, &weights[head::VALUE_WEIGHTS]) + weights[head::VALUE_BIAS.start];
        let value_error = 1.0 / (1.0 + (-odds).exp()) - sample.value;
        losses.value += f64::from(value_error * value_error);
        losses.samples += 1;
        let spread_errors = self.spreads.learn(sample.head, &hidden, odds, sample.value);

        let mut policy = ChannelRow(array::from_fn(|channel| weights[head::POLICY_BIAS][channel]));
        for unit in active() {
            add_scaled(&mut policy.0, hidden[unit], &weights[row(head::POLICY_WEIGHTS, unit)]);
        }
        let policy = swap(policy);
        move_errors(sample, &self.activations, &policy, &mut self.shares, losses);
        let mut policy_error = ZERO;
        for (&error, activation) in self.shares.iter().zip(&self.activations) {
            add_scaled(&mut policy_error.0, error, &activation.0);
        }
        let policy_error = swap(policy_error);

        let gradients = &mut self.gradients[sample.head * head::LENGTH..];
        let mut input_error = ZERO;
        gradients[head::VALUE_BIAS.start] += value_error;
        add_scaled(&mut gradients[head::VALUE_WEIGHTS], value_error, &hidden);
        add_scaled(&mut gradients[head::POLICY_BIAS], 1.0, &policy_error.0);
        for unit in active() {
            let incoming = row(head::HIDDEN_WEIGHTS, unit);
            let outgoing = row(head::POLICY_WEIGHTS, unit);
            let error = spread_errors[unit]
                + value_error * weights[head::VALUE_WEIGHTS][unit]
                + dot(&weights[outgoing.clone()], &policy_error.0);
            add_scaled(&mut gradients[outgoing], hidden[unit], &policy_error.0);
            add_scaled(&mut gradients[incoming.clone()], error, &input.0);
            gradients[head::HIDDEN_BIAS][unit] += error;
            add_scaled(&mut input_error.0, error / ACCUMULATOR_DIVISOR, &weights[incoming]);
        }

        if !self.learns_embeddings {
            return;
        }
        let totals_error = swap(input_error);
        for (index, (patterns, activation)) in sample.points.iter().zip(&self.activations).enumerate() {
            let move_error = self.shares.get(index).copied().unwrap_or(0.0);
            let error: [f32; CHANNELS] = array::from_fn(|at| {
                f32::from(activation.0[at] > 0.0) * (totals_error.0[at] + move_error * policy.0[at])
            });
            for &pattern in patterns.iter() {
                add_scaled(&mut self.embedding_gradients[usize::from(pattern)].0, 1.0, &error);
            }
        }
    }
}

/// Fills `errors` with the gradient of the cross-entropy for each move's priority.
fn move_errors(
    sample: &Sample,
    activations: &[ChannelRow],
    policy: &ChannelRow,
    errors: &mut Vec<f32>,
    losses: &mut Losses,
) {
    errors.clear();
    let Some(best) = sample.best else { return };
    errors.extend(activations[..sample.moves].iter().map(|activation| dot(&activation.0, &policy.0)));
    let top = errors.iter().copied().fold(f32::MIN, f32::max);
    losses.moves_guessed += usize::from(errors[best] == top);
    losses.move_samples += 1;
    // The floor keeps subnormal numbers, which are slow, out of the sums.
    for priority in errors.iter_mut() {
        *priority = (*priority - top).max(-30.0).exp();
    }
    let sum: f32 = errors.iter().sum();
    losses.moves -= f64::from((errors[best] / sum).ln());
    for share in errors.iter_mut() {
        *share *= MOVE_WEIGHT / sum;
    }
    errors[best] -= MOVE_WEIGHT;
}
