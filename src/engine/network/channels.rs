//! The network's unit of work: one number for each channel, in 128-bit vectors.

use super::weights::CHANNELS;
use wide::{i16x8, i32x4};

/// `array::from_fn` written out. The worker is built for size, and such a build unrolls no loop.
#[inline(always)]
pub fn eight<T>(item: impl Fn(usize) -> T) -> [T; 8] {
    [item(0), item(1), item(2), item(3), item(4), item(5), item(6), item(7)]
}

/// The first side's view, then the second's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Channels(pub(super) [i16x8; CHANNELS / 8]);

impl Channels {
    pub(super) const ZERO: Self = Self([i16x8::ZERO; CHANNELS / 8]);

    #[inline(always)]
    pub(super) fn dot(&self, other: &Self) -> i32 {
        let [a, b, c, d, e, f, g, h]: [i32x4; 8] = eight(|at| self.0[at].dot(other.0[at]));
        (a + b + c + d + e + f + g + h).reduce_add()
    }
}
