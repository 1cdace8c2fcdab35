//! Typed messages become sentences, here and nowhere else.

#[macro_use]
mod messages;

mod arguments;
pub(crate) mod board;
pub(crate) mod books;
pub(crate) mod club;
pub(crate) mod coach;
mod coach_shapes;
pub(crate) mod edges;
pub(crate) mod errors;
pub(crate) mod files;
pub(crate) mod game;
pub(crate) mod lessons;
pub(crate) mod library;
pub(crate) mod live;
pub(crate) mod notices;
mod phrases;
pub(crate) mod practice;
pub(crate) mod preparation;
pub(crate) mod proof;
pub(crate) mod puzzles;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod study;
pub(crate) mod sweeping;
#[cfg(test)]
mod tests;

pub(crate) use arguments::{decimal, set_number_writer};
pub(crate) use messages::{HAS_ENGLISH, message, set_language};
pub(crate) use phrases::{listed, sentences, separated};
