//! Cutoffs that need no move searched: from the transposition table, or from the static evaluation.

use super::{Node, Search};
use crate::{
    evaluator::Evaluator,
    score::{MAX_EVAL, Score, is_decisive},
    shape::ThreatFlags,
    tt::{StaticEval, TtEntry},
};

impl<E: Evaluator> Search<'_, E> {
    #[inline]
    pub(super) fn static_eval(&mut self, ply: usize) -> StaticEval {
        self.update_accumulator(ply);
        let (evaluation, spread) = self.evaluator.evaluate_with_spread(&self.accumulators[ply], &self.board);
        debug_assert!(evaluation.abs() <= MAX_EVAL, "a table entry holds no more");
        StaticEval {
            evaluation,
            spread,
            faces_three: self.board.faces_three(),
            faces_four_three: self.board.can_make(!self.board.turn(), ThreatFlags::FOUR_THREE),
        }
    }

    /// Adds the correction history for the moves that lead to `ply`, where the board need not be yet.
    #[inline(always)]
    pub(super) fn corrected(&self, static_eval: StaticEval, ply: usize) -> StaticEval {
        let correction = self.history.corrections.correction(self.correction_keys[ply], &self.params);
        StaticEval { evaluation: (static_eval.evaluation + correction).clamp(-MAX_EVAL, MAX_EVAL), ..static_eval }
    }

    /// Updates the correction history, unless the searched score is a bound that the evaluation agrees with.
    #[inline]
    pub(super) fn update_corrections(&mut self, ply: usize, searched: TtEntry) {
        let evaluation = searched.static_eval.evaluation;
        if searched.cuts_off(evaluation, evaluation) {
            let keys = self.correction_keys[ply];
            self.history.corrections.update(keys, searched.score - evaluation, searched.depth, &self.params);
        }
    }

    /// A cutoff for a node whose move is not yet made: by its table entry, or by the evaluation stored there.
    #[inline(always)]
    pub(super) fn probe_cutoff(&self, tt_entry: TtEntry, node: Node) -> Option<Score> {
        let is_deep_enough = if node.is_pv() {
            is_decisive(tt_entry.score) && node.depth <= 0
        } else {
            is_decisive(tt_entry.score) || tt_entry.depth >= node.depth
        };
        if is_deep_enough && tt_entry.cuts_off(node.alpha, node.beta) {
            return Some(tt_entry.score);
        }
        if is_decisive(tt_entry.score) {
            return None;
        }
        let evaluation = self.corrected(tt_entry.static_eval, node.ply).evaluation;
        // A bound on the far side of the evaluation is the better guess.
        let guess = if tt_entry.cuts_off(evaluation, evaluation) { tt_entry.score } else { evaluation };
        let evaluation = evaluation + (guess - evaluation) * self.params.tt_score_weight / 16;
        self.static_cutoff(StaticEval { evaluation, ..tt_entry.static_eval }, node)
    }

    /// Returns the evaluation at the horizon, or where reverse futility pruning or razoring applies.
    #[inline(always)]
    pub(super) fn static_cutoff(&self, static_eval: StaticEval, node: Node) -> Option<Score> {
        let (params, evaluation) = (&self.params, static_eval.evaluation);
        if node.depth <= params.horizon(static_eval) {
            Some(evaluation)
        } else if node.is_pv() || is_decisive(node.alpha) || is_decisive(node.beta) {
            None
        } else if evaluation - params.rfp_margin(node.depth, static_eval) >= node.beta {
            Some(evaluation - (evaluation - node.beta) * params.rfp_damping / 16)
        } else {
            (evaluation + params.razor_margin(node.depth, static_eval) <= node.alpha).then_some(evaluation)
        }
    }
}
