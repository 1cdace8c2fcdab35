//! The modes. Each is a folder with its state, its views, its sheets and its wording, and is listed here once.

pub mod atlas;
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
pub mod today;

use crate::app::ModeFactory;

/// Home has their tiles in this order. A link goes to the first factory that handles it, so `live`, which takes
/// any game's link with `friend` in a seat, comes before the games.
pub const ALL: &[&dyn ModeFactory] = &[
    &live::Factory,
    &row::Factory,
    &today::Factory,
    &learn::Factory,
    &puzzle::Factory,
    &mines::Factory,
    &setup::Factory,
    &atlas::Factory,
    &drill::Factory,
    &practice::Factory,
];
