//! The evaluator's errors in the present game, by the moves that led to a position (correction history).
//!
//! The network judges each point by its own four lines, so it misjudges some pairs of moves wherever a search
//! meets them. What the search finds beneath one such position corrects the next.

use super::{
    score::Score,
    spot::Spot,
    tuning::{Margins, PLY},
};
use crate::row::Side;

/// A table has two to this power of slots. Trails that share one only blur each other.
const SLOT_BITS: u32 = 13;
/// A slot counts in these parts of a score.
const FINENESS: i32 = 32;
/// The largest error that a slot holds.
const MOST: i32 = 256 * FINENESS;

/// The slots of a position's last moves: the last with the move before it, with its side's previous one, and with both.
#[derive(Clone, Copy)]
pub struct Trail([usize; 3]);

impl Trail {
    #[inline(always)]
    pub fn new(turn: Side, earliest: Spot, before: Spot, last: Spot) -> Self {
        let with = |key: u32, spot: Spot| (key ^ spot.index() as u32).wrapping_mul(0x9e37_79b9);
        let slot = |key: u32| (key >> (u32::BITS - SLOT_BITS)) as usize;
        let key = with((turn as u32) << 16, last);
        Self([slot(with(key, before)), slot(with(key, earliest)), slot(with(with(key, before), earliest))])
    }
}

pub struct Corrections(Box<[[i16; 1 << SLOT_BITS]; 3]>);

impl Default for Corrections {
    fn default() -> Self {
        Self(Box::new([[0; _]; _]))
    }
}

impl Corrections {
    /// What to add to the evaluation.
    #[inline(always)]
    pub fn after(&self, Trail(slots): Trail, margins: &Margins) -> Score {
        let error = |table: usize| i32::from(self.0[table][slots[table]]);
        let sum = error(0) * margins.correction_by_reply
            + error(1) * margins.correction_by_follow_up
            + error(2) * margins.correction_by_both;
        sum / (16 * FINENESS)
    }

    /// A search of this depth found the corrected evaluation too low by `error`.
    #[inline]
    pub fn learn(&mut self, Trail(slots): Trail, error: Score, depth: i32, margins: &Margins) {
        let weight = depth.clamp(0, 8 * PLY) + margins.correction_base_weight;
        let error = error.min(margins.largest_error).max(-margins.largest_error);
        let change = (error * weight * margins.correction_rate / 64).clamp(-MOST / 4, MOST / 4);
        for (table, slot) in self.0.iter_mut().zip(slots) {
            table[slot] += (change - i32::from(table[slot]) * change.abs() / MOST) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trail(turn: Side, [earliest, before, last]: [usize; 3]) -> Trail {
        Trail::new(turn, Spot::new(earliest, 7), Spot::new(before, 7), Spot::new(last, 7))
    }

    #[test]
    fn an_error_is_learned_for_its_moves_and_in_part_for_those_that_share_a_pair() {
        let (mut corrections, margins) = (Corrections::default(), Margins::default());
        let met = trail(Side::First, [1, 2, 3]);
        for _ in 0..50 {
            corrections.learn(met, -80 - corrections.after(met, &margins), 2 * PLY, &margins);
        }
        let after = |turn, moves| corrections.after(trail(turn, moves), &margins);
        assert!((-82..=-78).contains(&after(Side::First, [1, 2, 3])));
        assert!([[9, 2, 3], [1, 9, 3]].iter().all(|&moves| (-70..-10).contains(&after(Side::First, moves))));
        assert_eq!([after(Side::First, [1, 2, 9]), after(Side::Second, [1, 2, 3])], [0, 0]);
    }

    #[test]
    fn a_slot_never_overflows() {
        let (mut corrections, met) = (Corrections::default(), trail(Side::First, [1, 2, 3]));
        for _ in 0..1000 {
            corrections.learn(met, 30_000, 60 * PLY, &Margins::default());
        }
        assert_eq!(corrections.0.iter().flatten().max(), Some(&(MOST as i16)));
    }
}
