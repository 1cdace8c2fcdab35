//! Trying a node's moves: which, in what order, and how deeply.

use super::{Search, Task};
use crate::{
    evaluator::Evaluator,
    ordering::Ranked,
    score::{Score, WIN, is_decisive, win_at},
    spot::Spot,
    table::{Bound, Glance, Known},
    tuning::{LateMove, PLY},
};
use std::ops::Range;

/// What a node knows before it tries any move.
#[derive(Clone, Copy)]
struct Node {
    glance: Glance,
    /// The move that the table recommends.
    hinted: Spot,
    /// Whether a shallow search may keep to the close moves.
    may_narrow: bool,
}

/// The moves of a node that have been tried.
#[derive(Clone, Copy)]
struct Tried {
    count: i32,
    best_score: Score,
    /// The move that raised alpha, if any did.
    best_move: Spot,
}

impl Tried {
    const NONE: Self = Self { count: 0, best_score: -WIN, best_move: Spot::NOWHERE };

    #[inline(always)]
    fn all_lose(&self) -> bool {
        self.best_score < 0 && is_decisive(self.best_score)
    }

    #[inline(always)]
    fn add(&mut self, spot: Spot, score: Score, task: &mut Task) {
        self.count += 1;
        self.best_score = self.best_score.max(score);
        if score > task.alpha {
            self.best_move = spot;
            task.alpha = score;
        }
    }
}

impl<E: Evaluator> Search<'_, E> {
    pub(super) fn block_four(&mut self, mut task: Task) -> Score {
        let blocks = self.board.blocks();
        let mut tried = Tried { best_score: -win_at(task.ply + 2), ..Tried::NONE };
        if !blocks.is_empty() {
            self.advance(task.ply);
        }
        for block in blocks {
            tried.add(block, self.try_move(block, task, -self.margins.block_refund), &mut task);
            if tried.best_score >= task.beta {
                break;
            }
        }
        tried.best_score
    }

    /// Searches a position that faces no four.
    #[inline]
    pub(super) fn try_all(&mut self, mut task: Task, glance: Glance, known: Option<Known>) -> Known {
        let hinted = known.map_or(Spot::NOWHERE, |known| known.best);
        let node = Node { glance, hinted, may_narrow: !glance.faces_three && !glance.faces_four_three };
        if hinted == Spot::NOWHERE && task.depth >= self.margins.unhinted_from {
            task.depth -= self.margins.unhinted_cost;
        }
        let extension = known.map_or(0, |known| self.singular_extension(task, node, known));
        let tried = self.try_moves(task, node, extension);
        // A move that ignores a three loses to the open four.
        let score = tried.best_score.max(-win_at(task.ply + 4));
        let bound = match score {
            _ if score >= task.beta => Bound::AtLeast,
            _ if score > task.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        Known { best: tried.best_move, score, glance, depth: task.depth, bound }
    }

    /// The table's move is searched deeper if a shallow search finds no other that comes close.
    fn singular_extension(&mut self, task: Task, node: Node, known: Known) -> i32 {
        let margins = self.margins;
        if task.depth < margins.singular_from
            || node.hinted == Spot::NOWHERE
            || node.glance.faces_three
            || known.bound == Bound::AtMost
            || known.depth < task.depth - 3 * PLY
            || is_decisive(known.score)
        {
            return 0;
        }
        let close = known.score - margins.singular_gap;
        let trial = Task { depth: task.depth * margins.singular_depth / 16, ..task.above(close) };
        let others = self.try_unhinted(trial, node, Tried::NONE);
        if others.best_score <= close { margins.singular_extension } else { -margins.plural_reduction }
    }

    fn try_moves(&mut self, mut task: Task, node: Node, extension: i32) -> Tried {
        let mut tried = Tried::NONE;
        // The table's move often settles the node before any other is ranked.
        if self.board.is_legal(node.hinted) {
            let cost = self.margins.cost(node.glance, self.board.threat(node.hinted, self.board.turn()));
            tried.add(node.hinted, self.try_move(node.hinted, task, cost - extension), &mut task);
        }
        if tried.best_score >= task.beta { tried } else { self.try_unhinted(task, node, tried) }
    }

    /// Tries the moves other than the table's, in order, until one reaches beta or the rest are pruned.
    fn try_unhinted(&mut self, mut task: Task, node: Node, mut tried: Tried) -> Tried {
        let (turn, on_main_line) = (self.board.turn(), task.is_on_main_line());
        let is_narrow = node.may_narrow && task.depth < self.margins.narrow_below;
        let list = self.rank(task.ply, is_narrow);
        let mut upcoming = self.moves.best_below(&list, Ranked::ABOVE_ALL);
        let top_priority = upcoming.map_or(0, Ranked::priority);
        while let Some(next) = upcoming {
            upcoming = self.moves.best_below(&list, next);
            if next.spot() == node.hinted {
                continue;
            }
            if let Some(upcoming) = upcoming {
                self.table.prefetch(self.board.hash_after(upcoming.spot()));
            }
            let threat = self.board.threat(next.spot(), turn);
            let cost = self.margins.cost(node.glance, threat);
            let score = if tried.count == 0 {
                self.try_move(next.spot(), task, cost)
            } else {
                let late = LateMove {
                    depth: task.depth,
                    tried: tried.count,
                    priority_gap: top_priority - next.priority(),
                    deficit: task.alpha - node.glance.evaluation,
                    threat,
                    is_a_defence: node.glance.faces_three,
                    on_main_line,
                    expects_cut: task.expects_cut,
                };
                // While every move so far loses, nothing is pruned.
                if !tried.all_lose() && self.margins.is_too_late(&late) {
                    break;
                }
                self.try_later_move(next.spot(), task, cost, self.margins.reduction(&late))
            };
            if self.budget.is_spent() {
                break;
            }
            tried.add(next.spot(), score, &mut task);
            if score >= task.beta {
                let weight = task.depth * self.margins.history_weight / 16;
                let failed = self.moves.failed(&list);
                self.experience.refutations.credit(turn, self.path[task.ply].spot, next.spot(), failed, weight);
                break;
            }
            self.moves.note_failed(next);
        }
        self.moves.remove(list);
        // The table trusts a loss at any depth, so a far defence must not be overlooked.
        if is_narrow && tried.all_lose() && tried.best_score < task.beta && !self.budget.is_spent() {
            return self.try_unhinted(task, Node { may_narrow: false, ..node }, tried);
        }
        tried
    }

    /// Puts the node's moves on the stack.
    #[inline]
    fn rank(&mut self, ply: usize, is_narrow: bool) -> Range<usize> {
        let candidates = if is_narrow { self.board.close_moves() } else { self.board.candidates() };
        let (own, last) = (self.path[ply - 1].spot, self.path[ply].spot);
        let (near_own, near_last) = (self.nearness[0].around(own), self.nearness[1].around(last));
        let bonus = self.experience.refutations.bonus(self.board.turn(), last, ply, &self.margins);
        self.moves.add_list(|list| {
            self.evaluator.rank(
                &self.totals[ply],
                &self.board,
                candidates,
                #[inline(always)]
                |spot, priority| {
                    let nearness = near_own[spot.index()] + near_last[spot.index()];
                    list.add(spot, priority + bonus(spot) + i32::from(nearness));
                },
            );
        })
    }
}
