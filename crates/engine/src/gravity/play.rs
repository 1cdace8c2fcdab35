//! The engine's search and its levels under gravity.

use super::{Bitboard, is_within_reach, prover::squares_of, rack::Rack, search::Search};
use crate::{
    Engine, Level, Limits, PvLine, Question, SearchResult,
    score::{is_decisive, win_at},
};
use fastrand::Rng;
use std::cmp::Reverse;
use takeback_rules::{
    grid::Point,
    row::{Position, WinLine},
};

/// Where the solver will decide, the search only puts equal moves in order.
const ORDERING_NODES: u64 = 30_000;
/// Without limits, the search has to stop somewhere for the solver to get its turn.
const MAX_NODES_BEFORE_SOLVING: u64 = 20_000_000;
/// On a slow device, the master takes up to this many times its time before it gives up on perfect play.
const MAX_OVERRUN: f64 = 3.0;
const MAX_LEVEL_NODES: u64 = 500_000;

impl Engine {
    /// Scores are exact as far as the solver gets.
    pub(crate) fn search_with_gravity(
        &mut self,
        position: &Position,
        question: &Question,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        let best_of = |result: &SearchResult| SearchResult {
            lines: result.lines.iter().take(question.multi_pv.max(1)).cloned().collect(),
            ..*result
        };
        let whole = self.budget(question.limits);
        let mut result = self.search_before_solving(position, question, &mut |so_far| progress(&best_of(so_far)));
        let prover = self.solver().gravity();
        let limits = Limits { nodes: question.limits.share(0.5).nodes, ..whole.left() };
        if let Some((board, mut budget)) = prover.begin(position, limits) {
            let mut solve = |line: &PvLine| {
                let column = line.moves[0].x;
                let Some(after) = board.after(column) else { return Some(PvLine { score: win_at(1), ..line.clone() }) };
                let score = prover.exact.score(after, &mut budget)?;
                let columns = [vec![column], prover.exact.line(after, score, &mut budget)].concat();
                Some(PvLine { score: board.mate_score(-score), moves: squares_of(position, columns) })
            };
            if let Some(lines) = result.lines.iter().map(&mut solve).collect() {
                result = SearchResult { lines, depth: position.free_points() as u8, ..result };
                result.lines.sort_by_key(|line| Reverse(line.score));
            }
        }
        best_of(&result)
    }

    /// Leaves the solver its share of the limits, on a board that it knows.
    fn search_before_solving(
        &self,
        position: &Position,
        question: &Question,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        let most = if is_within_reach(position) { ORDERING_NODES } else { MAX_NODES_BEFORE_SOLVING };
        let half = question.limits.share(0.5);
        let limits = Bitboard::of(position).map_or(question.limits, |_| Limits { nodes: half.nodes.min(most), ..half });
        Search::new(Rack::new(position, |_| true), &mut self.budget(limits)).run(question, progress)
    }

    pub(crate) fn choose_with_gravity(
        &mut self,
        position: &Position,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        let mut rng = Rng::with_seed(seed);
        // The plies that a level looks ahead, the lines in a hundred that it overlooks, and the noise on its scores.
        let (depth, overlooked, root_noise) = match level {
            Level::Random => return rng.choice(position.legal_moves().collect::<Vec<_>>()),
            Level::Easy => (1, 24, 120),
            Level::Casual => (1, 8, 80),
            Level::Medium => (3, 0, 90),
            Level::Skilled => (4, 0, 45),
            Level::Tough => (5, 0, 35),
            Level::Hard => (7, 0, 25),
            Level::Expert => (8, 0, 20),
            Level::Ace => (9, 0, 15),
            Level::Veteran => (12, 0, 10),
            Level::Elite => (13, 0, 8),
            Level::Champion => (16, 0, 4),
            Level::Master => return self.master_with_gravity(position, limits, seed, progress),
        };
        let rack = Rack::new(position, |line| rng.u8(..100) >= overlooked * how_easily_missed(*line));
        let limits = Limits { nodes: MAX_LEVEL_NODES, ..Limits::depth(depth) };
        let question = Question { root_noise, seed, ..Question::best_move(limits) };
        Search::new(rack, &mut self.budget(limits)).run(&question, &mut |_| ()).best_move()
    }

    /// Makes sure of the result first. The time that is left goes to the quickest win, or the longest defence.
    fn master_with_gravity(
        &mut self,
        position: &Position,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Point),
    ) -> Option<Point> {
        let (limits, is_perfect) = (limits.with_depth_as_nodes(), is_within_reach(position));
        let (whole, question) = (self.budget(limits), Question { root_noise: 12, seed, ..Question::best_move(limits) });
        let searched = self.search_before_solving(position, &question, &mut |so_far| {
            so_far.best_move().filter(|_| !is_perfect).into_iter().for_each(&mut *progress);
        });
        let prover = self.solver().gravity();
        let allowed = if is_perfect { limits.share(MAX_OVERRUN) } else { whole.left() };
        let Some((board, mut budget)) = prover.begin(position, allowed).filter(|_| !is_decisive(searched.score()))
        else {
            return searched.best_move();
        };
        let columns = || searched.lines.iter().map(|line| line.moves[0].x);
        let result = prover.exact.result(board, &mut budget).filter(|&result| result >= 0);
        let safe = result.and_then(|result| prover.exact.first_reaching(board, columns(), result, &mut budget));
        let safe = safe.and_then(|column| position.landing(column)).or(searched.best_move())?;
        progress(safe);
        let (_, mut budget) = prover.begin(position, whole.left().share(0.9))?;
        let score = prover.exact.score(board, &mut budget);
        let best = score.and_then(|score| prover.exact.first_reaching(board, columns(), score, &mut budget));
        best.and_then(|column| position.landing(column)).or(Some(safe))
    }
}

/// People see a pile of discs at once, and a diagonal last.
fn how_easily_missed(line: WinLine) -> u8 {
    let is_straight = |along: fn(Point) -> u8| line.points().map(along).min() == line.points().map(along).max();
    match (is_straight(|point| point.x), is_straight(|point| point.y)) {
        (true, _) => 1,
        (_, true) => 2,
        _ => 3,
    }
}
