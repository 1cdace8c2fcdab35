//! What the engine sees, as data for teaching: hints, reviews, puzzles and lessons.
//!
//! A win, a loss or a safe move is reported only where the solver has proved it. Everything else is
//! marked as the engine's opinion. `words` turns it all into sentences.

mod assessment;
mod compose;
mod danger;
mod draw;
mod evaluation;
mod hint;
pub mod lessons;
mod moment;
mod preparation;
mod problem;
pub mod puzzle;
mod review;
mod ruling;
mod shapes;
pub mod sweep_review;
#[cfg(test)]
mod tests;
mod training;
mod tries;

pub use assessment::{Assessment, Assessor, Verdict};
pub use danger::{Danger, danger};
pub use draw::accepts_draw;
pub use evaluation::{Evaluation, Outlook, RatedLine, Standing, evaluate};
pub use hint::{Hint, Idea, hint, hint_within};
pub use moment::Moment;
pub use preparation::{DefenceMap, Fate, Finding, Inquiry, Query, Scope, ScoredLine, Worth, inquire};
pub use problem::{Goal, Problem, Theme, problems};
pub use review::{GameReview, Tally, review};
pub use ruling::{Miss, Ruling, judge_answer};
pub use shapes::{Blow, ForcedWin, Shape};
use takeback_engine::{
    Engine, Limits, Proof, Solver,
    score::{Score, chances},
};
use takeback_rules::row::{Position, Side};
pub use training::{Rating, daily_problem, next_problem};
pub use tries::{TryOutcome, TryVerdict, judge_try};

/// The first side's chances, in hundredths. Only a proof gives 0 or 100.
fn first_side_chances(turn: Side, score: Score, proof: Option<&Proof>) -> u8 {
    match proof.map(|proof| proof.winner) {
        Some(Some(Side::First)) => 100,
        Some(Some(Side::Second)) => 0,
        Some(None) => 50,
        None => ((100.0 * chances(if turn == Side::First { score } else { -score })).round() as u8).clamp(1, 99),
    }
}

/// A side's chances from the first side's, and the other way round.
pub fn chances_of(side: Side, first_side_chances: u8) -> u8 {
    if side == Side::First { first_side_chances } else { 100_u8.saturating_sub(first_side_chances) }
}

/// An engine that remembers nothing, so that the same nodes give the same answer on any device.
fn fresh(engine: &Engine) -> Engine {
    Engine::new(8 << 20, engine.clock())
}

/// Whether the solver may reach the end of the game from here.
fn is_small(position: &Position) -> bool {
    position.free_points() <= Solver::FEW_POINTS
}

/// A win of any length for `side`, whoever is to move.
fn win_for(solver: &mut Solver, position: &Position, side: Side, limits: Limits) -> Option<Proof> {
    if is_small(position) {
        solver.solve(position, limits).filter(|proof| proof.winner == Some(side))
    } else {
        solver.forced_win(position, side, Solver::LONGEST_WIN, limits)
    }
}
