//! Using a game as an opening book: finding a position, and learning lines by heart.

mod cards;
mod transposition;

pub use cards::{Deck, DrillProgress};
pub(crate) use transposition::symmetries_into;
pub use transposition::{Transposition, are_symmetric, find_position, transpositions};
