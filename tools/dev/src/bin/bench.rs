//! Searches fixed positions to a fixed depth, and prints the speed.
//!
//! `scripts/bench-worker.mjs` asks a worker in Chromium for the same searches, and compares.

use clap::Parser;
use serde_json::json;
use std::time::Instant;
use takeback::worker::bench_message;
use takeback_engine::{Engine, Limits, Question, network::Network, system_clock};
use takeback_rules::{
    move_string::read_move_string,
    row::{Position, Rules},
};
use takeback_tools::Fallible;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 18)]
    depth: u8,
    /// Keeps to the 128-bit vectors that a browser has.
    #[arg(long)]
    portable: bool,
}

const POSITIONS: [&str; 5] = ["h8i9k6g9k9", "c4d6f3", "h8h9h6i10i6i9g9g8", "l11j12k9i9j10i11", "e12g10k9d8"];

fn main() -> Fallible {
    let Options { depth, portable } = Options::parse();
    let network = Network::from_file(Network::EMBEDDED_WEIGHTS).ok_or("the weights do not fit the network")?;
    let network = if portable { network.with_portable_simd() } else { network };
    let to_depth = |depth| Question::best_lines(Limits::depth(depth), 1);
    let mut engine = Engine::new(Engine::USUAL_MEMORY, system_clock);
    for moves in POSITIONS {
        let mut position = Position::new(Rules::GOMOKU);
        for point in read_move_string(moves)? {
            position = position.place(point)?;
        }
        // The first search builds the tables, which is no part of the speed.
        engine.search_with(&network, &position, &to_depth(1), &mut |_| ());
        engine.clear();
        let began = Instant::now();
        let nodes = engine.search_with(&network, &position, &to_depth(depth), &mut |_| ()).nodes;
        let microseconds = began.elapsed().as_micros();
        let request = bench_message(&position, depth);
        println!("{}", json!({ "moves": moves, "nodes": nodes, "microseconds": microseconds, "request": request }));
    }
    Ok(())
}
