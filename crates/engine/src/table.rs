//! The transposition table of the search. Threads share it without locks.

use super::{
    evaluator::Spread,
    score::{Score, is_decisive},
    spot::Spot,
};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Only the evaluation is known.
    None,
    AtMost,
    AtLeast,
    Exact,
}

/// What a position shows before any move is tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glance {
    pub evaluation: Score,
    pub spread: Spread,
    pub faces_three: bool,
    /// The other side has a move that makes a four and an open three.
    pub faces_four_three: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub best: Spot,
    pub score: Score,
    pub glance: Glance,
    pub depth: i32,
    pub bound: Bound,
}

const DEEPEST_STORED: i32 = (1 << (Field::DEPTH.bits - 1)) - 1;

/// Some bits of a packed [`Known`].
#[derive(Clone, Copy)]
struct Field {
    first: u32,
    bits: u32,
}

impl Field {
    const BEST: Self = Self { first: 0, bits: 10 };
    const SCORE: Self = Self::BEST.next(16);
    const EVALUATION: Self = Self::SCORE.next(13);
    const FALL: Self = Self::EVALUATION.next(4);
    const RISE: Self = Self::FALL.next(4);
    const DEPTH: Self = Self::RISE.next(11);
    const BOUND: Self = Self::DEPTH.next(2);
    const FACES_THREE: Self = Self::BOUND.next(1);
    const FACES_FOUR_THREE: Self = Self::FACES_THREE.next(1);
    /// Which search stored it.
    const AGE: Self = Self::FACES_FOUR_THREE.next(2);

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

impl Known {
    /// Whether the score settles a search of this window.
    #[inline(always)]
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::None => false,
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// A position's [`Known`] in a form that suits any table, and any place in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    hash: u64,
    packed: u64,
}

impl Entry {
    #[inline(always)]
    pub(super) fn new(hash: u64, ply: usize, known: Known) -> Self {
        let packed = Field::BEST.pack(known.best.index() as i32)
            | Field::SCORE.pack(shift_win(known.score, ply as Score))
            | Field::EVALUATION.pack(known.glance.evaluation)
            | Field::FALL.pack(known.glance.spread.fall)
            | Field::RISE.pack(known.glance.spread.rise)
            | Field::DEPTH.pack(known.depth.min(DEEPEST_STORED))
            | Field::BOUND.pack(known.bound as i32)
            | Field::FACES_THREE.pack(known.glance.faces_three.into())
            | Field::FACES_FOUR_THREE.pack(known.glance.faces_four_three.into());
        Self { hash, packed }
    }

    #[inline(always)]
    fn known(self, ply: usize) -> Known {
        Known {
            best: self.best(),
            score: shift_win(Field::SCORE.signed(self.packed), -(ply as Score)),
            glance: Glance {
                evaluation: Field::EVALUATION.signed(self.packed),
                spread: Spread {
                    fall: Field::FALL.unsigned(self.packed) as i32,
                    rise: Field::RISE.unsigned(self.packed) as i32,
                },
                faces_three: Field::FACES_THREE.unsigned(self.packed) == 1,
                faces_four_three: Field::FACES_FOUR_THREE.unsigned(self.packed) == 1,
            },
            depth: self.depth(),
            bound: [Bound::None, Bound::AtMost, Bound::AtLeast, Bound::Exact][Field::BOUND.unsigned(self.packed)],
        }
    }

    #[inline(always)]
    fn best(self) -> Spot {
        Spot::at_index(Field::BEST.unsigned(self.packed) as u16)
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        Field::DEPTH.signed(self.packed)
    }

    #[inline(always)]
    fn with(self, field: Field, value: i32) -> Self {
        Self { packed: self.packed & !field.pack(-1) | field.pack(value), ..self }
    }
}

/// The hash is stored mixed with the rest, so that halves written by two threads match no position.
#[derive(Default)]
struct Slot {
    mixed_hash: AtomicU64,
    packed: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> Entry {
        let packed = self.packed.load(Relaxed);
        Entry { hash: self.mixed_hash.load(Relaxed) ^ packed, packed }
    }

    #[inline(always)]
    fn write(&self, entry: Entry) {
        self.mixed_hash.store(entry.hash ^ entry.packed, Relaxed);
        self.packed.store(entry.packed, Relaxed);
    }
}

/// A position may lie in either slot of its pair. A pair lies in one line of the cache.
#[derive(Default)]
#[repr(align(32))]
struct Pair([Slot; 2]);

pub struct Table {
    pairs: Vec<Pair>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let pairs = 1 << (bytes / size_of::<Pair>()).max(1).ilog2();
        Self { pairs: std::iter::repeat_with(Pair::default).take(pairs).collect(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.pairs.fill_with(Pair::default);
    }

    /// Lets what earlier searches stored give way. An empty slot's age is zero, so no search has that one.
    pub fn begin_search(&mut self) {
        self.age = self.age % ((1 << Field::AGE.bits) - 1) + 1;
    }

    #[inline(always)]
    fn pair(&self, hash: u64) -> &[Slot; 2] {
        &self.pairs[hash as usize & (self.pairs.len() - 1)].0
    }

    /// Starts a position's slots on their way to the cache, on processors that take such a hint.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "WebAssembly takes none"))]
    pub fn prefetch(&self, hash: u64) {
        #[cfg(target_arch = "x86_64")]
        if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
            sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(self.pair(hash).as_ptr().cast());
        }
    }

