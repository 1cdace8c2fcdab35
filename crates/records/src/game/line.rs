//! A line of a game, by its moves, so that it means the same in every copy of the game.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, rc::Rc, str::FromStr};
use takeback_rules::{
    grid::NotationError,
    history::{History, NodeId},
    move_string::{line_string, read_line},
    row::{Move, Position},
};

#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Line(Rc<[Move]>);

impl Line {
    pub fn to(history: &History<Position>, end: NodeId) -> Self {
        Self(history.moves_to(end).into_iter().copied().collect())
    }

    /// The line's last position. If a move of it was deleted, the error has the position before that move.
    pub fn end_in(&self, history: &History<Position>) -> Result<NodeId, NodeId> {
        self.0.iter().try_fold(NodeId::START, |id, played| history.child_by(id, played).ok_or(id))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&line_string(&self.0))
    }
}

impl FromStr for Line {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_line(text).map(|moves| Self(moves.into()))
    }
}
