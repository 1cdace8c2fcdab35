//! The moves that a node tries, and their proof numbers before they are searched.
//!
//! The constants were tuned together, for the fewest nodes to prove wins from self-play games.

use super::{PASS, ProofSearch, table::Numbers};
use crate::{
    evaluator::{Evaluator, PRIORITY_SCALE},
    score::SCALE,
    shape::ThreatFlags,
    square::{Square, SquareSet},
};

/// How the logarithms of the proof and disproof numbers change: with the attacker's log-odds, and with how far an
/// attack's or a defence's logit is below the best one's (its *gap*).
const BY_ODDS: (f32, f32) = (-0.6, 0.5);
const BY_ATTACK_GAP: (f32, f32) = (0.42, -1.0);
const BY_DEFENCE_GAP: (f32, f32) = (-0.5, 1.0);

/// The factor on the proof number where the defender may play anywhere.
const QUIET_COST: f32 = 6.0;
/// A pass is easy to beat and seldom refutes, so it is searched last.
const PASS_FACTORS: (f32, f32) = (0.025, 4.0);
/// An attack's [`Child::weight`] is the first, and grows by the second with each unit of its gap.
const ATTACK_WEIGHT: (f32, f32) = (1.35, 0.2);

/// The largest gaps of an attack that is no threat, and of a defence that is searched before any replay.
const MAX_QUIET_GAP: f32 = 6.0;
const MAX_MAIN_GAP: f32 = 2.8;

/// These are added to a gap. The policy seeks a good game, while a proof needs threats that follow from each other.
const APART_FROM_LAST_ATTACK: f32 = 1.3;
const APART_FROM_LAST_DEFENCE: f32 = 0.4;
const COUNTERMOVE: f32 = -2.0;
const ATTACKERS_FOUR: f32 = -0.7;
const DEFENDERS_FOUR: f32 = 1.2;
const OTHER_DEFENCE: f32 = MAX_MAIN_GAP + 1.0;

/// A move of a node that is being searched.
#[derive(Clone, Copy)]
pub struct Child {
    pub square: Square,
    pub numbers: Numbers,
    /// The factor on the proof number that a search of the move returns. It keeps the attack to short, likely lines.
    pub weight: f32,
}

impl Child {
    fn new(square: Square, numbers: Numbers) -> Self {
        Self { square, numbers, weight: 1.0 }
    }
}

/// Whether a stone on `square` can make a shape with one on `earlier`. It is taken to, where there is no earlier move.
fn is_in_line(square: Square, earlier: Square) -> bool {
    let (dx, dy) = (square.x().abs_diff(earlier.x()), square.y().abs_diff(earlier.y()));
    earlier == PASS || dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
}

fn when(holds: bool, amount: f32) -> f32 {
    if holds { amount } else { 0.0 }
}

impl ProofSearch<'_> {
    /// The position's numbers, from the network's log-odds for the attacker.
    pub(super) fn estimate(&self) -> Numbers {
        const MAX_ODDS: f32 = 12.0;
        let odds = (self.network.evaluate(&self.accumulators[self.path.len() - 1], self.board) as f32 / SCALE)
            .clamp(-MAX_ODDS, MAX_ODDS);
        let odds = if self.is_attacking() { odds } else { -odds };
        let is_quiet = !self.is_attacking() && !self.board.faces_three();
        shifted(Numbers { proof: if is_quiet { QUIET_COST } else { 1.0 }, disproof: 1.0 }, BY_ODDS, odds)
    }

    /// A block is searched at once, since the network cannot judge a position with a four.
    pub(super) fn push_blocks(&mut self) {
        let numbers = Numbers { proof: 1e-12, disproof: 1e-12 };
        self.children.extend(self.board.blocks().map(|square| Child::new(square, numbers)));
    }

    /// Every threat, and the likeliest other moves. After a pass only threats are tried.
    pub(super) fn push_attacks(&mut self, own: Numbers) {
        let threats = ThreatFlags::FOUR | ThreatFlags::OPEN_THREE;
        let unforced =
            || if self.is_after_pass { self.board.moves_making(threats) } else { self.board.quiet_candidates() };
        self.rank(self.board.forced_moves().unwrap_or_else(unforced));
        let (last_defence, last_attack) = (self.move_back(0), self.move_back(1));
        for &(square, gap) in &self.ranked {
            let threat = self.board.threat(square, self.attacker);
            let gap = gap
                + when(!is_in_line(square, last_attack), APART_FROM_LAST_ATTACK)
                + when(!is_in_line(square, last_defence), APART_FROM_LAST_DEFENCE)
                + when(square == self.countermoves[last_defence.index()], COUNTERMOVE);
            if gap < MAX_QUIET_GAP || threat.has(threats) {
                let gap = gap + when(threat.has(ThreatFlags::FOUR), ATTACKERS_FOUR);
                let weight = ATTACK_WEIGHT.0 * (ATTACK_WEIGHT.1 * gap.max(0.0)).exp();
                self.children.push(Child { square, numbers: shifted(own, BY_ATTACK_GAP, gap), weight });
            }
        }
    }

    /// The defences that are searched first: each block of a three, the likeliest other moves, and a pass if nothing is
    /// threatened.
    pub(super) fn push_main_defences(&mut self, own: Numbers) -> SquareSet {
        let faces_three = self.board.faces_three();
        let mut main = if faces_three { self.board.defences() } else { SquareSet::default() };
        self.rank(self.board.candidates());
        for &(square, gap) in &self.ranked {
            let gap = gap + when(self.board.threat(square, !self.attacker).has(ThreatFlags::FOUR), DEFENDERS_FOUR);
            if gap < MAX_MAIN_GAP || main.contains(square) {
                main.insert(square);
                self.children.push(defence(square, own, gap));
            }
        }
        if !faces_three {
            self.children.push(Child::new(PASS, own.scaled(PASS_FACTORS.0, PASS_FACTORS.1)));
        }
        main
    }

    /// The defences against which no proof could be replayed.
    pub(super) fn push_other_defences(&mut self, own: Numbers, defences: SquareSet) {
        self.rank(defences);
        self.children.extend(self.ranked.iter().map(|&(square, gap)| defence(square, own, gap + OTHER_DEFENCE)));
    }

    /// Fills `ranked` with these moves, and how far each one's logit in the policy is below the best.
    fn rank(&mut self, moves: SquareSet) {
        const MAX_GAP: f32 = 10.0;
        let (ranked, mut best) = (&mut self.ranked, i32::MIN);
        ranked.clear();
        self.network.score_moves(&self.accumulators[self.path.len() - 1], self.board, moves, |square, priority| {
            best = best.max(priority);
            ranked.push((square, priority as f32));
        });
        for (_, gap) in ranked {
            *gap = ((best as f32 - *gap) / PRIORITY_SCALE as f32).min(MAX_GAP);
        }
    }
}

fn defence(square: Square, own: Numbers, gap: f32) -> Child {
    Child::new(square, shifted(own, BY_DEFENCE_GAP, gap))
}

fn shifted(numbers: Numbers, (proof_slope, disproof_slope): (f32, f32), by: f32) -> Numbers {
    numbers.scaled((proof_slope * by).exp(), (disproof_slope * by).exp())
}
