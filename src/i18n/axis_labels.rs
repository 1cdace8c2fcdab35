//! The names along the edges of a board, whichever way round it is shown.

use takeback_coach::Crop;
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
    /// `part` is the places on screen that are drawn.
    pub fn of(size: Size, orientation: Symmetry, part: Crop) -> Self {
        let shown_size = orientation.size(size);
        let name = |place, is_a_letter| {
            let square = orientation.inverse().apply(place, shown_size);
            if is_a_letter { column_name(square.x) } else { (square.y + 1).to_string() }
        };
        Self {
            bottom: (part.low.x..=part.high.x).map(|x| name(Point { x, y: 0 }, !orientation.swaps_axes())).collect(),
            left: (part.low.y..=part.high.y).rev().map(|y| name(Point { x: 0, y }, orientation.swaps_axes())).collect(),
        }
    }
}
