//! The whole network in floating point: its heads, on top of the body.

use crate::{
    body::{Body, MoveFeatures},
    loss::Losses,
    rows::{Channels, Row, add, add_scaled, dot, flat, flat_mut, zeros},
    samples::Sample,
};
use std::{array, ops::Range};
use takeback_engine::network::{
    features::Features,
    weights::{self, HIDDEN, HIDDEN_ROWS, MOVE_FEATURES, MOVE_ROWS, TOTAL_ROWS, TOTALS, TOTALS_DIVISOR, head, layout},
};
use takeback_rules::row::Side;

/// The hidden layer's input: for each total the mover's view, then the other's.
pub type Input = [Row; TOTAL_ROWS];

pub struct Model<'a> {
    pub body: Body<'a>,
    pub weights: Vec<Row>,
    pub gradients: Vec<Row>,
    /// The mean that is subtracted from the hidden layer's input. Uncentred, the input is all positive, and half the
    /// units die.
    centre: Input,
    by_move: Vec<f32>,
}

/// Turns "first, then second" into "the mover's view, then the other's", or back.
#[inline(always)]
fn seen_by<const N: usize>(turn: Side, features: [Channels; N]) -> [Channels; N] {
    array::from_fn(|feature| [features[feature][turn.index()], features[feature][(!turn).index()]])
}

/// The `number`th of a group's runs of `length` rows.
pub fn nth(group: Range<usize>, number: usize, length: usize) -> Range<usize> {
    group.start + number * length..group.start + (number + 1) * length
}

/// A hidden unit's input, before its ReLU.
#[inline(always)]
pub fn unit_input(head: &[Row], unit: usize, input: &Input) -> f32 {
    dot(&head[nth(head::HIDDEN_WEIGHTS, unit, TOTAL_ROWS)], input) + flat(&head[head::HIDDEN_BIAS])[unit]
}

impl<'a> Model<'a> {
    pub fn new(features: &'a Features, weights: Vec<Row>) -> Self {
        let gradients = vec![Row::ZERO; weights.len()];
        Self { body: Body::new(features), weights, gradients, centre: zeros(), by_move: Vec::new() }
    }

    pub fn from_file(features: &'a Features, file: &[u8]) -> Option<Self> {
        let rows = weights::decode(file, features.count)?.into_iter().enumerate();
        Some(Self::new(
            features,
            rows.map(|(index, row)| Row::from_array(row.map(f32::from)) / weights::scale(index)).collect(),
        ))
    }

    pub fn into_file(mut self) -> Vec<u8> {
        let quantise = |index: usize, row: Row| (row * weights::scale(index)).round_ties_even();
        // The heads are rounded first, so that the biases make up for the rounding's mean error.
        for index in layout::ALL_HEADS {
            self.weights[index] = quantise(index, self.weights[index]) / weights::scale(index);
        }
        self.move_centre(&self.centre.map(|mean| -mean));
        let rows = self.weights.iter().enumerate();
        weights::encode(
            &rows.map(|(index, &row)| quantise(index, row).to_array().map(|weight| weight as i16)).collect::<Vec<_>>(),
        )
    }

    pub fn begin_batch(&mut self) {
        self.body.begin_batch(&self.weights);
        self.gradients.fill(Row::ZERO);
    }

    pub fn end_batch(&mut self) {
        self.body.end_batch(&mut self.gradients);
    }

    /// Runs the body, and gives its totals as the hidden layer gets them.
    pub fn input(&mut self, sample: &Sample, shift: (u8, u8)) -> Input {
        let mut input = self.centre.map(|mean| -mean);
        add_scaled(
            &mut input,
            TOTALS_DIVISOR.recip(),
            seen_by(sample.turn, self.body.forward(sample, shift)).as_flattened(),
        );
        input
    }

