//! The transposition table. Threads share it without locks.

use super::{
    evaluator::Spread,
    lockless::{Slot, empty_buckets, prefetch},
    score::{Score, is_decisive},
    square::Square,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Only the evaluation is known.
    None,
    Upper,
    Lower,
    Exact,
}

/// A position's static evaluation, and the threats that adjust its pruning margins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StaticEval {
    pub evaluation: Score,
    pub spread: Spread,
    pub faces_three: bool,
    /// The other side has a move that makes a four and an open three.
    pub faces_four_three: bool,
}

/// What the table stores of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TtEntry {
    pub best: Square,
    pub score: Score,
    pub static_eval: StaticEval,
    pub depth: i32,
    pub bound: Bound,
}

const MAX_STORED_DEPTH: i32 = (1 << (BitField::DEPTH.bits - 1)) - 1;

/// A bit field of a [`PackedTtEntry`].
#[derive(Clone, Copy)]
struct BitField {
    first: u32,
    bits: u32,
}

impl BitField {
    const BEST: Self = Self { first: 0, bits: 10 };
    const SCORE: Self = Self::BEST.next(16);
    const EVALUATION: Self = Self::SCORE.next(13);
    const FALL: Self = Self::EVALUATION.next(4);
    const RISE: Self = Self::FALL.next(4);
    const DEPTH: Self = Self::RISE.next(11);
    const BOUND: Self = Self::DEPTH.next(2);
    const FACES_THREE: Self = Self::BOUND.next(1);
    const FACES_FOUR_THREE: Self = Self::FACES_THREE.next(1);
    /// The search that stored the entry.
    const GENERATION: Self = Self::FACES_FOUR_THREE.next(2);

    const fn next(self, bits: u32) -> Self {
        Self { first: self.first + self.bits, bits }
    }

    #[inline(always)]
    fn pack(self, value: i32) -> u64 {
        (value as u64 & ((1 << self.bits) - 1)) << self.first
    }

    #[inline(always)]
    fn signed(self, packed: u64) -> i32 {
        ((packed << (64 - self.first - self.bits)) as i64 >> (64 - self.bits)) as i32
    }

    #[inline(always)]
    fn unsigned(self, packed: u64) -> usize {
        (packed >> self.first & ((1 << self.bits) - 1)) as usize
    }
}

impl TtEntry {
    /// Whether the bound causes a cutoff in this window.
    #[inline(always)]
    pub fn cuts_off(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::None => false,
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// A transposition table entry with its hash. Its mate scores count from its own position, so any table can import it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedTtEntry {
    hash: u64,
    packed: u64,
}

impl PackedTtEntry {
    #[inline(always)]
    pub(super) fn new(hash: u64, ply: usize, unpacked: TtEntry) -> Self {
        let packed = BitField::BEST.pack(unpacked.best.index() as i32)
            | BitField::SCORE.pack(adjust_mate_score(unpacked.score, ply as Score))
            | BitField::EVALUATION.pack(unpacked.static_eval.evaluation)
            | BitField::FALL.pack(unpacked.static_eval.spread.fall)
            | BitField::RISE.pack(unpacked.static_eval.spread.rise)
            | BitField::DEPTH.pack(unpacked.depth.min(MAX_STORED_DEPTH))
            | BitField::BOUND.pack(unpacked.bound as i32)
            | BitField::FACES_THREE.pack(unpacked.static_eval.faces_three.into())
            | BitField::FACES_FOUR_THREE.pack(unpacked.static_eval.faces_four_three.into());
        Self { hash, packed }
    }

    #[inline(always)]
    fn unpacked(self, ply: usize) -> TtEntry {
        TtEntry {
            best: self.best(),
            score: adjust_mate_score(BitField::SCORE.signed(self.packed), -(ply as Score)),
            static_eval: StaticEval {
                evaluation: BitField::EVALUATION.signed(self.packed),
                spread: Spread {
                    fall: BitField::FALL.unsigned(self.packed) as i32,
                    rise: BitField::RISE.unsigned(self.packed) as i32,
                },
                faces_three: BitField::FACES_THREE.unsigned(self.packed) == 1,
                faces_four_three: BitField::FACES_FOUR_THREE.unsigned(self.packed) == 1,
            },
            depth: self.depth(),
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact][BitField::BOUND.unsigned(self.packed)],
        }
    }

    #[inline(always)]
    fn best(self) -> Square {
        Square::at_index(BitField::BEST.unsigned(self.packed) as u16)
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        BitField::DEPTH.signed(self.packed)
    }

    #[inline(always)]
    fn with(self, field: BitField, value: i32) -> Self {
        Self { packed: self.packed & !field.pack(-1) | field.pack(value), ..self }
    }
}

impl PackedTtEntry {
    #[inline(always)]
    fn read(slot: &Slot) -> Self {
        let (hash, packed) = slot.read();
        Self { hash, packed }
    }
}

