//! Arithmetic on rows of weights, each of which is one SIMD vector.

use std::array;
pub use wide::f32x16 as Row;

/// A feature's channels: the first side's view, then the second's.
pub type Channels = [Row; 2];

pub fn zeros<const N: usize>() -> [Row; N] {
    [Row::ZERO; N]
}

/// The single weights of some rows.
pub fn flat(rows: &[Row]) -> &[f32] {
    bytemuck::cast_slice(rows)
}

pub fn flat_mut(rows: &mut [Row]) -> &mut [f32] {
    bytemuck::cast_slice_mut(rows)
}

pub fn add(sum: &mut [Row], values: &[Row]) {
    for (sum, &value) in sum.iter_mut().zip(values) {
        *sum += value;
    }
}

pub fn add_scaled(sum: &mut [Row], scale: f32, values: &[Row]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum = value.mul_add(Row::splat(scale), *sum);
    }
}

pub fn dot(a: &[Row], b: &[Row]) -> f32 {
    a.iter().zip(b).fold(Row::ZERO, |sum, (a, &b)| a.mul_add(b, sum)).reduce_add()
}

pub fn relu(channels: Channels) -> Channels {
    array::from_fn(|view| channels[view].fast_max(Row::ZERO))
}

/// The part of a gradient that passes back through a ReLU.
pub fn through_relu(gradient: Channels, activation: Channels) -> Channels {
    array::from_fn(|view| gradient[view] & activation[view].simd_gt(Row::ZERO))
}
