//! The layers that every rule shares, and that are updated incrementally: the embeddings and the spatial layer.

use super::{
    channels::{Channels, Lanes},
    features::Features,
    pools::{PointPools, Pools},
    simd::{Portable, Simd, each, four},
    weights::{
        BODY_SCALE, EMBEDDED, MOVE_FEATURES, Row, SQUARES_DIVISOR, TOTALS,
        embedding::{FOR_LINES, FOR_REGIONS, THRESHOLD},
        layout,
    },
};
use crate::{
    board::{Board, SquareLines},
    line::PATTERNS,
    square::Square,
};
use bytemuck::{Zeroable, cast};
use std::{array, convert::identity, ops::Neg};
use wide::i32x8;

/// The embeddings are a power of two in number, so that a look-up needs no bounds check.
const EMBEDDINGS: usize = PATTERNS.next_power_of_two();

type Embedding = [Channels; EMBEDDED];

/// What the body sums over a board's empty points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sums {
    /// The totals of the points' two activations.
    points: [Channels; 2],
    /// Each pool's bias, plus what its points add.
    lines: Vec<Channels>,
    regions: Vec<Channels>,
}

impl Sums {
    /// What the hidden layer reads. See [`TOTALS`].
    #[inline(always)]
    pub(super) fn totals<V: Simd>(&self, simd: V) -> [Channels; TOTALS] {
        let ([lines_first, lines_second], [regions_first, regions_second]) =
            (sum_of_squares(simd, &self.lines), sum_of_squares(simd, &self.regions));
        let squares = [lines_first, regions_first, lines_second, regions_second];
        [self.points[0], self.points[1], Channels::narrowed(squares, BODY_SCALE * SQUARES_DIVISOR)]
    }

    /// Copies `other` without allocating, if there is room.
    #[inline(always)]
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.points = other.points;
        self.lines.clone_from(&other.lines);
        self.regions.clone_from(&other.regions);
    }
}

/// Squaring makes threats in one pool count for more than the same threats apart.
#[inline(always)]
fn sum_of_squares<V: Simd>(simd: V, pools: &[Channels]) -> [i32x8; 2] {
    let mut sums: V::Row<V::Sums> = Zeroable::zeroed();
    for pool in pools {
        sums = each!(simd, |at| {
            let activation = pool.load(simd, at).relu();
            activation.add_products(activation, sums[at])
        });
    }
    cast(sums)
}

pub struct Body {
    embeddings: Box<[Embedding; EMBEDDINGS]>,
    forbidden: [Channels; 2],
    pools: Pools,
    line_bias: Channels,
    region_bias: Channels,
}

impl Body {
    pub fn new(weights: &[Row<i16>], features: &Features) -> Self {
        let (part_rows, _) = weights[layout::PARTS..].as_chunks::<EMBEDDED>();
        let both_views = |row: usize| Channels::new([weights[row]; 2]);
        let bias = array::from_fn(|feature| both_views(layout::PATTERN_BIAS.start + feature));
        let mut embeddings: Box<[Embedding]> = vec![bias; EMBEDDINGS].into();
        for (embedding, parts) in embeddings.iter_mut().zip(&features.parts) {
            for (&first, &second) in parts.iter().flat_map(|[first, second]| first.iter().zip(second)) {
                for (feature, sum) in embedding.iter_mut().enumerate() {
                    let views = [first, second].map(|part| part_rows[usize::from(part)][feature]);
                    Portable.each(|at| sum.add(at, Channels::new(views).load(Portable, at)));
                }
            }
        }
        Self {
            embeddings: embeddings.try_into().unwrap_or_else(|_| unreachable!("the length is the same")),
            forbidden: array::from_fn(|feature| Channels::new(weights[layout::FORBIDDEN].as_chunks().0[feature])),
            pools: Pools::default(),
            line_bias: both_views(layout::POOL_BIAS.start),
            region_bias: both_views(layout::POOL_BIAS.start + 1),
        }
    }

    /// Computes the sums from scratch.
    pub fn sums(&self, board: &Board) -> Sums {
        let (lines, regions) = self.pools.counts(board.rules().size());
        let (lines, regions) = (vec![self.line_bias; lines], vec![self.region_bias; regions]);
        let mut sums = Sums { points: [Channels::ZERO; 2], lines, regions };
        for square in board.free_squares() {
            self.add_point(Portable, &mut sums, self.point(board, board.cell(square)), square, identity);
        }
        sums
    }

    /// Brings the sums from before the board's last move up to date.
    #[inline(always)]
    pub fn update<V: Simd>(&self, simd: V, sums: &mut Sums, board: &Board) {
        let (played, changes) = board.last_changes();
        self.add_point(simd, sums, self.point(board, board.cell(played)), played, Lanes::neg);
        for change in changes {
            let (before, after) = (&change.before, board.cell(change.square));
            if board.may_forbid(before) || board.may_forbid(after) {
                self.add_point(simd, sums, self.point(board, before), change.square, Lanes::neg);
                self.add_point(simd, sums, self.point(board, after), change.square, identity);
            } else {
                self.change_pattern(
                    simd,
                    sums,
                    cast(before.patterns),
                    cast(after.patterns),
                    self.pools.of(change.square),
                );
            }
        }
    }

