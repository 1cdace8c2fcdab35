//! Move ordering: the policy's priority, proximity to the last two moves, and the history heuristics.

use super::{
    params::SearchParams,
    score::MAX_PLIES,
    square::{SQUARES, STRIDE, Square},
};
use bytemuck::cast;
use std::ops::Range;
use takeback_rules::row::{BySide, Side};
use wide::i32x4;

/// A priority and a move, packed into one positive number so that SIMD can compare many at once.
#[derive(Clone, Copy)]
pub struct ScoredMove(i32);

impl ScoredMove {
    pub const ABOVE_ALL: Self = Self(i32::MAX);
    /// The offset that makes every priority positive.
    const OFFSET: i32 = 1 << 20;

    #[inline(always)]
    fn new(square: Square, priority: i32) -> Self {
        Self(
            (priority.clamp(1 - Self::OFFSET, Self::OFFSET - 2) + Self::OFFSET) * SQUARES as i32
                + square.index() as i32,
        )
    }

    #[inline(always)]
    pub fn square(self) -> Square {
        Square::at_index(self.0 as u16 % SQUARES as u16)
    }

    #[inline(always)]
    pub fn priority(self) -> i32 {
        (self.0 >> SQUARES.ilog2()) - Self::OFFSET
    }
}

/// The moves of every open node, end to end, so that no node allocates.
#[derive(Default)]
pub struct MoveStack {
    /// The slots are grown in advance, so that adding a move needs no check.
    slots: Vec<i32>,
    height: usize,
}

/// Appends a node's moves to the stack. Adding one has no branch, which would make a WebAssembly compiler spill
/// registers.
pub struct MoveListWriter<'a> {
    slots: &'a mut [i32; SQUARES],
    length: usize,
}

impl MoveListWriter<'_> {
    #[inline(always)]
    pub fn add(&mut self, square: Square, priority: i32) {
        self.slots[self.length % SQUARES] = ScoredMove::new(square, priority).0;
        self.length += 1;
    }
}

impl MoveStack {
    const LANES: usize = 8;

    /// Pushes a move list, and returns its range.
    #[inline(always)]
    pub fn add_list(&mut self, fill: impl FnOnce(&mut MoveListWriter)) -> Range<usize> {
        let first = self.height;
        // There is room for the list, and for noting each move of it as failed.
        if self.slots.len() < first + 2 * SQUARES {
            self.slots.resize(first + 4 * SQUARES, 0);
        }
        let mut list = MoveListWriter { slots: &mut self.slots[first..].as_chunks_mut().0[0], length: 0 };
        fill(&mut list);
        let end = first + list.length;
        // Zeros fill the last vectors.
        self.slots[end..].as_chunks_mut().0[0] = [0; Self::LANES];
        self.height = first + (end - first).next_multiple_of(Self::LANES);
        first..self.height
    }

    /// Pops a list, and everything above it.
    pub fn remove(&mut self, list: Range<usize>) {
        self.height = list.start;
    }

    /// Records that a move of the top list was searched and caused no cutoff.
    #[inline(always)]
    pub fn push_failed(&mut self, failed: ScoredMove) {
        self.slots[self.height] = failed.0;
        self.height += 1;
    }

    pub fn failed(&self, top_list: &Range<usize>) -> impl Iterator<Item = Square> {
        self.slots[top_list.end..self.height].iter().map(|&ranked| ScoredMove(ranked).square())
    }

    /// The best move below `last`. Most nodes need only their first few moves, so a list is never sorted.
    #[inline]
    pub fn best_below(&self, list: &Range<usize>, last: ScoredMove) -> Option<ScoredMove> {
        let last: i32x4 = cast([last.0, last.0, last.0, last.0]);
        let mut best = [i32x4::ZERO, i32x4::ZERO];
        for &moves in self.slots[list.clone()].as_chunks::<{ Self::LANES }>().0 {
            let [low, high]: [i32x4; 2] = cast(moves);
            best = [best[0].max(low & low.simd_lt(last)), best[1].max(high & high.simd_lt(last))];
        }
        let [a, b, c, d] = best[0].max(best[1]).to_array();
        Some(ScoredMove(a.max(b).max(c.max(d)))).filter(|best| best.0 > 0)
    }
}

/// A priority bonus for where a move lies from an earlier one. The policy sees only the position, not the last moves.
pub struct ProximityBonus([i16; 2 * SQUARES]);

impl ProximityBonus {
    /// `bonus` is given the steps to the earlier move, up to four, and whether the two share a line.
    pub fn new(bonus: impl Fn(i32, bool) -> i32) -> Self {
        let mut table = [0; 2 * SQUARES];
        for dy in -4..=4_i32 {
            for dx in -4..=4_i32 {
                let is_in_line = dx == 0 || dy == 0 || dx.abs() == dy.abs();
                table[(SQUARES as i32 + dy * STRIDE as i32 + dx) as usize] =
                    bonus(dx.abs().max(dy.abs()), is_in_line) as i16;
            }
        }
        Self(table)
    }

