//! The move loop: which moves are searched, in what order, and how deeply.

use super::{Node, Search};
use crate::{
    evaluator::Evaluator,
    ordering::ScoredMove,
    params::{LateMove, PLY},
    score::{Score, WIN, is_decisive, win_at},
    square::Square,
    tt::{Bound, StaticEval, TtEntry},
};
use std::ops::Range;

/// What a node knows before it tries any move.
#[derive(Clone, Copy)]
struct NodeInfo {
    static_eval: StaticEval,
    /// The transposition table's best move, or [`Square::NONE`].
    tt_move: Square,
    /// Whether a shallow search may be restricted to [close moves](crate::board::Board::close_moves).
    may_narrow: bool,
}

/// The moves of a node that have been tried.
#[derive(Clone, Copy)]
struct TriedMoves {
    count: i32,
    best_score: Score,
    /// The move that raised alpha, if any did.
    best_move: Square,
}

impl TriedMoves {
    const NONE: Self = Self { count: 0, best_score: -WIN, best_move: Square::NONE };

    #[inline(always)]
    fn all_lose(&self) -> bool {
        self.best_score < 0 && is_decisive(self.best_score)
    }

    #[inline(always)]
    fn add(&mut self, square: Square, score: Score, node: &mut Node) {
        self.count += 1;
        self.best_score = self.best_score.max(score);
        if score > node.alpha {
            self.best_move = square;
            node.alpha = score;
        }
    }
}

