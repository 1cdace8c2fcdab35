//! The solver's transposition table. It holds whole keys, so it never mistakes one position for another.

use crate::lockless::prefetch;

/// An entry is the low bits of a hash, then 5 bits for the logarithm of its nodes, and 6 for each bound.
const DATA_BITS: u32 = 17;
/// The bounds of a position that is not known, which an entry of zeros has.
const UNBOUNDED: i32 = 32;

/// A key's hash. The multiplier is odd, so no two keys have the same.
#[derive(Clone, Copy, Default)]
pub struct Hash(u64);

impl Hash {
    #[inline(always)]
    pub fn of(key: u64) -> Self {
        Self(key.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    #[inline(always)]
    fn is_in(self, entry: u64) -> bool {
        (entry ^ self.0 << DATA_BITS) >> DATA_BITS == 0
    }
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const NONE: Self = Self { lower: -UNBOUNDED, upper: UNBOUNDED };
}

pub struct Table {
    buckets: Vec<[u64; 4]>,
    /// A bucket's index is the hash's high bits, which an entry has no room for.
    shift: u32,
}

impl Table {
    /// The table takes 4 MB at the least.
    pub fn new(memory: usize) -> Self {
        let bits = (memory / size_of::<[u64; 4]>()).max(1 << DATA_BITS).ilog2();
        Self { buckets: vec![[0; 4]; 1 << bits], shift: u64::BITS - bits }
    }

    pub fn clear(&mut self) {
        self.buckets.fill([0; 4]);
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: Hash) {
        prefetch(&self.buckets[(hash.0 >> self.shift) as usize]);
    }

    #[inline(always)]
    pub fn get(&self, hash: Hash) -> Bounds {
        let [a, b, c, d] = self.buckets[(hash.0 >> self.shift) as usize];
        let matching = |entry| if hash.is_in(entry) { entry } else { 0 };
        let entry = matching(a) | matching(b) | matching(c) | matching(d);
        Bounds { lower: (entry & 63) as i32 - UNBOUNDED, upper: UNBOUNDED - (entry >> 6 & 63) as i32 }
    }

    /// Replaces the position's own entry, or else the one that took the fewest nodes.
    #[inline(always)]
    pub fn put(&mut self, hash: Hash, bounds: Bounds, nodes: u64) {
        let bucket = &mut self.buckets[(hash.0 >> self.shift) as usize];
        let work_of = |entry: u64| entry >> 12 & 31;
        let worth =
            |slot: usize| (if hash.is_in(bucket[slot]) { 0 } else { work_of(bucket[slot]) + 1 }) << 2 | slot as u64;
        let slot = (worth(0).min(worth(1)).min(worth(2).min(worth(3))) & 3) as usize;
        let earlier_work = if hash.is_in(bucket[slot]) { work_of(bucket[slot]) } else { 0 };
        let work = u64::from(u64::BITS - nodes.leading_zeros()).min(31).max(earlier_work);
        let (upper, lower) = ((UNBOUNDED - bounds.upper) as u64, (bounds.lower + UNBOUNDED) as u64);
        bucket[slot] = hash.0 << DATA_BITS | work << 12 | upper << 6 | lower;
    }
}
