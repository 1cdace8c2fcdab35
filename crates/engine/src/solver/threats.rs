//! Threat-space search: proves wins that follow from one threat after another.
//!
//! The attacker tries only some moves, so a failure proves nothing. The defender tries every move
//! that does not lose on the spot, so a success is a proof.

use crate::{
    board::{Board, splitmix64},
    evaluator::ClassicalEval,
    limits::Budget,
    shape::{LineShape, ThreatFlags},
    square::{Square, SquareSet},
};
use takeback_rules::{
    grid::Point,
    row::{Rule, Side},
};

/// Whether so few points are left in a game of renju that black might run out of legal moves.
pub fn is_late_renju(board: &Board) -> bool {
    board.rules().rule() == Rule::Renju && board.free() <= 60
}

/// The moves that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// Fours only: a victory by continuous fours.
    Vcf,
    /// Fours and open threes: a victory by continuous threats.
    Vct,
    /// Fours, threes, and one move that is neither.
    OneQuietMove,
    TwoQuietMoves,
}

impl ThreatKind {
    fn weaker(self) -> Self {
        [Self::Vcf, Self::Vcf, Self::Vct, Self::OneQuietMove][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AttackResult {
    /// The attack would fail with any number of moves.
    Fails,
    /// The attack ran out of moves or of budget.
    Unknown,
    Wins,
}

/// The proof table's entry for a position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub struct ProofEntry {
    key: u64,
    winning_move: Square,
    /// The moves that a known win takes, or zero if none is known.
    won_within: u8,
    /// By [`ThreatKind`]: the most moves that did not suffice.
    failed_within: [u8; 4],
}

pub struct ThreatSearch<'a> {
    pub board: &'a mut Board,
    pub proof_table: &'a mut [ProofEntry],
    pub budget: &'a mut Budget,
    pub attacker: Side,
    /// The attacker's latest winning move by moves left, which tends to beat the next defence too.
    pub killers: [Square; 64],
}

impl ThreatSearch<'_> {
    /// Whether the attacker wins within `moves` moves of its own, whoever is to move.
    pub fn wins_within(&mut self, moves: u8, kind: ThreatKind) -> AttackResult {
        if self.board.turn() == self.attacker { self.attack(moves, kind) } else { self.defend(moves, kind) }
    }

    /// A line of a win that is proved: the quickest attack against the longest defence.
    pub fn line(&mut self, mut moves: u8, kind: ThreatKind) -> Vec<Point> {
        let mut line = Vec::new();
        loop {
            let attacking = self.board.turn() == self.attacker;
            let five = self.board.moves_making(ThreatFlags::FIVE).next();
            let step = five.or_else(|| {
                if attacking { self.quickest_attack(moves, kind) } else { self.longest_defence(moves, kind) }
            });
            let Some(square) = step else { break };
            moves -= u8::from(attacking);
            self.board.play(square);
            line.push(square.point());
            if five.is_some() {
                break;
            }
        }
        for _ in &line {
            self.board.undo();
        }
        line
    }

    fn fewest_moves(&mut self, most: u8, kind: ThreatKind) -> Option<u8> {
        // A stored win may have needed a wider kind of threat, and its later moves may have been overwritten.
        let widening = [kind.min(ThreatKind::Vct), kind, ThreatKind::TwoQuietMoves];
        let mut tries = widening.into_iter().flat_map(|kind| (1..=most).map(move |moves| (moves, kind)));
        tries.find(|&(moves, kind)| self.attack(moves, kind) == AttackResult::Wins).map(|(moves, _)| moves)
    }

    pub fn quickest_attack(&mut self, most: u8, kind: ThreatKind) -> Option<Square> {
        if let Some(decisive) = self.board.moves_making(ThreatFlags::FIVE).next().or_else(|| self.open_four()) {
            return Some(decisive);
        }
        let entry = *self.entry();
        if !(1..=most).contains(&entry.won_within) {
            self.fewest_moves(most, kind)?;
        }
        Some(self.entry().winning_move)
    }

    fn longest_defence(&mut self, most: u8, kind: ThreatKind) -> Option<Square> {
        let replies = self.ordered(self.board.forced_moves().unwrap_or_else(|| self.board.candidates()));
        let lengths = replies.into_iter().rev().map(|reply| {
            self.board.play(reply);
            let length = self.fewest_moves(most, kind);
            self.board.undo();
            (length, reply)
        });
        let longest = lengths.max_by_key(|&(length, _)| length);
        longest.map_or_else(|| self.board.last_resort_moves().next(), |(length, reply)| length.and(Some(reply)))
    }

    /// An open four that needs no playing out. In renju black might run out of legal moves first.
    fn open_four(&self) -> Option<Square> {
        let plain = !self.board.faces_four() && !is_late_renju(self.board);
        plain.then(|| self.board.moves_making(ThreatFlags::OPEN_FOUR).next()).flatten()
    }