impl<E: Evaluator> Search<'_, E> {
    /// Searches a position that faces a four. Only blocks are tried, and they are extended.
    pub(super) fn block_four(&mut self, mut node: Node) -> Score {
        let blocks = self.board.blocks();
        let mut tried = TriedMoves { best_score: -win_at(node.ply + 2), ..TriedMoves::NONE };
        for block in blocks {
            tried.add(block, self.search_move(block, node, -self.params.block_extension), &mut node);
            if tried.best_score >= node.beta {
                break;
            }
        }
        tried.best_score
    }

    /// Searches a position that faces no four.
    #[inline]
    pub(super) fn search_node(
        &mut self,
        mut node: Node,
        static_eval: StaticEval,
        tt_entry: Option<TtEntry>,
    ) -> TtEntry {
        let tt_move = tt_entry.map_or(Square::NONE, |tt_entry| tt_entry.best);
        let info =
            NodeInfo { static_eval, tt_move, may_narrow: !static_eval.faces_three && !static_eval.faces_four_three };
        // Internal iterative reduction.
        if tt_move == Square::NONE && node.depth >= self.params.iir_depth {
            node.depth -= self.params.iir_reduction;
        }
        let extension = tt_entry.map_or(0, |tt_entry| self.singular_extension(node, info, tt_entry));
        let tried = self.search_moves(node, info, extension);
        // A move that ignores a three loses to the open four.
        let score = tried.best_score.max(-win_at(node.ply + 4));
        let bound = match score {
            _ if score >= node.beta => Bound::Lower,
            _ if score > node.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        TtEntry { best: tried.best_move, score, static_eval, depth: node.depth, bound }
    }

    /// Singular extension: the table's move is searched deeper if a reduced search finds no other move near its score,
    /// and less deeply if it does.
    fn singular_extension(&mut self, node: Node, info: NodeInfo, tt_entry: TtEntry) -> i32 {
        let params = self.params;
        if node.depth < params.singular_min_depth
            || info.tt_move == Square::NONE
            || info.static_eval.faces_three
            || tt_entry.bound == Bound::Upper
            || tt_entry.depth < node.depth - 3 * PLY
            || is_decisive(tt_entry.score)
        {
            return 0;
        }
        let close = tt_entry.score - params.singular_margin;
        let trial = Node { depth: node.depth * params.singular_depth / 16, ..node.null_window(close) };
        let others = self.search_other_moves(trial, info, TriedMoves::NONE);
        if others.best_score <= close { params.singular_extension } else { -params.negative_extension }
    }

    fn search_moves(&mut self, mut node: Node, info: NodeInfo, extension: i32) -> TriedMoves {
        let mut tried = TriedMoves::NONE;
        // The table's move often causes a cutoff, which spares generating the others.
        if self.board.is_legal(info.tt_move) {
            let cost = self.params.cost(info.static_eval, self.board.threat(info.tt_move, self.board.turn()));
            tried.add(info.tt_move, self.search_move(info.tt_move, node, cost - extension), &mut node);
        }
        if tried.best_score >= node.beta { tried } else { self.search_other_moves(node, info, tried) }
    }

    /// Searches the moves other than the table's, in order, until one fails high or the rest are pruned.
    fn search_other_moves(&mut self, mut node: Node, info: NodeInfo, mut tried: TriedMoves) -> TriedMoves {
        let (turn, is_pv) = (self.board.turn(), node.is_pv());
        let is_narrow = info.may_narrow && node.depth < self.params.narrow_below;
        let list = self.generate_moves(node.ply, is_narrow);
        let mut upcoming = self.moves.best_below(&list, ScoredMove::ABOVE_ALL);
        let top_priority = upcoming.map_or(0, ScoredMove::priority);
        while let Some(next) = upcoming {
            upcoming = self.moves.best_below(&list, next);
            if next.square() == info.tt_move {
                continue;
            }
            if let Some(upcoming) = upcoming {
                self.table.prefetch(self.board.hash_after(upcoming.square()));
            }
            let threat = self.board.threat(next.square(), turn);
            let cost = self.params.cost(info.static_eval, threat);
            let score = if tried.count == 0 {
                self.search_move(next.square(), node, cost)
            } else {
                let late = LateMove {
                    depth: node.depth,
                    tried: tried.count,
                    priority_gap: top_priority - next.priority(),
                    deficit: node.alpha - info.static_eval.evaluation,
                    threat,
                    is_a_defence: info.static_eval.faces_three,
                    is_pv,
                    cut_node: node.cut_node,
                };
                // While every move so far loses, nothing is pruned.
                if !tried.all_lose() && self.params.prunes_late_move(&late) {
                    break;
                }
                self.search_late_move(next.square(), node, cost, self.params.reduction(&late))
            };
            if self.budget.is_spent() {
                break;
            }
            tried.add(next.square(), score, &mut node);
            if score >= node.beta {
                let weight = node.depth * self.params.history_weight / 16;
                let failed = self.moves.failed(&list);
                self.history.moves.update_on_cutoff(turn, self.path[node.ply].square, next.square(), failed, weight);
                break;
            }
            self.moves.push_failed(next);
        }
        self.moves.remove(list);
        // The table trusts a loss at any depth, so a far defence must not be overlooked.
        if is_narrow && tried.all_lose() && tried.best_score < node.beta && !self.budget.is_spent() {
            return self.search_other_moves(node, NodeInfo { may_narrow: false, ..info }, tried);
        }
        tried
    }

    /// Scores the node's moves, and pushes them on the move stack.
    #[inline]
    fn generate_moves(&mut self, ply: usize, is_narrow: bool) -> Range<usize> {
        self.update_accumulator(ply);
        let candidates = if is_narrow { self.board.close_moves() } else { self.board.candidates() };
        let (own, last) = (self.path[ply - 1].square, self.path[ply].square);
        let (near_own, near_last) = (self.proximity[0].around(own), self.proximity[1].around(last));
        let bonus = self.history.moves.bonus(self.board.turn(), last, ply, &self.params);
        self.moves.add_list(|list| {
            self.evaluator.score_moves(
                &self.accumulators[ply],
                &self.board,
                candidates,
                #[inline(always)]
                |square, priority| {
                    let proximity = near_own[square.index()] + near_last[square.index()];
                    list.add(square, priority + bonus(square) + i32::from(proximity));
                },
            );
        })
    }
}