    /// The bonus of each square, by [`Square::index`]. All are zero around [`Square::NONE`].
    #[inline(always)]
    pub fn around(&self, earlier: Square) -> &[i16] {
        &self.0[SQUARES - earlier.index()..][..SQUARES]
    }
}

/// The history, countermove and killer heuristics.
pub struct MoveHistory {
    /// The history table: how often each move has lately caused a cutoff.
    counts: BySide<[i16; SQUARES]>,
    /// By the other side's move: the reply that last caused a cutoff.
    countermoves: BySide<[Square; SQUARES]>,
    /// By ply: the move that last caused a cutoff.
    killers: [Square; MAX_PLIES + 1],
}

impl Default for MoveHistory {
    fn default() -> Self {
        Self {
            counts: BySide::from_fn(|_| [0; SQUARES]),
            countermoves: BySide::from_fn(|_| [Square::NONE; SQUARES]),
            killers: [Square::NONE; _],
        }
    }
}

impl MoveHistory {
    /// What each of `side`'s replies to `last` gains in priority.
    #[inline(always)]
    pub fn bonus(
        &self,
        side: Side,
        last: Square,
        ply: usize,
        params: &SearchParams,
    ) -> impl Fn(Square) -> i32 + use<'_> {
        let (counts, reply, killer) = (&self.counts[side], self.countermoves[side][last.index()], self.killers[ply]);
        let (share, for_the_reply, for_the_killer) =
            (params.history_share, params.countermove_bonus, params.killer_bonus);
        #[inline(always)]
        move |square| {
            ((i32::from(counts[square.index()]) * share) >> 8)
                + i32::from(square == reply) * for_the_reply
                + i32::from(square == killer) * for_the_killer
        }
    }

    #[inline(always)]
    pub fn set_killer(&mut self, ply: usize, killer: Square) {
        self.killers[ply] = killer;
    }

    /// After `refuting` caused a cutoff in reply to `last`, gives it a history bonus, and the moves before it a malus.
    pub fn update_on_cutoff(
        &mut self,
        side: Side,
        last: Square,
        refuting: Square,
        failed: impl Iterator<Item = Square>,
        weight: i32,
    ) {
        const MAX_COUNT: i32 = 1024;
        let weight = weight.clamp(1, MAX_COUNT / 4);
        let mut add = |square: Square, change: i32| {
            let count = &mut self.counts[side][square.index()];
            *count += (change - i32::from(*count) * weight / MAX_COUNT) as i16;
        };
        add(refuting, weight);
        for square in failed {
            add(square, -weight);
        }
        self.countermoves[side][last.index()] = refuting;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_each_move_once_and_the_best_first_whatever_lies_on_it() {
        let mut stack = MoveStack::default();
        let moves: Vec<_> = (0..21).map(|n| (Square::new(n, 25 - n), (n as i32 * 8 % 21 - 10) * 3000)).collect();
        let list = stack.add_list(|list| moves.iter().for_each(|&(square, priority)| list.add(square, priority)));
        stack.add_list(|above| above.add(Square::new(1, 1), 5));
        let in_order = std::iter::successors(Some(ScoredMove::ABOVE_ALL), |&last| stack.best_below(&list, last));
        let mut expected = moves.clone();
        expected.sort_by_key(|&(_, priority)| -priority);
        assert_eq!(in_order.skip(1).map(|next| (next.square(), next.priority())).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_priority_beyond_the_range_keeps_its_move_and_its_place() {
        let mut stack = MoveStack::default();
        let moves = [(Square::new(3, 3), i32::MAX), (Square::new(2, 2), 0), (Square::new(0, 0), i32::MIN)];
        let list = stack.add_list(|list| moves.iter().for_each(|&(square, priority)| list.add(square, priority)));
        let in_order = std::iter::successors(Some(ScoredMove::ABOVE_ALL), |&last| stack.best_below(&list, last));
        assert_eq!(in_order.skip(1).map(ScoredMove::square).collect::<Vec<_>>(), moves.map(|(square, _)| square));
    }

    #[test]
    fn nearness_reaches_four_steps_and_never_round_an_edge() {
        let proximity = ProximityBonus::new(|steps, is_in_line| steps + 10 * i32::from(is_in_line));
        let from = |earlier, x, y| proximity.around(earlier)[Square::new(x, y).index()];
        let bonuses = [(21, 9), (24, 3), (20, 5), (0, 6)].map(|(x, y)| from(Square::new(25, 5), x, y));
        assert_eq!(bonuses, [14, 2, 0, 0]);
        assert!((0..26).all(|y| (0..26).all(|x| from(Square::NONE, x, y) == 0)));
    }
}
