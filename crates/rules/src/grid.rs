//! Board sizes, the points on a board, and their notation.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A square's coordinates, from zero at the bottom left: `a1` is (0, 0).
///
/// ```
/// use takeback_rules::grid::Point;
/// assert_eq!("H8".parse(), Ok(Point { x: 7, y: 7 }));
/// assert_eq!(Point { x: 26, y: 0 }.to_string(), "aa1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

/// A board's width and height, in squares. As text: `15x15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

/// Why a text could not be read as a square or a size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NotationError {
    #[error("“{0}” is not a square. Write its column letter, then its row number, like c3.")]
    NotASquare(String),
    #[error("“{0}” is not a board size. Write it like 15x15.")]
    NotASize(String),
    #[error("The size {0} is too large for any board.")]
    HugeSize(String),
    #[error("{0} is outside the {1} board.")]
    Outside(String, Size),
    /// A row and a column were typed as numbers, counted from 1 at the top left.
    #[error("Row {row}, column {column} is outside the {size} board.")]
    RowAndColumnOutside { row: u16, column: u16, size: Size },
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let mut shown: String = text.chars().take(MAX_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(MAX_CHARS).is_some() {
        shown.push('…');
    }
    shown
}

/// A column's letters: `a` to `z`, then `aa`, `ab` and so on.
pub fn column_name(x: u8) -> String {
    let letter = |n: u8| char::from(b'a' + n);
    (x / 26).checked_sub(1).map(letter).into_iter().chain([letter(x % 26)]).collect()
}

impl Size {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn longer_side(self) -> u8 {
        self.width.max(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point at these coordinates, if the board has one.
    pub fn at(self, x: i32, y: i32) -> Option<Point> {
        let point = Point { x: x.try_into().ok()?, y: y.try_into().ok()? };
        self.contains(point).then_some(point)
    }

    /// Like [`Size::at`], with rows counted down from the top, as most files count them.
    pub fn at_from_top(self, x: i32, row: i32) -> Option<Point> {
        self.at(x, (i32::from(self.height) - 1).checked_sub(row)?)
    }

    /// A point's row, counted from zero at the top.
    pub fn row_from_top(self, point: Point) -> u8 {
        self.height - 1 - point.y
    }

    pub fn centre(self) -> Point {
        Point { x: self.width / 2, y: self.height / 2 }
    }

    /// A point's index in reading order: top row first, left to right.
    pub fn index(self, point: Point) -> usize {
        usize::from(self.row_from_top(point)) * usize::from(self.width) + usize::from(point.x)
    }

    /// The inverse of [`Size::index`].
    pub fn point(self, index: usize) -> Point {
        let width = usize::from(self.width);
        Point { x: (index % width) as u8, y: self.height - 1 - (index / width) as u8 }
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).rev().flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// The point at this offset from `from`, if the board has one.
    pub fn step(self, from: Point, dx: i32, dy: i32) -> Option<Point> {
        self.at(i32::from(from.x) + dx, i32::from(from.y) + dy)
    }

    /// The up to eight points that touch `point`.
    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        const OFFSETS: [(i32, i32); 8] = [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)];
        OFFSETS.into_iter().filter_map(move |(dx, dy)| self.step(point, dx, dy))
    }

    /// Reads a square as a player types it: `h8`, or a row and a column from 1 at the top left, `2 3`.
    pub fn read_typed(self, text: &str) -> Result<Point, NotationError> {
        let normalized = half_width(text);
        let text = normalized.trim();
        let words: Vec<&str> = text.split([' ', '\t', ',', '、']).filter(|word| !word.is_empty()).collect();
        if let [row, column] = words[..]
            && let (Ok(row), Ok(column)) = (row.parse::<u16>(), column.parse::<u16>())
        {
            let point = self.at_from_top(i32::from(column) - 1, i32::from(row) - 1);
            return point.ok_or(NotationError::RowAndColumnOutside { row, column, size: self });
        }
        let (x, y) = coordinates(&words.concat()).ok_or_else(|| NotationError::NotASquare(excerpt(text)))?;
        self.at(x, y).ok_or_else(|| NotationError::Outside(text.to_ascii_lowercase(), self))
    }
}

/// Turns the full-width characters of East Asian keyboards into ASCII: `ｈ８` becomes `h8`.
pub fn half_width(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    let to_half_width = |symbol| match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '\u{3000}' => ' ',
        _ => symbol,
    };
    text.chars().map(to_half_width).collect()
}

/// The coordinates that a square's name stands for, whether or not any board has them.
pub fn coordinates(name: &str) -> Option<(i32, i32)> {
    let (letters, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
    if !(1..=2).contains(&letters.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let column = letters.bytes().fold(0, |sum, letter| sum * 26 + i32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some((column - 1, i32::from(digits.parse::<u16>().ok()?) - 1))
}

/// The squares' names with spaces between them: "d4 e4 f4".
pub fn join_squares(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_name(self.x), u32::from(self.y) + 1)
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Self, NotationError> {
        coordinates(&half_width(name))
            .and_then(|(x, y)| Size::new(u8::MAX, u8::MAX).at(x, y))
            .ok_or_else(|| NotationError::NotASquare(excerpt(name)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = NotationError;

    /// Reads `WxH`, or one number for a square board.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let normalized = half_width(text);
        let (width, height) = normalized.split_once(['x', 'X', '×']).unwrap_or((&normalized, &normalized));
        let side = |digits: &str| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(NotationError::NotASize(excerpt(text)));
            }
            digits.parse().map_err(|_| NotationError::HugeSize(excerpt(text)))
        };
        Ok(Self::new(side(width.trim())?, side(height.trim())?))
    }
}