    fn entry(&mut self) -> &mut ProofEntry {
        let key = self.board.hash() | 1;
        let entry = &mut self.proof_table[splitmix64(key) as usize % self.proof_table.len()];
        if entry.key != key {
            *entry = ProofEntry { key, ..ProofEntry::default() };
        }
        entry
    }

    fn attack(&mut self, moves: u8, kind: ThreatKind) -> AttackResult {
        if moves >= 1 && self.board.can_make(self.attacker, ThreatFlags::FIVE) {
            return AttackResult::Wins;
        }
        if moves < 2 || self.budget.tick() {
            return AttackResult::Unknown;
        }
        if self.open_four().is_some() {
            return AttackResult::Wins;
        }
        let entry = *self.entry();
        match entry.failed_within[kind as usize] {
            _ if (1..=moves).contains(&entry.won_within) => return AttackResult::Wins,
            u8::MAX => return AttackResult::Fails,
            failed if failed >= moves => return AttackResult::Unknown,
            _ => {}
        }
        // A move that is not a four needs two more after it.
        let usable = if moves == 2 { ThreatKind::Vcf } else { kind };
        let mut outcome = if usable < kind { AttackResult::Unknown } else { AttackResult::Fails };
        let mut attacks = self.ordered(self.attacks(usable));
        let killer = self.killers[usize::from(moves) % self.killers.len()];
        if let Some(at) = attacks.iter().position(|&square| square == killer) {
            attacks[..=at].rotate_right(1);
        }
        for square in attacks {
            self.board.play(square);
            outcome = outcome.max(self.defend(moves - 1, kind));
            self.board.undo();
            if outcome == AttackResult::Wins {
                self.killers[usize::from(moves) % self.killers.len()] = square;
                let entry = self.entry();
                entry.won_within = moves;
                entry.winning_move = square;
                return outcome;
            }
        }
        if !self.budget.is_spent() {
            self.entry().failed_within[kind as usize] = if outcome == AttackResult::Fails { u8::MAX } else { moves };
        }
        outcome
    }

    fn attacks(&self, kind: ThreatKind) -> SquareSet {
        let board = &self.board;
        let builds = |square| board.shapes(square, self.attacker).iter().any(|&shape| shape >= LineShape::Two);
        let blocks = |square| board.threat(square, !self.attacker).has(ThreatFlags::FOUR);
        match (kind, board.forced_moves()) {
            (_, Some(forced)) if board.faces_four() => forced,
            (ThreatKind::Vcf, _) => board.moves_making(ThreatFlags::FOUR),
            (ThreatKind::Vct, None) => board.moves_making(ThreatFlags::FOUR | ThreatFlags::OPEN_THREE),
            (_, Some(forced)) => forced,
            (_, None) => board.legal_moves().filter(|&square| builds(square) || blocks(square)).collect(),
        }
    }

    fn defend(&mut self, moves: u8, mut kind: ThreatKind) -> AttackResult {
        if self.board.can_make(!self.attacker, ThreatFlags::FIVE) || self.board.has_no_move() {
            return AttackResult::Fails;
        }
        if !self.board.faces_four()
            && (kind == ThreatKind::Vcf || self.board.can_make(!self.attacker, ThreatFlags::OPEN_FOUR))
        {
            return AttackResult::Fails;
        }
        if moves < 2 - u8::from(self.board.faces_four()) || self.budget.tick() {
            return AttackResult::Unknown;
        }
        let replies = match self.board.forced_moves() {
            Some(forced) => forced,
            None => {
                // Null-move threat detection: unless a win would follow a pass, trying every reply is not worth it.
                self.board.pass();
                let threat = self.attack(moves, kind.weaker());
                self.board.pass();
                if threat != AttackResult::Wins {
                    return threat;
                }
                kind = kind.weaker().max(ThreatKind::Vct);
                self.board.legal_moves()
            }
        };
        // The moves left out of a forced set lose to a five, or to an open four and then a five.
        if !self.board.faces_four() && is_late_renju(self.board) {
            return self.against_each(self.board.legal_moves(), moves, kind);
        }
        self.against_each(replies, moves, kind)
    }

    fn against_each(&mut self, replies: SquareSet, moves: u8, kind: ThreatKind) -> AttackResult {
        let mut replies = self.ordered(replies);
        // The defender's own fours mostly just put the end off.
        replies.sort_by_key(|&reply| self.board.threat(reply, !self.attacker).has(ThreatFlags::FOUR));
        for reply in replies {
            self.board.play(reply);
            let outcome = self.attack(moves, kind);
            self.board.undo();
            if outcome != AttackResult::Wins {
                return outcome;
            }
        }
        AttackResult::Wins
    }

    fn ordered(&self, squares: SquareSet) -> Vec<Square> {
        let shapes = ClassicalEval::default();
        let mut squares = squares.collect::<Vec<_>>();
        squares.sort_by_cached_key(|&square| -shapes.priority(self.board, square));
        squares
    }
}