    /// The same as taking a point away and adding it again, in fewer steps, since only one of its patterns differs.
    #[inline(always)]
    fn change_pattern<V: Simd>(&self, simd: V, sums: &mut Sums, old: u64, new: u64, pools: &PointPools) {
        // A pattern has 16 bits and a line number 8. Rotating brings the changed pattern, if any, and its line to the front.
        let rotation = (old ^ new).trailing_zeros() / 16 % 4 * 16;
        let [was, b, c, d] = four!(|line| self.embedding((old.rotate_right(rotation) >> (16 * line)) as u16));
        let now = self.embedding((new >> rotation) as u16);
        let line_numbers = u32::from_le_bytes(pools.lines).rotate_right(rotation / 2).to_le_bytes();
        let [first_region, second_region] = pools.regions;
        let (points, lines, regions) = (&mut sums.points, &mut sums.lines[..], &mut sums.regions[..]);
        each!(simd, |at| {
            let rest = b[FOR_REGIONS].load(simd, at) + c[FOR_REGIONS].load(simd, at) + d[FOR_REGIONS].load(simd, at);
            let gain =
                (rest + now[FOR_REGIONS].load(simd, at)).relu() - (rest + was[FOR_REGIONS].load(simd, at)).relu();
            points[FOR_REGIONS].add(at, gain);
            regions[usize::from(first_region)].add(at, gain);
            regions[usize::from(second_region)].add(at, gain);
        });
        each!(simd, |at| {
            let rest = b[FOR_LINES].load(simd, at) + c[FOR_LINES].load(simd, at) + d[FOR_LINES].load(simd, at);
            let (before, after) = (rest + was[FOR_LINES].load(simd, at), rest + now[FOR_LINES].load(simd, at));
            points[FOR_LINES].add(at, after.relu() - before.relu());
            four!(|line| {
                let threshold = [was, b, c, d][line][THRESHOLD].load(simd, at);
                let gain = match line {
                    0 => (after - now[THRESHOLD].load(simd, at)).relu() - (before - threshold).relu(),
                    // The same, since relu(a - t) is max(a, t) - t.
                    _ => after.max(threshold) - before.max(threshold),
                };
                lines[usize::from(line_numbers[line])].add(at, gain);
            });
        });
    }

    /// Adds a point's share to every sum, or takes it away, as `sign` has it.
    #[inline(always)]
    fn add_point<V: Simd>(
        &self,
        simd: V,
        sums: &mut Sums,
        point: PointInputs,
        square: Square,
        sign: impl Fn(Lanes<V>) -> Lanes<V>,
    ) {
        let pools = self.pools.of(square);
        each!(simd, |at| {
            let (for_lines, for_regions) = (point.sum(simd, FOR_LINES, at), point.sum(simd, FOR_REGIONS, at));
            sums.points[FOR_LINES].add(at, sign(for_lines.relu()));
            sums.points[FOR_REGIONS].add(at, sign(for_regions.relu()));
            for (line, embedding) in pools.lines.into_iter().zip(point.embeddings) {
                sums.lines[usize::from(line)].add(at, sign((for_lines - embedding[THRESHOLD].load(simd, at)).relu()));
            }
            for region in pools.regions {
                sums.regions[usize::from(region)].add(at, sign(for_regions.relu()));
            }
        });
    }

    /// The product of the policy with a move's features: its point's two activations, its lines' and its regions'.
    #[inline(always)]
    pub fn priority<V: Simd>(
        &self,
        simd: V,
        sums: &Sums,
        policy: &[Channels; MOVE_FEATURES],
        board: &Board,
        square: Square,
    ) -> i32 {
        let (point, pools) = (self.point(board, board.cell(square)), self.pools.of(square));
        let lines = four!(|line| &sums.lines[usize::from(pools.lines[line])]);
        let regions = [&sums.regions[usize::from(pools.regions[0])], &sums.regions[usize::from(pools.regions[1])]];
        simd.total(each!(simd, |at| {
            let [a, b, c, d] = four!(|line| lines[line].load(simd, at).relu());
            let features = [
                point.sum(simd, FOR_LINES, at).relu(),
                point.sum(simd, FOR_REGIONS, at).relu(),
                (a + b) + (c + d),
                regions[0].load(simd, at).relu() + regions[1].load(simd, at).relu(),
            ];
            let mut products = Zeroable::zeroed();
            four!(|feature| products = features[feature].add_products(policy[feature].load(simd, at), products));
            products
        }))
    }

    #[inline(always)]
    fn embedding(&self, pattern: u16) -> &Embedding {
        &self.embeddings[usize::from(pattern) % EMBEDDINGS]
    }

    #[inline(always)]
    fn point(&self, board: &Board, cell: &SquareLines) -> PointInputs<'_> {
        PointInputs {
            embeddings: four!(|line| self.embedding(cell.patterns[line])),
            forbidden: if board.may_forbid(cell) { &self.forbidden } else { &[Channels::ZERO; 2] },
        }
    }
}

/// What an empty point's activations are made from.
#[derive(Clone, Copy)]
struct PointInputs<'a> {
    embeddings: [&'a Embedding; 4],
    /// Zero, unless renju may forbid the point.
    forbidden: &'a [Channels; 2],
}

impl PointInputs<'_> {
    /// One vector of an activation, before its ReLU.
    #[inline(always)]
    fn sum<V: Simd>(&self, simd: V, feature: usize, at: usize) -> Lanes<V> {
        let [a, b, c, d] = four!(|line| self.embeddings[line][feature].load(simd, at));
        (a + b) + (c + d) + self.forbidden[feature].load(simd, at)
    }
}
