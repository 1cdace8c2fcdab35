//! The exact evaluation of a game with gravity: where each column leads, and how soon.

use super::{EvaluatedLine, Evaluation, LINES, LineOutcome, ProvedResult};
use crate::{ForcedWin, first_side_chances, is_small};
use takeback_engine::{Engine, Limits, Proof};
use takeback_rules::{
    grid::Point,
    row::{Finish, Position},
    sort::sort_by_key,
};

/// `None` without gravity, or unless every column is proved.
pub(super) fn solve_each(engine: &mut Engine, position: &Position, limits: Limits) -> Option<Evaluation> {
    let (turn, budget) = (position.turn(), engine.budget(if is_small(position) { limits } else { limits.share(0.1) }));
    let solve = |point: Point| {
        let Proof { winner, moves, line } = engine.solver().solve(&position.place(point).ok()?, budget.left())?;
        let moves = moves.map(|moves| moves.saturating_add((winner == Some(turn)).into()));
        Some(Proof { winner, moves, line: [vec![point], line].concat() })
    };
    let mut proofs =
        position.legal_moves().filter(|_| position.has_gravity()).map(solve).collect::<Option<Vec<_>>>()?;
    let finish = |proof: &Proof| Finish::of(turn, proof.winner);
    sort_by_key(&mut proofs, |proof| {
        let moves = i32::from(proof.moves.unwrap_or(0));
        let from_centre = proof.line[0].x.abs_diff(position.size().centre().x);
        (finish(proof), if finish(proof) == Finish::Win { moves } else { -moves }, from_centre)
    });
    let best = proofs.first()?;
    let line = |proof: &Proof| EvaluatedLine { moves: proof.line.clone(), outcome: LineOutcome::Proved(finish(proof)) };
    Some(Evaluation {
        depth: position.free_points().try_into().unwrap_or(u8::MAX),
        chances: first_side_chances(turn, 0, Some(best)),
        proved: ForcedWin::of(position, best).map_or(ProvedResult::Drawn, ProvedResult::Won),
        lines: proofs.iter().take(LINES).map(line).collect(),
        solved: proofs.iter().map(|proof| (proof.line[0], finish(proof))).collect(),
        lengths: proofs.iter().filter_map(|proof| Some((proof.line[0], proof.moves?))).collect(),
    })
}
