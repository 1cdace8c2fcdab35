//! Why a move may not be made.

use super::{Foul, Move, RequiredAction, Zone};
use crate::grid::{Point, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("{0} is outside the {1} board.")]
    Outside(Point, Size),
    #[error("{0} is already taken.")]
    Taken(Point),
    #[error("{0} is forbidden in renju: it would make {1}.")]
    Forbidden(Point, Foul),
    #[error("{0} is not {1}, where the opening rule puts this stone.")]
    OutOfZone(Point, Zone),
    #[error("{0} is on offer already.")]
    Offered(Point),
    /// The new offer, and the earlier one that it mirrors.
    #[error("{0} is the same move as {1}, by symmetry.")]
    Symmetric(Point, Point),
    #[error("{0} is not one of the fifth moves on offer.")]
    NotOffered(Point),
    /// The move is not of the kind that is required now.
    #[error("The rules do not allow “{0}” here.")]
    WrongKind(Move, RequiredAction),
    #[error("A disc cannot stay on {0}, which has nothing under it.")]
    Floating(Point),
    #[error("That column is full.")]
    ColumnFull,
    #[error("Nobody may pass in a game with gravity.")]
    NoPass,
}
