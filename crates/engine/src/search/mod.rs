//! Alpha-beta below the root.

mod judging;
mod moves;

use super::{
    board::Board,
    corrections::{Corrections, Step},
    evaluator::Evaluator,
    fours::win_by_fours,
    limits::Budget,
    ordering::{MoveStack, Nearness, Refutations},
    score::{Score, is_decisive, win_at},
    shape::Threat,
    spot::Spot,
    table::{Bound, Entry, Glance, Known, Table},
    tuning::{Margins, PLY},
};

pub const MAX_PLIES: usize = 120;
/// A shallower result is quicker to search again than to send to another table.
const WORTH_SENDING: i32 = 3 * PLY;

/// What a position is searched for.
#[derive(Clone, Copy)]
pub struct Task {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether the side to move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Task {
    #[inline(always)]
    fn is_on_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Asks only whether the score is above `alpha`.
    #[inline(always)]
    fn above(self, alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1, ..self }
    }

    /// The same task as the other side has it, after a move that takes `cost` of the depth.
    #[inline(always)]
    fn after_move(self, cost: i32) -> Self {
        Self {
            ply: self.ply + 1,
            depth: self.depth - cost,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cut: !self.expects_cut && !self.is_on_main_line(),
        }
    }
}

/// What one thread has learned beside the table. It is kept from move to move.
#[derive(Default)]
pub struct Experience {
    refutations: Refutations,
    corrections: Corrections,
}

pub struct Search<'a, E: Evaluator> {
    pub board: Board,
    pub table: &'a Table,
    pub budget: Budget,
    pub evaluator: &'a E,
    pub margins: Margins,
    /// By ply.
    pub totals: Vec<E::Totals>,
    /// If there is one, it gathers the deeper results, for searches that cannot share the table.
    pub outbox: Option<Vec<Entry>>,
    /// By ply: the move that led there.
    path: [Step; MAX_PLIES + 1],
    moves: MoveStack,
    nearness: [Nearness; 2],
    experience: &'a mut Experience,
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub fn new(
        board: Board,
        table: &'a Table,
        experience: &'a mut Experience,
        evaluator: &'a E,
        margins: Margins,
        budget: Budget,
    ) -> Self {
        Self {
            totals: vec![evaluator.totals(&board); MAX_PLIES + 1],
            outbox: None,
            path: [Step::NONE; _],
            moves: MoveStack::default(),
            nearness: margins.nearness(),
            board,
            table,
            budget,
            evaluator,
            margins,
            experience,
        }
    }

    /// The score of a move, for the side that makes it. It means nothing once the budget is spent.
    pub fn try_move(&mut self, spot: Spot, task: Task, cost: i32) -> Score {
        if self.budget.tick() {
            return 0;
        }
        let next = task.after_move(cost);
        // The table is asked before the move is made, since that often spares making it. It holds no four.
        let makes_four = self.board.threat(spot, self.board.turn()).has(Threat::FOUR);
        let known = if makes_four { None } else { self.table.get(self.board.hash_after(spot), next.ply) };
        self.path[next.ply] = Step::new(&self.board, spot);
        if let Some(score) = known.and_then(|known| self.recall(known, next)) {
            return -score;
        }
        self.board.play(spot);
        let score = -self.search(next, known);
        self.board.undo();
        score
    }

    /// Principal variation search: a later move only has to be shown no better, and less deeply.
    #[inline]
    pub fn try_later_move(&mut self, spot: Spot, task: Task, cost: i32, reduction: i32) -> Score {
        let trial = task.above(task.alpha);
        let mut score = self.try_move(spot, Task { expects_cut: false, ..trial }, cost + reduction);
        if score > task.alpha && reduction > 0 {
            score = self.try_move(spot, trial, cost);
        }
        if score > task.alpha && score < task.beta {
            score = self.try_move(spot, task, cost);
        }
        score
    }

    fn search(&mut self, task: Task, known: Option<Known>) -> Score {
        let (turn, ply) = (self.board.turn(), task.ply);
        if self.board.can_make(turn, Threat::FIVE) {
            return win_at(ply + 1);
        }
        if self.board.is_stuck() || ply >= MAX_PLIES {
            return 0;
        }
        if self.board.faces_four() {
            return self.block_four(task);
        }
        if self.board.can_make(turn, Threat::OPEN_FOUR) {
            return win_at(ply + 3);
        }
        // Mate-distance pruning: no win from here beats the one in hand.
        if win_at(ply + 3) <= task.alpha {
            return task.alpha;
        }
        // Only a four could gain the time to stop both threes.
        if self.board.can_make(turn, Threat::DOUBLE_THREE) && !self.board.can_make(!turn, Threat::FOUR) {
            return win_at(ply + 5);
        }
        if known.is_none_or(|known| known.score > 0 && is_decisive(known.score))
            && let Some((best, plies)) = win_by_fours(&mut self.board, &mut self.budget)
        {
            let (score, depth) = (win_at(ply + plies), task.depth.max(0));
            self.store(ply, Known { best, score, glance: Glance::default(), depth, bound: Bound::AtLeast });
            return score;
        }
        if self.budget.is_spent() {
            return 0;
        }

        self.advance(ply);
        let glance = if let Some(known) = known { known.glance } else { self.glance(ply) };
        let corrected = self.corrected(glance, ply, turn);
        if known.is_none_or(|known| is_decisive(known.score))
            && let Some(score) = self.judge(corrected, task)
        {
            if known.is_none() {
                self.store(ply, Known { best: Spot::NOWHERE, score: 0, glance, depth: 0, bound: Bound::None });
            }
            return score;
        }

        let searched = self.try_all(task, corrected, known);
        if !self.budget.is_spent() {
            self.learn_error(ply, searched);
            self.store(ply, Known { glance, ..searched });
        }
        searched.score
    }

    #[inline]
    fn advance(&mut self, ply: usize) {
        self.totals[ply] = self.evaluator.advance(&self.totals[ply - 1], &self.board);
    }

    #[inline]
    fn store(&mut self, ply: usize, known: Known) {
        if known.bound == Bound::AtLeast {
            self.experience.refutations.note_killer(ply, known.best);
        }
        let entry = Entry::new(self.board.hash(), ply, known);
        self.table.put(entry);
        if let Some(outbox) = self.outbox.as_mut().filter(|_| known.depth >= WORTH_SENDING) {
            outbox.push(entry);
        }
    }
}
