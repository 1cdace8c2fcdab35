//! The embeddings and the spatial layer in floating point, with their gradients.
//!
//! A name that starts with `by_` is the gradient of the loss by what follows.

use crate::{
    rows::{Channels, Row, add, add_scaled, flat_mut, relu, through_relu, zeros},
    samples::{EmptyPoint, Sample},
};
use std::array;
use takeback_engine::network::{
    features::Features,
    pools::{Pools, REGION_SIDE},
    weights::{
        BODY_SCALE, EMBEDDED, MOVE_FEATURES, SQUARES_DIVISOR, TOTALS, VIEW,
        embedding::{FOR_LINES, FOR_REGIONS, THRESHOLD},
        layout,
    },
};
use takeback_rules::grid::{Point, Size};

pub type Totals = [Channels; TOTALS];
pub type MoveFeatures = [Channels; MOVE_FEATURES];
type Embedding = [Channels; EMBEDDED];

/// Where the pools are among the totals, and among a move's features.
const SQUARES: usize = 2;
const LINES: usize = 2;
const REGIONS: usize = 3;

/// What the forward pass keeps of a point.
struct PointState {
    activations: [Channels; 2],
    /// What the point adds to each of its lines.
    shares: [Channels; 4],
    lines: [usize; 4],
    regions: [usize; 2],
}

/// Where the square of a channel of a line (`kind` 0) or of a region (1) is added, in a view of the last total.
fn square_at(kind: usize, channel: usize) -> usize {
    (kind * VIEW + channel) / 2
}

pub struct Body<'a> {
    features: &'a Features,
    numbering: Pools,
    /// The weights as the engine will round them, for quantisation-aware training.
    rounded: Vec<Row>,
    embeddings: Vec<Embedding>,
    embedding_gradients: Vec<Embedding>,
    points: Vec<PointState>,
    /// The activations of the lines, then those of the regions.
    pools: Vec<Channels>,
    line_count: usize,
    pool_gradients: Vec<Channels>,
}

impl<'a> Body<'a> {
    pub fn new(features: &'a Features) -> Self {
        let embeddings = vec![[zeros(); EMBEDDED]; features.parts.len()];
        Self {
            features,
            numbering: Pools::default(),
            rounded: Vec::new(),
            embedding_gradients: embeddings.clone(),
            embeddings,
            points: Vec::new(),
            pools: Vec::new(),
            line_count: 0,
            pool_gradients: Vec::new(),
        }
    }

    /// Builds the embeddings from their parts.
    pub fn begin_batch(&mut self, weights: &[Row]) {
        self.rounded = weights.iter().map(|&row| (row * BODY_SCALE).round_ties_even() * BODY_SCALE.recip()).collect();
        let (part_rows, _) = self.rounded[layout::PARTS..].as_chunks::<EMBEDDED>();
        for (embedding, parts) in self.embeddings.iter_mut().zip(&self.features.parts) {
            let view = |side: usize| {
                let mut sum: [Row; EMBEDDED] = array::from_fn(|feature| self.rounded[layout::PATTERN_BIAS][feature]);
                for &part in parts.as_ref().map_or(&[][..], |parts| &parts[side]) {
                    add(&mut sum, &part_rows[usize::from(part)]);
                }
                sum
            };
            let (first, second) = (view(0), view(1));
            *embedding = array::from_fn(|feature| [first[feature], second[feature]]);
        }
        self.embedding_gradients.fill([zeros(); EMBEDDED]);
    }

    /// Passes the embeddings' gradients on to the parts that they are sums of.
    pub fn end_batch(&self, gradients: &mut [Row]) {
        let (front, part_rows) = gradients.split_at_mut(layout::PARTS);
        let (part_rows, _) = part_rows.as_chunks_mut::<EMBEDDED>();
        for (gradient, parts) in self.embedding_gradients.iter().zip(&self.features.parts) {
            for side in 0..2 {
                let view: [Row; EMBEDDED] = array::from_fn(|feature| gradient[feature][side]);
                add(&mut front[layout::PATTERN_BIAS], &view);
                for &part in parts.as_ref().map_or(&[][..], |parts| &parts[side]) {
                    add(&mut part_rows[usize::from(part)], &view);
                }
            }
        }
    }

    /// Returns the totals over the board. `shift` moves the board against the regions, by less than one region.
    pub fn forward(&mut self, sample: &Sample, shift: (u8, u8)) -> Totals {
        const ROOM: u8 = REGION_SIDE as u8 - 1;
        let (lines, regions) =
            self.numbering.counts(Size { width: sample.size.width + ROOM, height: sample.size.height + ROOM });
        self.line_count = lines;
        self.pools.clear();
        self.pools.resize(self.line_count, [self.rounded[layout::POOL_BIAS][0]; 2]);
        self.pools.resize(lines + regions, [self.rounded[layout::POOL_BIAS][1]; 2]);
        self.points.clear();
        let mut totals = [zeros(); TOTALS];
        for point in &sample.points {
            let pools = self.numbering.of(Point { x: point.at.x + shift.0, y: point.at.y + shift.1 }.into());
            let state = self.point_state(
                point,
                pools.lines.map(usize::from),
                pools.regions.map(|region| lines + usize::from(region)),
            );
            add(totals.as_flattened_mut(), state.activations.as_flattened());
            for (&line, share) in state.lines.iter().zip(&state.shares) {
                add(&mut self.pools[line], share);
            }
            for region in state.regions {
                add(&mut self.pools[region], &state.activations[FOR_REGIONS]);
            }
            self.points.push(state);
        }
        let (lines, regions) = self.pools.split_at_mut(self.line_count);
        for (kind, pools) in [lines, regions].into_iter().enumerate() {
            let mut squares: Channels = zeros();
            for pool in pools {
                *pool = relu(*pool);
                squares = array::from_fn(|view| pool[view].mul_add(pool[view], squares[view]));
            }
            for (total, squares) in totals[SQUARES].chunks_mut(1).zip(squares) {
                for (channel, square) in squares.to_array().into_iter().enumerate() {
                    flat_mut(total)[square_at(kind, channel)] += square / SQUARES_DIVISOR;
                }
            }
        }
        totals
    }

