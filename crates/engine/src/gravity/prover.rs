//! The solver's questions under gravity. A board that fits a [`Bitboard`] goes to the exact solver, and any other to a
//! search that finds the shorter wins.

use super::{Bitboard, Book, ExactSolver, rack::Rack, search::Search};
use crate::{
    Budget, Clock, Interrupt, Limits, Proof, ProofTreeError, Question,
    score::{Score, is_decisive, win_at},
};
use std::cmp::Reverse;
use takeback_rules::{
    grid::Point,
    row::{Move, Position, ProofNode, Side},
};

/// The hardest positions outside the book visit tens of millions of nodes, so the table is never small.
const MIN_MEMORY: usize = 32 << 20;
/// The exact solver visits about this many nodes in the time of one node of five in a row.
const NODES_PER_NODE: u64 = 10;

pub struct Prover {
    pub(super) exact: ExactSolver,
    clock: Clock,
    interrupt: Option<Interrupt>,
}

/// Whether the solver is sure to finish soon: on 7x6, within the book or past its depth.
pub fn is_within_reach(position: &Position) -> bool {
    let Some(board) = Bitboard::of(position) else { return false };
    board.discs_on_7x6() > Some(Book::FULL_DISCS)
        || Book::for_board(board).is_some_and(|book| book.score(board.key()).is_some())
}

impl Prover {
    pub fn new(memory: usize, clock: Clock, interrupt: Option<Interrupt>) -> Self {
        Self { exact: ExactSolver::new(memory.max(MIN_MEMORY)), clock, interrupt }
    }

    pub(super) fn budget(&self, limits: Limits) -> Budget {
        Budget::new(limits, self.clock).with_interrupt(self.interrupt.clone())
    }

    /// Readies the exact solver. A position that is within reach is solved whatever the nodes.
    pub(super) fn begin(&mut self, position: &Position, limits: Limits) -> Option<(Bitboard, Budget)> {
        let board = Bitboard::of(position)?;
        self.exact.book = Book::for_board(board);
        let nodes = if is_within_reach(position) { u64::MAX } else { limits.nodes.saturating_mul(NODES_PER_NODE) };
        Some((board, self.budget(Limits { nodes, ..limits })))
    }

    /// The result with the quickest win and the longest defence, and its line.
    pub fn solve(&mut self, position: &Position, limits: Limits) -> Option<Proof> {
        let whole = self.budget(limits);
        let Some((board, mut budget)) = self.begin(position, limits.share(0.9)) else {
            return self.by_search(position, limits);
        };
        let Some(score) = self.exact.score(board, &mut budget) else {
            return self.by_search(position, Limits { nodes: limits.share(0.2).nodes, ..whole.left() });
        };
        let columns = self.exact.line(board, score, &mut budget);
        Some(proof(position, board.mate_score(score), squares_of(position, columns)))
    }

    pub fn forced_win(&mut self, position: &Position, attacker: Side, max_moves: u8, limits: Limits) -> Option<Proof> {
        let is_mover = attacker == position.turn();
        let depth = max_moves.saturating_mul(2).saturating_sub(1 + u8::from(is_mover)).max(1);
        if let Some((board, mut budget)) = self.begin(position, limits) {
            // A test of a short win is far quicker than the score.
            let beta = if is_mover { board.win_score(max_moves) } else { board.loss_score(max_moves) + 1 };
            if self.exact.scores_at_least(board, beta, &mut budget) == Some(!is_mover) {
                return None;
            }
        }
        let proof = self.solve(position, Limits { depth, ..limits })?;
        (proof.winner == Some(attacker) && proof.moves? <= max_moves).then_some(proof)
    }

    /// The winner with best play, or `Some(None)` for a draw.
    pub fn game_value(&mut self, position: &Position, limits: Limits) -> Option<Option<Side>> {
        let Some((board, mut budget)) = self.begin(position, limits) else {
            return Some(self.by_search(position, limits)?.winner);
        };
        let result = self.exact.result(board, &mut budget)?;
        Some(winner(position, result))
    }

    /// The moves that keep a win or a draw.
    pub fn best_moves(&mut self, position: &Position, limits: Limits) -> Vec<Point> {
        let each = limits.share(1.0 / f64::from(position.size().width + 1));
        let Some(winner) = self.game_value(position, each).filter(|&winner| winner != Some(!position.turn())) else {
            return Vec::new();
        };
        let mut value =
            |after: Position| if after.is_over() { Some(after.winner()) } else { self.game_value(&after, each) };
        position
            .legal_moves()
            .filter(|&point| position.place(point).ok().and_then(&mut value) == Some(winner))
            .collect()
    }

    /// Each move of the line is the first of a search that sees the end.
    fn by_search(&self, start: &Position, limits: Limits) -> Option<Proof> {
        let best = |position: &Position, limits| {
            let question = Question::best_lines(limits, 1);
            let result =
                Search::new(Rack::new(position, |_| true), &mut self.budget(limits)).run(&question, &mut |_| ());
            let is_proved = is_decisive(result.score()) || usize::from(result.depth) == position.free_points();
            Some((result.score(), result.best_move().filter(|_| is_proved)?))
        };
        let (score, first) = best(start, limits)?;
        let (mut line, mut position) = (vec![first], start.place(first).ok()?);
        while let Some((_, point)) = (!position.is_over()).then(|| best(&position, limits)).flatten() {
            line.push(point);
            position = position.place(point).ok()?;
        }
        Some(proof(start, score, line))
    }

    /// The winner's quickest move against each defence that does not lose at once. `room` counts down the moves.
    pub fn tree(
        &mut self,
        position: &Position,
        winner: Side,
        room: &mut usize,
        budget: &Budget,
    ) -> Result<Vec<ProofNode>, ProofTreeError> {
        let loses_at_once = |point: &Point| position.place(*point).is_ok_and(|after| after.has_winning_move());
        let defences = position.legal_moves().filter(|point| position.turn() != winner && !loses_at_once(point));
        let mut moves: Vec<Point> = defences.collect();
        if position.is_over() {
            return Ok(Vec::new());
        } else if moves.is_empty() {
            let proof = self.solve(position, budget.left()).filter(|_| !budget.is_out_of_time());
            moves = vec![proof.and_then(|proof| proof.line.first().copied()).ok_or(ProofTreeError::Unfinished)?];
        }
        *room = room.checked_sub(moves.len()).ok_or(ProofTreeError::TooLarge)?;
        let mut tree = Vec::new();
        for after in moves.into_iter().filter_map(|point| Some((point, position.place(point).ok()?))) {
            tree.push(ProofNode { played: Move::Place(after.0), replies: self.tree(&after.1, winner, room, budget)? });
        }
        tree.sort_by_cached_key(|node| Reverse(node.height()));
        Ok(tree)
    }
}

/// The squares on which discs in these columns land.
pub(super) fn squares_of(start: &Position, columns: Vec<u8>) -> Vec<Point> {
    let mut rack = Rack::new(start, |_| false);
    let land = |column| {
        let point = rack.landing(column);
        rack.play(column);
        point
    };
    columns.into_iter().map(land).collect()
}

fn winner(position: &Position, score: Score) -> Option<Side> {
    (score != 0).then(|| if score > 0 { position.turn() } else { !position.turn() })
}

/// `score` is a mate score, or zero for a draw.
fn proof(position: &Position, score: Score, line: Vec<Point>) -> Proof {
    let winner = winner(position, score);
    let moves = winner.and_then(|_| u8::try_from((win_at(0) - score.abs() + 1) / 2).ok());
    Proof { winner, moves, line }
}
