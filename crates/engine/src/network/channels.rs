//! One feature's channels, in memory and in SIMD registers.

use super::{
    simd::{Simd, four},
    weights::Row,
};
use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_ref};
use std::ops::{Add, Neg, Sub};
use wide::{i16x8, i16x16, i32x8};

/// An `i16` for each channel of a feature: the first side's view, then the second's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Channels([i16x16; 2]);

impl Channels {
    pub(super) const ZERO: Self = Self([i16x16::ZERO; 2]);

    pub(super) fn new(views: [Row<i16>; 2]) -> Self {
        Self(cast(views))
    }

    /// Divides sums by a power of two, rounding down, and saturates them.
    #[inline(always)]
    pub(super) fn narrowed(sums: [i32x8; 4], divisor: f32) -> Self {
        Self(cast(four!(|at| i16x8::from_i32x8_saturate(sums[at] >> (divisor as u32).ilog2()))))
    }

    /// The vector at `at`, of those that hold the channels.
    #[inline(always)]
    pub(super) fn load<V: Simd>(&self, simd: V, at: usize) -> Lanes<V> {
        Lanes { simd, vector: cast_ref::<_, V::Row<V::Shorts>>(self)[at] }
    }

    #[inline(always)]
    pub(super) fn add<V: Simd>(&mut self, at: usize, change: Lanes<V>) {
        let vector = &mut cast_mut::<_, V::Row<V::Shorts>>(self)[at];
        *vector = change.simd.add(*vector, change.vector);
    }
}

/// One vector of [`Channels`], to compute with. Sums wrap.
#[derive(Clone, Copy)]
pub(super) struct Lanes<V: Simd> {
    simd: V,
    vector: V::Shorts,
}

impl<V: Simd> Lanes<V> {
    /// The two `i16`s of `pair`, over and over.
    #[inline(always)]
    pub fn repeat(simd: V, pair: i32) -> Self {
        Self { simd, vector: simd.repeat(pair) }
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self { vector: self.simd.max(self.vector, other.vector), ..self }
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.max(Self { vector: Zeroable::zeroed(), ..self })
    }

    /// Adds the products with `other` to `sums`, each two neighbours together.
    #[inline(always)]
    pub fn add_products(self, other: Self, sums: V::Sums) -> V::Sums {
        self.simd.add_sums(sums, self.simd.dot(self.vector, other.vector))
    }
}

impl<V: Simd> Add for Lanes<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { vector: self.simd.add(self.vector, other.vector), ..self }
    }
}

impl<V: Simd> Sub for Lanes<V> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { vector: self.simd.subtract(self.vector, other.vector), ..self }
    }
}

impl<V: Simd> Neg for Lanes<V> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { vector: Zeroable::zeroed(), ..self } - self
    }
}
