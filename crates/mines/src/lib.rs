//! Minesweeper: its rules, exact odds, hints with proofs, and boards that need no guess.
//!
//! A [`Position`] is a game in play on a [`Field`]. The solvers in [`odds`], [`guess`], [`hint`] and [`pattern`] get
//! only a [`View`], which is what the player sees. [`deal`] lays the mines, and [`recording`] keeps each click's time.
//!
//! ```
//! use takeback_mines::{View, guess::best_square, odds::Odds};
//! // One mine. Both numbers touch b1 and b2, so the column beyond them is safe.
//! let view = View::from_rows(1, &["1??", "1??"])?;
//! let odds = Odds::of(&view)?;
//! assert_eq!(odds.chance(&view, "b1".parse()?), Some(0.5));
//! assert_eq!(odds.chance(&view, "c1".parse()?), Some(0.0));
//! assert_eq!(best_square(&view, &odds).map(|square| square.x), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod deal;
pub mod guess;
pub mod hint;
mod layout;
pub mod odds;
pub mod pattern;
mod position;
pub mod recording;
mod view;

pub use layout::{Deal, Difficulty, Field, FieldError, Layout, ParseFieldError};
pub use position::{Move, Outcome, Position, Refusal, SquareState};
pub use view::{View, ViewError};
