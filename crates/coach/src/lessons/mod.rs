//! Short lessons, each a few positions with one move to find.
//!
//! The answers are data, so judging a try needs no engine. The tests prove them with the solvers.

mod mines;
mod row;
mod tip;
mod topic;

use super::Shape;
pub use mines::{MinesAim, MinesExercise};
pub use row::{RowAim, RowExercise};
use takeback_rules::grid::Point;
pub use tip::Tip;
pub use topic::Topic;

/// A lesson's positions, in order. There is at least one.
#[derive(Clone, Debug)]
pub enum Exercises {
    Row(Vec<RowExercise>),
    Mines(Vec<MinesExercise>),
}

impl Exercises {
    pub fn count(&self) -> usize {
        match self {
            Self::Row(all) => all.len(),
            Self::Mines(all) => all.len(),
        }
    }
}

impl Topic {
    pub fn exercises(self) -> Exercises {
        if self.is_minesweeper() {
            Exercises::Mines(mines::exercises(self))
        } else {
            Exercises::Row(row::exercises(self))
        }
    }
}

/// The reply to a try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    /// The board does not show the position that the answer is to be played in.
    TakeBackFirst,
    /// The rules refuse the move.
    Refused(Point),
    /// The move makes this shape, which does not meet the aim.
    Makes(Point, Shape),
    /// The move leaves these stones of the other side standing as a four or an open three.
    Leaves(Shape, Vec<Point>),
    /// The move leaves no four or open three, but the other side still has a forced win.
    StillLoses(Point),
    NotForbidden(Point),
    NoThreatOnOwnRow(Point),
    NotProvedSafe(Point),
    NotProvedMine(Point),
    /// The number lacks its flags, or has nothing left to open.
    NoChord(Point),
    /// The move is of another kind than this aim asks for.
    OtherKindOfMove(MinesAim),
}

impl Feedback {
    /// Whether the try loses, but not to the very next move.
    pub fn loses_slowly(&self) -> bool {
        matches!(self, Self::StillLoses(_) | Self::Leaves(Shape::OpenThree, _))
    }
}

/// The squares of a lesson's own text, which the tests hold to be well formed.
fn squares(text: &str) -> Vec<Point> {
    text.split_whitespace().filter_map(|square| square.parse().ok()).collect()
}
