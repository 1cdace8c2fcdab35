//! Scores that need no move tried: from the table, or from the evaluation.

use super::{Search, Task};
use crate::{
    corrections::Trail,
    evaluator::Evaluator,
    score::{MAX_OPINION, Score, is_decisive},
    shape::Threat,
    table::{Glance, Known},
};
use takeback_rules::row::Side;

impl<E: Evaluator> Search<'_, E> {
    #[inline]
    pub(super) fn glance(&self, ply: usize) -> Glance {
        let (evaluation, spread) = self.evaluator.evaluate_with_spread(&self.totals[ply], &self.board);
        Glance {
            // The table holds no more, whatever an evaluator says.
            evaluation: evaluation.clamp(-MAX_OPINION, MAX_OPINION),
            spread,
            faces_three: self.board.faces_three(),
            faces_four_three: self.board.can_make(!self.board.turn(), Threat::FOUR_THREE),
        }
    }

    /// `turn` is the side to move at `ply`, where the board may not yet be.
    #[inline(always)]
    pub(super) fn corrected(&self, glance: Glance, ply: usize, turn: Side) -> Glance {
        let correction = self.experience.corrections.after(self.trail(ply, turn), &self.margins);
        Glance { evaluation: (glance.evaluation + correction).clamp(-MAX_OPINION, MAX_OPINION), ..glance }
    }

    /// Learns from a searched score, unless it is a bound that the evaluation keeps to.
    #[inline]
    pub(super) fn learn_error(&mut self, ply: usize, searched: Known) {
        let evaluation = searched.glance.evaluation;
        if searched.settles(evaluation, evaluation) {
            let trail = self.trail(ply, self.board.turn());
            self.experience.corrections.learn(trail, searched.score - evaluation, searched.depth, &self.margins);
        }
    }

    #[inline(always)]
    fn trail(&self, ply: usize, turn: Side) -> Trail {
        Trail::new(turn, self.path[ply.saturating_sub(2)], self.path[ply - 1], self.path[ply])
    }

    /// The score of a move that is about to be made, if what the table knows is enough.
    #[inline(always)]
    pub(super) fn recall(&self, known: Known, task: Task) -> Option<Score> {
        let is_enough = if task.is_on_main_line() {
            is_decisive(known.score) && task.depth <= 0
        } else {
            is_decisive(known.score) || known.depth >= task.depth
        };
        if is_enough && known.settles(task.alpha, task.beta) {
            return Some(known.score);
        }
        if is_decisive(known.score) {
            return None;
        }
        let evaluation = self.corrected(known.glance, task.ply, !self.board.turn()).evaluation;
        // A bound on the far side of the evaluation is the better guess.
        let guess = if known.settles(evaluation, evaluation) { known.score } else { evaluation };
        let evaluation = evaluation + (guess - evaluation) * self.margins.trust_in_table / 16;
        self.judge(Glance { evaluation, ..known.glance }, task)
    }

    /// The score, if the evaluation is enough: at the horizon, or far outside the window.
    #[inline(always)]
    pub(super) fn judge(&self, glance: Glance, task: Task) -> Option<Score> {
        let (margins, evaluation) = (&self.margins, glance.evaluation);
        if task.depth <= margins.horizon(glance) {
            Some(evaluation)
        } else if task.is_on_main_line() || is_decisive(task.alpha) || is_decisive(task.beta) {
            None
        } else if evaluation - margins.safe_lead(task.depth, glance) >= task.beta {
            Some(evaluation - (evaluation - task.beta) * margins.doubt_of_lead / 16)
        } else {
            (evaluation + margins.hopeless_deficit(task.depth, glance) <= task.alpha).then_some(evaluation)
        }
    }
}
