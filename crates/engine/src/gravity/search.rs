//! Alpha-beta for any board with gravity. It prunes nothing that could matter, so its mate scores are proofs.

use super::rack::Rack;
use crate::{
    Budget, PvLine, Question, SearchResult,
    board::splitmix64,
    score::{MAX_PLIES, Score, WIN, is_decisive, win_at},
};
use arrayvec::ArrayVec;
use std::cmp::Reverse;
use takeback_rules::{grid::Point, row::Rules};

const MAX_COLUMNS: usize = *Rules::SIDES.end() as usize;
const MAX_ENTRIES: u64 = 1 << 18;

/// A position always lies as far from the root, so an entry's scores hold for the whole of one depth.
#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    depth: u8,
    column: u8,
    lower: i16,
    upper: i16,
}

pub struct Search<'a> {
    rack: Rack,
    table: Vec<Entry>,
    budget: &'a mut Budget,
}

impl<'a> Search<'a> {
    pub fn new(rack: Rack, budget: &'a mut Budget) -> Self {
        let entries = budget.left().nodes.min(8_u64.saturating_pow(budget.depth().into())).clamp(1, MAX_ENTRIES);
        Self { rack, table: vec![Entry::default(); entries as usize], budget }
    }

    /// Iterative deepening. The result has a line for every root move. Past the best `multi_pv`, a score is only a bound.
    pub fn run(&mut self, question: &Question, progress: &mut dyn FnMut(&SearchResult)) -> SearchResult {
        let is_wanted = |point: &Point| question.search_moves.is_empty() || question.search_moves.contains(point);
        let moves = self.rack.columns().map(|column| self.rack.landing(column)).filter(is_wanted);
        let mut lines: Vec<PvLine> = moves.map(|point| PvLine { score: 0, moves: vec![point] }).collect();
        // Where every move loses at once, a block still leaves the other side something to find.
        lines.sort_by_key(|line| !self.rack.wins_in(line.moves[0].x, !self.rack.turn));
        let mut result = SearchResult { lines, ..SearchResult::default() };
        for depth in 1..=self.rack.free_points.min(MAX_PLIES).min(self.budget.depth().into()) as u8 {
            let Some(lines) = self.root(&result.lines, depth, question) else { break };
            result = SearchResult { lines, depth, nodes: self.budget.nodes() };
            progress(&result);
            let is_forced = !question.score_needed && result.lines.get(1).is_none_or(|next| next.score == -win_at(2));
            if is_forced || result.lines.iter().take(question.multi_pv).all(|line| is_decisive(line.score)) {
                break;
            }
        }
        SearchResult { nodes: self.budget.nodes(), ..result }
    }

    fn root(&mut self, before: &[PvLine], depth: u8, question: &Question) -> Option<Vec<PvLine>> {
        let with_noise = |line: &PvLine| {
            let random = splitmix64(question.seed ^ u64::from(line.moves[0].x)) % question.root_noise.max(1) as u64;
            line.score + if is_decisive(line.score) { 0 } else { random as Score }
        };
        let mut lines: Vec<PvLine> = Vec::new();
        for column in before.iter().map(|line| line.moves[0].x) {
            let last_wanted = lines.get(question.multi_pv.max(1) - 1);
            let alpha = last_wanted.map_or(-WIN, |line| line.score - question.root_noise - 1).max(-WIN);
            let wins = self.rack.wins_in(column, self.rack.turn);
            let score = if wins { win_at(1) } else { self.after(column, depth, 0, alpha, WIN)? };
            let moves = if wins { vec![self.rack.landing(column)] } else { self.line(column, depth) };
            lines.push(PvLine { score, moves });
            lines.sort_by_key(|line| Reverse(with_noise(line)));
        }
        Some(lines)
    }

    /// The score of a move that does not win at once. `None` if the budget runs out.
    fn after(&mut self, column: u8, depth: u8, ply: usize, alpha: Score, beta: Score) -> Option<Score> {
        self.rack.play(column);
        let score = self.negamax(depth - 1, ply + 1, -beta, -alpha);
        self.rack.take_back(column);
        Some(-score?)
    }

    fn negamax(&mut self, depth: u8, ply: usize, mut alpha: Score, beta: Score) -> Option<Score> {
        let mut columns: ArrayVec<u8, MAX_COLUMNS> = self.rack.columns().collect();
        let winning = |side| columns.iter().copied().find(|&column| self.rack.wins_in(column, side));
        if columns.is_empty() {
            return Some(0);
        } else if winning(self.rack.turn).is_some() {
            return Some(win_at(ply + 1));
        } else if depth == 0 {
            self.budget.count(1);
            return Some(self.rack.evaluate());
        } else if self.budget.tick() {
            return None;
        }
        if let Some(block) = winning(!self.rack.turn) {
            columns.retain(|column| *column == block);
        }
        if let Some(entry) = self.entry() {
            let (lower, upper) = (Score::from(entry.lower), Score::from(entry.upper));
            if entry.depth == depth && (lower >= beta || upper <= alpha) {
                return Some(if lower >= beta { lower } else { upper });
            }
            let place = columns.iter().position(|&column| column == entry.column).unwrap_or(0);
            columns[..=place].rotate_right(1);
        }
        let (first_alpha, mut best, mut best_column) = (alpha, -WIN, columns[0]);
        for column in columns {
            let score = self.after(column, depth, ply, alpha, beta)?;
            if score > best {
                (best, best_column, alpha) = (score, column, alpha.max(score));
            }
            if alpha >= beta {
                break;
            }
        }
        let lower = if best > first_alpha { best } else { -WIN } as i16;
        let upper = if best < beta { best } else { WIN } as i16;
        let slot = self.slot();
        self.table[slot] = Entry { hash: self.rack.hash, depth, column: best_column, lower, upper };
        Some(best)
    }

    fn slot(&self) -> usize {
        self.rack.hash as usize % self.table.len()
    }

    fn entry(&self) -> Option<Entry> {
        Some(self.table[self.slot()]).filter(|entry| entry.hash == self.rack.hash && entry.depth > 0)
    }

    /// A move, and the play that the table expects after it.
    fn line(&mut self, column: u8, depth: u8) -> Vec<Point> {
        let mut moves = vec![self.rack.landing(column)];
        self.rack.play(column);
        let winning = self.rack.columns().find(|&next| self.rack.wins_in(next, self.rack.turn));
        if let Some(next) = winning {
            moves.push(self.rack.landing(next));
        } else if let Some(entry) = self.entry().filter(|_| depth > 1) {
            moves.extend(self.line(entry.column, depth - 1));
        }
        self.rack.take_back(column);
        moves
    }
}
