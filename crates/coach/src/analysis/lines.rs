//! Moves in order, with their scores: the best, or the most even.

use super::{AnalysisRequest, AnalysisResult};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use takeback_engine::{
    Engine, Limits, PvLine, Question, RankBy, SearchResult, Solver,
    board::Board,
    score::{Score, WIN, is_decisive},
    without_mirror_images,
};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

const MAX_LINE: usize = 12;
/// The limits for proving a win or a loss that the search has seen.
const PROOF_LIMITS: Limits = Limits::nodes(30_000);
const PROOF_MEMORY: usize = 1 << 20;
/// The nodes of the first pass over all moves, and how many times more each later pass gets.
const FIRST_PASS: u64 = 100_000;
const GROWTH: u64 = 4;

/// Which moves are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum MoveFilter {
    #[default]
    All,
    OnlyPicked,
    AllButPicked,
}

/// What a move is worth to the side that makes it. `moves` counts the winner's, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveScore {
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
    /// A draw that is proved.
    Draws,
}

/// A move's line, and its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedLine {
    /// The moves, of which there is at least one.
    pub moves: Vec<Point>,
    pub score: MoveScore,
}

pub(super) fn best(
    engine: &mut Engine,
    position: &Position,
    request: &AnalysisRequest,
    limits: Limits,
    progress: &mut dyn FnMut(AnalysisResult),
) -> AnalysisResult {
    let search_moves = candidates(position, request, RankBy::Best);
    let position = &position.without_opening();
    let mut verifier = WinVerifier::new(engine, position);
    // A search would take a five wherever it lies, and would take "among none" for "among all".
    if search_moves.is_empty() || position.has_winning_move() {
        let limits = Limits { nodes: limits.nodes.min(FIRST_PASS), ..limits };
        return verifier.result(&engine.rank_moves(position, &search_moves, RankBy::Best, request.lines, limits), None);
    }
    let question = Question { search_moves, ..Question::best_lines(limits, request.lines.max(1)) };
    let mut result = |answer: &SearchResult| verifier.result(&answer.lines, Some(answer.depth));
    let answer = engine.search(position, &question, &mut |answer| progress(result(answer)));
    result(&answer)
}

/// Ranks all the moves again and again, each time with more nodes.
pub(super) fn most_even(
    engine: &mut Engine,
    position: &Position,
    request: &AnalysisRequest,
    limits: Limits,
    progress: &mut dyn FnMut(AnalysisResult),
) -> AnalysisResult {
    let search_moves = candidates(position, request, RankBy::Even);
    let position = &position.without_opening();
    let mut verifier = WinVerifier::new(engine, position);
    let budget = engine.budget(limits);
    let mut nodes = FIRST_PASS.min(limits.nodes);
    let mut ranked =
        engine.rank_moves(position, &search_moves, RankBy::Even, request.lines, Limits { nodes, ..limits });
    while let Some(more) = nodes.checked_mul(GROWTH).filter(|&more| more <= limits.nodes)
        // A pass with less time than the last one had would only be worse.
        && budget.left().milliseconds > budget.elapsed()
    {
        progress(verifier.result(&ranked, None));
        nodes = more;
        ranked =
            engine.rank_moves(position, &search_moves, RankBy::Even, request.lines, Limits { nodes, ..budget.left() });
    }
    verifier.result(&ranked, None)
}

/// The moves to rank. Of moves that mirror each other only one is kept, unless they were picked.
fn candidates(position: &Position, request: &AnalysisRequest, order: RankBy) -> Vec<Point> {
    let is_wanted = |point: &Point| match request.filter {
        MoveFilter::All => true,
        MoveFilter::OnlyPicked => request.picked.contains(point),
        MoveFilter::AllButPicked => !request.picked.contains(point),
    };
    // While a side is being chosen the opening rule allows no square, and the next stone is what matters.
    let mut moves: Vec<Point> = position.allowed_squares().collect();
    if moves.is_empty() {
        moves = position.without_opening().legal_moves().collect();
    }
    moves.retain(is_wanted);
    if request.filter == MoveFilter::OnlyPicked {
        return moves;
    }
    // The even move may be a poor one, far from the play. The best never is.
    let near = Board::new(position).near_squares();
    let near: Vec<Point> = moves.iter().copied().filter(|&point| near.contains(point.into())).collect();
    if order == RankBy::Best && !position.has_gravity() && near.len() >= request.lines {
        moves = near;
    }
    without_mirror_images(position, moves)
}

/// Turns the search's scores into claims. The search prunes, so its wins are checked by a solver.
struct WinVerifier<'a> {
    position: &'a Position,
    solver: Solver,
    /// By first move and winner: the most moves that the winner needs after it.
    proofs: HashMap<(Point, Side), Option<u8>>,
}

impl<'a> WinVerifier<'a> {
    fn new(engine: &Engine, position: &'a Position) -> Self {
        Self { position, solver: Solver::new(PROOF_MEMORY, engine.clock()), proofs: HashMap::new() }
    }

    fn result(&mut self, lines: &[PvLine], depth: Option<u8>) -> AnalysisResult {
        // Under gravity the search prunes nothing, so one that has seen the last square is exact.
        let is_exact = self.position.has_gravity() && depth.map(usize::from) >= Some(self.position.free_points());
        let scored = |line: &PvLine| RankedLine {
            moves: line.moves.iter().copied().take(MAX_LINE).collect(),
            score: if is_exact && line.score == 0 { MoveScore::Draws } else { self.verify(line.moves[0], line.score) },
        };
        AnalysisResult::Lines { lines: lines.iter().map(scored).collect(), depth }
    }

    fn verify(&mut self, first: Point, score: Score) -> MoveScore {
        if !is_decisive(score) {
            return MoveScore::Rated { score, chances: crate::unproved_chances(score) };
        }
        let seen = u8::try_from((WIN - score.abs() + 1) / 2).unwrap_or(u8::MAX);
        let turn = self.position.turn();
        // Under gravity the search prunes nothing, so its wins need no check.
        if self.position.has_gravity() {
            let (moves, is_proved) = (seen, true);
            if score > 0 { MoveScore::Wins { moves, is_proved } } else { MoveScore::Loses { moves, is_proved } }
        } else if score > 0 {
            let proved = self.proof(first, turn).map(|moves| moves + 1);
            MoveScore::Wins { moves: proved.unwrap_or(seen), is_proved: proved.is_some() }
        } else {
            let proved = self.proof(first, !turn);
            MoveScore::Loses { moves: proved.unwrap_or(seen), is_proved: proved.is_some() }
        }
    }

    fn proof(&mut self, first: Point, winner: Side) -> Option<u8> {
        *self.proofs.entry((first, winner)).or_insert_with(|| {
            let after = self.position.place(first).ok()?;
            self.solver.forced_win(&after, winner, Solver::MAX_WIN_MOVES, PROOF_LIMITS)?.moves
        })
    }
}
