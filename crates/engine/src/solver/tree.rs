//! Writes a proved win out as a tree: one move for the winner, and each defence for the loser.

use super::{Proof, Solver, threats::is_late_renju};
use crate::{
    board::Board,
    limits::{Budget, Limits},
    shape::ThreatFlags,
    square::{Square, SquareSet},
};
use std::cmp::Reverse;
use takeback_rules::row::{Move, Position, Side};

/// Where only the exhaustive search has proved the win, a shorter one by threats is looked for this far.
const SHORTCUT_LIMITS: Limits = Limits::nodes(2000);

/// A move of a proof tree. Every line ends with the winner's five.
///
/// A defence is left out if it loses at once, to a five or to an open four and then a five. It is also left out if
/// the loser's moves include a pass, and the winner's moves under that pass beat it just the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofNode {
    pub played: Move,
    /// The longest defence comes first, and a pass last.
    pub replies: Vec<ProofNode>,
}

impl ProofNode {
    fn height(&self) -> usize {
        1 + self.replies.iter().map(Self::height).max().unwrap_or(0)
    }
}

/// Why a proof cannot be written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofTreeError {
    /// The proof is of a draw.
    NoWinner,
    TooLarge,
    /// The limits were reached before the win was found again in every line.
    Unfinished,
}

impl Solver {
    /// The moves from `position` that bear out its `proof`, in a tree of at most `max_moves` moves.
    pub fn proof_tree(
        &mut self,
        position: &Position,
        proof: &Proof,
        max_moves: usize,
        limits: Limits,
    ) -> Result<Vec<ProofNode>, ProofTreeError> {
        let winner = proof.winner.ok_or(ProofTreeError::NoWinner)?;
        if position.is_over() {
            return Ok(Vec::new());
        }
        let (board, budget) = (Board::new(position), self.budget(limits));
        let mut prover = Prover { solver: self, board, budget, winner, room: max_moves };
        if position.turn() == winner { Ok(vec![prover.attack(proof.moves)?]) } else { prover.defences(proof.moves) }
    }
}

/// In its methods, `within` is the most moves that the winner needs, if threats have proved the win.
struct Prover<'a> {
    solver: &'a mut Solver,
    board: Board,
    budget: Budget,
    winner: Side,
    /// How many more moves the tree may have.
    room: usize,
}

impl Prover<'_> {
    fn attack(&mut self, within: Option<u8>) -> Result<ProofNode, ProofTreeError> {
        if let Some(five) = self.board.moves_making(ThreatFlags::FIVE).next() {
            return self.node(Move::Place(five.point()), Vec::new());
        }
        let (square, within) = self.winning_move(within).ok_or(ProofTreeError::Unfinished)?;
        let replies = self.after(square, |prover| prover.defences(within))?;
        self.node(Move::Place(square.point()), replies)
    }

    /// A move that wins, and the `within` after it.
    fn winning_move(&mut self, within: Option<u8>) -> Option<(Square, Option<u8>)> {
        let Self { solver, board, budget, winner, .. } = self;
        let mut by_threats = |most, budget: &mut Budget| {
            let (_, moves, kind) = solver.shortest_win(board, &[*winner], most, budget)?;
            Some((solver.threat_search(board, *winner, budget).quickest_attack(moves, kind)?, Some(moves - 1)))
        };
        match within {
            Some(most) => by_threats(most, budget),
            None => by_threats(Solver::MAX_WIN_MOVES, &mut Budget::new(SHORTCUT_LIMITS, || 0.0))
                .or_else(|| Some(((*solver.moves_keeping(board, Some(*winner), 1, budget).first()?).into(), None))),
        }
    }

    fn defences(&mut self, within: Option<u8>) -> Result<Vec<ProofNode>, ProofTreeError> {
        let forced = self.forced_defences();
        let pass = if forced.is_none() { self.attack_after_pass(within)? } else { None };
        let replies = match forced {
            Some(forced) if forced.is_empty() => self.futile_blocks(),
            Some(forced) => forced,
            None => self.board.legal_moves(),
        };
        let mut nodes = Vec::new();
        for reply in replies {
            if !pass.as_ref().is_some_and(|attack| self.after(reply, |prover| prover.still_wins(attack))) {
                let attack = self.after(reply, |prover| prover.attack(within))?;
                nodes.push(self.node(Move::Place(reply.point()), vec![attack])?);
            }
        }
        nodes.sort_by_cached_key(|node| Reverse(node.height()));
        if let Some(attack) = pass {
            nodes.push(self.node(Move::Pass, vec![attack])?);
        }
        if nodes.is_empty() { Err(ProofTreeError::Unfinished) } else { Ok(nodes) }
    }

    /// The moves that do not lose at once, or `None` if all moves must be tried.
    fn forced_defences(&self) -> Option<SquareSet> {
        let is_late = is_late_renju(&self.board);
        self.board.forced_moves().filter(|_| (self.board.faces_four() || !is_late) && !self.board.has_no_move())
    }

    /// Where every move loses at once, these carry the line on to the five: each block of a three, or one of a four.
    fn futile_blocks(&self) -> SquareSet {
        self.board.last_resort_moves().take(if self.board.faces_four() { 1 } else { 4 }).collect()
    }

    /// `None` if no win follows a pass. The loser has to place a stone all the same.
    fn attack_after_pass(&mut self, within: Option<u8>) -> Result<Option<ProofNode>, ProofTreeError> {
        self.board.pass();
        let attack = self.attack(within);
        self.board.pass();
        match attack {
            Err(ProofTreeError::Unfinished) if !self.budget.is_spent() => Ok(None),
            attack => attack.map(Some),
        }
    }

    /// Whether an attack that was proved for another position wins in this one too.
    fn still_wins(&mut self, attack: &ProofNode) -> bool {
        if self.board.can_make(self.winner, ThreatFlags::FIVE) {
            return true;
        }
        let square = attack.played.stone().map(Square::from).filter(|&square| self.board.is_legal(square));
        square.is_some_and(|square| !self.budget.tick() && self.after(square, |prover| prover.covers(&attack.replies)))
    }

    /// Whether these nodes have an answer to every defence.
    fn covers(&mut self, defences: &[ProofNode]) -> bool {
        if self.board.has_no_move() || self.board.can_make(!self.winner, ThreatFlags::FIVE) {
            return false;
        }
        let listed = |played| defences.iter().find(|node| node.played == played);
        self.forced_defences().unwrap_or_else(|| self.board.legal_moves()).all(|reply| {
            let node = listed(Move::Place(reply.point())).or_else(|| listed(Move::Pass));
            node.is_some_and(|node| self.after(reply, |prover| prover.still_wins(&node.replies[0])))
        })
    }

    fn after<T>(&mut self, square: Square, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(square);
        let result = work(self);
        self.board.undo();
        result
    }

    fn node(&mut self, played: Move, replies: Vec<ProofNode>) -> Result<ProofNode, ProofTreeError> {
        self.room = self.room.checked_sub(1).ok_or(ProofTreeError::TooLarge)?;
        if self.budget.tick() { Err(ProofTreeError::Unfinished) } else { Ok(ProofNode { played, replies }) }
    }
}
