//! The rule of four in a row: a disc falls to the lowest free square of its column.

use super::{Position, Refusal, Side};
use crate::grid::{NotationError, Point, half_width};

impl Position {
    pub fn has_gravity(&self) -> bool {
        self.rules().has_gravity()
    }

    /// The lowest free square of a column.
    pub fn landing(&self, x: u8) -> Option<Point> {
        let mut column = (0..self.size().height).map(|y| Point { x, y });
        column.find(|&point| self.size().contains(point) && self.stone(point).is_none())
    }

    /// Whether a disc would stay on this square. Without gravity it stays anywhere.
    pub fn is_supported(&self, Point { x, y }: Point) -> bool {
        !self.has_gravity() || y == 0 || self.stone(Point { x, y: y - 1 }).is_some()
    }

    /// The square that a player means by pointing at this one.
    pub fn square_for(&self, point: Point) -> Result<Point, Refusal> {
        if self.has_gravity() && !self.is_over() { self.landing(point.x).ok_or(Refusal::ColumnFull) } else { Ok(point) }
    }

    /// Reads a typed square. Under gravity, a column's letter or number stands for its bottom square.
    pub fn read_typed(&self, text: &str) -> Result<Point, NotationError> {
        let name = half_width(text).trim().to_ascii_lowercase();
        let number = match name.as_bytes() {
            [letter @ b'a'..=b'z'] => Some(i32::from(letter - b'a') + 1),
            _ => name.parse::<u16>().ok().map(i32::from),
        };
        match number.filter(|_| self.has_gravity()) {
            Some(number) => {
                self.size().step(Point::default(), number - 1, 0).ok_or(NotationError::Outside(name, self.size()))
            }
            None => self.size().read_typed(text),
        }
    }

    /// The side that gets this row as the board fills up, if each disc is answered on top of it. In a game on 7x6, the
    /// first side has the odd rows.
    pub fn owner_of_row(&self, y: u8) -> Side {
        let last_mover = if self.free_points() % 2 == 1 { self.turn() } else { !self.turn() };
        let is_upper = (self.size().height - y) % 2 == 1;
        if is_upper { last_mover } else { !last_mover }
    }

    pub(super) fn check_supported(&self, point: Point) -> Result<(), Refusal> {
        if self.is_supported(point) { Ok(()) } else { Err(Refusal::Floating(point)) }
    }
}
