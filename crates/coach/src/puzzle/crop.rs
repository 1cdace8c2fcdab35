//! The part of the board that a puzzle is shown on.

use takeback_rules::{
    grid::{Point, Size},
    symmetry::Symmetry,
};

/// A rectangle of squares, by its bottom left and top right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    pub low: Point,
    pub high: Point,
}

impl Crop {
    /// Enough empty lines around the stones for most solutions.
    pub const USUAL_MARGIN: u8 = 2;

    pub fn whole(size: Size) -> Self {
        Self { low: Point::default(), high: Point { x: size.width - 1, y: size.height - 1 } }
    }

    /// A square with at least `margin` lines on every side of the stones, as far as the board has them. It is centred
    /// on the stones, so its place says nothing of the answer.
    pub fn around(stones: &[Point], margin: u8, size: Size) -> Self {
        let Some(&first) = stones.first() else { return Self::whole(size) };
        let Self { low, high } = Self::at(first).including(stones.iter().copied());
        let with_margin = |low: u8, high: u8, side: u8| {
            let first = low.saturating_sub(margin);
            (first, high.saturating_add(margin).min(side - 1) - first + 1, side)
        };
        let (across, up) = (with_margin(low.x, high.x, size.width), with_margin(low.y, high.y, size.height));
        let squared = |(first, length, side): (u8, u8, u8)| {
            let wanted = across.1.max(up.1).min(side);
            let first = first.saturating_sub((wanted - length) / 2).min(side - wanted);
            (first, first + wanted - 1)
        };
        let ((left, right), (bottom, top)) = (squared(across), squared(up));
        Self { low: Point { x: left, y: bottom }, high: Point { x: right, y: top } }
    }

    fn at(point: Point) -> Self {
        Self { low: point, high: point }
    }

    /// The smallest rectangle that holds this one and the points.
    pub fn including(self, points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(self, |Self { low, high }, Point { x, y }| Self {
            low: Point { x: low.x.min(x), y: low.y.min(y) },
            high: Point { x: high.x.max(x), y: high.y.max(y) },
        })
    }

    /// Where the rectangle lies once a board of this size is turned or mirrored.
    pub fn oriented(self, orientation: Symmetry, size: Size) -> Self {
        Self::at(orientation.apply(self.low, size)).including([orientation.apply(self.high, size)])
    }

    pub fn size(self) -> Size {
        Size::new(self.high.x - self.low.x + 1, self.high.y - self.low.y + 1)
    }

    pub fn centre(self) -> Point {
        let Point { x, y } = self.size().centre();
        Point { x: self.low.x + x, y: self.low.y + y }
    }

    pub fn contains(self, point: Point) -> bool {
        self.including([point]) == self
    }
}
