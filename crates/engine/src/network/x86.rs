//! The network's vector operations on AVX2 and AVX-512.

use super::simd::Simd;
use bytemuck::{Pod, cast};
use pulp::x86::{V3, V4};
use std::arch::x86_64::{__m256i, __m512i};
use wide::i32x4;

impl Simd for V3 {
    type Shorts = __m256i;
    type Sums = __m256i;
    type Row<T: Pod> = [T; 2];

    #[inline(always)]
    fn each<T: Pod>(self, mut vector: impl FnMut(usize) -> T) -> [T; 2] {
        [vector(0), vector(1)]
    }

    #[inline(always)]
    fn total(self, [a, b]: [__m256i; 2]) -> i32 {
        let [low, high]: [i32x4; 2] = cast(self.add_sums(a, b));
        (low + high).reduce_add()
    }

    #[inline(always)]
    fn repeat(self, pair: i32) -> __m256i {
        self.avx._mm256_set1_epi32(pair)
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        self.avx2._mm256_add_epi16(a, b)
    }

    #[inline(always)]
    fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
        self.avx2._mm256_sub_epi16(a, b)
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        self.avx2._mm256_max_epi16(a, b)
    }

    #[inline(always)]
    fn dot(self, a: __m256i, b: __m256i) -> __m256i {
        self.avx2._mm256_madd_epi16(a, b)
    }

    #[inline(always)]
    fn add_sums(self, a: __m256i, b: __m256i) -> __m256i {
        self.avx2._mm256_add_epi32(a, b)
    }
}

impl Simd for V4 {
    type Shorts = __m512i;
    type Sums = __m512i;
    type Row<T: Pod> = [T; 1];

    #[inline(always)]
    fn each<T: Pod>(self, mut vector: impl FnMut(usize) -> T) -> [T; 1] {
        [vector(0)]
    }

    #[inline(always)]
    fn total(self, [sums]: [__m512i; 1]) -> i32 {
        self.avx512f._mm512_reduce_add_epi32(sums)
    }

    #[inline(always)]
    fn repeat(self, pair: i32) -> __m512i {
        self.avx512f._mm512_set1_epi32(pair)
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512bw._mm512_add_epi16(a, b)
    }

    #[inline(always)]
    fn subtract(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512bw._mm512_sub_epi16(a, b)
    }

    #[inline(always)]
    fn max(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512bw._mm512_max_epi16(a, b)
    }

    #[inline(always)]
    fn dot(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512bw._mm512_madd_epi16(a, b)
    }

    #[inline(always)]
    fn add_sums(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512f._mm512_add_epi32(a, b)
    }
}
