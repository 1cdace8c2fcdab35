//! A row of the network's channels, aligned for SIMD.

use super::{simd::Simd, weights::CHANNELS};
use wide::i16x16;

/// An `i16` for each channel: the first side's view, then the second's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Channels(pub(super) [i16x16; CHANNELS / 16]);

impl Channels {
    pub(super) const ZERO: Self = Self([i16x16::ZERO; CHANNELS / 16]);

    #[inline(always)]
    pub(super) fn vector<V: Simd>(&self, _: V, at: usize) -> V::Shorts {
        bytemuck::cast::<_, V::Row<V::Shorts>>(self.0)[at]
    }
}
