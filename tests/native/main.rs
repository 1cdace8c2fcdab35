//! Every test that needs no browser, in one program so that it links once.

mod board;
mod cli;
mod coach;
mod gomocup;
mod history;
mod links;
mod memory;
mod mines_logic;
mod mines_rules;
mod network;
mod opponent;
mod records;
mod rules;
mod session;
mod solver;
mod store;
mod support;
