//! A board of four in a row in 64 bits. Each column has a bit for each square, from the bottom, and a spare one on top
//! that keeps lines from running into the next column.

use crate::score::{Score, win_at};
use takeback_rules::{
    grid::Size,
    row::{Position, Side},
};

/// The masks of a board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub width: u32,
    /// The bits from a square to its neighbour on the right.
    pub stride: u32,
    pub bottom: u64,
    pub squares: u64,
    /// The top row, and every second row below it.
    pub upper: u64,
}

impl Geometry {
    pub const MAX_WIDTH: usize = 12;
    pub const STANDARD: Self = Self::new(7, 6);

    const fn new(width: u32, height: u32) -> Self {
        let (stride, column) = (height + 1, (1 << height) - 1);
        let (mut bottom, mut x) = (0_u64, 0);
        while x < width {
            bottom |= 1 << (x * stride);
            x += 1;
        }
        let upper = column & (0x5555_5555 << ((height - 1) % 2));
        Self { width, stride, bottom, squares: bottom * column, upper: bottom * upper }
    }

    fn of(size: Size) -> Option<Self> {
        let (width, height) = (u32::from(size.width), u32::from(size.height));
        ((4..=Self::MAX_WIDTH as u32).contains(&width) && width * (height + 1) <= 64).then(|| Self::new(width, height))
    }

    /// The steps along a row and the two diagonals.
    #[inline(always)]
    pub fn sideways(self) -> [u32; 3] {
        [self.stride, self.stride - 1, self.stride + 1]
    }

    #[inline(always)]
    pub fn column(self, x: u32) -> u64 {
        ((1 << (self.stride - 1)) - 1) << (x * self.stride)
    }

    /// The lowest empty square of each column.
    #[inline(always)]
    pub fn playable(self, occupied: u64) -> u64 {
        (occupied + self.bottom) & self.squares
    }

    /// The squares that lie below all of these in their column. A column with none is included whole.
    #[inline(always)]
    pub fn below(self, squares: u64) -> u64 {
        let capped = squares | self.bottom << (self.stride - 1);
        (capped - self.bottom) & !capped
    }

    /// The empty squares that would complete a four of these discs.
    #[inline(always)]
    pub fn threats(self, discs: u64, occupied: u64) -> u64 {
        let along = |step: u32| {
            let (before, after) = (discs << step, discs >> step);
            (before & discs << (2 * step) & (discs << (3 * step) | after))
                | (after & discs >> (2 * step) & (discs >> (3 * step) | before))
        };
        let [across, falling, rising] = self.sideways();
        let upright = discs << 1 & discs << 2 & discs << 3;
        (upright | along(across) | along(falling) | along(rising)) & self.squares & !occupied
    }

    #[inline(always)]
    fn mirrored(self, bits: u64) -> u64 {
        let (mut image, column) = (0, (1 << self.stride) - 1);
        for x in 0..self.width {
            image |= (bits >> (x * self.stride) & column) << ((self.width - 1 - x) * self.stride);
        }
        image
    }
}

/// The first square of each four of these squares that runs in steps of `step`.
#[inline(always)]
pub fn fours(squares: u64, step: u32) -> u64 {
    let pairs = squares & squares >> step;
    pairs & pairs >> (2 * step)
}

/// The discs of a position, and the squares where each side would win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discs {
    pub mover: u64,
    pub occupied: u64,
    pub own_threats: u64,
    pub their_threats: u64,
}

impl Discs {
    #[inline(always)]
    pub fn after(self, square: u64, geometry: Geometry) -> Self {
        let occupied = self.occupied | square;
        Self {
            mover: self.mover ^ self.occupied,
            occupied,
            own_threats: self.their_threats & !square,
            their_threats: geometry.threats(self.mover | square, occupied),
        }
    }

    /// The moves that do not let the other side win at once.
    #[inline(always)]
    pub fn safe_moves(self, geometry: Geometry) -> u64 {
        let playable = geometry.playable(self.occupied);
        let blocks = playable & self.their_threats;
        let moves = match blocks {
            0 => playable,
            _ if blocks & (blocks - 1) == 0 => blocks,
            _ => 0,
        };
        moves & !(self.their_threats >> 1)
    }

