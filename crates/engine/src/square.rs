//! Squares as the engine indexes them, and bitboards of them.

use takeback_rules::grid::Point;

/// The engine lays every board in one corner of a square of this side.
pub(crate) const STRIDE: usize = 32;
pub(crate) const SQUARES: usize = STRIDE * STRIDE;

/// A [`Point`] as an index into the engine's 32x32 arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u16);

impl Square {
    /// "No move". This square lies off every board, and takes less room than an `Option`.
    pub(crate) const NONE: Self = Self(SQUARES as u16 - 1);

    pub(crate) fn new(x: usize, y: usize) -> Self {
        Self((y * STRIDE + x) as u16)
    }

    pub(crate) fn at_index(index: u16) -> Self {
        Self(index)
    }

    /// The remainder spares every look-up its bounds check.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % SQUARES
    }

    pub(crate) fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub(crate) fn y(self) -> usize {
        self.index() / STRIDE
    }

    pub fn point(self) -> Point {
        Point { x: self.x() as u8, y: self.y() as u8 }
    }

    /// The index of the square's line in a direction, and its place along that line.
    #[inline(always)]
    pub(crate) fn on_line(self, direction: usize) -> (usize, u32) {
        let (x, y) = (self.x(), self.y());
        let (line, at) = [(y, x), (x, y), (x + STRIDE - 1 - y, x), (x + y, x)][direction];
        (line, at as u32)
    }

    #[inline(always)]
    pub(crate) fn along(self, direction: usize, steps: i32) -> Self {
        const ROW: i32 = STRIDE as i32;
        Self((i32::from(self.0) + steps * [1, ROW, ROW + 1, 1 - ROW][direction]) as u16)
    }
}

impl From<Point> for Square {
    fn from(point: Point) -> Self {
        Self::new(point.x.into(), point.y.into())
    }
}

/// A bitboard. Iterating removes the squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareSet {
    rows: [u32; STRIDE],
    /// A bit for each row that is not empty.
    used: u32,
}

impl SquareSet {
    #[inline(always)]
    pub(crate) fn add_row(&mut self, y: usize, bits: u32) {
        self.rows[y % STRIDE] |= bits;
        self.used |= u32::from(bits != 0) << (y % STRIDE);
    }

    pub fn insert(&mut self, square: Square) {
        self.add_row(square.y(), 1 << square.x());
    }

    pub fn contains(&self, square: Square) -> bool {
        self.rows[square.y()] >> square.x() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.used == 0 {
            return None;
        }
        let y = self.used.trailing_zeros() as usize % STRIDE;
        let row = &mut self.rows[y];
        let x = row.trailing_zeros() as usize;
        *row &= *row - 1;
        self.used ^= u32::from(*row == 0) << y;
        Some(Square::new(x, y))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}
