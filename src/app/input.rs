//! What a player does to the board, by mouse, finger or keyboard.

use takeback_rules::grid::Point;

/// Each mode gives these a meaning of its own.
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
    /// The text in the move box has changed.
    Typing(String),
    /// The move box was submitted.
    Typed(String),
}

impl Input {
    /// Whether the input asks for a move, and does not only aim at one or finish a gesture.
    pub fn is_move(&self) -> bool {
        !matches!(self, Self::Press(_) | Self::Typing(_) | Self::Hold(_, Hold::Released | Hold::Abandoned))
    }
}

/// A long press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Begun,
    Released,
    /// The press was the slow start of a pan or a pinch after all.
    Abandoned,
}