    /// A number that no other position has: the mover's discs, under a bit on top of each column.
    #[inline(always)]
    pub fn key(self, geometry: Geometry) -> u64 {
        self.mover + self.occupied + geometry.bottom
    }

    /// The key that the position shares with its mirror image.
    #[inline(always)]
    pub fn symmetric_key(self, geometry: Geometry) -> u64 {
        self.key(geometry).min(geometry.mirrored(self.key(geometry)))
    }
}

/// A position of four in a row whose game is not over, unless the board is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitboard {
    pub(super) geometry: Geometry,
    pub(super) discs: Discs,
}

impl Bitboard {
    /// The empty 7x6 board.
    pub const START: Self =
        Self { geometry: Geometry::STANDARD, discs: Discs { mover: 0, occupied: 0, own_threats: 0, their_threats: 0 } };

    /// `None` for another run than four, a board that does not fit in 64 bits, or a game that is won.
    pub fn of(position: &Position) -> Option<Self> {
        let geometry = Geometry::of(position.size()).filter(|_| position.rules().run() == 4)?;
        let discs_of = |side: Side| -> u64 {
            let points = position.size().points().filter(|&point| position.side_at(point) == Some(side));
            points.map(|point| 1 << (u32::from(point.x) * geometry.stride + u32::from(point.y))).sum()
        };
        let (mover, other) = (discs_of(position.turn()), discs_of(!position.turn()));
        let occupied = mover | other;
        let (own_threats, their_threats) = (geometry.threats(mover, occupied), geometry.threats(other, occupied));
        let discs = Discs { mover, occupied, own_threats, their_threats };
        position.winner().is_none().then_some(Self { geometry, discs })
    }

    pub fn empty_squares(self) -> i32 {
        (self.geometry.squares ^ self.discs.occupied).count_ones() as i32
    }

    /// `None` on a board of another size.
    pub(super) fn discs_on_7x6(self) -> Option<i32> {
        (self.geometry == Geometry::STANDARD).then(|| self.discs.occupied.count_ones() as i32)
    }

    fn landing(self, column: u8) -> u64 {
        self.geometry.playable(self.discs.occupied) & self.geometry.column(column.into())
    }

    /// Whether a disc in this column makes four.
    pub fn wins_in(self, column: u8) -> bool {
        self.landing(column) & self.discs.own_threats != 0
    }

    /// `None` if the column is full, or the disc would end the game with a four.
    pub fn after(self, column: u8) -> Option<Self> {
        let square = Some(self.landing(column)).filter(|&square| square != 0 && !self.wins_in(column))?;
        Some(Self { discs: self.discs.after(square, self.geometry), ..self })
    }

    /// The columns with room: a win first, then a block, then from the centre outwards.
    pub fn columns(self) -> impl Iterator<Item = u8> {
        let Discs { own_threats, their_threats, .. } = self.discs;
        [own_threats, their_threats & !own_threats, !(own_threats | their_threats)].into_iter().flat_map(
            move |squares| {
                super::from_the_centre(self.geometry.width as u8)
                    .filter(move |&column| self.landing(column) & squares != 0)
            },
        )
    }

    /// The lowest of the [solver](super::ExactSolver)'s scores for a win within this many moves.
    pub(super) fn win_score(self, moves: u8) -> i32 {
        ((self.empty_squares() + 1) / 2 + 1 - i32::from(moves)).max(1)
    }

    /// The highest score for a loss within this many moves of the winner.
    pub(super) fn loss_score(self, moves: u8) -> i32 {
        -(self.empty_squares() / 2 + 1 - i32::from(moves)).max(1)
    }

    /// The solver's score on the engine's scale, which counts plies.
    pub(super) fn mate_score(self, score: i32) -> Score {
        match score {
            0 => 0,
            1.. => win_at(2 * (self.win_score(1) - score) as usize + 1),
            _ => -win_at(2 * (score - self.loss_score(1)) as usize + 2),
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        (0..self.geometry.width as u8).filter_map(move |column| self.after(column))
    }

    /// A number that only this position and its mirror image have, on a board of this size.
    pub fn key(self) -> u64 {
        self.discs.symmetric_key(self.geometry)
    }
}
