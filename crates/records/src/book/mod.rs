//! Using games as an opening book: finding a position, counting what was played there, and learning lines by heart.

mod cards;
mod played;
mod transposition;

pub use cards::{Deck, Progress};
pub use played::{Example, Played, PlayedMove};
pub use transposition::{OtherLine, are_alike, other_lines};
