//! The few SIMD operations that the network needs, in three widths that give the same results.

use bytemuck::{Pod, cast};
use std::ops::IndexMut;
use wide::{i16x8, i32x4};

/// `array::from_fn` written out, since a build that is optimised for size unrolls no loop.
macro_rules! four {
    (|$at:ident| $item:expr) => {
        [four!($at = 0, $item), four!($at = 1, $item), four!($at = 2, $item), four!($at = 3, $item)]
    };
    ($at:ident = $index:literal, $item:expr) => {{
        let $at: usize = $index;
        $item
    }};
}
pub(super) use four;

/// [`Simd::each`], inlined even in a build for size.
macro_rules! each {
    ($simd:ident, |$at:ident| $item:expr) => {
        $simd.each(
            #[inline(always)]
            |$at| $item,
        )
    };
}
pub(super) use each;

pub(super) trait Simd: Copy {
    /// A vector of `i16`s.
    type Shorts: Pod;
    /// A vector of half as many `i32`s.
    type Sums: Pod;
    /// As many vectors as hold a feature's channels.
    type Row<T: Pod>: Pod + IndexMut<usize, Output = T>;

    /// Makes a row. One vector is finished before the next is begun, so that few registers are needed.
    fn each<T: Pod>(self, vector: impl FnMut(usize) -> T) -> Self::Row<T>;
    fn total(self, sums: Self::Row<Self::Sums>) -> i32;
    /// Fills a vector with the two `i16`s of `pair`.
    fn repeat(self, pair: i32) -> Self::Shorts;
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn subtract(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn max(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// The products, with each two neighbours added.
    fn dot(self, a: Self::Shorts, b: Self::Shorts) -> Self::Sums;
    fn add_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums;
}

/// 128-bit vectors, which every target has: SSE2, NEON or WebAssembly's simd128.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Simd for Portable {
    type Shorts = i16x8;
    type Sums = i32x4;
    type Row<T: Pod> = [T; 4];

    #[inline(always)]
    fn each<T: Pod>(self, mut vector: impl FnMut(usize) -> T) -> [T; 4] {
        four!(|at| vector(at))
    }

    #[inline(always)]
    fn total(self, [a, b, c, d]: [i32x4; 4]) -> i32 {
        ((a + b) + (c + d)).reduce_add()
    }

    #[inline(always)]
    fn repeat(self, pair: i32) -> i16x8 {
        // `splat` is a loop too.
        cast([pair, pair, pair, pair])
    }

    #[inline(always)]
    fn add(self, a: i16x8, b: i16x8) -> i16x8 {
        a + b
    }

    #[inline(always)]
    fn subtract(self, a: i16x8, b: i16x8) -> i16x8 {
        a - b
    }

    #[inline(always)]
    fn max(self, a: i16x8, b: i16x8) -> i16x8 {
        a.max(b)
    }

    #[inline(always)]
    fn dot(self, a: i16x8, b: i16x8) -> i32x4 {
        a.dot(b)
    }

    #[inline(always)]
    fn add_sums(self, a: i32x4, b: i32x4) -> i32x4 {
        a + b
    }
}

/// The instruction set that a network runs on.
#[derive(Clone, Copy)]
pub(super) enum SimdWidth {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(pulp::x86::V4),
}

impl SimdWidth {
    /// The widths that this processor supports, the widest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wider = [pulp::x86::V4::try_new().map(Self::Avx512), pulp::x86::V3::try_new().map(Self::Avx2)];
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [None];
        wider.into_iter().flatten().chain([Self::Portable])
    }
}

/// Compiles `$work` once for each [`SimdWidth`], and runs the one that is given.
macro_rules! at_width {
    ($width:expr, |$simd:ident| $work:expr) => {
        match $width {
            SimdWidth::Portable => {
                let $simd = $crate::network::simd::Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            SimdWidth::Avx2($simd) => $simd.vectorize(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            SimdWidth::Avx512($simd) => $simd.vectorize(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use at_width;
