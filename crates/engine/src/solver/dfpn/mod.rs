//! Depth-first proof-number search (df-pn), whose first estimates come from the network.
//!
//! The attacker tries only some moves, so a failure proves nothing. The defender tries every move that does not lose on
//! the spot, so a success is a proof. All that a search learns is in its table, so it can stop and go on at any time.

mod children;
mod replay;
mod select;
mod table;

use super::threats::is_late_renju;
use crate::{
    board::{Board, splitmix64},
    evaluator::Evaluator,
    limits::Budget,
    network::{Accumulator, Network},
    score::MAX_PLIES,
    shape::ThreatFlags,
    square::{SQUARES, Square},
    vcf::find_vcf,
};
use children::Child;
pub use table::{Numbers, ProofTable, Status};
use takeback_rules::row::Side;

const PASS: Square = Square::NONE;
const FAILED: Status = Status::Open(Numbers::FAILED);

pub struct ProofSearch<'a> {
    board: &'a mut Board,
    table: &'a ProofTable,
    budget: &'a mut Budget,
    network: &'static Network,
    attacker: Side,
    /// Once the defender has passed, the attacker may play only threats. That keeps the proof cheap to replay.
    pub is_after_pass: bool,
    /// Sends each of several threads its own way. Zero changes nothing.
    pub noise: u64,
    /// The move that led to each position, from the root to the current one.
    path: Vec<Square>,
    /// By ply. Those beyond the path are kept to reuse their allocations.
    accumulators: Vec<Accumulator>,
    /// The moves of every node on the path, end to end.
    children: Vec<Child>,
    ranked: Vec<(Square, f32)>,
    /// By defence: the attack that last beat it.
    countermoves: [Square; SQUARES],
}

impl<'a> ProofSearch<'a> {
    pub fn new(board: &'a mut Board, table: &'a ProofTable, budget: &'a mut Budget, attacker: Side) -> Self {
        Self {
            board,
            table,
            budget,
            network: Network::embedded(),
            attacker,
            is_after_pass: false,
            noise: 0,
            path: Vec::new(),
            accumulators: Vec::new(),
            children: Vec::new(),
            ranked: Vec::new(),
            countermoves: [PASS; _],
        }
    }

    /// Searches until the attack has won or failed, or the budget is spent. A win has its move if the attacker is to move.
    pub fn prove(&mut self) -> Status {
        self.search(PASS, Numbers { proof: f32::INFINITY, disproof: f32::INFINITY })
    }

    /// The defence that the table has as the longest. One that was only replayed is taken if there is no other.
    pub fn longest_defence(&mut self) -> Option<Square> {
        let length = |&square: &Square| match self.table.probe(self.key_after(square)) {
            Some(Status::Won { moves, by }) => (by.is_some(), moves),
            _ => (false, 0),
        };
        self.board.candidates().max_by_key(length).or_else(|| self.board.last_resort_moves().next())
    }

    fn is_attacking(&self) -> bool {
        self.board.turn() == self.attacker
    }

    fn extend_path(&mut self, last_move: Square) {
        let ply = self.path.len();
        self.path.push(last_move);
        self.accumulators.resize_with(self.accumulators.len().max(ply + 1), Accumulator::default);
        let (earlier, later) = self.accumulators.split_at_mut(ply);
        match earlier.last() {
            None => later[0] = self.network.refresh(self.board),
            Some(before) if last_move == PASS => later[0] = before.clone(),
            Some(before) => self.network.update(before, &mut later[0], self.board),
        }
    }

    /// The move this many plies before the last, or [`PASS`] if that was before the root.
    fn move_back(&self, plies: usize) -> Square {
        self.path.iter().nth_back(plies).copied().unwrap_or(PASS)
    }

    fn key_of(&self, hash: u64, is_after_pass: bool) -> u64 {
        hash ^ const { splitmix64(u64::MAX - 1) }.wrapping_mul(self.attacker as u64 + 2 * u64::from(is_after_pass))
    }

    fn key(&self) -> u64 {
        self.key_of(self.board.hash(), self.is_after_pass)
    }

