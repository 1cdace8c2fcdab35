//! Alpha-beta below the root.

use super::{
    board::Board,
    evaluator::{APPEAL_SCALE, Evaluator},
    fours::win_by_fours,
    limits::Budget,
    score::{Score, WIN, is_decisive, win_at},
    shape::Threat,
    spot::{SPOTS, Spot},
    table::{Bound, Known, Table},
};

/// Depth is counted in fractions of a ply, so that reductions can be fine.
pub const PLY: i32 = 16;
const MOST_PLIES: usize = 120;

pub fn tune(index: usize, default: i32) -> i32 {
    static T: std::sync::OnceLock<[Option<i32>; 32]> = std::sync::OnceLock::new();
    T.get_or_init(|| std::array::from_fn(|i| std::env::var(format!("T{i}")).ok().and_then(|v| v.parse().ok())))[index].unwrap_or(default)
}

#[derive(Clone, Copy)]
struct Ranked {
    spot: Spot,
    appeal: i16,
}

/// What a node knows before it tries any move.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    depth: i32,
    evaluation: Score,
    /// The move that the table recommends.
    hinted: Spot,
    on_main_line: bool,
}

pub struct Search<'a, E: Evaluator> {
    pub board: &'a mut Board,
    pub table: &'a mut Table,
    pub budget: Budget,
    pub evaluator: &'a E,
    /// By ply.
    pub totals: Vec<E::Totals>,
    /// The moves of every open node, end to end, so that no node allocates.
    moves: Vec<Ranked>,
    /// By side: how often each move has lately refuted another.
    refutations: [[i16; SPOTS]; 2],
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub fn new(board: &'a mut Board, table: &'a mut Table, evaluator: &'a E, budget: Budget) -> Self {
        let totals = vec![evaluator.totals(board); MOST_PLIES + 1];
        Self { board, table, budget, evaluator, totals, moves: Vec::with_capacity(8192), refutations: [[0; SPOTS]; 2] }
    }

    /// The score of a move, for the side that makes it. It means nothing once the budget is spent.
    #[inline]
    pub fn try_move(&mut self, spot: Spot, ply: usize, depth: i32, alpha: Score, beta: Score) -> Score {
        self.board.play(spot);
        let score = -self.search(ply + 1, depth, -beta, -alpha);
        self.board.undo();
        score
    }

    /// Principal variation search: a later move only has to be shown no better, and less deeply.
    #[inline]
    pub fn try_later_move(&mut self, spot: Spot, ply: usize, depth: i32, reduction: i32, alpha: Score, beta: Score) -> Score {
        self.board.play(spot);
        let mut score = -self.search(ply + 1, depth - reduction, -alpha - 1, -alpha);
        if score > alpha && reduction > 0 {
            score = -self.search(ply + 1, depth, -alpha - 1, -alpha);
        }
        if score > alpha && score < beta {
            score = -self.search(ply + 1, depth, -beta, -alpha);
        }
        self.board.undo();
        score
    }

    fn search(&mut self, ply: usize, depth: i32, alpha: Score, beta: Score) -> Score {
        let turn = self.board.turn();
        if self.budget.tick() {
            return 0;
        }
        if self.board.can_make(turn, Threat::FIVE) {
            return win_at(ply + 1);
        }
        if self.board.is_stuck() || ply >= MOST_PLIES {
            return 0;
        }
        if self.board.faces_four() {
            return self.block_four(ply, depth, alpha, beta);
        }
        if self.board.can_make(turn, Threat::OPEN_FOUR) {
            return win_at(ply + 3);
        }
        // Mate-distance pruning: no win from here beats the one in hand.
        if win_at(ply + 3) <= alpha {
            return alpha;
        }

        let (hash, on_main_line) = (self.board.hash(), beta - alpha > 1);
        let known = self.table.get(hash, ply);
        if let Some(known) = known
            && known.settles(alpha, beta)
            && ((known.depth >= depth && !on_main_line) || (is_decisive(known.score) && (!on_main_line || depth <= 0)))
        {
            return known.score;
        }
        if known.is_none_or(|known| known.score > 0 && is_decisive(known.score))
            && let Some((best, plies)) = win_by_fours(self.board, &mut self.budget)
        {
            let score = win_at(ply + plies);
            self.table.put(hash, ply, Known { best, score, evaluation: 0, depth: depth.max(0), bound: Bound::AtLeast });
            return score;
        }
        if self.budget.is_spent() {
            return 0;
        }

        self.advance(ply);
        let evaluation = known.map_or_else(|| self.evaluator.evaluate(&self.totals[ply], turn), |known| known.evaluation);
        // Reverse futility pruning: so far ahead that the depth left will not change it.
        let margin = tune(0, 92) * depth.max(0) / PLY + tune(19, -15) + if self.board.faces_three() { tune(1, 170) } else { 0 };
        let horizon = if self.board.faces_three() { -tune(15, 8) } else { 0 };
        if depth <= horizon || (!on_main_line && !is_decisive(beta) && evaluation - margin >= beta) {
            if known.is_none() {
                self.table.put(hash, ply, Known { best: Spot::NOWHERE, score: evaluation, evaluation, depth: 0, bound: Bound::Exact });
            }
            return evaluation;
        }
        // Razoring: so far behind that it will not either.
        if !on_main_line && !is_decisive(alpha) && evaluation + tune(2, 121) + tune(3, 99) * depth / PLY * depth / PLY <= alpha {
            return evaluation;
        }

        let hinted = known.map_or(Spot::NOWHERE, |known| known.best);
        let depth = if hinted == Spot::NOWHERE && depth >= 4 * PLY { depth - tune(16, 16) } else { depth };
        let (score, best) = self.try_moves(Node { ply, depth, evaluation, hinted, on_main_line }, alpha, beta);
        if !self.budget.is_spent() {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            self.table.put(hash, ply, Known { best, score, evaluation, depth, bound });
        }
        score
    }

    #[inline]
    fn advance(&mut self, ply: usize) {
        self.totals[ply] = self.evaluator.advance(&self.totals[ply - 1], self.board);
    }

    /// A forced block costs no depth.
    fn block_four(&mut self, ply: usize, depth: i32, alpha: Score, beta: Score) -> Score {
        let (blocks, mut best) = (self.board.blocks(), -win_at(ply + 2));
        if !blocks.is_empty() {
            self.advance(ply);
        }
        for block in blocks {
            best = best.max(self.try_move(block, ply, depth + tune(17, 5).min(6), alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The best score, and the move that raised alpha if any did.
    fn try_moves(&mut self, node: Node, mut alpha: Score, beta: Score) -> (Score, Spot) {
        let Node { ply, depth, .. } = node;
        let (candidates, threatened) = (self.board.candidates(), self.board.faces_three());
        let next_depth = depth - if threatened { tune(4, 6).max(1) } else { PLY };
        let (mut best, mut best_move, mut tried) = (-WIN, Spot::NOWHERE, 0);

        // The table's move often settles the node before any other is ranked.
        if candidates.contains(node.hinted) {
            best = self.try_move(node.hinted, ply, next_depth, alpha, beta);
            tried = 1;
            if best > alpha {
                (alpha, best_move) = (best, node.hinted);
            }
            if best >= beta {
                return (best, best_move);
            }
        }

        let first = self.moves.len();
        let (moves, refutations) = (&mut self.moves, &self.refutations[self.board.turn().index()]);
        let mut top_appeal = i32::MIN;
        let history_share = tune(5, 35);
        self.evaluator.rank(&self.totals[ply], self.board, candidates, |spot, appeal| {
            let appeal = appeal + i32::from(refutations[spot.index()]) * history_share / 256;
            top_appeal = top_appeal.max(appeal);
            if spot != node.hinted {
                moves.push(Ranked { spot, appeal: appeal.clamp(-30_000, 30_000) as i16 });
            }
        });

        for index in first..self.moves.len() {
            let Ranked { spot, appeal } = self.pick_best(index);
            let doubt = top_appeal - i32::from(appeal);
            // While every move so far loses, nothing is pruned.
            if tried > 0 && !(best < 0 && is_decisive(best)) && is_hopeless(node, tried, doubt, alpha) {
                break;
            }
            let score = if tried == 0 {
                self.try_move(spot, ply, next_depth, alpha, beta)
            } else {
                self.try_later_move(spot, ply, next_depth, reduction(node, tried, doubt), alpha, beta)
            };
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, spot);
            }
            if score >= beta || self.budget.is_spent() {
                self.credit(first, index, depth);
                break;
            }
        }
        self.moves.truncate(first);
        // A move that ignores a three loses to the open four.
        (best.max(-win_at(ply + 4)), best_move)
    }

    /// Selection sort, a step at a time: most nodes need only their first few moves.
    #[inline]
    fn pick_best(&mut self, index: usize) -> Ranked {
        let rest = &mut self.moves[index..];
        let keys = rest.iter().enumerate().map(|(at, ranked)| i32::from(ranked.appeal) << 16 | at as i32);
        rest.swap(0, (keys.max().unwrap_or(0) & 0xffff) as usize);
        rest[0]
    }

    /// History heuristic: the move that refuted gains appeal, and those tried before it lose some.
    fn credit(&mut self, first: usize, refuting: usize, depth: i32) {
        const MOST: i32 = 1024;
        let (refutations, bonus) = (&mut self.refutations[self.board.turn().index()], (2 * depth).clamp(1, MOST / 4));
        for (index, ranked) in (first..).zip(&self.moves[first..=refuting]) {
            let count = &mut refutations[ranked.spot.index()];
            *count += (if index == refuting { bonus } else { -bonus } - i32::from(*count) * bonus / MOST) as i16;
        }
    }
}

/// Late move pruning, by the move's place and by `doubt`, how far its appeal is below the best.
fn is_hopeless(node: Node, tried: i32, doubt: i32, alpha: Score) -> bool {
    let plies = node.depth.max(0) / PLY;
    let behind = node.evaluation + tune(6, 52) * (plies + 1) <= alpha;
    let most_moves = tune(7, 2) + plies * plies * tune(8, 6) / 16 + plies;
    tried >= if behind { most_moves * tune(14, 7) / 16 + 1 } else { most_moves } || doubt > tune(9, 185) + tune(10, 26) * node.depth / PLY
}

/// Late move reduction, by the same two signs.
fn reduction(node: Node, tried: i32, doubt: i32) -> i32 {
    let log = |value: i32| (value * value).max(1).ilog2() as i32;
    let late = tune(11, 20) * log(tried + 1) * log(node.depth / PLY + 1) / 16;
    (tune(18, 7) + late + doubt * tune(12, 6) / APPEAL_SCALE - if node.on_main_line { tune(13, 14) } else { 0 }).clamp(0, (node.depth - PLY).max(0))
}
