//! A quick search for a victory by continuous fours (VCF). It runs at every new node, in place of a quiescence search.

use super::{
    board::Board,
    limits::{Budget, Limits},
    shape::ThreatFlags,
    square::{Square, SquareSet},
};

/// The most fours in one chain. The search itself finds longer ones.
const MAX_CHAIN: usize = 12;

/// The first move of a win by fours, and how many plies the win takes.
///
/// The side to move must not be facing a four. Only fours that build on the one before are tried.
#[inline]
pub fn find_vcf(board: &mut Board, budget: &mut Budget) -> Option<(Square, usize)> {
    // White wins in renju by any four that black may not block.
    let worth_trying = if board.can_make(!board.turn(), ThreatFlags::MAYBE_FORBIDDEN) {
        ThreatFlags::FOUR
    } else {
        ThreatFlags::FOUR_AND_MORE
    };
    if !board.can_make(board.turn(), worth_trying) {
        return None;
    }
    let fours = board.squares_making(board.turn(), worth_trying);
    VcfSearch { board, budget, worth_trying }.extend(fours, MAX_CHAIN)
}

impl Board {
    /// Whether threats or a VCF decide this position's score, so that the search never evaluates it statically.
    pub fn is_tactical(&mut self) -> bool {
        self.faces_four()
            || self.can_make(self.turn(), ThreatFlags::FIVE | ThreatFlags::OPEN_FOUR)
            || find_vcf(self, &mut Budget::new(Limits::nodes(10_000), || 0.0)).is_some()
    }
}

struct VcfSearch<'a> {
    board: &'a mut Board,
    budget: &'a mut Budget,
    worth_trying: ThreatFlags,
}

impl VcfSearch<'_> {
    fn extend(&mut self, fours: SquareSet, fours_left: usize) -> Option<(Square, usize)> {
        let attacker = self.board.turn();
        let passes: &[bool] =
            if self.board.can_make(attacker, ThreatFlags::FOUR_THREE) { &[true, false] } else { &[false] };
        for &with_three in passes {
            for four in fours.clone() {
                let threat = self.board.threat(four, attacker);
                if threat.has(ThreatFlags::FOUR_THREE) != with_three
                    || !threat.has(self.worth_trying)
                    || !self.board.allows(four)
                {
                    continue;
                }
                if self.budget.tick() {
                    return None;
                }
                self.board.play(four);
                let plies = self.against_every_block(fours_left - 1);
                self.board.undo();
                if let Some(plies) = plies {
                    return Some((four, plies + 1));
                }
            }
        }
        None
    }

    fn against_every_block(&mut self, fours_left: usize) -> Option<usize> {
        let attacker = !self.board.turn();
        let mut follow_ups = SquareSet::default();
        for change in self.board.last_changes().1 {
            if self.board.threat(change.square, attacker).has(self.worth_trying) {
                follow_ups.insert(change.square);
            }
        }
        let blocks = self.board.blocks();
        if !blocks.is_empty() && (follow_ups.is_empty() || fours_left == 0) {
            return None;
        }
        let mut longest = 2;
        for block in blocks {
            self.budget.tick();
            self.board.play(block);
            let plies = if self.board.faces_four() {
                self.extend(self.board.blocks(), fours_left).map(|(_, plies)| plies)
            } else if self.board.can_make(attacker, ThreatFlags::OPEN_FOUR) {
                Some(3)
            } else {
                self.extend(follow_ups.clone(), fours_left).map(|(_, plies)| plies)
            };
            self.board.undo();
            longest = longest.max(plies? + 1);
        }
        Some(longest)
    }
}
