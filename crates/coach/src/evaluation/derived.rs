//! Evaluations that need no search: from a proof further down the game, or from another kind of analysis.

use super::{EvaluatedLine, Evaluation, LINES, LineOutcome, ProvedResult};
use crate::{
    AnalysisKind, AnalysisRequest, AnalysisResult, ForcedWin, MoveFilter, MoveScore, RankedLine, chances_of,
    first_side_chances,
};
use takeback_engine::Proof;
use takeback_rules::{
    grid::Point,
    row::{Finish, Position, Side},
};

/// Whether every move but `played` lets `winner` win at once on that square.
fn is_forced(position: &Position, played: Point, winner: Side) -> bool {
    let loses = |point| {
        position.place(point).and_then(|after| after.place(played)).is_ok_and(|end| end.winner() == Some(winner))
    };
    position.legal_moves().filter(|&point| point != played).all(loses)
}

impl Evaluation {
    pub fn winner(&self) -> Option<Side> {
        if let ProvedResult::Won(win) = &self.proved { Some(win.winner) } else { None }
    }

    fn of_win(position: &Position, proof: Proof) -> Option<Self> {
        let outcome = LineOutcome::Proved(Finish::of(position.turn(), proof.winner));
        Some(Self {
            chances: first_side_chances(position.turn(), 0, Some(&proof)),
            proved: ProvedResult::Won(ForcedWin::of(position, &proof)?),
            lines: vec![EvaluatedLine { moves: proof.line, outcome }],
            ..Self::default()
        })
    }

    /// What this evaluation, of the position after `played`, proves of the position `before` it. A win carries over
    /// the winner's move, and over a move that the loser had to make.
    pub fn carried_up(&self, before: &Position, played: Point) -> Option<Self> {
        let (winner, moves) = match &self.proved {
            ProvedResult::Won(win) => (win.winner, win.moves),
            _ => (before.place(played).ok()?.winner()?, Some(0)),
        };
        let is_the_winners = before.turn() == winner;
        if before.is_in_opening()
            || before.place(played).is_err()
            || !is_the_winners && !is_forced(before, played, winner)
        {
            return None;
        }
        let rest = self.lines.first().into_iter().flat_map(|line| &line.moves).copied();
        let moves = moves.and_then(|moves| moves.checked_add(is_the_winners.into()));
        Self::of_win(before, Proof { winner: Some(winner), moves, line: [played].into_iter().chain(rest).collect() })
    }

    /// `None` unless the analysis is of all the position's moves, and tells what the best one is worth.
    pub fn of_analysis(position: &Position, request: &AnalysisRequest, result: &AnalysisResult) -> Option<Self> {
        let turn = position.turn();
        let (lines, depth) = match result {
            _ if position.is_in_opening() => return None,
            AnalysisResult::WinByFours(line) | AnalysisResult::ProvedWin(line, _) => {
                let proof = Proof { winner: Some(line.win.winner), moves: line.win.moves, line: line.moves.clone() };
                return Self::of_win(position, proof);
            }
            AnalysisResult::Lines { lines, depth: Some(depth) } => (lines, *depth),
            _ => return None,
        };
        let best =
            lines.first().filter(|_| request.kind == AnalysisKind::BestMoves && request.filter == MoveFilter::All)?;
        let evaluated =
            |line: &RankedLine| EvaluatedLine { moves: line.moves.clone(), outcome: outcome_of(line.score) };
        let verdict = match (best.score, outcome_of(best.score)) {
            (MoveScore::Wins { moves, is_proved: true }, _) => {
                Self::of_win(position, Proof { winner: Some(turn), moves: Some(moves), line: best.moves.clone() })?
            }
            (MoveScore::Draws, _) => Self { chances: 50, proved: ProvedResult::Drawn, ..Self::default() },
            (_, LineOutcome::Chances(percent)) => Self { chances: chances_of(turn, percent), ..Self::default() },
            // That the best move loses proves nothing of the moves that were not tried.
            _ => Self { chances: chances_of(turn, 1), ..Self::default() },
        };
        Some(Self { depth, lines: lines.iter().take(LINES).map(evaluated).collect(), ..verdict })
    }
}

fn outcome_of(score: MoveScore) -> LineOutcome {
    match score {
        MoveScore::Rated { chances, .. } => LineOutcome::Chances(chances.clamp(1, 99)),
        MoveScore::Wins { is_proved: true, .. } => LineOutcome::Proved(Finish::Win),
        MoveScore::Loses { is_proved: true, .. } => LineOutcome::Proved(Finish::Loss),
        MoveScore::Draws => LineOutcome::Proved(Finish::Draw),
        MoveScore::Wins { .. } => LineOutcome::Chances(99),
        MoveScore::Loses { .. } => LineOutcome::Chances(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_engine::{Engine, Limits, system_clock};
    use takeback_rules::{
        grid::Size,
        row::{Rule, Rules},
    };

    #[test]
    fn a_result_that_is_carried_up_is_the_one_that_the_solver_finds() {
        let (mut rng, mut engine) = (fastrand::Rng::with_seed(3), Engine::new(1 << 22, system_clock));
        let (mut wins, mut forced) = (0, 0);
        for _ in 0..300 {
            let mut game = vec![Position::new(Rules::new(Size::new(4, 3), 3, Rule::Freestyle).unwrap())];
            while let Some(point) = rng.choice(game[game.len() - 1].legal_moves().collect::<Vec<_>>()) {
                game.push(game[game.len() - 1].place(point).unwrap());
            }
            let mut known = Evaluation::default();
            for pair in game.windows(2).rev() {
                let Some(carried) = known.carried_up(&pair[0], pair[1].last_move().unwrap()) else { break };
                assert_eq!(engine.solver().game_value(&pair[0], Limits::NONE), Some(carried.winner()));
                *if carried.winner() == Some(pair[0].turn()) { &mut wins } else { &mut forced } += 1;
                known = carried;
            }
        }
        assert!(wins > 200 && forced > 5, "{wins} {forced}");
    }
}
