//! The two programs, run as a user would.

mod cli;
mod gomocup;
mod memory;
