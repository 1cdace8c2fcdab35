//! Continuation correction history: the static evaluation's errors in this game, keyed by the last moves.
//!
//! The network is small, so it misjudges some moves and pairs of moves wherever a search
//! meets them. What the search finds beneath one such position corrects the next.

use super::{
    board::Board,
    params::{PLY, SearchParams},
    score::Score,
    square::Square,
};
use bytemuck::cast;
use takeback_rules::row::Side;

/// A table has 2^SLOT_BITS slots. A collision only blurs two corrections, so keys are not verified.
const SLOT_BITS: u32 = 13;
/// A slot counts in 1/GRAIN of a score point.
const GRAIN: i32 = 32;
/// The largest error that a slot holds.
const MAX_ERROR: i32 = 256 * GRAIN;
const TABLES: usize = 5;

/// A move on the path from the root, with a hash of its side, its square and the stones on its four lines.
#[derive(Clone, Copy)]
pub struct PathMove {
    pub square: Square,
    in_context: u32,
}

impl PathMove {
    pub const NONE: Self = Self { square: Square::NONE, in_context: 0 };

    /// A move that is about to be made.
    #[inline(always)]
    pub fn new(board: &Board, square: Square) -> Self {
        let [low, high]: [u32; 2] = cast(board.cell(square).patterns);
        Self { square, in_context: mix(mix(hash_of(board.turn(), square), low), high) }
    }
}

#[inline(always)]
fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b9)
}

#[inline(always)]
fn hash_of(side: Side, square: Square) -> u32 {
    mix(0, (2 * square.index() + side.index()) as u32)
}

/// A position's slot in each table: the last move paired with each of the two before it, then each of those three moves
/// with its surroundings.
#[derive(Clone, Copy, Default)]
pub struct CorrectionKeys([u16; TABLES]);

impl CorrectionKeys {
    #[inline(always)]
    pub fn new(turn: Side, earliest: PathMove, before: PathMove, last: PathMove) -> Self {
        let slot = |hash: u32| (hash >> (u32::BITS - SLOT_BITS)) as u16;
        let paired = |earlier: PathMove| slot(mix(hash_of(turn, last.square), earlier.square.index() as u32));
        Self([
            paired(before),
            paired(earliest),
            slot(last.in_context),
            slot(before.in_context),
            slot(earliest.in_context),
        ])
    }

    /// The remainder spares the look-up its bounds check.
    #[inline(always)]
    fn slot(self, table: usize) -> usize {
        usize::from(self.0[table]) % (1 << SLOT_BITS)
    }
}

pub struct CorrectionHistory(Box<[[i16; 1 << SLOT_BITS]; TABLES]>);

impl Default for CorrectionHistory {
    fn default() -> Self {
        Self(Box::new([[0; _]; _]))
    }
}

impl CorrectionHistory {
    /// What to add to the evaluation.
    #[inline(always)]
    pub fn correction(&self, keys: CorrectionKeys, params: &SearchParams) -> Score {
        let error = |table: usize| i32::from(self.0[table][keys.slot(table)]);
        let sum = error(0) * params.correction_by_reply
            + error(1) * params.correction_by_follow_up
            + error(2) * params.correction_by_last
            + error(3) * params.correction_by_second_last
            + error(4) * params.correction_by_third_last;
        sum / (16 * GRAIN)
    }

    /// Records that a search of `depth` found the corrected evaluation too low by `error`.
    #[inline]
    pub fn update(&mut self, keys: CorrectionKeys, error: Score, depth: i32, params: &SearchParams) {
        let weight = depth.clamp(0, 8 * PLY) + params.correction_base_weight;
        let error = error.min(params.correction_max_error).max(-params.correction_max_error);
        let change = (error * weight * params.correction_rate / 64).clamp(-MAX_ERROR / 4, MAX_ERROR / 4);
        for (index, table) in self.0.iter_mut().enumerate() {
            let slot = &mut table[keys.slot(index)];
            *slot += (change - i32::from(*slot) * change.abs() / MAX_ERROR) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_rules::row::{Position, Rules};

    /// The keys after these moves, which are given as columns of the middle row.
    fn keys(columns: &[usize]) -> CorrectionKeys {
        let mut board = Board::new(&Position::new(Rules::GOMOKU));
        let mut steps = [PathMove::NONE; 3];
        for &x in columns {
            steps = [steps[1], steps[2], PathMove::new(&board, Square::new(x, 7))];
            board.play(Square::new(x, 7));
        }
        CorrectionKeys::new(board.turn(), steps[0], steps[1], steps[2])
    }

    #[test]
    fn an_error_is_learned_for_its_moves_and_in_part_for_those_that_share_some() {
        let (mut corrections, params, met) = (CorrectionHistory::default(), SearchParams::default(), keys(&[1, 2, 3]));
        for _ in 0..50 {
            corrections.update(met, -80 - corrections.correction(met, &params), 2 * PLY, &params);
        }
        let after = |columns: &[usize]| corrections.correction(keys(columns), &params);
        assert!((-82..=-78).contains(&after(&[1, 2, 3])));
        for in_part in [[9, 2, 3], [1, 9, 3], [1, 2, 9]] {
            assert!((-70..-10).contains(&after(&in_part)));
        }
        assert_eq!([after(&[7, 8, 9]), after(&[12, 1, 2, 3])], [0, 0]);
    }

    #[test]
    fn a_slot_never_overflows() {
        let mut corrections = CorrectionHistory::default();
        for _ in 0..1000 {
            corrections.update(keys(&[1, 2, 3]), 30_000, 60 * PLY, &SearchParams::default());
        }
        assert_eq!(corrections.0.iter().flatten().max(), Some(&(MAX_ERROR as i16)));
    }
}
