//! The names along the edges of a board, whichever way round it is shown.

use takeback_rules::{
    grid::{Point, Size, column_name},
    symmetry::Symmetry,
};

pub struct Edges {
    /// From the left.
    pub foot: Vec<String>,
    /// From the top.
    pub side: Vec<String>,
}

impl Edges {
    pub fn of(size: Size, orientation: Symmetry) -> Self {
        let seen = orientation.size(size);
        let name = |place, is_a_letter| {
            let square = orientation.inverse().apply(place, seen);
            if is_a_letter { column_name(square.x) } else { (square.y + 1).to_string() }
        };
        Self {
            foot: (0..seen.width).map(|x| name(Point { x, y: 0 }, !orientation.swaps_axes())).collect(),
            side: (0..seen.height).rev().map(|y| name(Point { x: 0, y }, orientation.swaps_axes())).collect(),
        }
    }
}
