//! Scores, from the point of view of the side to move.

/// Log-odds times [`SCALE`], or a mate score near ±[`WIN`].
pub type Score = i32;

/// The mate score. A win some plies away scores that much less.
pub const WIN: Score = 30_000;
/// No static evaluation goes past this.
pub const MAX_EVAL: Score = 4_000;
/// The score at which the odds of winning are e to 1.
pub const SCALE: f32 = 200.0;

/// No search goes further from its root.
pub(crate) const MAX_PLIES: usize = 120;

pub(crate) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

/// Whether this is a mate score. The search prunes, so even that is no proof.
pub const fn is_decisive(score: Score) -> bool {
    score.abs() > WIN - 1000
}

/// The share of the points that the side to move can expect, from 0 to 1.
pub fn win_rate(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCALE).exp())
}
