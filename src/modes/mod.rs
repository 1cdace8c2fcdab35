//! The modes. Each is a folder with its state, its views, its sheets and its wording, and is listed here once.

pub mod drill;
pub mod learn;
pub mod live;
pub mod mines;
pub mod practice;
pub mod puzzle;
pub mod row;
pub mod setup;
#[cfg(test)]
mod testing;

use crate::app::ModeKind;

/// The menu has their buttons in this order. A link goes to the first kind that handles it, so `live`, which takes
/// any game's link with `friend` in a seat, comes before the games.
pub const ALL: &[&dyn ModeKind] =
    &[&live::Kind, &row::Kind, &mines::Kind, &learn::Kind, &puzzle::Kind, &setup::Kind, &drill::Kind, &practice::Kind];
