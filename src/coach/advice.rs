//! A hint: one move, and the reason for it.

use super::{
    Names, a_forced_win,
    patterns::{pattern_name, stones_of, threats_of},
    puzzle::PROOF_LIMITS,
};
use crate::{
    engine::{Engine, Limits, Proof, Question, Solver},
    grid::Point,
    row::{Position, Side, Threat},
};
use serde::{Deserialize, Serialize};

keyword_enum! {
    Reason, "reason" {
        EnginesChoice = "engines-choice",
        Wins = "wins",
        BlocksFour = "blocks-four",
        StopsThree = "stops-three",
        DoubleThreat = "double-threat",
        ForcedWin = "forced-win",
        HoldsTheDraw = "holds-the-draw",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub point: Point,
    pub reason: Reason,
    pub text: String,
    /// The stones that the reason speaks of.
    pub stones: Vec<Point>,
}

/// `None` if the game is over. In a puzzle, `win_within` is the moves that are left.
pub fn advise(
    engine: &mut Engine,
    position: &Position,
    names: Names,
    win_within: Option<u8>,
    limits: Limits,
) -> Option<Advice> {
    let (turn, solver) = (position.turn(), engine.solver());
    let in_time = win_within.and_then(|moves| solver.forced_win(position, turn, moves, PROOF_LIMITS));
    let proof = in_time.or_else(|| solver.solve(position, limits.share(0.4)));
    let winning = proof.as_ref().filter(|proof| proof.winner == Some(turn));
    let among = match winning.and_then(|proof| proof.line.first()) {
        Some(&first) => vec![first],
        None if position.free_points() <= Solver::FEW_POINTS => engine.solver().best_moves(position, limits.share(0.3)),
        None => Vec::new(),
    };
    // A proof of the position says nothing of a move that was not drawn from it.
    let proof = proof.filter(|proof| !among.is_empty() || proof.winner == Some(!turn));
    let limits = if among.is_empty() {
        limits.share(0.6)
    } else {
        Limits { nodes: limits.nodes.min(20_000), ..limits.share(0.2) }
    };
    let point = engine.search(position, &Question { among, ..Question::best_move(limits) }, &mut |_| ()).best_move()?;
    let after = position.place(point).ok()?;
    let (reason, why, stones) = explain(position, &after, point, proof.as_ref(), names);
    let (other, second_four) =
        (names[(!turn).index()], threats_of(&after, !turn, true).pop().filter(|_| reason == Reason::BlocksFour));
    let warning = match (second_four, proof.filter(|proof| proof.winner == Some(!turn))) {
        (Some(four), _) => format!(" But {other} can also win at {}, and one move cannot stop both.", four.gap),
        (_, Some(proof)) => format!(" But whatever is played, {other} has {}.", a_forced_win(&proof)),
        _ => String::new(),
    };
    Some(Advice { point, reason, text: format!("Play {point}. {why}{warning}"), stones })
}

/// What a move threatens in two ways at once: two wins, or a win or an open three on each of two lines.
fn double_threat(after: &Position, side: Side, point: Point) -> Option<Vec<Threat>> {
    let made: Vec<Threat> =
        after.threats().into_iter().filter(|threat| threat.side == side && threat.stones.contains(&point)).collect();
    let slope = |threat: &Threat| {
        let (dx, dy) = (i32::from(threat.gap.x) - i32::from(point.x), i32::from(threat.gap.y) - i32::from(point.y));
        (dx != 0, dy != 0, (dx * dy).signum())
    };
    // With a run of three, every lone stone is an "open three".
    let counts = |threat: &&Threat| threat.is_four || after.rules().run() > 3;
    let is_double = |a: &Threat| {
        made.iter().filter(counts).any(|b| slope(a) != slope(b) || (a.is_four && b.is_four && a.gap != b.gap))
    };
    made.iter().filter(counts).any(is_double).then(|| made.iter().filter(counts).cloned().collect())
}

fn explain(
    before: &Position,
    after: &Position,
    point: Point,
    proof: Option<&Proof>,
    names: Names,
) -> (Reason, String, Vec<Point>) {
    let (turn, other) = (before.turn(), names[(!before.turn()).index()]);
    let [four, three] = [true, false].map(|is_four| pattern_name(before.rules().run(), is_four));
    let stopped = |is_four| {
        let (were, are) = (threats_of(before, !turn, is_four), threats_of(after, !turn, is_four));
        let gone: Vec<Threat> = were
            .into_iter()
            .filter(|threat| threat.gap == point || are.iter().all(|still| still.stones != threat.stones))
            .collect();
        (!gone.is_empty() && !after.is_over()).then(|| stones_of(&gone))
    };
    let win = proof.filter(|proof| proof.winner == Some(turn)).map(a_forced_win);
    let and_wins = win.as_ref().map_or(String::new(), |win| format!(" That starts {win}."));
    if after.winner() == Some(turn) {
        let stones = threats_of(before, turn, true)
            .into_iter()
            .filter(|threat| threat.gap == point)
            .flat_map(|threat| threat.stones);
        (Reason::Wins, "It wins now.".into(), stones.collect())
    } else if let Some(stones) = stopped(true) {
        (Reason::BlocksFour, format!("It blocks {other}'s {four}, which would win next move.{and_wins}"), stones)
    } else if let Some(threats) = double_threat(after, turn, point) {
        (Reason::DoubleThreat, format!("It makes two threats at once.{and_wins}"), stones_of(&threats))
    } else if let Some(win) = win {
        (Reason::ForcedWin, format!("It starts {win}."), Vec::new())
    } else if let Some(stones) = stopped(false).filter(|_| before.rules().run() > 3) {
        (Reason::StopsThree, format!("It stops {other}'s {three}, before that grows too long to block."), stones)
    } else if proof.is_some_and(|proof| proof.winner.is_none()) {
        (Reason::HoldsTheDraw, "It is safe: with best play the game is a draw.".into(), Vec::new())
    } else {
        (Reason::EnginesChoice, "It is simply the engine's choice.".into(), Vec::new())
    }
}
