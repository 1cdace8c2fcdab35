//! Threat-space search: proves wins that follow from one threat after another.
//!
//! The attacker tries only some moves, so a failure proves nothing. The defender tries every move
//! that does not lose on the spot, so a success is a proof.

use crate::{
    board::{Board, scramble},
    evaluator::ShapeCount,
    limits::Budget,
    root::last_stand,
    shape::{Shape, Threat},
    spot::{Spot, SpotSet},
};
use takeback_rules::{
    grid::Point,
    row::{Rule, Side},
};

/// The moves that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Means {
    Fours,
    Threes,
    /// Fours, threes, and one move that is neither.
    OneQuietMove,
    TwoQuietMoves,
}

impl Means {
    fn less(self) -> Self {
        [Self::Fours, Self::Fours, Self::Threes, Self::OneQuietMove][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attempt {
    /// It would fail with any number of moves.
    Hopeless,
    /// It ran out of moves or of budget.
    Short,
    Won,
}

/// What is known of one position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub struct Memo {
    key: u64,
    winning_move: Spot,
    /// Zero if no win is known.
    won_within: u8,
    /// By [`Means`]: the most moves that did not suffice.
    failed_within: [u8; 4],
}

pub struct Prover<'a> {
    pub board: &'a mut Board,
    pub memos: &'a mut [Memo],
    pub budget: &'a mut Budget,
    pub attacker: Side,
    /// The attacker's latest winning move by moves left, which tends to beat the next defence too.
    pub killers: [Spot; 64],
}

impl Prover<'_> {
    /// Whether the attacker wins within `moves` moves of its own, whoever is to move.
    pub fn wins_within(&mut self, moves: u8, means: Means) -> Attempt {
        if self.board.turn() == self.attacker { self.attack(moves, means) } else { self.defend(moves, means) }
    }

    /// A line of a win that is proved: the quickest attack against the longest defence.
    pub fn line(&mut self, mut moves: u8, means: Means) -> Vec<Point> {
        let mut line = Vec::new();
        loop {
            let attacking = self.board.turn() == self.attacker;
            let five = self.board.moves_making(Threat::FIVE).next();
            let step = five.or_else(|| {
                if attacking { self.quickest_attack(moves, means) } else { self.longest_defence(moves, means) }
            });
            let Some(spot) = step else { break };
            moves -= u8::from(attacking);
            self.board.play(spot);
            line.push(spot.point());
            if five.is_some() {
                break;
            }
        }
        for _ in &line {
            self.board.undo();
        }
        line
    }

    fn fewest_moves(&mut self, most: u8, means: Means) -> Option<u8> {
        // A remembered win may have needed more than these means, and its later moves may have been forgotten.
        let widening = [means.min(Means::Threes), means, Means::TwoQuietMoves];
        let mut tries = widening.into_iter().flat_map(|means| (1..=most).map(move |moves| (moves, means)));
        tries.find(|&(moves, means)| self.attack(moves, means) == Attempt::Won).map(|(moves, _)| moves)
    }

    pub fn quickest_attack(&mut self, most: u8, means: Means) -> Option<Spot> {
        if let Some(decisive) = self.board.moves_making(Threat::FIVE).next().or_else(|| self.open_four()) {
            return Some(decisive);
        }
        let memo = *self.memo();
        if !(1..=most).contains(&memo.won_within) {
            self.fewest_moves(most, means)?;
        }
        Some(self.memo().winning_move)
    }

    fn longest_defence(&mut self, most: u8, means: Means) -> Option<Spot> {
        let replies = self.ordered(self.board.forced_moves().unwrap_or_else(|| self.board.candidates()));
        let lengths = replies.into_iter().rev().map(|reply| {
            self.board.play(reply);
            let length = self.fewest_moves(most, means);
            self.board.undo();
            (length, reply)
        });
        let longest = lengths.max_by_key(|&(length, _)| length);
        longest.map_or_else(|| last_stand(self.board).next(), |(length, reply)| length.and(Some(reply)))
    }

    /// An open four that needs no playing out. In renju black might run out of legal moves first.
    fn open_four(&self) -> Option<Spot> {
        let plain = !self.board.faces_four() && (self.board.rules().rule() != Rule::Renju || self.board.free() > 60);
        plain.then(|| self.board.moves_making(Threat::OPEN_FOUR).next()).flatten()
    }

    fn memo(&mut self) -> &mut Memo {
        let key = self.board.hash() | 1;
        let memo = &mut self.memos[scramble(key) as usize % self.memos.len()];
        if memo.key != key {
            *memo = Memo { key, ..Memo::default() };
        }
        memo
    }

