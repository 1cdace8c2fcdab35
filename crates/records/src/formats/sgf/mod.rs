//! The Smart Game Format, with the deviations that five-in-a-row programs write.

mod brackets;
mod lexer;
mod reader;
mod writer;

use super::{Games, collection};
pub use writer::{letters, write};

pub fn read(text: &str) -> Option<Games> {
    let text = text.trim_end();
    let game = lexer::next_game(text)?;
    let is_sgf = game.contains('[') || (game.len() == text.len() && game.ends_with(')'));
    is_sgf.then(|| collection::read(text, reader::read_next))
}
