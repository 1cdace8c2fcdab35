//! Runs the proof-number search: in slices, for either side, and on several threads.

use super::{
    Proof, Solver,
    dfpn::{Numbers, ProofSearch, ProofTable, Status},
};
use crate::{
    board::Board,
    limits::{Budget, Interrupt, Limits},
    shape::ThreatFlags,
    square::Square,
};
use std::thread;
use takeback_rules::row::Side;

/// The nodes of the first slice. Each later one has twice as many.
const FIRST_SLICE: u64 = 4000;
/// The share of a slice that goes to the side with the worse prospects.
const OUTSIDER_SHARE: f64 = 1.0 / 16.0;

impl Solver {
    /// The attacker that is proved to win, and the most moves that it needs.
    pub(super) fn by_proof_numbers(
        &mut self,
        board: &Board,
        attackers: &[Side],
        budget: &mut Budget,
    ) -> Option<(Side, u8)> {
        let mut open: Vec<(Side, f32)> = attackers.iter().map(|&side| (side, 0.0)).collect();
        let mut nodes = FIRST_SLICE;
        while !open.is_empty() && !budget.tick() && !budget.is_out_of_time() {
            open.sort_by(|one, other| one.1.total_cmp(&other.1));
            for ((attacker, outlook), share) in open.iter_mut().zip([1.0, OUTSIDER_SHARE]) {
                let left = budget.left();
                let slice = Limits { nodes: Limits::nodes(nodes).share(share).nodes.min(left.nodes), ..left };
                match self.prove_slice(board, *attacker, slice, budget) {
                    Status::Won { moves, .. } => return Some((*attacker, moves)),
                    Status::Open(Numbers { proof, disproof }) => *outlook = proof / disproof,
                }
            }
            open.retain(|(_, outlook)| outlook.is_finite());
            nodes = nodes.saturating_mul(2);
        }
        None
    }

    /// Every thread searches from the root, and they help each other through the table.
    fn prove_slice(&mut self, board: &Board, attacker: Side, limits: Limits, spent: &mut Budget) -> Status {
        let (mut budget, clock, threads, is_over) =
            (self.budget(limits), self.clock, self.threads, Interrupt::default());
        let table = self.proof_numbers();
        let search = |budget: &mut Budget, noise| {
            let mut board = board.clone();
            let mut search = ProofSearch::new(&mut board, table, budget, attacker);
            search.noise = noise;
            search.prove()
        };
        // WebAssembly has no threads.
        let status = if cfg!(target_arch = "wasm32") || threads == 1 {
            search(&mut budget, 0)
        } else {
            thread::scope(|scope| {
                for helper in 1..threads as u64 {
                    let mut budget = Budget::new(limits, clock).with_interrupt(Some(is_over.clone()));
                    // A thread that the system refuses only makes the search slower.
                    thread::Builder::new().spawn_scoped(scope, move || search(&mut budget, helper)).ok();
                }
                let status = search(&mut budget, 0);
                is_over.raise();
                status
            })
        };
        spent.count(budget.nodes());
        status
    }

    fn proof_numbers(&mut self) -> &ProofTable {
        self.proof_numbers.get_or_insert_with(|| ProofTable::new(self.memory))
    }

    /// A move that wins for the side to move, which costs little where the table has the proof.
    pub(super) fn proved_move(
        &mut self,
        board: &mut Board,
        is_after_pass: bool,
        budget: &mut Budget,
    ) -> Option<Square> {
        let attacker = board.turn();
        let mut search = ProofSearch::new(board, self.proof_numbers(), budget, attacker);
        search.is_after_pass = is_after_pass;
        search.prove().winning_move()
    }

    /// The proof of a win that [`Self::by_proof_numbers`] has found.
    pub(super) fn proof_by_numbers(
        &mut self,
        mut board: Board,
        (winner, moves): (Side, u8),
        budget: &mut Budget,
    ) -> Proof {
        let (mut line, mut attacks) = (Vec::new(), 0_u8);
        loop {
            let is_attacking = board.turn() == winner;
            let step = if is_attacking {
                self.proved_move(&mut board, false, budget)
            } else {
                ProofSearch::new(&mut board, self.proof_numbers(), budget, winner).longest_defence()
            };
            let Some(square) = step else { break };
            line.push(square.point());
            attacks = attacks.saturating_add(is_attacking.into());
            if board.threat(square, board.turn()).has(ThreatFlags::FIVE) {
                break;
            }
            board.play(square);
        }
        // What the table has dropped is proved again, perhaps by a longer way.
        Proof { winner: Some(winner), moves: Some(moves.max(attacks)), line }
    }
}
