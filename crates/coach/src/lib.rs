//! Teaching with the engine: hints, reviews, analysis, puzzles and lessons, as data for a caller to put into words.
//!
//! A win, a loss or a safe move is reported only where the solver has proved it. Everything else is marked as the
//! engine's opinion.
//!
//! | To | Call |
//! |---|---|
//! | Help with a move | [`hint()`], [`check_blunder`], [`accepts_draw`] |
//! | Study a position | [`evaluate`], [`analyse`] |
//! | Learn from a game | [`review()`], [`Performance`], [`judge_try`], [`mines_review::review_mines`] |
//! | Set and judge tasks | [`puzzles`], [`judge_answer`], [`lessons`] |
//!
//! ```
//! use takeback_coach::{HintReason, hint};
//! use takeback_engine::{Engine, system_clock};
//! use takeback_rules::row::{Position, Rules};
//! let position = Position::new(Rules::TIC_TAC_TOE).place("a1".parse()?)?;
//! let hint = hint(&mut Engine::new(1 << 20, system_clock), &position, None).ok_or("the game is over")?;
//! assert_eq!((hint.point, hint.reason), ("b2".parse()?, HintReason::HoldsTheDraw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod atlas;
mod blunder;
mod draw;
mod evaluation;
mod gravity;
mod hint;
pub mod lessons;
pub mod mines_review;
mod puzzle;
mod review;
mod shapes;

pub use analysis::{
    AnalysisKind, AnalysisRequest, AnalysisResult, DefenceMap, DefenceStatus, MoveFilter, MoveScore, ProofTree,
    ProvedLine, RankedLine, analyse,
};
pub use atlas::{AtlasEntry, atlas};
pub use blunder::{Blunder, check_blunder};
pub use draw::accepts_draw;
pub use evaluation::{EvaluatedLine, Evaluation, LineOutcome, ProvedResult, evaluate};
pub use hint::{Hint, HintReason, hint, hint_within};
pub use puzzle::{
    Crop, Goal, Puzzle, PuzzleTheme, PuzzleVerdict, Rating, Solution, WrongAnswer, daily_puzzle,
    first_release_daily_puzzle, judge_answer, next_puzzle, puzzles, shortest_win,
};
pub use review::{
    AllMoments, Assessment, Assessor, BestMove, GameReview, Highlight, HighlightKind, KeyMoment, MissedThreat,
    Performance, TryOutcome, TryVerdict, Verdict, VerdictCounts, is_hopeless, judge_try, review,
};
pub use shapes::{AttackMove, ForcedWin, Shape};
use takeback_engine::{
    Engine, Limits, Proof, Solver,
    score::{Score, win_rate},
};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

/// For proving an attack. Limits are in nodes, so that a move is judged alike on any device.
const PROOF_LIMITS: Limits = Limits::nodes(1_500_000);
/// A defence holds if the solver finds no win against it within these limits.
const HOLD_LIMITS: Limits = Limits::nodes(150_000);

/// Cuts a line that is only the engine's opinion, whose later moves are the least reliable.
fn unproved_line(line: &[Point]) -> Vec<Point> {
    const MAX_MOVES: usize = 5;
    line.iter().copied().take(MAX_MOVES).collect()
}

/// The chances, in hundredths, of the side with this score. The engine's odds are those between two engines, and
/// people win from a lead less surely.
fn unproved_chances(score: Score) -> u8 {
    ((100.0 * win_rate(score * 5 / 7)).round() as u8).clamp(1, 99)
}

/// The first side's chances, in hundredths. Only a proof gives 0 or 100.
fn first_side_chances(turn: Side, score: Score, proof: Option<&Proof>) -> u8 {
    match proof.map(|proof| proof.winner) {
        Some(Some(Side::First)) => 100,
        Some(Some(Side::Second)) => 0,
        Some(None) => 50,
        None => unproved_chances(if turn == Side::First { score } else { -score }),
    }
}

/// A side's chances from the first side's, and the other way round.
pub fn chances_of(side: Side, first_side_chances: u8) -> u8 {
    if side == Side::First { first_side_chances } else { 100_u8.saturating_sub(first_side_chances) }
}

/// An engine with empty tables, so that the same node limits give the same answer on any device.
fn fresh_engine(engine: &Engine) -> Engine {
    Engine::new(8 << 20, engine.clock())
}

/// Whether the solver may reach the end of the game from here.
fn is_small(position: &Position) -> bool {
    Solver::can_finish(position)
}

/// A win of any length for `side`, whoever is to move.
fn win_for(solver: &mut Solver, position: &Position, side: Side, limits: Limits) -> Option<Proof> {
    win_within(solver, position, side, Solver::MAX_WIN_MOVES, limits)
}

/// Like [`win_for`], in at most `max_moves` moves unless the board is small enough to solve.
fn win_within(solver: &mut Solver, position: &Position, side: Side, max_moves: u8, limits: Limits) -> Option<Proof> {
    if is_small(position) {
        solver.solve(position, limits).filter(|proof| proof.winner == Some(side))
    } else {
        solver.forced_win(position, side, max_moves, limits)
    }
}
