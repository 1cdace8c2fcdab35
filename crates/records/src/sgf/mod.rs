//! The Smart Game Format, as five-in-a-row programs bend it.

mod brackets;
mod lexer;
mod reader;
mod writer;

pub use reader::read;
pub use writer::{letters, write};

pub fn recognises(text: &str) -> bool {
    lexer::next_game(text).is_some_and(|game| game.contains('[') || (game.len() == text.len() && game.ends_with(')')))
}
