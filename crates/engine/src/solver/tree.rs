//! Writes a proved win out as a tree: one move for the winner, and each defence that matters.

use super::{Proof, Solver, threats::is_late_renju};
use crate::{
    board::Board,
    limits::{Budget, Limits},
    shape::ThreatFlags,
    square::{Square, SquareSet},
};
use std::{cmp::Reverse, collections::HashSet};
use takeback_rules::row::{Move, Position, ProofNode, Side};

/// In each position of a tree, a shorter win by threats is looked for this far.
const SHORTCUT_LIMITS: Limits = Limits::nodes(1000);

/// Why a proof cannot be written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofTreeError {
    /// The proof is of a draw.
    NoWinner,
    TooLarge,
    /// The limits were reached before the win was found again in every line.
    Unfinished,
}

/// The search that has proved a win, and so can find its moves again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// With the most moves that the winner needs.
    Threats(u8),
    ProofNumbers {
        is_after_pass: bool,
    },
    Exhaustive,
}

impl Solver {
    /// The moves from `position` that bear out its `proof`, which is the last that this solver made, in a tree of at most `max_moves` moves.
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
        } else if position.has_gravity() {
            let budget = self.budget(limits);
            return self.gravity().tree(position, winner, &mut { max_moves }, &budget);
        }
        let (board, budget) = (Board::new(position), self.budget(limits));
        let method = match proof.moves {
            None => Method::Exhaustive,
            Some(_) if self.by_numbers == Some((board.hash(), winner)) => Method::ProofNumbers { is_after_pass: false },
            Some(moves) => Method::Threats(moves),
        };
        let mut writer = TreeWriter { solver: self, board, budget, winner, room: max_moves, blocked: HashSet::new() };
        if position.turn() == winner { Ok(vec![writer.attack(method)?]) } else { writer.defences(method) }
    }
}

struct TreeWriter<'a> {
    solver: &'a mut Solver,
    board: Board,
    budget: Budget,
    winner: Side,
    /// How many more moves the tree may have.
    room: usize,
    /// The positions after a blocked four that a list of defences is known to cover.
    blocked: HashSet<(u64, *const ProofNode)>,
}

