//! How large a board is, how it is dealt, and where its mines lie.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::RangeInclusive, rc::Rc, str::FromStr};
use takeback_rules::{
    grid::{Point, Size, excerpt},
    keywords,
};

/// What the dealer guarantees of the first click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Deal {
    /// An opening, from which logic alone clears the board.
    #[default]
    NoGuess,
    /// Neither the square nor its neighbours are mines.
    Opening,
    /// The square is no mine.
    Safe,
}

keywords!(Deal, "deal");

/// The hardest logic that a board without guesses needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    /// One number at a time.
    Easy,
    /// Two numbers together.
    Medium,
    /// A longer chain, or the count of mines.
    Hard,
}

keywords!(Difficulty, "difficulty");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FieldError {
    #[error("The size {0} cannot be played: each side must be from 2 to 100.")]
    Size(Size),
    #[error("{mines} mines do not suit a {size} board with the {deal} deal, which takes from 1 to {most}.")]
    Mines { mines: usize, size: Size, deal: Deal, most: usize },
    #[error("A {0} board has no room for mines beside an opening. Use the safe deal.")]
    NoRoom(Size),
    #[error("The layout “{0}” is not hexadecimal.")]
    NotHex(String),
    #[error("The layout has {found} digits, but a {size} board needs {needed}.")]
    Length { found: usize, needed: usize, size: Size },
    #[error("The layout has a mine outside the {0} board.")]
    Outside(Size),
    #[error("The layout needs at least one mine and one safe square.")]
    OneSided,
}

/// Why a text is not a [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseFieldError {
    #[error("“{0}” does not describe a board.")]
    Malformed(String),
    #[error(transparent)]
    Invalid(FieldError),
}

/// A size, a number of mines and a deal that fit together. As text: `30x16 99 no-guess`, and then its
/// difficulty if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Field {
    size: Size,
    mines: usize,
    deal: Deal,
    difficulty: Option<Difficulty>,
}

impl Field {
    pub const SIDES: RangeInclusive<u8> = 2..=100;
    pub const USUAL: Self = Self::preset(10, 10, 10);
    pub const BEGINNER: Self = Self::preset(9, 9, 10);
    pub const INTERMEDIATE: Self = Self::preset(16, 16, 40);
    pub const EXPERT: Self = Self::preset(30, 16, 99);

    const fn preset(width: u8, height: u8, mines: usize) -> Self {
        Self { size: Size::new(width, height), mines, deal: Deal::NoGuess, difficulty: None }
    }

    pub fn new(size: Size, mines: usize, deal: Deal) -> Result<Self, FieldError> {
        match Self::max_mines(Self::check_size(size)?, deal) {
            0 => Err(FieldError::NoRoom(size)),
            most if !(1..=most).contains(&mines) => Err(FieldError::Mines { mines, size, deal, most }),
            _ => Ok(Self { size, mines, deal, difficulty: None }),
        }
    }

    pub fn check_size(size: Size) -> Result<Size, FieldError> {
        if Self::SIDES.contains(&size.width) && Self::SIDES.contains(&size.height) {
            Ok(size)
        } else {
            Err(FieldError::Size(size))
        }
    }

    pub fn max_mines(size: Size, deal: Deal) -> usize {
        let kept_clear = if deal == Deal::Safe { 1 } else { usize::from(size.width.min(3) * size.height.min(3)) };
        size.area().saturating_sub(kept_clear)
    }

    /// The same board with another deal, if it has room for that.
    pub fn dealt_as(self, deal: Deal) -> Self {
        Self::new(self.size, self.mines, deal).unwrap_or(self)
    }

    /// Sets the difficulty, which only a board without guesses has. With `None`, a board may need any logic.
    pub fn with_difficulty(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty: difficulty.filter(|_| self.deal == Deal::NoGuess), ..self }
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    pub fn deal(self) -> Deal {
        self.deal
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.size, self.mines, self.deal)?;
        self.difficulty.map_or(Ok(()), |difficulty| write!(f, " {difficulty}"))
    }
}

impl FromStr for Field {
    type Err = ParseFieldError;

