//! Typed messages become sentences, here and nowhere else.

#[macro_use]
mod messages;

pub mod arguments;
pub mod board;

pub mod club;
pub mod coach;
pub mod coach_shapes;
pub mod edges;
pub mod errors;
pub mod files;
pub mod game;

pub mod library;

pub mod notices;
pub mod phrases;

#[cfg(test)]
mod tests;

pub use arguments::{decimal, set_number_writer};
pub use messages::{message, set_language};
pub use phrases::{listed, sentences, separated};
