//! Minesweeper: its rules, and the logic that deals and explains it.

pub mod deal;
pub mod guess;
pub mod hint;
mod layout;
pub mod odds;
mod position;
mod view;

pub use layout::{Deal, Field, FieldError, Layout};
pub use position::{Cover, Move, Outcome, Position, Refusal};
pub use view::{View, ViewError};
