//! The names along the edges of a board, whichever way round it is shown.

use takeback_rules::{
    grid::{Point, Size, column_name},
    symmetry::Symmetry,
};

pub struct AxisLabels {
    /// Left to right.
    pub bottom: Vec<String>,
    /// Top to bottom.
    pub left: Vec<String>,
}

impl AxisLabels {
    pub fn of(size: Size, orientation: Symmetry) -> Self {
        let shown_size = orientation.size(size);
        let name = |place, is_a_letter| {
            let square = orientation.inverse().apply(place, shown_size);
            if is_a_letter { column_name(square.x) } else { (square.y + 1).to_string() }
        };
        Self {
            bottom: (0..shown_size.width).map(|x| name(Point { x, y: 0 }, !orientation.swaps_axes())).collect(),
            left: (0..shown_size.height).rev().map(|y| name(Point { x: 0, y }, orientation.swaps_axes())).collect(),
        }
    }
}