    fn key_after(&self, square: Square) -> u64 {
        if square == PASS {
            self.key_of(self.board.hash_after_pass(), true)
        } else {
            self.key_of(self.board.hash_after(square), self.is_after_pass)
        }
    }

    fn after<T>(&mut self, square: Square, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(square);
        let result = work(self);
        self.board.undo();
        result
    }

    fn search_child(&mut self, square: Square, thresholds: Numbers) -> Status {
        if square != PASS {
            return self.after(square, |search| search.search(square, thresholds));
        }
        self.board.pass();
        self.is_after_pass = true;
        let status = self.search(PASS, thresholds);
        self.is_after_pass = false;
        self.board.pass();
        status
    }

    /// The status that the threats on the board settle.
    fn settled(&self) -> Option<Status> {
        let (board, turn) = (&self.board, self.board.turn());
        let decided_by = |threat, moves| {
            if self.is_attacking() { Status::Won { moves, by: board.moves_making(threat).next() } } else { FAILED }
        };
        if board.can_make(turn, ThreatFlags::FIVE) {
            Some(decided_by(ThreatFlags::FIVE, 1))
        } else if board.has_no_move() || is_late_renju(board) {
            Some(FAILED)
        } else if board.faces_four() {
            None
        } else if board.can_make(turn, ThreatFlags::OPEN_FOUR) {
            Some(decided_by(ThreatFlags::OPEN_FOUR, 2))
        } else {
            (self.is_after_pass && !self.is_attacking() && !board.faces_three()).then_some(FAILED)
        }
    }

    fn win_by_fours(&mut self) -> Option<Status> {
        let (by, plies) = (!self.board.faces_four()).then(|| find_vcf(self.board, self.budget))??;
        Some(Status::Won { moves: plies.div_ceil(2) as u8, by: Some(by) })
    }

    /// Searches until one of the position's numbers reaches its threshold.
    fn search(&mut self, last_move: Square, thresholds: Numbers) -> Status {
        if let Some(status) = self.settled().or((self.path.len() > MAX_PLIES).then_some(FAILED)) {
            return status;
        }
        self.budget.tick();
        let (key, nodes_before) = (self.key(), self.budget.nodes());
        let is_new = match self.table.probe(key) {
            Some(Status::Won { by: None, .. }) if self.is_attacking() && self.path.is_empty() => true,
            Some(Status::Open(numbers)) if numbers != Numbers::FAILED => false,
            Some(solved) => return solved,
            None => true,
        };
        let by_fours = (is_new && self.is_attacking()).then(|| self.win_by_fours()).flatten();
        let status = by_fours.unwrap_or_else(|| {
            self.extend_path(last_move);
            let first = self.children.len();
            let status = self.expand(first, thresholds, is_new);
            self.children.truncate(first);
            self.path.pop();
            status
        });
        self.table.store(key, status, self.budget.nodes() - nodes_before);
        status
    }

    /// Searches the node's moves, which it pushes on `children` from `first` on.
    fn expand(&mut self, first: usize, thresholds: Numbers, is_new: bool) -> Status {
        /// Ranking the moves takes about as long as this many nodes of the other searches.
        const RANKING_NODES: u64 = 2;
        if self.board.faces_four() {
            self.push_blocks();
            return if self.is_attacking() {
                self.attack(first, thresholds)
            } else {
                self.defend(first, thresholds, 1)
            };
        }
        let own = self.estimate();
        if is_new && own.reach(thresholds) {
            return Status::Open(own);
        }
        self.budget.count(RANKING_NODES);
        if self.is_attacking() {
            self.push_attacks(own);
            return self.attack(first, thresholds);
        }
        let main = self.push_main_defences(own);
        match self.defend(first, thresholds, 2) {
            Status::Won { moves, .. } => {
                let (needed, unanswered) = self.replay_other_defences(&main);
                self.push_other_defences(own, unanswered);
                self.defend(first, thresholds, moves.max(needed))
            }
            open => open,
        }
    }
}
