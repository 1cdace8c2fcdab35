//! `takeback solve`.

use super::{CliResult, arguments::SolveOptions, print};
use serde_json::json;
use takeback_engine::{Limits, Solver, system_clock};
use takeback_rules::{
    move_string::read_move_string,
    row::{Position, Rules, Side},
};

const MEMORY: usize = 128 << 20;

pub fn solve(options: &SolveOptions) -> CliResult {
    let mut position = Position::new(Rules::new(options.size, options.run, options.rule)?);
    for (number, point) in (1..).zip(read_move_string(options.moves.as_deref().unwrap_or(""))?) {
        position = position
            .place_as_recorded(point)
            .map_err(|refusal| format!("Move {number} cannot be played. {refusal}"))?;
    }
    print(&match Solver::new(MEMORY, system_clock).solve(&position, Limits::milliseconds(1000.0 * options.seconds)) {
        Some(proof) => json!({ "value": proof.winner.map_or("draw", Side::keyword), "line": proof.line }),
        None => json!({ "value": "unknown", "line": [] }),
    })
}
