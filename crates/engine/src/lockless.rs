//! What the hash tables share, so that threads can use them without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Lockless hashing: the key is XORed with the data, so that a slot torn between two threads matches no position.
#[derive(Default)]
pub struct Slot {
    mixed_key: AtomicU64,
    pub data: AtomicU64,
}

impl Slot {
    /// The key and the data.
    #[inline(always)]
    pub fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.mixed_key.load(Relaxed) ^ data, data)
    }

    #[inline(always)]
    pub fn write(&self, key: u64, data: u64) {
        self.mixed_key.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}

/// As many empty buckets as fit in `bytes`, rounded down to a power of two.
pub fn empty_buckets<B: Default>(bytes: usize) -> Vec<B> {
    let buckets = 1 << (bytes / size_of::<B>()).max(1).ilog2();
    std::iter::repeat_with(B::default).take(buckets).collect()
}

/// Prefetches a table's bucket, on processors that support it.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "WebAssembly takes none"))]
pub fn prefetch<T>(bucket: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(bucket).cast());
    }
}
