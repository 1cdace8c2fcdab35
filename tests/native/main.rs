//! The two programs, run as a user would.

mod analysis;
mod cli;
mod gomocup;
mod many_games;
mod memory;
mod proofs;
