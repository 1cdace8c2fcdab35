//! The pools of the spatial layer: which lines and regions a point lies in.

use crate::square::{SQUARES, STRIDE, Square};
use takeback_rules::grid::Size;

/// A region is a square of this side.
pub const REGION_SIDE: usize = 4;

/// The numbers of one point's pools.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct PointPools {
    /// The lines, in the order of the point's patterns.
    pub lines: [u8; 4],
    /// Regions tile the board twice. The second tiling is shifted by half a region, so that it joins most neighbours
    /// that the first one parts.
    pub regions: [u8; 2],
}

/// Numbers the lines and the regions outwards from one corner, so that every board has the first few of each.
pub struct Pools {
    by_square: Box<[PointPools; SQUARES]>,
    /// By the board's longer side, less one: how many lines and how many regions it has.
    counts: [(usize, usize); STRIDE],
}

/// Numbers pools in the order in which they are first met.
struct Numbering {
    numbers: [[Option<u8>; 4 * STRIDE]; 4],
    count: u8,
}

impl Numbering {
    const EMPTY: Self = Self { numbers: [[None; _]; _], count: 0 };

    fn number(&mut self, kind: usize, key: usize) -> u8 {
        *self.numbers[kind][key].get_or_insert_with(|| {
            self.count += 1;
            self.count - 1
        })
    }
}

impl Default for Pools {
    fn default() -> Self {
        const IN_ROW: usize = STRIDE / REGION_SIDE + 1;
        let (mut lines, mut regions) = (Numbering::EMPTY, Numbering::EMPTY);
        let mut by_square = Box::new([PointPools::default(); SQUARES]);
        let counts = std::array::from_fn(|edge| {
            for (x, y) in (0..=edge).flat_map(|along| [(along, edge), (edge, along)]) {
                let square = Square::new(x, y);
                let region = |shift: usize| (y + shift) / REGION_SIDE * IN_ROW + (x + shift) / REGION_SIDE;
                by_square[square.index()] = PointPools {
                    lines: [0, 1, 2, 3].map(|direction| lines.number(direction, square.on_line(direction).0)),
                    regions: [0, 1].map(|tiling| regions.number(tiling, region(tiling * REGION_SIDE / 2))),
                };
            }
            (lines.count.into(), regions.count.into())
        });
        Self { by_square, counts }
    }
}

impl Pools {
    /// How many lines and how many regions cover a board.
    pub fn counts(&self, size: Size) -> (usize, usize) {
        self.counts[usize::from(size.width.max(size.height)) - 1]
    }

    #[inline(always)]
    pub fn of(&self, square: Square) -> &PointPools {
        &self.by_square[square.index()]
    }
}