    #[inline(always)]
    fn point_state(&self, point: &EmptyPoint, lines: [usize; 4], regions: [usize; 2]) -> PointState {
        let embeddings = point.patterns.map(|pattern| &self.embeddings[usize::from(pattern)]);
        let mut sums = [zeros(); 2];
        for embedding in embeddings {
            add(sums.as_flattened_mut(), embedding.as_flattened());
        }
        if point.may_be_forbidden {
            add(sums.as_flattened_mut(), &self.rounded[layout::FORBIDDEN]);
        }
        let mut shares = [zeros(); 4];
        for (share, embedding) in shares.iter_mut().zip(embeddings) {
            *share = relu(array::from_fn(|view| sums[FOR_LINES][view] - embedding[THRESHOLD][view]));
        }
        PointState { activations: [relu(sums[0]), relu(sums[1])], shares, lines, regions }
    }

    /// What the policy sees of the last sample's point at `index`.
    #[inline(always)]
    pub fn move_features(&self, index: usize) -> MoveFeatures {
        let point = &self.points[index];
        let (mut lines, mut regions) = (zeros(), zeros());
        point.lines.iter().for_each(|&line| add(&mut lines, &self.pools[line]));
        point.regions.iter().for_each(|&region| add(&mut regions, &self.pools[region]));
        [point.activations[0], point.activations[1], lines, regions]
    }

    /// Adds the last sample's gradients. That of a move's features is its entry in `by_move` times `policy`.
    pub fn backward(
        &mut self,
        sample: &Sample,
        by_total: &Totals,
        by_move: &[f32],
        policy: &MoveFeatures,
        gradients: &mut [Row],
    ) {
        self.backward_to_pools(by_total, by_move, policy, &mut gradients[layout::POOL_BIAS]);
        for (index, (point, state)) in sample.points.iter().zip(&self.points).enumerate() {
            let mut by_sum = [by_total[0], by_total[1]];
            add_scaled(by_sum.as_flattened_mut(), by_move.get(index).copied().unwrap_or(0.0), policy.as_flattened());
            for region in state.regions {
                add(&mut by_sum[FOR_REGIONS], &self.pool_gradients[region]);
            }
            by_sum = [through_relu(by_sum[0], state.activations[0]), through_relu(by_sum[1], state.activations[1])];
            for line in 0..4 {
                let by_share = through_relu(self.pool_gradients[state.lines[line]], state.shares[line]);
                add(&mut by_sum[FOR_LINES], &by_share);
                add_scaled(
                    &mut self.embedding_gradients[usize::from(point.patterns[line])][THRESHOLD],
                    -1.0,
                    &by_share,
                );
            }
            for pattern in point.patterns {
                add(self.embedding_gradients[usize::from(pattern)].as_flattened_mut(), by_sum.as_flattened());
            }
            if point.may_be_forbidden {
                add(&mut gradients[layout::FORBIDDEN], by_sum.as_flattened());
            }
        }
    }

    fn backward_to_pools(&mut self, by_total: &Totals, by_move: &[f32], policy: &MoveFeatures, by_bias: &mut [Row]) {
        let slope = |kind: usize| {
            by_total[SQUARES].map(|view| {
                Row::from_array(array::from_fn(|channel| view.as_array()[square_at(kind, channel)]))
                    * (2.0 / SQUARES_DIVISOR)
            })
        };
        let slopes = [slope(0), slope(1)];
        let by_square = |(index, pool): (usize, &Channels)| {
            let slope = slopes[usize::from(index >= self.line_count)];
            [pool[0] * slope[0], pool[1] * slope[1]]
        };
        self.pool_gradients.clear();
        self.pool_gradients.extend(self.pools.iter().enumerate().map(by_square));
        for (&gradient, point) in by_move.iter().zip(&self.points) {
            point.lines.iter().for_each(|&line| add_scaled(&mut self.pool_gradients[line], gradient, &policy[LINES]));
            point
                .regions
                .iter()
                .for_each(|&region| add_scaled(&mut self.pool_gradients[region], gradient, &policy[REGIONS]));
        }
        for (index, (gradient, &pool)) in self.pool_gradients.iter_mut().zip(&self.pools).enumerate() {
            *gradient = through_relu(*gradient, pool);
            by_bias[usize::from(index >= self.line_count)] += gradient[0] + gradient[1];
        }
    }
}
