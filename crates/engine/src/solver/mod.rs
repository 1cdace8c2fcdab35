//! The solver. Whatever it returns is proved, and it returns `None` when nothing is.

mod dfpn;
mod exhaustive;
mod prover;
mod threats;
mod tree;

use super::{
    board::Board,
    evaluator::ClassicalEval,
    gravity::{self, Prover},
    limits::{Budget, Clock, Interrupt, Limits},
    shape::ThreatFlags,
    square::Square,
};
use dfpn::ProofTable;
use exhaustive::ExhaustiveSearch;
use std::ops::RangeInclusive;
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};
use threats::{AttackResult, ProofEntry, ThreatKind, ThreatSearch};
pub use tree::ProofTreeError;

/// The result of a position with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// The most moves that the winner needs, where the proof tells.
    pub moves: Option<u8>,
    /// One line of best play. The line stops early if the budget runs out.
    pub line: Vec<Point>,
}

/// The result of a search for a victory by continuous fours (VCF).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VcfResult {
    Win(Proof),
    /// Every order of fours was tried.
    NoWin,
    /// The limits were reached first.
    Unknown,
}

/// Proves short wins by threat-space search, long ones by proof-number search, and the results of small boards by
/// exhaustive search.
pub struct Solver {
    proof_table: Vec<ProofEntry>,
    solved: Vec<u64>,
    /// Made when first needed, since the master never needs it.
    proof_numbers: Option<ProofTable>,
    /// The position and the winner of the last proof, if the proof-number search made it.
    by_numbers: Option<(u64, Side)>,
    /// Made when first needed, for games with gravity.
    gravity: Option<Prover>,
    memory: usize,
    threads: usize,
    clock: Clock,
    interrupt: Option<Interrupt>,
}

impl Solver {
    /// With no more empty points than this, an exhaustive search has a fair chance of finishing.
    pub const ENDGAME_POINTS: usize = 30;
    /// As the most moves of a win, this asks for one of any length.
    pub const MAX_WIN_MOVES: u8 = u8::MAX;
    /// The longest win that the threat-space search looks for, in the winner's moves.
    pub const MAX_THREAT_MOVES: u8 = 30;

    /// `memory` bounds the tables, in bytes. The proof-number search takes as much again.
    pub fn new(memory: usize, clock: Clock) -> Self {
        let slots = (memory / (size_of::<ProofEntry>() + size_of::<u64>())).max(1);
        Self {
            proof_table: vec![ProofEntry::default(); slots],
            solved: vec![0; slots],
            proof_numbers: None,
            by_numbers: None,
            gravity: None,
            memory,
            threads: 1,
            clock,
            interrupt: None,
        }
    }

