//! Moves in order, with their scores: the best, or the most even.

use super::{Finding, Query};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use takeback_engine::{
    Aim, Answer, Engine, Limits, Line, Question, Solver,
    board::Board,
    score::{Score, WIN, chances, is_decisive},
    shape::Threat,
    without_mirror_images,
};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

const LONGEST_LINE: usize = 12;
/// For proving a win or a loss that the search has seen.
const PROOF_LIMITS: Limits = Limits::nodes(30_000);
const PROOF_MEMORY: usize = 1 << 20;
/// The nodes of the first pass over all moves, and how many times more each later pass gets.
const FIRST_PASS: u64 = 100_000;
const GROWTH: u64 = 4;

/// Which moves are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Scope {
    #[default]
    All,
    OnlyPicked,
    AllButPicked,
}

/// What a move is worth to the side that makes it. `moves` counts the winner's, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    /// The engine's opinion. The score still tells moves apart where their chances, in hundredths, are alike.
    Rated {
        score: Score,
        chances: u8,
    },
    Wins {
        moves: u8,
        is_proved: bool,
    },
    Loses {
        moves: u8,
        is_proved: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredLine {
    /// Never empty.
    pub moves: Vec<Point>,
    pub worth: Worth,
}

pub(super) fn best(
    engine: &mut Engine,
    position: &Position,
    query: &Query,
    limits: Limits,
    progress: &mut dyn FnMut(Finding),
) -> Finding {
    let among = candidates(position, query, Aim::Best);
    let position = &position.without_opening();
    let mut judge = Judge::new(engine, position);
    // A search would take a five wherever it lies, and would take "among none" for "among all".
    if among.is_empty() || Board::new(position).can_make(position.turn(), Threat::FIVE) {
        let limits = Limits { nodes: limits.nodes.min(FIRST_PASS), ..limits };
        return judge.finding(&engine.rank(position, &among, Aim::Best, query.lines, limits), None);
    }
    let question = Question { among, ..Question::best_lines(limits, query.lines.max(1)) };
    let mut finding = |answer: &Answer| judge.finding(&answer.lines, Some(answer.depth));
    let answer = engine.search(position, &question, &mut |answer| progress(finding(answer)));
    finding(&answer)
}

/// Ranks all the moves again and again, each time with more nodes.
pub(super) fn max_even(
    engine: &mut Engine,
    position: &Position,
    query: &Query,
    limits: Limits,
    progress: &mut dyn FnMut(Finding),
) -> Finding {
    let among = candidates(position, query, Aim::Even);
    let position = &position.without_opening();
    let mut judge = Judge::new(engine, position);
    let budget = engine.budget(limits);
    let mut nodes = FIRST_PASS.min(limits.nodes);
    let mut ranked = engine.rank(position, &among, Aim::Even, query.lines, Limits { nodes, ..limits });
    while let Some(more) = nodes.checked_mul(GROWTH).filter(|&more| more <= limits.nodes)
        // A pass with less time than the last one had would only be worse.
        && budget.left().milliseconds > budget.elapsed()
    {
        progress(judge.finding(&ranked, None));
        nodes = more;
        ranked = engine.rank(position, &among, Aim::Even, query.lines, Limits { nodes, ..budget.left() });
    }
    judge.finding(&ranked, None)
}

/// Of moves that mirror each other only one is given, unless they were picked.
fn candidates(position: &Position, query: &Query, aim: Aim) -> Vec<Point> {
    let is_wanted = |point: &Point| match query.scope {
        Scope::All => true,
        Scope::OnlyPicked => query.picked.contains(point),
        Scope::AllButPicked => !query.picked.contains(point),
    };
    // While a side is being chosen the opening rule allows no square, and the next stone is what matters.
    let mut moves: Vec<Point> = position.allowed_squares().collect();
    if moves.is_empty() {
        moves = position.without_opening().legal_moves().collect();
    }
    moves.retain(is_wanted);
    if query.scope == Scope::OnlyPicked {
        return moves;
    }
    // The even move may be a poor one, far from the play. The best never is.
    let near = Board::new(position).near_spots();
    let near: Vec<Point> = moves.iter().copied().filter(|&point| near.contains(point.into())).collect();
    if aim == Aim::Best && near.len() >= query.lines {
        moves = near;
    }
    without_mirror_images(position, moves)
}

/// Turns the search's scores into claims. The search prunes, so its wins are checked by a solver.
struct Judge<'a> {
    position: &'a Position,
    solver: Solver,
    /// By first move and winner: the most moves that the winner needs after it.
    proofs: HashMap<(Point, Side), Option<u8>>,
}

impl<'a> Judge<'a> {
    fn new(engine: &Engine, position: &'a Position) -> Self {
        Self { position, solver: Solver::new(PROOF_MEMORY, engine.clock()), proofs: HashMap::new() }
    }

    fn finding(&mut self, lines: &[Line], depth: Option<u8>) -> Finding {
        let scored = |line: &Line| ScoredLine {
            moves: line.moves.iter().copied().take(LONGEST_LINE).collect(),
            worth: self.worth(line.moves[0], line.score),
        };
        Finding::Lines { lines: lines.iter().map(scored).collect(), depth }
    }

    fn worth(&mut self, first: Point, score: Score) -> Worth {
        if !is_decisive(score) {
            return Worth::Rated { score, chances: ((100.0 * chances(score)).round() as u8).clamp(1, 99) };
        }
        let seen = u8::try_from((WIN - score.abs() + 1) / 2).unwrap_or(u8::MAX);
        let turn = self.position.turn();
        if score > 0 {
            let proved = self.proof(first, turn).map(|moves| moves + 1);
            Worth::Wins { moves: proved.unwrap_or(seen), is_proved: proved.is_some() }
        } else {
            let proved = self.proof(first, !turn);
            Worth::Loses { moves: proved.unwrap_or(seen), is_proved: proved.is_some() }
        }
    }

    fn proof(&mut self, first: Point, winner: Side) -> Option<u8> {
        *self.proofs.entry((first, winner)).or_insert_with(|| {
            let after = self.position.place(first).ok()?;
            self.solver.forced_win(&after, winner, Solver::LONGEST_WIN, PROOF_LIMITS)?.moves
        })
    }
}
