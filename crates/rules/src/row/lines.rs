//! The lines on which a game can be won.

use crate::grid::{Point, Size};

/// The four directions of a line, as offsets: across, up, and the two diagonals.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A straight stretch of squares, as long as the run that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinLine {
    start: Point,
    step: (i8, i8),
    run: u8,
}

impl WinLine {
    fn offset(self, steps: i32) -> (i32, i32) {
        let along = |start: u8, step: i8| i32::from(start) + steps * i32::from(step);
        (along(self.start.x, self.step.0), along(self.start.y, self.step.1))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.run).map(move |n| self.offset(n.into())).map(|(x, y)| Point { x: x as u8, y: y as u8 })
    }

    /// The line one square further along, if the board has room for it.
    pub(super) fn shifted(self, size: Size) -> Option<Self> {
        self.ends(size)[1].and(self.points().nth(1)).map(|start| Self { start, ..self })
    }

    /// The squares just before and just after the line, where the board has them.
    pub fn ends(self, size: Size) -> [Option<Point>; 2] {
        [-1, self.run.into()].map(|n| self.offset(n)).map(|(x, y)| size.at(x, y))
    }
}

/// Every line of `run` squares on a board.
///
/// ```
/// use takeback_rules::row::win_lines;
/// assert_eq!(win_lines(3, 3, 3).len(), 8);
/// assert_eq!(win_lines(15, 15, 5).len(), 572);
/// ```
pub fn win_lines(width: u8, height: u8, run: u8) -> Vec<WinLine> {
    let size = Size::new(width, height);
    // A single square is the same line in every direction.
    let directions = match run {
        0 => &[][..],
        1 => &DIRECTIONS[..1],
        _ => &DIRECTIONS,
    };
    let steps_to_end = i32::from(run) - 1;
    let mut lines = Vec::new();
    for start in size.points() {
        for &(dx, dy) in directions {
            if size.step(start, dx * steps_to_end, dy * steps_to_end).is_some() {
                lines.push(WinLine { start, step: (dx as i8, dy as i8), run });
            }
        }
    }
    lines
}
