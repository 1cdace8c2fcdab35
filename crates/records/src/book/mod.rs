//! Using games as an opening book: finding a position, counting what was played there, and learning lines by heart.

mod cards;
mod stats;
mod transposition;

pub use cards::{Deck, DrillProgress};
pub use stats::{ExampleGame, MoveStats, PositionStats};
pub use transposition::{Transposition, are_symmetric, transpositions};
