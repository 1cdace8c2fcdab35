//! The eight ways to turn and mirror a board.

use crate::grid::{Point, Size};

/// The smallest board on which all eight symmetries differ.
const PROBE_BOARD: Size = Size::new(3, 2);

/// A rotation or a reflection. Turns are clockwise, as the player sees the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Symmetry {
    #[default]
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    MirrorLeftRight,
    MirrorTopBottom,
    /// The reflection in the diagonal through a1.
    MirrorDiagonal,
    MirrorAntidiagonal,
}

impl Symmetry {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The symmetries that map a board onto itself: eight for a square, four for an oblong. The identity is first.
    pub fn of_board(size: Size) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |symmetry| symmetry.size(size) == size)
    }

    /// A board's size after the symmetry, which may swap its width and height.
    pub fn size(self, size: Size) -> Size {
        match self {
            Self::Identity | Self::HalfTurn | Self::MirrorLeftRight | Self::MirrorTopBottom => size,
            _ => Size::new(size.height, size.width),
        }
    }

    /// Where a point of a board of this size goes. The point must be on the board.
    pub fn apply(self, Point { x, y }: Point, size: Size) -> Point {
        let from_right = size.width - 1 - x;
        let from_top = size.height - 1 - y;
        let (x, y) = match self {
            Self::Identity => (x, y),
            Self::QuarterTurn => (y, from_right),
            Self::HalfTurn => (from_right, from_top),
            Self::ThreeQuarterTurn => (from_top, x),
            Self::MirrorLeftRight => (from_right, y),
            Self::MirrorTopBottom => (x, from_top),
            Self::MirrorDiagonal => (y, x),
            Self::MirrorAntidiagonal => (from_top, from_right),
        };
        Point { x, y }
    }

    pub fn swaps_axes(self) -> bool {
        self.size(PROBE_BOARD) != PROBE_BOARD
    }

    /// Applies the symmetry to an offset, given in squares to the right and up.
    pub fn apply_to_step(self, right: i32, up: i32) -> (i32, i32) {
        let image = |x, y| self.apply(Point { x, y }, PROBE_BOARD);
        let (origin, across, upward) = (image(0, 0), image(1, 0), image(0, 1));
        let along = |axis: fn(Point) -> u8| {
            let from_origin = |point| i32::from(axis(point)) - i32::from(axis(origin));
            right * from_origin(across) + up * from_origin(upward)
        };
        (along(|point| point.x), along(|point| point.y))
    }

    /// The composition: this symmetry, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        // No two symmetries map the offset (1, 2) alike, so its image identifies the composition.
        let (right, up) = self.apply_to_step(1, 2);
        let image = next.apply_to_step(right, up);
        Self::ALL.iter().copied().find(|composed| composed.apply_to_step(1, 2) == image).unwrap_or_default()
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn the_eight_differ_and_each_has_an_inverse() {
        let (size, point) = (Size::new(15, 9), Point { x: 1, y: 2 });
        let images: HashSet<Point> = Symmetry::ALL.iter().map(|symmetry| symmetry.apply(point, size)).collect();
        assert_eq!((images.len(), Symmetry::of_board(size).count()), (8, 4));
        for symmetry in Symmetry::ALL {
            assert_eq!(symmetry.inverse().apply(symmetry.apply(point, size), symmetry.size(size)), point);
        }
        assert_eq!(Symmetry::QuarterTurn.apply(Point { x: 0, y: 0 }, Size::new(3, 3)).to_string(), "a3");
    }

    #[test]
    fn two_in_a_row_are_a_third_and_steps_follow_their_points() {
        let (size, from, to) = (Size::new(15, 9), Point { x: 1, y: 2 }, Point { x: 4, y: 1 });
        for &first in Symmetry::ALL {
            for &next in Symmetry::ALL {
                assert_eq!(first.then(next).apply(from, size), next.apply(first.apply(from, size), first.size(size)));
            }
            let (right, up) = first.apply_to_step(3, -1);
            assert_eq!(first.size(size).step(first.apply(from, size), right, up), Some(first.apply(to, size)));
        }
    }
}
