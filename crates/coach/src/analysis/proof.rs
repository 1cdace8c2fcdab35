//! Proves a position's result, and writes a win out as a tree.

use super::{AnalysisResult, ProvedLine};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use takeback_engine::{Engine, Limits, ProofTreeError, Solver};
use takeback_rules::row::{Position, ProofNode};

/// More than the engine's own solver has, since a long search fills its table many times over.
const MEMORY: usize = 16 << 20;

/// The tree of a proved win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProofTree {
    BeingWritten,
    Whole(Rc<[ProofNode]>),
    /// It has more than [`ProofTree::MAX_MOVES`] moves.
    TooLarge,
    /// The limits were reached before it was written.
    Unfinished,
}

impl ProofTree {
    pub const MAX_MOVES: usize = 50_000;
}

/// The win is reported as soon as it is proved. Its tree then gets `limits` again.
pub(super) fn prove(
    engine: &Engine,
    position: &Position,
    limits: Limits,
    progress: &mut dyn FnMut(AnalysisResult),
) -> AnalysisResult {
    let mut solver = Solver::new(MEMORY, engine.clock());
    let Some(proof) = solver.solve(position, limits) else { return AnalysisResult::NothingProved };
    let Some(mut line) = ProvedLine::of(position, proof.clone()) else { return AnalysisResult::ProvedDraw };
    progress(AnalysisResult::ProvedWin(line.clone(), ProofTree::BeingWritten));
    let tree = match solver.proof_tree(position, &proof, ProofTree::MAX_MOVES, limits) {
        Ok(tree) => {
            // The tree may take a longer way than the search did, and must bear out the number that is shown.
            let plies = tree.iter().map(ProofNode::height).max().unwrap_or(0);
            line.win.moves = line.win.moves.map(|moves| moves.max(plies.div_ceil(2) as u8));
            ProofTree::Whole(tree.into())
        }
        Err(ProofTreeError::TooLarge) => ProofTree::TooLarge,
        Err(ProofTreeError::Unfinished | ProofTreeError::NoWinner) => ProofTree::Unfinished,
    };
    AnalysisResult::ProvedWin(line, tree)
}
