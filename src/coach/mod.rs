//! Puts what the engine sees into words.
//!
//! "Forced win", "missed win", "losing" and "safe" are said only of what the solver has proved.
//! Everything else is worded as the engine's opinion.

mod advice;
mod analysis;
mod patterns;
pub mod puzzle;
mod review;
mod story;

pub use advice::{Advice, Reason, advise};
pub use analysis::{Analysis, Candidate, analyse};
pub use review::{Assessment, Reviewer, Verdict};
pub use story::{Remark, Review};

use crate::{
    engine::{
        Proof,
        score::{Score, chances},
    },
    row::Side,
};

/// What the sides are called, by side.
pub type Names<'a> = [&'a str; 2];

/// The first side's chances, in hundredths. Only a proof gives 0 or 100.
fn first_side_chances(turn: Side, score: Score, proof: Option<&Proof>) -> u8 {
    match proof.map(|proof| proof.winner) {
        Some(Some(Side::First)) => 100,
        Some(Some(Side::Second)) => 0,
        Some(None) => 50,
        None => ((100.0 * chances(if turn == Side::First { score } else { -score })).round() as u8).clamp(1, 99),
    }
}

fn chances_of(side: Side, first_side_chances: u8) -> u8 {
    if side == Side::First { first_side_chances } else { 100 - first_side_chances }
}

/// "a forced win in 4 moves", for a proof that has a winner.
fn a_forced_win(proof: &Proof) -> String {
    match proof.moves {
        Some(0 | 1) => "a win in one move".into(),
        Some(moves) => format!("a forced win in {moves} moves"),
        None => "a forced win".into(),
    }
}
