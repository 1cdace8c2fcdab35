//! What a player can do on their turn.

use super::Side;
use crate::grid::{NotationError, Point, excerpt};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A move is saved as text, so that a new kind of move needs only a new word and not a new format.
///
/// ```
/// use takeback_rules::row::{Move, Side};
/// assert_eq!("white".parse(), Ok(Move::Choose(Side::Second)));
/// assert_eq!(Move::Offer("j10".parse()?).to_string(), "offer-j10");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub enum Move {
    /// `h8`: a stone.
    Place(Point),
    /// `pass`: the turn goes to the other side.
    Pass,
    /// `black` or `white`: the player who may swap takes this side.
    Choose(Side),
    /// `two`: in Swap2, the player will place two more stones, and leave the choice to the other.
    PlaceTwo,
    /// `declare-3`: how many fifth moves will be offered.
    Declare(u8),
    /// `offer-h8`: one of the fifth moves that black offers. An offer places no stone.
    Offer(Point),
    /// `keep-h8`: the offer that white keeps, which becomes black's stone.
    Keep(Point),
}

impl Move {
    /// The square that the move names, if any.
    pub fn square(self) -> Option<Point> {
        if let Self::Offer(point) = self { Some(point) } else { self.stone() }
    }

    /// The square on which the move puts a stone, if any.
    pub fn stone(self) -> Option<Point> {
        if let Self::Place(point) | Self::Keep(point) = self { Some(point) } else { None }
    }

    /// Whether the move gives the turn to the other side, as a stone or a pass does and a choice does not.
    pub fn ends_turn(self) -> bool {
        self == Self::Pass || self.stone().is_some()
    }

    /// The same move in a game with no opening rule: a stone or a pass. A choice has no such form.
    pub fn as_turn(self) -> Option<Self> {
        self.ends_turn().then(|| self.stone().map_or(Self::Pass, Self::Place))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Choose(Side::First) => f.write_str("black"),
            Self::Choose(Side::Second) => f.write_str("white"),
            Self::PlaceTwo => f.write_str("two"),
            Self::Declare(count) => write!(f, "declare-{count}"),
            Self::Offer(point) => write!(f, "offer-{point}"),
            Self::Keep(point) => write!(f, "keep-{point}"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (word, rest) = text.split_once(['-', ' ']).unwrap_or((text, ""));
        let parsed = match (word.to_ascii_lowercase().as_str(), rest) {
            ("pass", "") => Some(Self::Pass),
            ("black", "") => Some(Self::Choose(Side::First)),
            ("white", "") => Some(Self::Choose(Side::Second)),
            ("two", "") => Some(Self::PlaceTwo),
            ("declare", count) => count.parse().ok().map(Self::Declare),
            ("offer", square) => square.parse().ok().map(Self::Offer),
            ("keep", square) => square.parse().ok().map(Self::Keep),
            _ => text.parse().ok().map(Self::Place),
        };
        parsed.ok_or_else(|| NotationError::NotASquare(excerpt(text)))
    }
}
