//! Solves a puzzle against the judge, so that the solution is one that the judge accepts.

use crate::{Crop, Goal, PROOF_LIMITS, PuzzleVerdict, judge_answer};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Solver};
use takeback_rules::{grid::Point, row::Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// An attack with the longest defence, or the one move that holds.
    pub line: Vec<Point>,
    /// In a defence, the win that threatens.
    pub threat: Vec<Point>,
}

impl Solution {
    /// `None` if the goal cannot be met, as far as the solver sees.
    pub fn find(engine: &mut Engine, position: &Position, goal: Goal) -> Option<Self> {
        match goal {
            Goal::Win(moves) => Some(Self { line: attack(engine, position, moves)?, threat: Vec::new() }),
            Goal::Hold => defence(engine, position),
        }
    }

    /// The least margin around the stones, from the usual one up, that leaves room for the solution.
    pub fn margin(&self, stones: &[Point], position: &Position) -> u8 {
        let has_room = |&margin: &u8| {
            let crop = Crop::around(stones, margin, position.size());
            self.line.iter().chain(&self.threat).all(|&square| crop.contains(square))
        };
        (Crop::USUAL_MARGIN..u8::MAX).find(has_room).unwrap_or(u8::MAX)
    }
}

/// The fewest moves in which the side to move is found to force a win that the judge accepts.
pub fn shortest_win(engine: &mut Engine, position: &Position) -> Option<u8> {
    let mut within = |moves| engine.solver().forced_win(position, position.turn(), moves, PROOF_LIMITS)?.moves;
    let mut moves = within(Solver::MAX_THREAT_MOVES)?;
    // The first proof may be a long win by fours, where a three wins sooner.
    while let Some(fewer) = (moves > 1).then(|| within(moves - 1)).flatten().filter(|&fewer| fewer < moves) {
        moves = fewer;
    }
    attack(engine, position, moves).map(|_| moves)
}

fn attack(engine: &mut Engine, start: &Position, moves: u8) -> Option<Vec<Point>> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    for moves_left in (0..moves).rev() {
        let proof = engine.solver().forced_win(&position, position.turn(), moves_left + 1, PROOF_LIMITS)?;
        let attack = *proof.line.first()?;
        line.push(attack);
        position = position.place(attack).ok()?;
        match judge_answer(engine, &position, Goal::Win(moves_left)) {
            PuzzleVerdict::Right { defence } => {
                line.push(defence);
                position = position.place(defence).ok()?;
            }
            PuzzleVerdict::Solved => return Some(line),
            PuzzleVerdict::Wrong { .. } => return None,
        }
    }
    None
}

fn defence(engine: &mut Engine, position: &Position) -> Option<Solution> {
    let mut verdict = |point| Some(judge_answer(engine, &position.place(point).ok()?, Goal::Hold));
    let idle_move = position.legal_moves().next()?;
    let PuzzleVerdict::Wrong { refutation: threat, .. } = verdict(idle_move)? else {
        return Some(Solution { line: vec![idle_move], threat: Vec::new() });
    };
    // The move that holds is usually on the line that it stops.
    let mut candidates = threat.iter().copied().chain(position.legal_moves());
    let holding = candidates.find(|&point| verdict(point) == Some(PuzzleVerdict::Solved))?;
    Some(Solution { line: vec![holding], threat })
}
