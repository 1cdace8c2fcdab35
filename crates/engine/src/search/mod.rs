//! Negamax alpha-beta below the root.

mod cutoffs;
mod moves;

use super::{
    board::Board,
    corrections::{CorrectionHistory, CorrectionKeys, PathMove},
    evaluator::Evaluator,
    limits::Budget,
    ordering::{MoveHistory, MoveStack, ProximityBonus},
    params::{PLY, SearchParams},
    score::{MAX_PLIES, Score, is_decisive, win_at},
    shape::ThreatFlags,
    square::Square,
    tt::{Bound, PackedTtEntry, StaticEval, TranspositionTable, TtEntry},
    vcf::find_vcf,
};

/// A shallower entry is quicker to search again than to send to another table.
const MIN_SHARED_DEPTH: i32 = 3 * PLY;

/// The arguments of one node's search.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: usize,
    /// The depth left, in units of 1/[`PLY`] of a ply.
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether the node is expected to fail high.
    pub cut_node: bool,
}

impl Node {
    #[inline(always)]
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same node with a null window, which asks only whether the score is above `alpha`.
    #[inline(always)]
    fn null_window(self, alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1, ..self }
    }

    /// The child node, after a move that takes `cost` of the depth.
    #[inline(always)]
    fn child(self, cost: i32) -> Self {
        Self {
            ply: self.ply + 1,
            depth: self.depth - cost,
            alpha: -self.beta,
            beta: -self.alpha,
            cut_node: !self.cut_node && !self.is_pv(),
        }
    }
}

/// One thread's history tables. They are kept from move to move.
#[derive(Default)]
pub struct SearchHistory {
    moves: MoveHistory,
    corrections: CorrectionHistory,
}

