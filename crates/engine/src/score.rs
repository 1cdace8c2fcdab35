//! Scores, from the point of view of the side to move.

pub type Score = i32;

/// A win at once. A win some plies away scores that much less.
pub const WIN: Score = 30_000;
/// No opinion goes past this.
pub const MAX_EVAL: Score = 4_000;
/// The score at which the odds of winning are e to 1.
pub const SCALE: f32 = 200.0;

/// No search goes further from its root.
pub(crate) const MAX_PLIES: usize = 120;

pub(crate) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

/// Whether the search saw the end of the game. It prunes, so this is still no proof.
pub const fn is_decisive(score: Score) -> bool {
    score.abs() > WIN - 1000
}

/// The share of the points that the side to move can expect, from 0 to 1.
pub fn win_rate(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCALE).exp())
}