impl TreeWriter<'_> {
    fn attack(&mut self, method: Method) -> Result<ProofNode, ProofTreeError> {
        if let Some(five) = self.board.moves_making(ThreatFlags::FIVE).next() {
            return self.node(Move::Place(five.point()), Vec::new());
        }
        let (square, method) = self.winning_move(method).ok_or(ProofTreeError::Unfinished)?;
        let replies = self.after(square, |writer| writer.defences(method))?;
        self.node(Move::Place(square.point()), replies)
    }

    /// A move that wins, and the method after it. A short win by threats is preferred, since its tree is small.
    fn winning_move(&mut self, method: Method) -> Option<(Square, Method)> {
        let Self { solver, board, budget, winner, .. } = self;
        let mut by_threats = |most, budget: &mut Budget| {
            let (_, moves, kind) = solver.shortest_win(board, &[*winner], most, budget)?;
            let square = solver.threat_search(board, *winner, budget).quickest_attack(moves, kind)?;
            Some((square, Method::Threats(moves - 1)))
        };
        if let Method::Threats(most) = method {
            return by_threats(most, budget);
        }
        let shortcut = by_threats(Solver::MAX_THREAT_MOVES, &mut Budget::new(SHORTCUT_LIMITS, || 0.0));
        shortcut.or_else(|| match method {
            Method::ProofNumbers { is_after_pass } => [is_after_pass, false].into_iter().find_map(|is_after_pass| {
                Some((solver.proved_move(board, is_after_pass, budget)?, Method::ProofNumbers { is_after_pass }))
            }),
            _ => Some(((*solver.moves_keeping(board, Some(*winner), 1, budget).first()?).into(), method)),
        })
    }

    fn defences(&mut self, method: Method) -> Result<Vec<ProofNode>, ProofTreeError> {
        let forced = self.forced_defences();
        let mut nodes = Vec::new();
        if forced.is_none()
            && let Some(attack) = self.attack_after_pass(method)?
        {
            nodes.push(self.node(Move::Pass, vec![attack])?);
        }
        let replies = match forced {
            Some(forced) if forced.is_empty() => self.futile_blocks(),
            Some(forced) => forced,
            None => self.board.legal_moves(),
        };
        // Fours come last, since one is left out if the other defences cover it.
        let (fours, others): (Vec<_>, Vec<_>) = replies.partition(|&reply| self.is_four(reply));
        let others = if others.is_empty() && nodes.is_empty() {
            self.futile_blocks().filter(|&reply| !self.is_four(reply)).collect()
        } else {
            others
        };
        for reply in others.into_iter().chain(fours) {
            self.blocked.clear();
            if nodes.is_empty() || !self.may_be_left_out(reply, &nodes) {
                let attack = self.after(reply, |writer| writer.attack(method))?;
                nodes.push(self.node(Move::Place(reply.point()), vec![attack])?);
            }
        }
        nodes.sort_by_cached_key(|node| (node.played == Move::Pass, Reverse(node.height())));
        if nodes.is_empty() { Err(ProofTreeError::Unfinished) } else { Ok(nodes) }
    }

    fn is_four(&self, reply: Square) -> bool {
        self.board.threat(reply, !self.winner).has(ThreatFlags::FOUR)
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
    fn attack_after_pass(&mut self, method: Method) -> Result<Option<ProofNode>, ProofTreeError> {
        let is_by_numbers = matches!(method, Method::ProofNumbers { .. });
        self.board.pass();
        let attack = self.attack(if is_by_numbers { Method::ProofNumbers { is_after_pass: true } } else { method });
        self.board.pass();
        match attack {
            Err(ProofTreeError::Unfinished) if !self.budget.is_spent() => Ok(None),
            attack => attack.map(Some),
        }
    }

    /// Whether the attack after a pass beats `reply`, or it is a four that changes nothing once it is blocked.
    fn may_be_left_out(&mut self, reply: Square, defences: &[ProofNode]) -> bool {
        let is_four = self.is_four(reply);
        self.after(reply, |writer| {
            let pass = defences.iter().find(|node| node.played == Move::Pass);
            pass.is_some_and(|pass| writer.still_wins(&pass.replies[0])) || is_four && writer.wins_by_blocking(defences)
        })
    }

    fn wins_by_blocking(&mut self, defences: &[ProofNode]) -> bool {
        let is_five = |writer: &Self, block| writer.board.threat(block, writer.winner).has(ThreatFlags::FIVE);
        self.board.blocks().any(|block| {
            let key = (self.board.hash_after(block), defences.as_ptr());
            is_five(self, block)
                || self.blocked.contains(&key)
                || self.after(block, |writer| writer.covers(defences)) && self.blocked.insert(key)
        })
    }

    /// Whether an attack that was proved for another position wins in this one too.
    fn still_wins(&mut self, attack: &ProofNode) -> bool {
        if self.board.can_make(self.winner, ThreatFlags::FIVE) {
            return true;
        }
        let square = attack.played.stone().map(Square::from).filter(|&square| self.board.is_legal(square));
        square.is_some_and(|square| !self.budget.tick() && self.after(square, |writer| writer.covers(&attack.replies)))
    }

    /// Whether these nodes have an answer to every defence.
    fn covers(&mut self, defences: &[ProofNode]) -> bool {
        if self.board.has_no_move() || self.board.can_make(!self.winner, ThreatFlags::FIVE) {
            return false;
        }
        self.forced_defences().unwrap_or_else(|| self.board.legal_moves()).all(|reply| {
            let listed = defences.iter().find(|node| node.played == Move::Place(reply.point()));
            listed.is_some_and(|node| self.after(reply, |writer| writer.still_wins(&node.replies[0])))
                || self.may_be_left_out(reply, defences)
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