/// One thread's search of one position.
pub struct Search<'a, E: Evaluator> {
    pub board: Board,
    pub table: &'a TranspositionTable,
    pub budget: Budget,
    pub evaluator: &'a E,
    pub params: SearchParams,
    /// The evaluator's accumulator at each ply.
    pub accumulators: Vec<E::Accumulator>,
    /// By ply: the hash of the position whose accumulator is there. All start as the root's, which no other ply has.
    accumulated: [u64; MAX_PLIES + 1],
    /// A helper search collects its deeper entries here, for a main search that cannot share its table.
    pub outbox: Option<Vec<PackedTtEntry>>,
    /// By ply: the move that led there.
    path: [PathMove; MAX_PLIES + 1],
    /// By ply: the slots of the correction history for the last three moves of the path.
    correction_keys: [CorrectionKeys; MAX_PLIES + 1],
    moves: MoveStack,
    /// The bonuses around the side's own last move, and around the opponent's.
    proximity: [ProximityBonus; 2],
    history: &'a mut SearchHistory,
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub fn new(
        board: Board,
        table: &'a TranspositionTable,
        history: &'a mut SearchHistory,
        evaluator: &'a E,
        params: SearchParams,
        budget: Budget,
    ) -> Self {
        let mut accumulators = vec![evaluator.refresh(&board)];
        accumulators.resize_with(MAX_PLIES + 1, E::Accumulator::default);
        Self {
            accumulators,
            accumulated: [board.hash(); _],
            outbox: None,
            path: [PathMove::NONE; _],
            correction_keys: [CorrectionKeys::default(); _],
            moves: MoveStack::default(),
            proximity: params.proximity(),
            board,
            table,
            budget,
            evaluator,
            params,
            history,
        }
    }

    /// Searches a move, and returns its score for the mover. The score is meaningless once the budget is spent.
    pub fn search_move(&mut self, square: Square, node: Node, cost: i32) -> Score {
        if self.budget.tick() {
            return 0;
        }
        let next = node.child(cost);
        // The table is probed before the move is made, since a cutoff spares making it. A position that faces a four is
        // never stored.
        let makes_four = self.board.threat(square, self.board.turn()).has(ThreatFlags::FOUR);
        let tt_entry = if makes_four { None } else { self.table.probe(self.board.hash_after(square), next.ply) };
        self.extend_path(node.ply, square);
        if let Some(score) = tt_entry.and_then(|tt_entry| self.probe_cutoff(tt_entry, next)) {
            return -score;
        }
        self.update_accumulator(node.ply);
        self.board.play(square);
        let score = -self.alpha_beta(next, tt_entry);
        self.board.undo();
        score
    }

    /// Principal variation search with late move reductions: a reduced null-window search first, then re-searches if
    /// the move beats alpha.
    #[inline]
    pub fn search_late_move(&mut self, square: Square, node: Node, cost: i32, reduction: i32) -> Score {
        let trial = node.null_window(node.alpha);
        let mut score = self.search_move(square, Node { cut_node: false, ..trial }, cost + reduction);
        if score > node.alpha && reduction > 0 {
            score = self.search_move(square, trial, cost);
        }
        if score > node.alpha && score < node.beta {
            score = self.search_move(square, node, cost);
        }
        score
    }

    fn alpha_beta(&mut self, node: Node, tt_entry: Option<TtEntry>) -> Score {
        let (turn, ply) = (self.board.turn(), node.ply);
        if self.board.can_make(turn, ThreatFlags::FIVE) {
            return win_at(ply + 1);
        }
        if self.board.has_no_move() || ply >= MAX_PLIES {
            return 0;
        }
        if self.board.faces_four() {
            return self.block_four(node);
        }
        if self.board.can_make(turn, ThreatFlags::OPEN_FOUR) {
            return win_at(ply + 3);
        }
        // Mate-distance pruning: no win from here beats the one in hand.
        if win_at(ply + 3) <= node.alpha {
            return node.alpha;
        }
        // Only a four could gain the time to stop both threes.
        if self.board.can_make(turn, ThreatFlags::DOUBLE_THREE) && !self.board.can_make(!turn, ThreatFlags::FOUR) {
            return win_at(ply + 5);
        }
        if tt_entry.is_none_or(|tt_entry| tt_entry.score > 0 && is_decisive(tt_entry.score))
            && let Some((best, plies)) = find_vcf(&mut self.board, &mut self.budget)
        {
            let (score, depth) = (win_at(ply + plies), node.depth.max(0));
            self.store(ply, TtEntry { best, score, static_eval: StaticEval::default(), depth, bound: Bound::Lower });
            return score;
        }
        if self.budget.is_spent() {
            return 0;
        }

        let static_eval = if let Some(tt_entry) = tt_entry { tt_entry.static_eval } else { self.static_eval(ply) };
        let corrected = self.corrected(static_eval, ply);
        if tt_entry.is_none_or(|tt_entry| is_decisive(tt_entry.score))
            && let Some(score) = self.static_cutoff(corrected, node)
        {
            if tt_entry.is_none() {
                self.store(ply, TtEntry { best: Square::NONE, score: 0, static_eval, depth: 0, bound: Bound::None });
            }
            return score;
        }

        let searched = self.search_node(node, corrected, tt_entry);
        if !self.budget.is_spent() {
            self.update_corrections(ply, searched);
            self.store(ply, TtEntry { static_eval, ..searched });
        }
        searched.score
    }

    /// Records the move that is about to be made at `ply`.
    #[inline(always)]
    fn extend_path(&mut self, ply: usize, square: Square) {
        let last = PathMove::new(&self.board, square);
        self.path[ply + 1] = last;
        self.correction_keys[ply + 1] =
            CorrectionKeys::new(!self.board.turn(), self.path[ply.saturating_sub(1)], self.path[ply], last);
    }

    /// Call it before the accumulator is read, and before a move is made. A node that the table settles needs none, and
    /// a re-search finds its own still in place.
    #[inline]
    fn update_accumulator(&mut self, ply: usize) {
        if self.accumulated[ply] != self.board.hash() {
            self.accumulated[ply] = self.board.hash();
            let (earlier, later) = self.accumulators.split_at_mut(ply);
            self.evaluator.update(&earlier[ply - 1], &mut later[0], &self.board);
        }
    }

    #[inline]
    fn store(&mut self, ply: usize, tt_entry: TtEntry) {
        if tt_entry.bound == Bound::Lower {
            self.history.moves.set_killer(ply, tt_entry.best);
        }
        let entry = PackedTtEntry::new(self.board.hash(), ply, tt_entry);
        self.table.store(entry);
        if let Some(outbox) = self.outbox.as_mut().filter(|_| tt_entry.depth >= MIN_SHARED_DEPTH) {
            outbox.push(entry);
        }
    }
}
