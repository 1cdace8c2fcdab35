//! What a player can see. The solvers get nothing else.

use super::Field;
use serde::{Deserialize, Serialize};
use takeback_rules::grid::{Point, Size};

/// The open numbers and the total of mines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Rows", try_from = "Rows")]
pub struct View {
    pub(super) size: Size,
    pub(super) mines: usize,
    /// Each square's number, in reading order. `None` where covered.
    pub(super) numbers: Vec<Option<u8>>,
}

#[derive(Serialize, Deserialize)]
struct Rows {
    mines: usize,
    rows: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ViewError {
    #[error("The rows must be equally long, and each side from 1 to 100.")]
    Shape,
    #[error("“{0}” is not a square: use 0 to 8, or ? for a covered one.")]
    Symbol(char),
}

impl View {
    /// Reads rows from the top, with `?` for a covered square.
    pub fn from_rows(mines: usize, rows: &[impl AsRef<str>]) -> Result<Self, ViewError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let fits = |side: usize| (1..=(*Field::SIDES.end()).into()).contains(&side);
        if !fits(width) || !fits(rows.len()) || rows.iter().any(|row| row.as_ref().chars().count() != width) {
            return Err(ViewError::Shape);
        }
        let numbers = rows.iter().flat_map(|row| row.as_ref().chars()).map(|symbol| match symbol {
            '?' => Ok(None),
            '0'..='8' => Ok(Some(symbol as u8 - b'0')),
            _ => Err(ViewError::Symbol(symbol)),
        });
        Ok(Self { size: Size::new(width as u8, rows.len() as u8), mines, numbers: numbers.collect::<Result<_, _>>()? })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn number(&self, point: Point) -> Option<u8> {
        self.numbers[self.size.index(point)]
    }

    /// The neighbours of a square, all by their places in reading order.
    pub(super) fn around(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        size.neighbours(size.point(square)).map(move |near| size.index(near))
    }
}

impl From<View> for Rows {
    fn from(view: View) -> Self {
        let symbol = |number: &Option<u8>| number.map_or('?', |number| char::from(b'0' + number));
        Self {
            mines: view.mines,
            rows: view.numbers.chunks(view.size.width.into()).map(|row| row.iter().map(symbol).collect()).collect(),
        }
    }
}

impl TryFrom<Rows> for View {
    type Error = ViewError;

    fn try_from(Rows { mines, rows }: Rows) -> Result<Self, ViewError> {
        Self::from_rows(mines, &rows)
    }
}
