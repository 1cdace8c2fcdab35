//! Turns values into text in the player's language. `t!` looks up one Fluent message; the modules choose which.

#[macro_use]
mod messages;

pub mod arguments;
pub mod axis_labels;
pub mod board;
pub mod club;
pub mod coach;
pub mod coach_shapes;
pub mod errors;
pub mod files;
pub mod game;
pub mod library;
pub mod mines;
pub mod notices;
mod phrases;
#[cfg(test)]
mod tests;

pub use arguments::{decimal, set_number_writer};
pub use messages::{message, set_language};
pub use phrases::{and_list, comma_list, sentences};
