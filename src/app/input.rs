//! What a player does to the board.

use takeback_rules::grid::Point;

/// What was done to the board. Each mode gives it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A click on a square, or Enter on it.
    Click(Point),
    /// A tap on a minefield, or on a square that is too small to trust.
    Tap(Point),
    Hold(Point, Hold),
    RightClick(Point),
    /// The middle button, or both.
    Chord(Point),
    /// The square that is held down.
    Press(Option<Point>),
    Typing(String),
    Typed(String),
}

impl Input {
    /// Whether it asks for a move, and does not only aim at one or finish a gesture.
    pub fn is_a_move(&self) -> bool {
        !matches!(self, Self::Press(_) | Self::Typing(_) | Self::Hold(_, Hold::Released | Hold::Abandoned))
    }
}

/// A long press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Begun,
    Released,
    /// It was the slow start of a pan or a pinch after all.
    Abandoned,
}
