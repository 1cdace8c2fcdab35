//! The engine's tests, in one program so that they link once.

mod board;
mod gravity;
mod network;
mod opening_rules;
mod play;
mod search;
mod solver;

use takeback_engine::{Engine, system_clock};

fn engine() -> Engine {
    Engine::new(1 << 20, system_clock)
}