    /// Measures the hidden layer's input from another point, without changing what the network computes.
    pub fn move_centre(&mut self, by: &Input) {
        add(&mut self.centre, by);
        for head in self.weights[layout::ALL_HEADS].chunks_mut(head::ROWS) {
            for unit in 0..HIDDEN {
                flat_mut(&mut head[head::HIDDEN_BIAS])[unit] = unit_input(head, unit, by);
            }
        }
    }

    /// Adds a sample's losses and gradients.
    pub fn learn(&mut self, sample: &Sample, shift: (u8, u8), losses: &mut Losses) {
        let input = self.input(sample, shift);
        let rows = nth(layout::ALL_HEADS, sample.head, head::ROWS);
        let (weights, gradients) = (&self.weights[rows.clone()], &mut self.gradients[rows]);
        let units: [f32; HIDDEN] = array::from_fn(|unit| unit_input(weights, unit, &input).max(0.0));
        let hidden: [Row; HIDDEN_ROWS] = bytemuck::cast(units);
        let active = || (0..HIDDEN).filter(|&unit| units[unit] > 0.0);

        let output_rows = |output| nth(head::OUTPUT_WEIGHTS, output, HIDDEN_ROWS);
        let output =
            |output| dot(&weights[output_rows(output)], &hidden) + weights[head::OUTPUT_BIAS].as_array()[output];
        let mut by_hidden = zeros::<HIDDEN_ROWS>();
        for (output, gradient) in losses.outputs(array::from_fn(output), sample.value).into_iter().enumerate() {
            add_scaled(&mut gradients[output_rows(output)], gradient, &hidden);
            flat_mut(&mut gradients[head::OUTPUT_BIAS..])[output] += gradient;
            add_scaled(&mut by_hidden, gradient, &weights[output_rows(output)]);
        }

        let policy_rows = |unit| nth(head::POLICY_WEIGHTS, unit, MOVE_ROWS);
        let mut policy = [zeros(); MOVE_FEATURES];
        add(policy.as_flattened_mut(), &weights[head::POLICY_BIAS]);
        active().for_each(|unit| add_scaled(policy.as_flattened_mut(), units[unit], &weights[policy_rows(unit)]));
        let policy = seen_by(sample.turn, policy);
        let by_policy = seen_by(sample.turn, learn_move(&self.body, sample, &policy, &mut self.by_move, losses));
        let by_policy = by_policy.as_flattened();
        add(&mut gradients[head::POLICY_BIAS], by_policy);

        let mut by_total = [zeros(); TOTALS];
        for unit in active() {
            let incoming = nth(head::HIDDEN_WEIGHTS, unit, TOTAL_ROWS);
            let gradient = flat(&by_hidden)[unit] + dot(&weights[policy_rows(unit)], by_policy);
            add_scaled(&mut gradients[policy_rows(unit)], units[unit], by_policy);
            add_scaled(&mut gradients[incoming.clone()], gradient, &input);
            flat_mut(&mut gradients[head::HIDDEN_BIAS])[unit] += gradient;
            add_scaled(by_total.as_flattened_mut(), gradient / TOTALS_DIVISOR, &weights[incoming]);
        }
        self.body.backward(sample, &seen_by(sample.turn, by_total), &self.by_move, &policy, &mut self.gradients);
    }
}

/// Fills `by_move` with the gradient of each move's logit, and returns that of the policy.
fn learn_move(
    body: &Body,
    sample: &Sample,
    policy: &MoveFeatures,
    by_move: &mut Vec<f32>,
    losses: &mut Losses,
) -> MoveFeatures {
    let mut by_policy = [zeros(); MOVE_FEATURES];
    by_move.clear();
    if let Some(best) = sample.best {
        by_move.extend(
            (0..sample.moves).map(|index| dot(body.move_features(index).as_flattened(), policy.as_flattened())),
        );
        losses.moves(by_move, best);
        for (index, &gradient) in by_move.iter().enumerate() {
            add_scaled(by_policy.as_flattened_mut(), gradient, body.move_features(index).as_flattened());
        }
    }
    by_policy
}