    /// With more than one thread, the same limits may give another proof. Each thread may use all the nodes.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    pub(super) fn with_interrupt(self, interrupt: Option<Interrupt>) -> Self {
        Self { interrupt, ..self }
    }

    /// Whether a search to the end of the game has a fair chance of finishing.
    pub fn can_finish(position: &Position) -> bool {
        position.free_points() <= Self::ENDGAME_POINTS || position.has_gravity() && gravity::is_within_reach(position)
    }

    pub(crate) fn gravity(&mut self) -> &mut Prover {
        self.gravity.get_or_insert_with(|| Prover::new(self.memory, self.clock, self.interrupt.clone()))
    }

    fn budget(&self, limits: Limits) -> Budget {
        Budget::new(limits, self.clock).with_interrupt(self.interrupt.clone())
    }

    /// Proves the result, by whichever means suit the position.
    ///
    /// ```
    /// use takeback_engine::{Limits, Solver, system_clock};
    /// use takeback_rules::row::{Position, Rules};
    /// let mut solver = Solver::new(1 << 20, system_clock);
    /// let proof = solver.solve(&Position::new(Rules::TIC_TAC_TOE), Limits::NONE);
    /// assert_eq!(proof.map(|proof| proof.winner), Some(None));
    /// ```
    pub fn solve(&mut self, position: &Position, limits: Limits) -> Option<Proof> {
        if position.is_over() {
            return Some(Proof { winner: position.winner(), moves: Some(0), line: Vec::new() });
        } else if position.has_gravity() {
            return self.gravity().solve(position, limits);
        }
        let budget = self.budget(limits);
        let turn = position.turn();
        let is_small = position.free_points() <= Self::ENDGAME_POINTS + 6;
        let (for_threats, for_the_end) = if is_small {
            (Limits { nodes: limits.nodes.min(20_000), ..limits.share(0.2) }, 0.8)
        } else {
            (limits.share(0.97), 0.03)
        };
        // After a pass, the side to move can draw by passing too.
        let attackers = if position.follows_a_pass() { &[turn][..] } else { &[turn, !turn] };
        if let Some(proof) = self.find_win(position, attackers, for_threats) {
            return Some(proof);
        }
        let rest = Limits { nodes: limits.share(for_the_end).nodes, ..budget.left() };
        let mut budget = self.budget(rest);
        let winner = self
            .value_within(position, &mut budget)
            .filter(|winner| winner.is_none_or(|side| attackers.contains(&side)))?;
        Some(Proof { winner, moves: None, line: self.line_keeping(position, winner, &mut budget) })
    }

    /// Looks for a win in at most `max_moves` moves of the attacker, whoever is to move.
    pub fn forced_win(&mut self, position: &Position, attacker: Side, max_moves: u8, limits: Limits) -> Option<Proof> {
        if position.is_over() {
            return self.solve(position, limits).filter(|proof| proof.winner == Some(attacker));
        }
        if position.has_gravity() {
            self.gravity().forced_win(position, attacker, max_moves, limits)
        } else if max_moves == Self::MAX_WIN_MOVES {
            self.find_win(position, &[attacker], limits)
        } else {
            self.by_threats(position, &[attacker], max_moves, limits)
        }
    }

    /// The first move of a win by threats for the side to move. No line is extracted, so `limits` are never exceeded.
    pub fn winning_move(&mut self, position: &Position, limits: Limits) -> Option<Point> {
        if position.has_gravity() {
            return self.forced_win(position, position.turn(), Self::MAX_WIN_MOVES, limits)?.line.first().copied();
        }
        let mut board = Board::new(position);
        let mut budget = self.budget(limits);
        let (winner, moves, kind) =
            self.shortest_win(&mut board, &[position.turn()], Self::MAX_THREAT_MOVES, &mut budget)?;
        self.threat_search(&mut board, winner, &mut budget).quickest_attack(moves, kind).map(Square::point)
    }

    /// The shortest win by fours alone for the side to move, in a game that is not over. Under gravity it is not
    /// looked for.
    pub fn find_vcf(&mut self, position: &Position, limits: Limits) -> VcfResult {
        /// Composed problems run far longer than games do.
        const MAX_FOURS: u8 = 120;
        if position.has_gravity() {
            return VcfResult::Unknown;
        }
        // A win that an earlier search found may need threes.
        self.proof_table.fill(ProofEntry::default());
        let (mut board, mut budget, attacker) = (Board::new(position), self.budget(limits), position.turn());
        for moves in 1..=MAX_FOURS {
            match self.threat_search(&mut board, attacker, &mut budget).wins_within(moves, ThreatKind::Vcf) {
                AttackResult::Wins => {
                    return VcfResult::Win(self.proof(&mut board, (attacker, moves, ThreatKind::Vcf), &budget));
                }
                AttackResult::Fails => return VcfResult::NoWin,
                AttackResult::Unknown => {}
            }
        }
        VcfResult::Unknown
    }

    /// The winner with best play (`Some(None)` for a draw), by a search to the end of the game.
    pub fn game_value(&mut self, position: &Position, limits: Limits) -> Option<Option<Side>> {
        if position.has_gravity() && !position.is_over() {
            return self.gravity().game_value(position, limits);
        }
        self.value_within(position, &mut self.budget(limits))
    }

    /// The moves that are proved to keep a win or a draw. Empty if there is no proof, or the position is lost.
    pub fn best_moves(&mut self, position: &Position, limits: Limits) -> Vec<Point> {
        if position.has_gravity() {
            return self.gravity().best_moves(position, limits);
        }
        let mut budget = self.budget(limits);
        match self.value_within(position, &mut budget) {
            Some(winner) if winner != Some(!position.turn()) => {
                self.moves_keeping(&mut Board::new(position), winner, usize::MAX, &mut budget)
            }
            _ => Vec::new(),
        }
    }

    /// The threat-space search goes first and last, since the win that it finds is a short one.
    fn find_win(&mut self, position: &Position, attackers: &[Side], limits: Limits) -> Option<Proof> {
        const FIRST_NODES: RangeInclusive<u64> = 2000..=20_000;
        /// A proof by numbers gives way to a win by threats of up to this many moves, if this many nodes find one.
        const SHORT_MOVES: u8 = 8;
        const SHORTENING_NODES: u64 = 60_000;
        let mut budget = self.budget(limits);
        // The proof-number search needs the network.
        if position.rules().run() != 5 || limits.nodes <= *FIRST_NODES.start() {
            return self.by_threats(position, attackers, Self::MAX_THREAT_MOVES, limits);
        }
        let nodes = (limits.nodes / 10).clamp(*FIRST_NODES.start(), *FIRST_NODES.end());
        if let Some(proof) = self.by_threats(position, attackers, Self::MAX_THREAT_MOVES, Limits { nodes, ..limits }) {
            return Some(proof);
        }
        budget.count(nodes);
        let board = Board::new(position);
        let Some((winner, moves)) = self.by_proof_numbers(&board, attackers, &mut budget) else {
            return self.by_threats(position, attackers, Self::MAX_THREAT_MOVES, budget.left());
        };
        let left = Limits { nodes: budget.left().nodes.min(SHORTENING_NODES), ..budget.left() };
        self.by_threats(position, &[winner], moves.min(SHORT_MOVES), left).or_else(|| {
            self.by_numbers = Some((board.hash(), winner));
            Some(self.proof_by_numbers(board, (winner, moves), &mut self.line_budget(&budget)))
        })
    }

    /// Whether the side to move is proved to win. No line is extracted.
    pub fn has_win(&mut self, position: &Position, limits: Limits) -> bool {
        let mut budget = self.budget(limits);
        position.rules().run() == 5
            && !position.has_gravity()
            && self.by_proof_numbers(&Board::new(position), &[position.turn()], &mut budget).is_some()
            || self.winning_move(position, budget.left()).is_some()
    }

    /// The proof is in a table, so its line is cheap to extract, and may run a little past the limits.
    fn line_budget(&self, spent: &Budget) -> Budget {
        Budget::new(Limits::nodes(spent.nodes() / 2 + 50_000), self.clock)
    }

    fn by_threats(&mut self, position: &Position, attackers: &[Side], max_moves: u8, limits: Limits) -> Option<Proof> {
        let mut board = Board::new(position);
        let mut budget = self.budget(limits);
        let win = self.shortest_win(&mut board, attackers, max_moves, &mut budget)?;
        Some(self.proof(&mut board, win, &budget))
    }

    fn proof(&mut self, board: &mut Board, (winner, moves, kind): (Side, u8, ThreatKind), spent: &Budget) -> Proof {
        self.by_numbers = None;
        let mut budget = self.line_budget(spent);
        let line = self.threat_search(board, winner, &mut budget).line(moves, kind);
        Proof { winner: Some(winner), moves: Some(moves), line }
    }

    /// Iterative deepening over length and [`ThreatKind`]. Returns the winner, the moves needed, and the kind that won.
    fn shortest_win(
        &mut self,
        board: &mut Board,
        attackers: &[Side],
        max_moves: u8,
        budget: &mut Budget,
    ) -> Option<(Side, u8, ThreatKind)> {
        /// Each quiet move allowed costs about as much as this many more moves of depth.
        const QUIET_COST: u8 = 3;
        /// Once a win by fours is in hand, only a much shorter win is worth the search.
        const WORTH_SHORTENING: u8 = 6;
        let max_moves = max_moves.min(Self::MAX_THREAT_MOVES);
        let by_fours = (1..=max_moves).map(|moves| (moves, ThreatKind::Vcf));
        let by_more = (2..=max_moves + 2 * QUIET_COST).flat_map(|step| {
            let kind = [ThreatKind::Vct, ThreatKind::OneQuietMove, ThreatKind::TwoQuietMoves].into_iter().zip([
                0,
                QUIET_COST,
                2 * QUIET_COST,
            ]);
            kind.map(move |(kind, cost)| (step.saturating_sub(cost), kind))
        });
        let mut found: Option<(Side, u8, ThreatKind)> = None;
        for (moves, kind) in by_fours.chain(by_more).filter(|(moves, _)| (1..=max_moves).contains(moves)) {
            for &attacker in attackers {
                let improves = found.is_none_or(|(winner, shortest, _)| {
                    attacker == winner && kind == ThreatKind::Vct && moves < shortest.min(WORTH_SHORTENING + 1)
                });
                if improves
                    && self.threat_search(board, attacker, budget).wins_within(moves, kind) == AttackResult::Wins
                {
                    found = Some((attacker, moves, kind));
                }
            }
        }
        found
    }

    fn threat_search<'a>(
        &'a mut self,
        board: &'a mut Board,
        attacker: Side,
        budget: &'a mut Budget,
    ) -> ThreatSearch<'a> {
        ThreatSearch { board, proof_table: &mut self.proof_table, budget, attacker, killers: [Square::NONE; 64] }
    }

    fn value_within(&mut self, position: &Position, budget: &mut Budget) -> Option<Option<Side>> {
        if position.is_over() {
            return Some(position.winner());
        }
        let mut board = Board::new(position);
        let mut search = ExhaustiveSearch::new(&mut board, &mut self.solved, budget);
        for side in [position.turn(), !position.turn()] {
            if search.can_win(side)? {
                return Some(Some(side));
            }
        }
        Some(None)
    }

    /// Up to `most` moves after which the result is still `winner`, the most natural first.
    fn moves_keeping(
        &mut self,
        board: &mut Board,
        winner: Option<Side>,
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Point> {
        let turn = board.turn();
        let shapes = ClassicalEval::default();
        let mut moves: Vec<Square> = board.legal_moves().collect();
        moves.sort_by_cached_key(|&square| {
            let urgency = [turn, !turn].map(|side| !board.threat(square, side).has(ThreatFlags::FIVE));
            (urgency, -shapes.priority(board, square))
        });
        let mut search = ExhaustiveSearch::new(board, &mut self.solved, budget);
        let keeps = |&square: &Square| match winner {
            Some(side) => side != turn || search.can_win_after(square, turn) == Some(true),
            None => search.can_win_after(square, !turn) == Some(false),
        };
        moves.into_iter().filter(keeps).take(most).map(Square::point).collect()
    }

    fn line_keeping(&mut self, position: &Position, winner: Option<Side>, budget: &mut Budget) -> Vec<Point> {
        let mut line = Vec::new();
        let mut position = position.clone();
        while !position.is_over()
            && let [point] = self.moves_keeping(&mut Board::new(&position), winner, 1, budget)[..]
            && let Ok(next) = position.place(point)
        {
            line.push(point);
            position = next;
        }
        line
    }
}