    fn from_str(text: &str) -> Result<Self, ParseFieldError> {
        let mut words = text.trim_end().splitn(4, ' ');
        let mut read = || {
            let field =
                Self::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let difficulty = words.next().map(str::parse).transpose().ok()?;
            Some(field.map(|field| field.with_difficulty(difficulty)).map_err(ParseFieldError::Invalid))
        };
        read().unwrap_or_else(|| Err(ParseFieldError::Malformed(excerpt(text))))
    }
}

/// Where the mines are. As text it is its size and its hexadecimal form: `4x3 900`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Layout {
    size: Size,
    /// Whether each square is a mine, in reading order.
    mined: Rc<[bool]>,
}

impl Layout {
    /// `mined` is asked about each square in reading order.
    pub fn new(size: Size, mined: impl FnMut(Point) -> bool) -> Result<Self, FieldError> {
        let layout = Self { size, mined: Field::check_size(size)?.points().map(mined).collect() };
        if layout.mined.contains(&true) && layout.mined.contains(&false) {
            Ok(layout)
        } else {
            Err(FieldError::OneSided)
        }
    }

    /// Reads one bit a square, in reading order, high bit first.
    pub fn from_hex(size: Size, hex: &str) -> Result<Self, FieldError> {
        let needed = Field::check_size(size)?.area().div_ceil(4);
        let digits: Vec<u32> = hex
            .chars()
            .map(|digit| digit.to_digit(16))
            .collect::<Option<_>>()
            .ok_or_else(|| FieldError::NotHex(excerpt(hex)))?;
        if digits.len() != needed {
            return Err(FieldError::Length { found: digits.len(), needed, size });
        }
        let bit = |index: usize| digits[index / 4] >> (3 - index % 4) & 1 == 1;
        if (size.area()..4 * needed).any(bit) {
            return Err(FieldError::Outside(size));
        }
        Self::new(size, |point| bit(size.index(point)))
    }

    pub fn to_hex(&self) -> String {
        let digit = |bits: &[bool]| bits.iter().zip([8, 4, 2, 1]).map(|(&bit, value)| u32::from(bit) * value).sum();
        self.mined.chunks(4).filter_map(|bits| char::from_digit(digit(bits), 16)).collect()
    }

    /// The rows from the top, with `*` for a mine and `.` for a safe square.
    pub fn rows(&self) -> Vec<String> {
        self.mined
            .chunks(self.size.width.into())
            .map(|row| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect())
            .collect()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The field of a board that is fixed, and so promises nothing of the first click.
    pub fn field(&self) -> Field {
        Field { size: self.size, mines: self.mines().count(), deal: Deal::Safe, difficulty: None }
    }

    pub fn is_mine(&self, point: Point) -> bool {
        self.mined[self.size.index(point)]
    }

    pub fn mines(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.is_mine(point))
    }

    /// How many of a square's neighbours are mines.
    pub fn number(&self, point: Point) -> u8 {
        self.size.neighbours(point).filter(|&near| self.is_mine(near)).count() as u8
    }

    /// Opens `start` and spreads from every zero. `open` tells whether it opened a square just now.
    pub fn flood(&self, start: Point, mut open: impl FnMut(Point) -> bool) {
        let mut waiting = vec![start];
        while let Some(point) = waiting.pop() {
            if open(point) && !self.is_mine(point) && self.number(point) == 0 {
                waiting.extend(self.size.neighbours(point));
            }
        }
    }

    /// 3BV: the fewest clicks that clear the board without chording.
    pub fn bbbv(&self) -> usize {
        self.bbbv_where(|_| true)
    }

    /// The part of the 3BV whose clicks fall on squares that are `done`.
    pub fn bbbv_where(&self, done: impl Fn(Point) -> bool) -> usize {
        let mut opened = vec![false; self.size.area()];
        let mut clicks = 0;
        let safe = || self.size.points().filter(|&point| !self.is_mine(point));
        for point in safe().filter(|&point| self.number(point) == 0).chain(safe()) {
            clicks += usize::from(!opened[self.size.index(point)] && done(point));
            self.flood(point, |at| !std::mem::replace(&mut opened[self.size.index(at)], true));
        }
        clicks
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.size, self.to_hex())
    }
}

impl FromStr for Layout {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        let (size, hex) = text
            .split_once(' ')
            .and_then(|(size, hex)| Some((size.parse().ok()?, hex)))
            .ok_or_else(|| FieldError::NotHex(excerpt(text)))?;
        Self::from_hex(size, hex)
    }
}