/// A position may lie in either slot of its bucket. A bucket fits in one cache line.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        Self { buckets: empty_buckets(bytes), generation: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    /// Ages the stored entries, so that they are replaced first. Generation zero is kept for empty slots.
    pub fn new_generation(&mut self) {
        self.generation = self.generation % ((1 << BitField::GENERATION.bits) - 1) + 1;
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &[Slot; 2] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)].0
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    #[inline(always)]
    fn find(&self, hash: u64) -> Option<PackedTtEntry> {
        let [first, second] = self.bucket(hash);
        let (first, second) = (PackedTtEntry::read(first), PackedTtEntry::read(second));
        Some(first).filter(|entry| entry.hash == hash).or(Some(second).filter(|entry| entry.hash == hash))
    }

    #[inline(always)]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<TtEntry> {
        self.find(hash).map(|entry| entry.unpacked(ply))
    }

    #[inline]
    pub fn store(&self, mut entry: PackedTtEntry) {
        let bucket = self.bucket(entry.hash);
        let held = [PackedTtEntry::read(&bucket[0]), PackedTtEntry::read(&bucket[1])];
        let keep_priority = |old: PackedTtEntry| {
            (
                old.hash != entry.hash,
                BitField::GENERATION.unsigned(old.packed) == usize::from(self.generation),
                old.depth(),
            )
        };
        let place = usize::from(keep_priority(held[1]) < keep_priority(held[0]));
        if held[place].hash == entry.hash && entry.best() == Square::NONE {
            entry = entry.with(BitField::BEST, held[place].best().index() as i32);
        }
        bucket[place].write(entry.hash, entry.with(BitField::GENERATION, self.generation.into()).packed);
    }

    /// Stores another table's entry, unless this table has a better one for the position.
    pub fn import(&self, entry: PackedTtEntry) {
        let is_better = |own: PackedTtEntry| {
            !is_decisive(own.unpacked(0).score) && (own.depth() < entry.depth() || is_decisive(entry.unpacked(0).score))
        };
        if self.find(entry.hash).is_none_or(is_better) {
            self.store(entry);
        }
    }
}

/// A stored mate score counts plies from its own position, and a searched one from the root.
#[inline(always)]
fn adjust_mate_score(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::{MAX_EVAL, win_at};

    fn unpacked(score: Score, depth: i32) -> TtEntry {
        let spread = Spread::new(0.5, 9.0);
        let static_eval = StaticEval { evaluation: -MAX_EVAL, spread, faces_three: true, faces_four_three: false };
        TtEntry { best: Square::new(25, 25), score, static_eval, depth, bound: Bound::Lower }
    }

    #[test]
    fn an_entry_is_read_as_it_was_stored_and_a_win_counts_from_where_it_is_met() {
        let table = TranspositionTable::new(1024);
        for stored in [unpacked(-17, -40), unpacked(MAX_EVAL, 1000), unpacked(-win_at(9), 0)] {
            table.store(PackedTtEntry::new(7, 4, stored));
            assert_eq!((table.probe(7, 4), table.probe(7 + (1 << 40), 4)), (Some(stored), None));
        }
        assert_eq!(table.probe(7, 6).map(|unpacked| unpacked.score), Some(-win_at(11)));
        table.store(PackedTtEntry::new(7, 4, unpacked(0, 2000)));
        assert_eq!(table.probe(7, 4), Some(unpacked(0, MAX_STORED_DEPTH)));
    }

    #[test]
    fn an_empty_slot_is_filled_first_however_many_searches_came_before() {
        let mut table = TranspositionTable::new(0);
        for _ in 0..10 {
            table.clear();
            table.new_generation();
            for hash in [1, 2] {
                table.store(PackedTtEntry::new(hash, 0, unpacked(0, -8)));
            }
            assert_eq!([table.probe(1, 0), table.probe(2, 0)], [Some(unpacked(0, -8)); 2]);
        }
    }

    #[test]
    fn a_slot_that_two_threads_wrote_half_of_matches_neither_position() {
        let (table, other) = (TranspositionTable::new(0), PackedTtEntry::new(2 << 40, 0, unpacked(5, 32)));
        table.store(PackedTtEntry::new(1 << 40, 0, unpacked(9, 16)));
        for slot in table.bucket(0) {
            slot.data.store(other.packed, std::sync::atomic::Ordering::Relaxed);
        }
        assert_eq!([table.probe(1 << 40, 0), table.probe(2 << 40, 0)], [None; 2]);
    }

    #[test]
    fn another_tables_entry_is_taken_only_if_it_knows_more() {
        let table = TranspositionTable::new(1024);
        let score_after = |score, depth| {
            table.import(PackedTtEntry::new(7, 0, unpacked(score, depth)));
            table.probe(7, 0).map(|unpacked| unpacked.score)
        };
        let scores =
            [(1, 32), (2, 16), (3, 48), (win_at(5), 0), (4, 99)].map(|(score, depth)| score_after(score, depth));
        assert_eq!(scores, [1, 1, 3, win_at(5), win_at(5)].map(Some));
    }
}
