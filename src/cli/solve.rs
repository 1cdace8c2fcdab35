//! `takeback solve`.

use super::Outcome;
use super::arguments::Problem;
use super::print;
use serde_json::json;
use takeback_engine::Limits;
use takeback_engine::Solver;
use takeback_engine::system_clock;
use takeback_rules::move_string::read_move_string;
use takeback_rules::row::Position;
use takeback_rules::row::Rules;
use takeback_rules::row::Side;

const MEMORY: usize = 128 << 20;

pub fn solve(problem: &Problem) -> Outcome {
    let mut position = Position::new(Rules::new(problem.size, problem.run, problem.rule)?);
    for (number, point) in (1..).zip(read_move_string(problem.moves.as_deref().unwrap_or(""))?) {
        position = position
            .place_as_recorded(point)
            .map_err(|refusal| format!("Move {number} cannot be played. {refusal}"))?;
    }
    print(&match Solver::new(MEMORY, system_clock).solve(&position, Limits::milliseconds(1000.0 * problem.seconds)) {
        Some(proof) => json!({ "value": proof.winner.map_or("draw", Side::keyword), "line": proof.line }),
        None => json!({ "value": "unknown", "line": [] }),
    })
}
