//! Judges an answer to a puzzle. Every move that meets the goal is right.

use crate::{ForcedWin, Goal, HOLD_LIMITS, PROOF_LIMITS, fresh_engine, unproved_line, win_within};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Question, Solver};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

/// The reply to a move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleVerdict {
    /// The win is still forced. The defence that lasts longest follows.
    Right { defence: Point },
    /// The game is won, or the defence holds.
    Solved,
    /// `refutation` starts from the position after the player's move.
    Wrong { reason: WrongAnswer, refutation: Vec<Point> },
}

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrongAnswer {
    /// The move allows this win.
    Loses(ForcedWin),
    /// The move ends the game without winning it.
    EndsTheGame,
    /// The move was the last one allowed, and did not win.
    OutOfMoves,
    /// The defender's `reply` leaves no win in the moves that are left.
    Answered { defender: Side, reply: Point, moves_left: u8 },
}

/// Judges the position after the player's move. `Goal::Win` counts the moves left after that one.
pub fn judge_answer(engine: &mut Engine, position: &Position, goal: Goal) -> PuzzleVerdict {
    match goal {
        _ if position.winner() == Some(!position.turn()) => PuzzleVerdict::Solved,
        Goal::Win(moves_left) => judge_attack(engine, position, moves_left),
        // A used engine's tables could refute a defence on one day and not on the next.
        Goal::Hold => loss(&mut fresh_engine(engine), position).unwrap_or(PuzzleVerdict::Solved),
    }
}

fn loss(engine: &mut Engine, position: &Position) -> Option<PuzzleVerdict> {
    // A player cannot be asked to see a win that only the proof-number search finds.
    let proof = win_within(engine.solver(), position, position.turn(), Solver::MAX_THREAT_MOVES, HOLD_LIMITS)?;
    Some(PuzzleVerdict::Wrong { reason: WrongAnswer::Loses(ForcedWin::of(position, &proof)?), refutation: proof.line })
}

fn judge_attack(engine: &mut Engine, position: &Position, moves_left: u8) -> PuzzleVerdict {
    let (defender, quick) = (position.turn(), PROOF_LIMITS.share(0.1));
    let proof = engine.solver().forced_win(position, !defender, moves_left, PROOF_LIMITS);
    let mut search = |lines| engine.search(position, &Question::best_lines(quick, lines), &mut |_| ());
    if let Some(defence) = proof.and_then(|proof| proof.line.first().copied().or_else(|| search(1).best_move())) {
        return PuzzleVerdict::Right { defence };
    }
    let replies = search(4).lines;
    if let Some(wrong) = loss(engine, position) {
        return wrong;
    }
    let mut holds = |reply| {
        position
            .place(reply)
            .is_ok_and(|after| engine.solver().forced_win(&after, !defender, moves_left, quick).is_none())
    };
    let best = replies.iter().find(|line| holds(line.moves[0])).or(replies.first());
    let refutation = best.map_or(Vec::new(), |line| unproved_line(&line.moves));
    let reason = match refutation.first() {
        None => WrongAnswer::EndsTheGame,
        Some(_) if moves_left == 0 => WrongAnswer::OutOfMoves,
        Some(&reply) => WrongAnswer::Answered { defender, reply, moves_left },
    };
    PuzzleVerdict::Wrong { reason, refutation }
}
