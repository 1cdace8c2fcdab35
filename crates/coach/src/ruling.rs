//! Judges an answer to a puzzle. Every move that meets the goal is right.

use super::{
    ForcedWin, Goal, fresh,
    moment::opinion,
    puzzle::{HOLD_LIMITS, PROOF_LIMITS},
    win_for,
};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Question};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// The win is still forced. The defence that lasts longest follows.
    Right { defence: Point },
    /// The game is won, or the defence holds.
    Solved,
    /// `refutation` starts from the position after the player's move.
    Wrong { miss: Miss, refutation: Vec<Point> },
}

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    Loses(ForcedWin),
    EndsTheGame,
    OutOfMoves,
    Answered { defender: Side, reply: Point, moves_left: u8 },
}

/// Judges the position after the player's move. `Goal::Win` counts the moves left after that one.
pub fn judge_answer(engine: &mut Engine, position: &Position, goal: Goal) -> Ruling {
    match goal {
        _ if position.winner() == Some(!position.turn()) => Ruling::Solved,
        Goal::Win(moves_left) => judge_attack(engine, position, moves_left),
        // What an engine remembers could refute a defence on one day and not on the next.
        Goal::Hold => loss(&mut fresh(engine), position).unwrap_or(Ruling::Solved),
    }
}

fn loss(engine: &mut Engine, position: &Position) -> Option<Ruling> {
    let proof = win_for(engine.solver(), position, position.turn(), HOLD_LIMITS)?;
    Some(Ruling::Wrong { miss: Miss::Loses(ForcedWin::of(position, &proof)?), refutation: proof.line })
}

fn judge_attack(engine: &mut Engine, position: &Position, moves_left: u8) -> Ruling {
    let (defender, quick) = (position.turn(), PROOF_LIMITS.share(0.1));
    let proof = engine.solver().forced_win(position, !defender, moves_left, PROOF_LIMITS);
    let mut search = |lines| engine.search(position, &Question::best_lines(quick, lines), &mut |_| ());
    if let Some(defence) = proof.and_then(|proof| proof.line.first().copied().or_else(|| search(1).best_move())) {
        return Ruling::Right { defence };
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
    let refutation = best.map_or(Vec::new(), |line| opinion(&line.moves));
    let miss = match refutation.first() {
        None => Miss::EndsTheGame,
        Some(_) if moves_left == 0 => Miss::OutOfMoves,
        Some(&reply) => Miss::Answered { defender, reply, moves_left },
    };
    Ruling::Wrong { miss, refutation }
}
