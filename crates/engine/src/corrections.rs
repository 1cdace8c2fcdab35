//! The evaluator's errors in the present game, by the moves that led to a position (correction history).
//!
//! The network judges each point by its own four lines, so it misjudges some moves and pairs of moves wherever a search
//! meets them. What the search finds beneath one such position corrects the next.

use super::{
    board::Board,
    score::Score,
    spot::Spot,
    tuning::{Margins, PLY},
};
use bytemuck::cast;
use takeback_rules::row::Side;

/// A table has two to this power of slots. Trails that share one only blur each other.
const SLOT_BITS: u32 = 13;
/// A slot counts in these parts of a score.
const FINENESS: i32 = 32;
/// The largest error that a slot holds.
const MOST: i32 = 256 * FINENESS;
const TABLES: usize = 5;

/// A move, and a hash of it together with its side and the stones on its four lines.
#[derive(Clone, Copy)]
pub struct Step {
    pub spot: Spot,
    in_context: u32,
}

impl Step {
    pub const NONE: Self = Self { spot: Spot::NOWHERE, in_context: 0 };

    /// A move that is about to be made.
    #[inline(always)]
    pub fn new(board: &Board, spot: Spot) -> Self {
        let [low, high]: [u32; 2] = cast(board.cell(spot).patterns);
        Self { spot, in_context: mix(mix(hash_of(board.turn(), spot), low), high) }
    }
}

#[inline(always)]
fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b9)
}

#[inline(always)]
fn hash_of(side: Side, spot: Spot) -> u32 {
    mix(0, (2 * spot.index() + side.index()) as u32)
}

/// A position's slot in each table: for its last move with each of the two before it, and for each of the three in context.
#[derive(Clone, Copy)]
pub struct Trail([usize; TABLES]);

impl Trail {
    #[inline(always)]
    pub fn new(turn: Side, earliest: Step, before: Step, last: Step) -> Self {
        let slot = |hash: u32| (hash >> (u32::BITS - SLOT_BITS)) as usize;
        let paired = |earlier: Step| slot(mix(hash_of(turn, last.spot), earlier.spot.index() as u32));
        Self([
            paired(before),
            paired(earliest),
            slot(last.in_context),
            slot(before.in_context),
            slot(earliest.in_context),
        ])
    }
}

pub struct Corrections(Box<[[i16; 1 << SLOT_BITS]; TABLES]>);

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
            + error(2) * margins.correction_by_last
            + error(3) * margins.correction_by_second_last
            + error(4) * margins.correction_by_third_last;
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
    use takeback_rules::row::{Position, Rules};

    /// Of the last three of these moves, which are columns of the middle row.
    fn trail(columns: &[usize]) -> Trail {
        let mut board = Board::new(&Position::new(Rules::GOMOKU));
        let mut steps = [Step::NONE; 3];
        for &x in columns {
            steps = [steps[1], steps[2], Step::new(&board, Spot::new(x, 7))];
            board.play(Spot::new(x, 7));
        }
        Trail::new(board.turn(), steps[0], steps[1], steps[2])
    }

    #[test]
    fn an_error_is_learned_for_its_moves_and_in_part_for_those_that_share_some() {
        let (mut corrections, margins, met) = (Corrections::default(), Margins::default(), trail(&[1, 2, 3]));
        for _ in 0..50 {
            corrections.learn(met, -80 - corrections.after(met, &margins), 2 * PLY, &margins);
        }
        let after = |columns: &[usize]| corrections.after(trail(columns), &margins);
        assert!((-82..=-78).contains(&after(&[1, 2, 3])));
        for in_part in [[9, 2, 3], [1, 9, 3], [1, 2, 9]] {
            assert!((-70..-10).contains(&after(&in_part)));
        }
        assert_eq!([after(&[7, 8, 9]), after(&[12, 1, 2, 3])], [0, 0]);
    }

    #[test]
    fn a_slot_never_overflows() {
        let mut corrections = Corrections::default();
        for _ in 0..1000 {
            corrections.learn(trail(&[1, 2, 3]), 30_000, 60 * PLY, &Margins::default());
        }
        assert_eq!(corrections.0.iter().flatten().max(), Some(&(MOST as i16)));
    }
}