    #[inline(always)]
    fn find(&self, hash: u64) -> Option<Entry> {
        let [first, second] = self.pair(hash);
        Some(first.read()).filter(|entry| entry.hash == hash).or(Some(second.read()).filter(|entry| entry.hash == hash))
    }

    #[inline(always)]
    pub fn get(&self, hash: u64, ply: usize) -> Option<Known> {
        self.find(hash).map(|entry| entry.known(ply))
    }

    #[inline]
    pub fn put(&self, mut entry: Entry) {
        let pair = self.pair(entry.hash);
        let held = [pair[0].read(), pair[1].read()];
        let worth = |old: Entry| {
            (old.hash != entry.hash, Field::AGE.unsigned(old.packed) == usize::from(self.age), old.depth())
        };
        let place = usize::from(worth(held[1]) < worth(held[0]));
        if held[place].hash == entry.hash && entry.best() == Spot::NOWHERE {
            entry = entry.with(Field::BEST, held[place].best().index() as i32);
        }
        pair[place].write(entry.with(Field::AGE, self.age.into()));
    }

    /// Takes in another table's entry, unless this one knows the position better.
    pub fn adopt(&self, entry: Entry) {
        let is_better = |own: Entry| {
            !is_decisive(own.known(0).score) && (own.depth() < entry.depth() || is_decisive(entry.known(0).score))
        };
        if self.find(entry.hash).is_none_or(is_better) {
            self.put(entry);
        }
    }
}

/// A stored win counts its plies from its own position, and a searched one from the root.
#[inline(always)]
fn shift_win(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::{MAX_OPINION, win_at};

    fn known(score: Score, depth: i32) -> Known {
        let spread = Spread::new(0.5, 9.0);
        let glance = Glance { evaluation: -MAX_OPINION, spread, faces_three: true, faces_four_three: false };
        Known { best: Spot::new(25, 25), score, glance, depth, bound: Bound::AtLeast }
    }

    #[test]
    fn an_entry_is_read_as_it_was_stored_and_a_win_counts_from_where_it_is_met() {
        let table = Table::new(1024);
        for stored in [known(-17, -40), known(MAX_OPINION, 1000), known(-win_at(9), 0)] {
            table.put(Entry::new(7, 4, stored));
            assert_eq!((table.get(7, 4), table.get(7 + (1 << 40), 4)), (Some(stored), None));
        }
        assert_eq!(table.get(7, 6).map(|known| known.score), Some(-win_at(11)));
        table.put(Entry::new(7, 4, known(0, 2000)));
        assert_eq!(table.get(7, 4), Some(known(0, DEEPEST_STORED)));
    }

    #[test]
    fn an_empty_slot_is_filled_first_however_many_searches_came_before() {
        let mut table = Table::new(0);
        for _ in 0..10 {
            table.clear();
            table.begin_search();
            for hash in [1, 2] {
                table.put(Entry::new(hash, 0, known(0, -8)));
            }
            assert_eq!([table.get(1, 0), table.get(2, 0)], [Some(known(0, -8)); 2]);
        }
    }

    #[test]
    fn a_slot_that_two_threads_wrote_half_of_matches_neither_position() {
        let (table, other) = (Table::new(0), Entry::new(2 << 40, 0, known(5, 32)));
        table.put(Entry::new(1 << 40, 0, known(9, 16)));
        for slot in table.pair(0) {
            slot.packed.store(other.packed, Relaxed);
        }
        assert_eq!([table.get(1 << 40, 0), table.get(2 << 40, 0)], [None; 2]);
    }

    #[test]
    fn another_tables_entry_is_taken_only_if_it_knows_more() {
        let table = Table::new(1024);
        let score_after = |score, depth| {
            table.adopt(Entry::new(7, 0, known(score, depth)));
            table.get(7, 0).map(|known| known.score)
        };
        let scores =
            [(1, 32), (2, 16), (3, 48), (win_at(5), 0), (4, 99)].map(|(score, depth)| score_after(score, depth));
        assert_eq!(scores, [1, 1, 3, win_at(5), win_at(5)].map(Some));
    }
}