    fn attack(&mut self, moves: u8, means: Means) -> Attempt {
        if moves >= 1 && self.board.can_make(self.attacker, Threat::FIVE) {
            return Attempt::Won;
        }
        if moves < 2 || self.budget.tick() {
            return Attempt::Short;
        }
        if self.open_four().is_some() {
            return Attempt::Won;
        }
        let memo = *self.memo();
        match memo.failed_within[means as usize] {
            _ if (1..=moves).contains(&memo.won_within) => return Attempt::Won,
            u8::MAX => return Attempt::Hopeless,
            failed if failed >= moves => return Attempt::Short,
            _ => {}
        }
        // A move that is not a four needs two more after it.
        let usable = if moves == 2 { Means::Fours } else { means };
        let mut outcome = if usable < means { Attempt::Short } else { Attempt::Hopeless };
        let mut attacks = self.ordered(self.attacks(usable));
        let killer = self.killers[usize::from(moves) % self.killers.len()];
        if let Some(at) = attacks.iter().position(|&spot| spot == killer) {
            attacks[..=at].rotate_right(1);
        }
        for spot in attacks {
            self.board.play(spot);
            outcome = outcome.max(self.defend(moves - 1, means));
            self.board.undo();
            if outcome == Attempt::Won {
                self.killers[usize::from(moves) % self.killers.len()] = spot;
                let memo = self.memo();
                memo.won_within = moves;
                memo.winning_move = spot;
                return outcome;
            }
        }
        if !self.budget.is_spent() {
            self.memo().failed_within[means as usize] = if outcome == Attempt::Hopeless { u8::MAX } else { moves };
        }
        outcome
    }

    fn attacks(&self, means: Means) -> SpotSet {
        let board = &self.board;
        let builds = |spot| board.shapes(spot, self.attacker).iter().any(|&shape| shape >= Shape::Two);
        let blocks = |spot| board.threat(spot, !self.attacker).has(Threat::FOUR);
        match (means, board.forced_moves()) {
            (_, Some(forced)) if board.faces_four() => forced,
            (Means::Fours, _) => board.moves_making(Threat::FOUR),
            (Means::Threes, None) => board.moves_making(Threat::FOUR | Threat::OPEN_THREE),
            (_, Some(forced)) => forced,
            (_, None) => board.legal_moves().filter(|&spot| builds(spot) || blocks(spot)).collect(),
        }
    }

    fn defend(&mut self, moves: u8, mut means: Means) -> Attempt {
        if self.board.can_make(!self.attacker, Threat::FIVE) || self.board.is_stuck() {
            return Attempt::Hopeless;
        }
        if !self.board.faces_four() && (means == Means::Fours || self.board.can_make(!self.attacker, Threat::OPEN_FOUR))
        {
            return Attempt::Hopeless;
        }
        if moves < 2 - u8::from(self.board.faces_four()) || self.budget.tick() {
            return Attempt::Short;
        }
        let replies = match self.board.forced_moves() {
            Some(forced) => forced,
            None => {
                // Unless a win would follow a pass, trying every reply is not worth it.
                self.board.pass();
                let threat = self.attack(moves, means.less());
                self.board.pass();
                if threat != Attempt::Won {
                    return threat;
                }
                means = means.less().max(Means::Threes);
                self.board.legal_moves()
            }
        };
        // The moves left out of a forced set lose to a five, or to an open four and then a five.
        if !self.board.faces_four() && self.board.rules().rule() == Rule::Renju && self.board.free() <= 60 {
            return self.against_each(self.board.legal_moves(), moves, means);
        }
        self.against_each(replies, moves, means)
    }

    fn against_each(&mut self, replies: SpotSet, moves: u8, means: Means) -> Attempt {
        let mut replies = self.ordered(replies);
        // The defender's own fours mostly just put the end off.
        replies.sort_by_key(|&reply| self.board.threat(reply, !self.attacker).has(Threat::FOUR));
        for reply in replies {
            self.board.play(reply);
            let outcome = self.attack(moves, means);
            self.board.undo();
            if outcome != Attempt::Won {
                return outcome;
            }
        }
        Attempt::Won
    }

    fn ordered(&self, spots: SpotSet) -> Vec<Spot> {
        let shapes = ShapeCount::default();
        let mut spots = spots.collect::<Vec<_>>();
        spots.sort_by_cached_key(|&spot| -shapes.priority(self.board, spot));
        spots
    }
}
